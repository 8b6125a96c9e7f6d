package org.puzzlemill.solver.pencil;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.notation.Clues;
import org.puzzlemill.solver.notation.PzprFile;
import org.puzzlemill.solver.notation.Text;

/** The texts of a board's cells, row by row; of several layers, one after the other. */
public record Grid(Lattice lattice, List<String> cells) {
  /**
   * The next grid of a file. A combined one has the player's own marks too, which are blanks here.
   */
  public static Grid of(PzprFile file) {
    return new Grid(
        file.lattice(),
        file.cells().stream()
            .map(cell -> cell.equals("#") || cell.equals("+") ? "" : cell)
            .toList());
  }

  public Grid layer(int index) {
    return new Grid(
        lattice, cells.subList(index * lattice.points(), (index + 1) * lattice.points()));
  }

  /**
   * Each cell as a number. One that is {@link Clues#UNREADABLE} is refused as not being what the
   * words say.
   */
  public int[] read(ToIntFunction<String> reader, String expected) {
    int[] numbers = new int[cells.size()];
    for (int cell = 0; cell < numbers.length; cell++) {
      numbers[cell] = reader.applyAsInt(cells.get(cell));
      if (numbers[cell] == Clues.UNREADABLE) {
        throw new BadInputException(
            Text.quote(cells.get(cell)) + " at " + lattice.name(cell) + " is not " + expected);
      }
    }
    return numbers;
  }

  /** A board of numbers from 1 up. */
  public Board numbers() {
    return new Board(lattice, read(Clues::parsePositive, "a blank, a number or '?'"));
  }

  /**
   * Each cell's label as a number, in the order of their appearance; a hole is {@link Clues#BLANK}.
   */
  public int[] labels(Predicate<String> isHole) {
    Map<String, Integer> numbers = new HashMap<>();
    return read(
        cell ->
            isHole.test(cell)
                ? Clues.BLANK
                : cell.isEmpty() || cell.equals("-")
                    ? Clues.UNREADABLE
                    : numbers.computeIfAbsent(cell, label -> numbers.size()),
        "a region's label");
  }
}
