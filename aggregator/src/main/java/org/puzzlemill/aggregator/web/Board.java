package org.puzzlemill.aggregator.web;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.corpus.Row;
import org.puzzlemill.solver.formula.Formula;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.numberlink.Numberlink;
import org.puzzlemill.solver.slitherlink.Slitherlink;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Sudoku;

/** What the dashboard needs to draw a puzzle and its solutions. */
sealed interface Board {
  /** More variables than this are no picture. */
  int MAX_VARIABLES = 2_000;

  /**
   * A digit is 0 for a blank; {@code marks} has each cell's pencilmarks, or nothing; {@code clash}
   * two cells, or none.
   */
  record Digits(
      String shape,
      Boxes boxes,
      List<String> symbols,
      List<Integer> givens,
      List<Long> marks,
      List<Integer> clash,
      List<List<Integer>> solutions)
      implements Board {}

  /**
   * A lattice with a text at each point and in the square to its lower right; a solution has a 0 or
   * 1 for each edge.
   */
  record Lines(
      String shape,
      Lattice lattice,
      List<String> points,
      List<String> squares,
      List<List<Integer>> solutions)
      implements Board {}

  /** The first variables of {@code total}. */
  record Truths(String shape, int total, List<String> names, List<List<Integer>> solutions)
      implements Board {}

  static Optional<Board> of(Row row) {
    return Optional.ofNullable(row.puzzle()).map(puzzle -> of(puzzle, row.solutions()));
  }

  private static Board of(Puzzle puzzle, List<Solution> found) {
    IntFunction<List<List<Integer>>> solutions =
        size -> found.stream().map(solution -> each(size, solution::get)).toList();
    int size = puzzle.answerSize();
    if (puzzle instanceof Sudoku sudoku) {
      return new Digits(
          "digits",
          sudoku.boxes(),
          each(sudoku.boxes().size() + 1, sudoku::symbol),
          each(size, sudoku::given),
          sudoku.hasPencilmarks() ? Arrays.stream(sudoku.candidates()).boxed().toList() : List.of(),
          sudoku
              .clash()
              .map(clash -> List.of(clash.firstCell(), clash.secondCell()))
              .orElse(List.of()),
          solutions.apply(size));
    }
    if (puzzle instanceof Slitherlink loop) {
      int points = loop.lattice().points();
      return new Lines(
          "loop",
          loop.lattice(),
          each(points, point -> ""),
          each(points, loop::clueBeside),
          solutions.apply(size));
    }
    if (puzzle instanceof Numberlink paths) {
      int points = paths.lattice().points();
      return new Lines(
          "paths",
          paths.lattice(),
          each(points, paths::label),
          each(points, point -> ""),
          solutions.apply(size));
    }
    int shown = Math.min(size, MAX_VARIABLES);
    return new Truths(
        "truths",
        size,
        each(
            shown,
            i ->
                puzzle instanceof Formula formula
                    ? formula.names().get(i)
                    : Integer.toString(i + 1)),
        solutions.apply(shown));
  }

  private static <T> List<T> each(int count, IntFunction<T> value) {
    return IntStream.range(0, count).mapToObj(value).toList();
  }
}
