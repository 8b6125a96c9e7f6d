package org.puzzlemill.solver.grading;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.block.Field;
import org.puzzlemill.solver.block.Numbers;
import org.puzzlemill.solver.block.Words;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.corpus.Analysis;
import org.puzzlemill.solver.corpus.Facet;
import org.puzzlemill.solver.corpus.Fields;
import org.puzzlemill.solver.corpus.Row;
import org.puzzlemill.solver.corpus.Tally;
import org.puzzlemill.solver.engine.StageClock;

/** Judges the answers that reading has found, with the checker. */
public final class Grading implements Analysis {
  public static final Option<String> OPTION =
      Option.text(
          "answer-column", "NAME", null, "Grade the answers in this column or field by the rules.");
  public static final Field<Words> GRADE =
      Field.choice("grade", Grade.class, "What the rules say of the answer.").countedAs("grades");
  public static final Field<Numbers> CELLS_RIGHT =
      Field.whole(
          "cells_right",
          "The answer's cells, givens too, that agree with the nearest known solution.");

  /** The right answers, as a share of all four grades; empty if there are none. */
  public static OptionalDouble accuracy(Tally tally) {
    long graded = tally.sum(Facet.of(GRADE));
    return graded == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of((double) tally.count(Facet.of(GRADE), Grade.RIGHT) / graded);
  }

  @Override
  public Option<?> option() {
    return OPTION;
  }

  @Override
  public List<Field<?>> fields() {
    return List.of(GRADE, CELLS_RIGHT);
  }

  @Override
  public int cost(Options options) {
    return 2;
  }

  @Override
  public boolean needsKeys() {
    return true;
  }

  @Override
  public Pass prepare(Options options, StageClock clock) {
    return (block, evidence) ->
        Row.allOf(block)
            .forEach(
                row -> Optional.ofNullable(row.puzzle()).ifPresent(puzzle -> grade(row, puzzle)));
  }

  private static void grade(Row row, Puzzle puzzle) {
    Solution answer = row.attached(Fields.ANSWER).orElse(null);
    if (answer == null || answer.size() != puzzle.answerSize()) {
      row.block().get(GRADE).set(row.at(), answer == null ? Grade.MISSING : Grade.MALFORMED);
      return;
    }
    row.block().get(GRADE).set(row.at(), puzzle.isSolvedBy(answer) ? Grade.RIGHT : Grade.WRONG);
    Stream<Solution> others =
        Stream.concat(Stream.of(answer), row.attached(Fields.KEY).stream())
            .filter(puzzle::isSolvedBy);
    Stream.concat(row.solutions().stream(), others)
        .mapToLong(
            solution ->
                IntStream.range(0, answer.size())
                    .filter(place -> answer.get(place) == solution.get(place))
                    .count())
        .max()
        .ifPresent(count -> row.block().get(CELLS_RIGHT).set(row.at(), count));
  }
}
