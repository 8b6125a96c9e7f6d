package org.puzzlemill.formats.study;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.study.Comparison.Difference;
import org.puzzlemill.formats.study.Comparison.Differences;
import org.puzzlemill.formats.summary.Estimate;
import org.puzzlemill.formats.summary.Grouping;
import org.puzzlemill.formats.summary.Groups;
import org.puzzlemill.formats.summary.Measure;
import org.puzzlemill.formats.summary.Measures;
import org.puzzlemill.formats.summary.Share;
import org.puzzlemill.formats.write.Findings;
import org.puzzlemill.formats.write.Prose;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.corpus.Facet;
import org.puzzlemill.solver.batch.corpus.Tally;

/** Adds shared puzzles up to a {@link Comparison}. */
final class Scores {
  private final List<Findings> runs;
  private final List<Side> sides;
  private final int owner;
  private final Comparison.Question question;

  /** Each has the measures of every run. */
  private final Groups<List<Measures>> groups;

  private final Listed conflicts;
  private final Listed verdicts;
  private final Listed bp;
  private long shared;

  /** The owner is the run whose findings have their group. */
  Scores(List<Findings> runs, List<Field<?>> by, int owner, Comparison.Question question) {
    this.runs = runs;
    this.owner = owner;
    this.question = question;
    sides = Stream.generate(Side::new).limit(runs.size()).toList();
    groups = new Groups<>(by, () -> Stream.generate(Measures::new).limit(runs.size()).toList());
    conflicts = new Listed(Finding::isAnswered);
    verdicts = new Listed(Finding::isAnswered);
    bp = new Listed(Finding::bpSucceeded);
  }

  void add(List<Finding> puzzle) {
    shared++;
    List<Measures> group = groups.of(puzzle.get(owner).group());
    boolean verdictsDiffer = false;
    boolean bpDiffers = false;
    for (int run = 0; run < runs.size(); run++) {
      Finding finding = puzzle.get(run);
      sides.get(run).add(finding);
      finding.addTo(group.get(run));
      verdictsDiffer |= !finding.verdict().equals(puzzle.get(0).verdict());
      bpDiffers |= finding.bpSucceeded() != puzzle.get(0).bpSucceeded();
    }
    if (verdictsDiffer) {
      verdicts.add(puzzle);
      if (puzzle.stream().anyMatch(one -> puzzle.stream().anyMatch(one::contradicts))) {
        conflicts.add(puzzle);
      }
    }
    if (bpDiffers) {
      bp.add(puzzle);
    }
  }

  Comparison finish() {
    List<Comparison.Side> finished =
        IntStream.range(0, runs.size())
            .mapToObj(run -> sides.get(run).finish(runs.get(run)))
            .toList();
    Grouping names = groups.names();
    return new Comparison(
        shared,
        finished,
        names.by(),
        names.per(),
        owner,
        names.by().isEmpty() ? List.of() : groups.inOrder(Scores::group),
        conflicts.finish(),
        verdicts.finish(),
        bp.finish());
  }

  private static Comparison.Group group(@Nullable String value, String per, List<Measures> byRun) {
    List<Map<String, Estimate>> measures = byRun.stream().map(Measures::estimates).toList();
    return new Comparison.Group(
        value, per, measures.stream().map(each -> Measure.BP.in(each).share()).toList(), measures);
  }

  private static final class Side {
    private final Map<String, Long> verdicts = new HashMap<>();
    private final Map<Long, Long> iterations = new HashMap<>();
    private final Map<Long, Long> decisions = new HashMap<>();

    private final Measures measures = new Measures();

    void add(Finding finding) {
      finding.addTo(measures);
      verdicts.merge(finding.verdict(), 1L, Long::sum);
      if (finding.bpSucceeded()) {
        iterations.merge(roundedUp(finding.iterations()), 1L, Long::sum);
      }
      if (finding.isAnswered()) {
        decisions.merge(roundedUp(finding.decisions()), 1L, Long::sum);
      }
    }

    /** Upward, so that "within so many" stays exact. */
    private static long roundedUp(long number) {
      long step = 1;
      while (number > 200 && number > 100 * step) {
        step *= 10;
      }
      return (number + step - 1) / step * step;
    }

    Comparison.Side finish(Findings run) {
      Map<String, Long> all = new Tally().counts(Facet.VERDICTS);
      all.putAll(verdicts);
      return new Comparison.Side(
          Share.ofBp(run.tally()).puzzles(),
          Measure.BP.in(measures.estimates()).share(),
          measures.estimates(),
          all,
          new TreeMap<>(iterations),
          new TreeMap<>(decisions));
    }
  }

  private final class Listed {
    private final TreeMap<Long, List<Finding>> first = new TreeMap<>();
    private final Predicate<Finding> succeeded;
    private final long[] alone = new long[runs.size()];
    private long count;

    Listed(Predicate<Finding> succeeded) {
      this.succeeded = succeeded;
    }

    void add(List<Finding> puzzle) {
      count++;
      int[] winners =
          IntStream.range(0, puzzle.size())
              .filter(run -> succeeded.test(puzzle.get(run)))
              .toArray();
      int only = winners.length == 1 ? winners[0] : -1;
      if (only >= 0) {
        alone[only]++;
      }
      if (puzzle.get(0).index() >= question.from() && question.alone().orElse(only) == only) {
        first.put(puzzle.get(0).index(), puzzle);
      }
      if (first.size() > Comparison.LISTED) {
        first.pollLastEntry();
      }
    }

    Differences finish() {
      return new Differences(
          count,
          Arrays.stream(alone).boxed().toList(),
          first.values().stream().map(this::difference).toList());
    }

    private Difference difference(List<Finding> puzzle) {
      StringBuilder place = new StringBuilder();
      long index = puzzle.get(0).index();
      runs.get(0).rows().forEachRow(RowFilter.ALL, index, 1, row -> place.append(Prose.name(row)));
      return new Difference(place.toString(), puzzle.stream().map(Finding::outcome).toList());
    }
  }
}
