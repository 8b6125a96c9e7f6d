package org.puzzlemill.solver.puzzles.notation;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.lattice.Lattice;

/**
 * What an answer's coordinates stand for.
 *
 * @param board the cells
 * @param givens by cell: its digit, or else any number above 0 if it has a clue
 */
public record AnswerForm(Lattice board, Marks marks, IntUnaryOperator givens) {
  public static final AnswerForm NO_BOARD = new AnswerForm(new Lattice(0, 0), Marks.NONE);

  /** What a list of coordinates gives, and how many numbers each of its entries has. */
  public enum Marks {
    NONE(0),
    /** The cells that are shaded, or have a lamp or a star. */
    CELLS(2),
    /** A cell and its digit. */
    DIGITS(3),
    /** The cells of a loop in their order, or just its turns. */
    LOOP(2),
    /** The same, where the cells that it leaves out are shaded. */
    SHADED_LOOP(2),
    /** The corners that a loop along the cells' sides passes. */
    FENCE(2),
    /** Two opposite corners. */
    RECTANGLES(4),
    /** Two islands, and the number of bridges. */
    BRIDGES(5);

    private final int numbers;

    Marks(int numbers) {
      this.numbers = numbers;
    }
  }

  public AnswerForm(Lattice board, Marks marks) {
    this(board, marks, cell -> 0);
  }

  /**
   * The solution's text, if the numbers are a list of this form whose rows and columns count from
   * {@code base}.
   */
  Optional<String> spell(int[] numbers, int base) {
    if (marks == Marks.FENCE) {
      return new AnswerForm(new Lattice(board.width() + 1, board.height() + 1), Marks.LOOP)
          .spell(numbers, base);
    }
    if (marks == Marks.NONE || numbers.length == 0 || numbers.length % marks.numbers != 0) {
      return Optional.empty();
    }
    List<int[]> entries = new ArrayList<>();
    for (int at = 0; at < numbers.length; at += marks.numbers) {
      int first = board.point(numbers[at + 1] - base, numbers[at] - base);
      int second =
          marks.numbers < 4 ? first : board.point(numbers[at + 3] - base, numbers[at + 2] - base);
      if (first == Lattice.NONE || second == Lattice.NONE) {
        return Optional.empty();
      }
      entries.add(
          new int[] {first, second, marks.numbers % 2 == 1 ? numbers[at + marks.numbers - 1] : 1});
    }
    return marks == Marks.LOOP || marks == Marks.SHADED_LOOP || marks == Marks.BRIDGES
        ? edges(entries)
        : Optional.of(cells(entries));
  }

  private String cells(List<int[]> entries) {
    int[] cells = new int[board.points()];
    Arrays.setAll(cells, cell -> marks == Marks.DIGITS ? givens.applyAsInt(cell) : 0);
    for (int number = 0; number < entries.size(); number++) {
      int[] entry = entries.get(number);
      for (int cell : between(entry[0], entry[1])) {
        cells[cell] = marks == Marks.RECTANGLES ? number + 1 : entry[2];
      }
    }
    return IntStream.range(0, cells.length)
        .mapToObj(cell -> cells[cell] + ((cell + 1) % board.width() == 0 ? "\n" : " "))
        .collect(joining())
        .strip();
  }

  private Optional<String> edges(List<int[]> entries) {
    int[] digits = new int[board.edges() + (marks == Marks.SHADED_LOOP ? board.points() : 0)];
    Arrays.setAll(
        digits,
        place -> place >= board.edges() && givens.applyAsInt(place - board.edges()) == 0 ? 1 : 0);
    for (int number = 0; number < entries.size(); number++) {
      int from = entries.get(number)[0];
      int to =
          marks == Marks.BRIDGES
              ? entries.get(number)[1]
              : entries.get((number + 1) % entries.size())[0];
      if (from / board.width() != to / board.width()
          && from % board.width() != to % board.width()) {
        return Optional.empty();
      }
      int[] line = between(from, to);
      for (int step = 0; step < line.length; step++) {
        if (step > 0) {
          digits[board.between(line[step - 1], line[step])] += entries.get(number)[2];
        }
        if (marks == Marks.SHADED_LOOP) {
          digits[board.edges() + line[step]] = 0;
        }
      }
    }
    return Optional.of(
        IntStream.of(digits).mapToObj(digit -> "" + Math.min(digit, 9)).collect(joining()));
  }

  /** The cells of the rectangle that two span, row by row. */
  private int[] between(int one, int other) {
    int width = board.width();
    int corner = Math.min(one, other) / width * width + Math.min(one % width, other % width);
    int columns = Math.abs(one % width - other % width) + 1;
    return board.window(corner, columns, Math.abs(one / width - other / width) + 1);
  }
}
