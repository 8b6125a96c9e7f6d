package org.puzzlemill.solver.puzzles.notation;

import java.util.List;
import java.util.function.ToIntFunction;
import org.puzzlemill.solver.engine.lattice.Lattice;

/** The texts of a board's cells, row by row; of several layers, one after the other. */
public record TextGrid(Lattice lattice, List<String> cells) {
  /**
   * The next grid of a file. A combined one has the player's own marks too, which are blanks here.
   */
  public static TextGrid of(PzprFile file) {
    return new TextGrid(
        file.lattice(),
        file.cells().stream()
            .map(cell -> cell.equals("#") || cell.equals("+") ? "" : cell)
            .toList());
  }

  public TextGrid layer(int index) {
    return new TextGrid(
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
        throw Text.badCell(cells.get(cell), lattice, cell, "is not " + expected);
      }
    }
    return numbers;
  }
}
