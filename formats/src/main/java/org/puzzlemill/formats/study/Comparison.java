package org.puzzlemill.formats.study;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.select.Watcher;
import org.puzzlemill.formats.summary.Estimate;
import org.puzzlemill.formats.summary.Grouping;
import org.puzzlemill.formats.summary.Share;
import org.puzzlemill.formats.write.Findings;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.core.BadInputException;

/**
 * Some runs on the puzzles that they all have. Its components' names are those of its JSON.
 *
 * @param sides one for each run, as in every list here
 * @param by the column whose values make the groups; empty if there are none
 * @param per the column that splits the groups again, or empty
 * @param owner the run that has those columns, counted from 0
 * @param conflicts where verdicts cannot all be right
 * @param verdicts where they differ at all
 * @param bp where BP succeeded in some runs only
 */
public record Comparison(
    long shared,
    List<Side> sides,
    String by,
    String per,
    int owner,
    List<Group> groups,
    Differences conflicts,
    Differences verdicts,
    Differences bp) {
  public static final int MOST_RUNS = 200;
  static final int LISTED = 100;
  private static final int WAITING = 100_000;

  /**
   * One run.
   *
   * @param puzzles its readable records, shared or not
   * @param iterations how many of BP's successes took so many, rounded up to two digits above 200
   * @param decisions the same for the puzzles that got an answer
   */
  public record Side(
      long puzzles,
      Share success,
      Map<String, Estimate> measures,
      Map<String, Long> verdicts,
      SortedMap<Long, Long> iterations,
      SortedMap<Long, Long> decisions) {}

  /**
   * BP's success and the other measures on the puzzles with one value, which is null for the rest.
   */
  public record Group(
      @Nullable String value,
      String per,
      List<Share> successes,
      List<Map<String, Estimate>> measures) {}

  /**
   * How many there are, and the first by their index in the first run.
   *
   * @param alone by run, on how many of them no other run has an answer or, for BP, a success
   */
  public record Differences(long count, List<Long> alone, List<Difference> first) {}

  /**
   * What is asked of a comparison.
   *
   * @param grouping its values are those of the first run that has its columns
   * @param from the least index, in the first run, of a difference that is listed
   * @param alone a run, counted from 0: only the differences where it stands alone are listed
   */
  public record Question(Grouping grouping, long from, OptionalInt alone) {}

  /** One puzzle, with its file, line and label in the first run. */
  public record Difference(String place, List<Outcome> outcomes) {}

  /** What one run made of a puzzle. */
  public record Outcome(long index, String verdict, String bp, long iterations) {}

  /** Goes through the rows of all runs. */
  public static Comparison of(List<Findings> runs, Question question, Watcher watcher)
      throws IOException {
    return of(runs, question, watcher, WAITING);
  }

  static Comparison of(List<Findings> runs, Question question, Watcher watcher, int room)
      throws IOException {
    if (runs.isEmpty() || runs.size() > MOST_RUNS) {
      throw new BadInputException("a comparison takes 1 to " + MOST_RUNS + " runs");
    }
    int owner = owner(runs, question.grouping());
    List<Field<?>> columns = question.grouping().fields(runs.get(owner).columns());
    Scores scores = new Scores(runs, columns, owner, question);
    Pairing pairing =
        new Pairing(
            room, runs.stream().mapToLong(run -> run.tally().total()).sum(), watcher, scores::add);
    List<Cursor> cursors = new ArrayList<>();
    for (int run = 0; run < runs.size(); run++) {
      cursors.add(
          Cursor.over(runs.get(run).rows(), run == owner ? columns : List.of(), pairing::count));
    }
    pairing.pair(cursors);
    return scores.finish();
  }

  private static int owner(List<Findings> runs, Grouping grouping) {
    for (int run = 0; run < runs.size(); run++) {
      try {
        grouping.fields(runs.get(run).columns());
        return run;
      } catch (BadInputException lacksIt) {
        // If none has it, the first run says why.
      }
    }
    return 0;
  }

  /**
   * Whether a later run's BP success is at least so many points below the first one's, and below it
   * at all.
   */
  public boolean dropsBy(BigDecimal points) {
    long first = sides.get(0).success().successes();
    long lost =
        first - sides.stream().mapToLong(side -> side.success().successes()).min().orElseThrow();
    BigDecimal allowed = points.multiply(BigDecimal.valueOf(shared));
    return lost > 0 && BigDecimal.valueOf(100 * lost).compareTo(allowed) >= 0;
  }
}
