package org.puzzlemill.solver.genre;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.lattice.Drawing;
import org.puzzlemill.solver.lattice.Lattice;

/**
 * A puzzle and up to two solutions, in terms that no genre has to itself. The dashboard draws it
 * from its JSON, by {@code shape}, and a terminal gets its {@link Board#text}.
 */
public sealed interface Scene {
  /** A scene that is laid out in the plane. */
  sealed interface Board extends Scene {
    /** With one of its solutions, counted from 0; unsolved if it has no such. */
    String text(int solution);
  }

  /** What a cell is. */
  enum Tone {
    PLAIN,
    /** It has a further rule, such as a diagonal's. */
    TINTED,
    /** It takes no digit, but may have a note. */
    BLOCK,
    /** It is no part of the board. */
    VOID
  }

  /**
   * A rectangle of cells, row by row. A digit is 0 for none.
   *
   * @param boxes how a cell's candidates are laid out
   * @param marks each cell's pencilmarks, or nothing
   * @param clash two cells, or none
   */
  record Digits(
      String shape,
      String title,
      int width,
      Box boxes,
      List<Cell> cells,
      List<String> symbols,
      List<Integer> givens,
      List<Long> marks,
      List<Integer> clash,
      List<List<Integer>> solutions)
      implements Board {
    @Override
    public Digits inSymbols(List<String> own) {
      if (own.size() != symbols.size() - 1) {
        return this;
      }
      List<String> shown = Stream.concat(Stream.of(symbols.get(0)), own.stream()).toList();
      return new Digits(shape, title, width, boxes, cells, shown, givens, marks, clash, solutions);
    }

    @Override
    public String text(int solution) {
      return new DigitsText(this, solution).text();
    }
  }

  /**
   * Neighbours in different regions have a thick line between them, and a cage has an outline.
   *
   * @param cage {@link #NO_CAGE} for none
   * @param note in the upper corner; a block's is its two sums, as {@code down\\across}
   */
  record Cell(Tone tone, int region, int cage, String note) {
    public static final int NO_CAGE = -1;

    /** The cell of a square board that has boxes and nothing else. */
    public static Cell inBox(int at, Box box) {
      int size = box.rows() * box.columns();
      return new Cell(
          Tone.PLAIN, at / size / box.rows() * box.rows() + at % size / box.columns(), NO_CAGE, "");
    }
  }

  record Box(int rows, int columns, boolean classic) {}

  /**
   * A lattice with a text at each point and in the square to its lower right; a solution has a 0 or
   * 1 for each edge.
   */
  record Lines(
      String shape,
      String title,
      Lattice lattice,
      List<String> points,
      List<String> squares,
      List<List<Integer>> solutions)
      implements Board {
    @Override
    public String text(int solution) {
      Solution lines =
          solution < solutions.size()
              ? Solution.ofTruths(lattice.edges(), edge -> solutions.get(solution).get(edge) == 1)
              : null;
      return new Drawing(lattice, lines)
          .text(point -> points.get(point).replaceAll("\\p{Cc}", "?"), squares::get);
    }
  }

  /**
   * Cells with clues, and a mark for each place of an answer; a solution has a 0 or 1 for each
   * mark.
   *
   * @param walls the edges of the lattice that a thick line crosses
   * @param margins the numbers beside each row and then above each column, or nothing
   */
  record Marks(
      String shape,
      String title,
      Lattice lattice,
      List<Clue> clues,
      List<Integer> walls,
      List<List<Integer>> margins,
      List<Mark> marks,
      List<List<Integer>> solutions)
      implements Board {
    @Override
    public String text(int solution) {
      return new MarksText(this, solution).text();
    }
  }

  /** How a clue stands in its cell. */
  enum Style {
    PLAIN,
    /** Small, as it speaks of the cell's region. */
    CORNER,
    /** In a cell that takes no mark. */
    BLOCK,
    RING,
    DISC
  }

  record Clue(Style style, String text) {
    public static final Clue NONE = new Clue(Style.PLAIN, "");
  }

  /** In one cell, or from a cell to one further right or down. */
  record Mark(Ink ink, int from, int to) {}

  /** The first variables of {@code total}. */
  record Truths(String shape, int total, List<String> names, List<List<Integer>> solutions)
      implements Scene {}

  /** More variables than this are no picture. */
  int MOST_TRUTHS = 2_000;

  /** The same in other symbols for the digits from 1 up, where it has digits and they fit. */
  default Scene inSymbols(List<String> own) {
    return this;
  }

  static Lines lines(
      String shape,
      String title,
      Lattice lattice,
      IntFunction<String> points,
      IntFunction<String> squares,
      List<Solution> solutions) {
    return new Lines(
        shape,
        title,
        lattice,
        each(lattice.points(), points),
        each(lattice.points(), squares),
        values(solutions, lattice.edges()));
  }

  static Truths truths(int total, IntFunction<String> names, List<Solution> solutions) {
    int shown = Math.min(total, MOST_TRUTHS);
    return new Truths("truths", total, each(shown, names), values(solutions, shown));
  }

  static List<List<Integer>> values(List<Solution> solutions, int count) {
    return solutions.stream().map(solution -> each(count, solution::get)).toList();
  }

  static <T> List<T> each(int count, IntFunction<T> value) {
    return IntStream.range(0, count).mapToObj(value).toList();
  }
}
