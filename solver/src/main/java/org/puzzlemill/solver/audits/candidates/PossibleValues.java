package org.puzzlemill.solver.audits.candidates;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.puzzlemill.solver.audits.trials.BoardTrials;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Texts;
import org.puzzlemill.solver.batch.corpus.Analysis;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.evidence.Setback;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.limits.TooLarge;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.catalog.Genres;

/**
 * The values that each place has in some solution. It keeps asking for a solution with a value that
 * none so far has had.
 */
public final class PossibleValues extends Analysis {
  public static final Option<Boolean> OPTION =
      Option.flag("candidates", "List the values that each place has in some solution.");
  public static final Field<Texts> FIELD =
      Field.text(
          "candidates",
          "For each character of the solution, the values that it has in some solution; spaces set the places apart.");

  public PossibleValues() {
    super(OPTION, 512, "puzzles with a board and a solution", FIELD);
  }

  @Override
  public boolean appliesTo(Row row) {
    return row.hasBoard()
        && (row.has(Fields.VERDICT, Verdict.UNIQUE)
            || row.has(Fields.VERDICT, Verdict.MULTIPLE)
            || row.has(Fields.VERDICT, Verdict.SOLVED));
  }

  @Override
  public boolean hasAnswered(Row row) {
    return !row.block().get(FIELD).isEmpty(row.at());
  }

  @Override
  public Pass prepare(Options options) {
    return (block, evidence) ->
        Row.allOf(block)
            .filter(this::appliesTo)
            .forEach(row -> fill(row, Deadline.after(evidence.nanosLeft(row.at()))));
  }

  private static void fill(Row row, Deadline deadline) {
    Puzzle puzzle = requireNonNull(row.puzzle());
    try {
      List<Solution> all =
          row.has(Fields.VERDICT, Verdict.UNIQUE)
              ? row.solutions()
              : witnesses(Genres.boardOf(puzzle).orElseThrow(), row.solutions(), deadline);
      row.block().get(FIELD).set(row.at(), union(all.stream().map(puzzle::format).toList()));
    } catch (Deadline.Expired | TooLarge e) {
      row.report(Setback.OUT_OF_TIME, " before all candidates were known");
    }
  }

  /** Solutions among which every possible value occurs. */
  private static List<Solution> witnesses(Board board, List<Solution> known, Deadline deadline) {
    List<Solution> found = new ArrayList<>(known);
    Domains domains = board.rules().domains(deadline);
    Answers answers = domains.model().answers();
    List<int[]> open = new ArrayList<>(board.choices().toList());
    known.forEach(solution -> strike(solution, answers, open));
    for (boolean isPossible = domains.start(); isPossible && !open.isEmpty(); ) {
      int[] choice = open.remove(open.size() - 1);
      long mark = domains.mark();
      Optional<Solution> next =
          IntStream.of(choice).allMatch(domains::assume)
              ? new BoardTrials(deadline).within(board, domains)
              : Optional.empty();
      domains.undo(mark);
      next.ifPresent(found::add);
      next.ifPresent(solution -> strike(solution, answers, open));
      isPossible = next.isPresent() || choice.length > 1 || domains.assume(-choice[0]);
    }
    return found;
  }

  private static void strike(Solution solution, Answers answers, List<int[]> open) {
    BitSet holding = new BitSet();
    IntStream.of(answers.literalsOf(solution)).map(Domains::code).forEach(holding::set);
    open.removeIf(choice -> IntStream.of(choice).map(Domains::code).allMatch(holding::get));
  }

  /** Where a value takes two characters, a slash stands between a place's values. */
  private static String union(List<String> solutions) {
    boolean isSpaced = solutions.get(0).contains(" ");
    List<String[]> all =
        solutions.stream().map(text -> text.split(isSpaced ? " " : "", 0)).toList();
    return IntStream.range(0, all.get(0).length)
        .mapToObj(
            at ->
                all.stream()
                    .map(values -> values[at])
                    .distinct()
                    .sorted(
                        Comparator.comparingInt(String::length)
                            .thenComparing(Comparator.naturalOrder()))
                    .collect(joining(isSpaced ? "/" : "")))
        .collect(joining(" "));
  }
}
