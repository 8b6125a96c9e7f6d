package org.puzzlemill.solver.genre;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.lattice.Lattice;

/** What the dashboard needs to draw a puzzle and its solutions. */
public sealed interface Picture {
  /**
   * A digit is 0 for a blank; {@code marks} has each cell's pencilmarks, or nothing; {@code clash}
   * two cells, or none.
   */
  record Digits(
      String shape,
      Box boxes,
      List<String> symbols,
      List<Integer> givens,
      List<Long> marks,
      List<Integer> clash,
      List<List<Integer>> solutions)
      implements Picture {
    @Override
    public Picture inSymbols(List<String> own) {
      if (own.size() != symbols.size() - 1) {
        return this;
      }
      List<String> shown = Stream.concat(Stream.of(symbols.get(0)), own.stream()).toList();
      return new Digits(shape, boxes, shown, givens, marks, clash, solutions);
    }
  }

  record Box(int rows, int columns, boolean classic) {}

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
      implements Picture {}

  /** The first variables of {@code total}. */
  record Truths(String shape, int total, List<String> names, List<List<Integer>> solutions)
      implements Picture {}

  /** The same in other symbols for the digits from 1 up, where it has digits and they fit. */
  default Picture inSymbols(List<String> own) {
    return this;
  }

  static Picture lines(
      String shape,
      Lattice lattice,
      IntFunction<String> points,
      IntFunction<String> squares,
      List<Solution> solutions) {
    return new Lines(
        shape,
        lattice,
        each(lattice.points(), points),
        each(lattice.points(), squares),
        values(solutions, lattice.edges()));
  }

  /** More than a few thousand variables are no picture. */
  static Picture truths(int total, IntFunction<String> names, List<Solution> solutions) {
    int shown = Math.min(total, 2_000);
    return new Truths("truths", total, each(shown, names), values(solutions, shown));
  }

  static List<List<Integer>> values(List<Solution> solutions, int count) {
    return solutions.stream().map(solution -> each(count, solution::get)).toList();
  }

  static <T> List<T> each(int count, IntFunction<T> value) {
    return IntStream.range(0, count).mapToObj(value).toList();
  }
}
