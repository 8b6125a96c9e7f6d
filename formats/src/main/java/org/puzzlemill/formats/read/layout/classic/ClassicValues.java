package org.puzzlemill.formats.read.layout.classic;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.puzzlemill.solver.puzzles.notation.Value;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;

/**
 * The short cut for a record of JSON, Parquet or NumPy whose 9×9 grids are 81 characters, or lists
 * of single digits. It declines rows without a digit above 4, which may be another genre's.
 */
public final class ClassicValues extends ClassicFields {
  private final byte[] text = new byte[GRID];

  /** Says whether the record now holds these values. The solution may be missing. */
  public boolean read(Value puzzle, Value solution, String label) {
    clear();
    byte[] bytes = label.getBytes(UTF_8);
    record.label.add(bytes, 0, bytes.length);
    return spell(puzzle)
        && (puzzle instanceof Value.Scalar || hasHighDigit())
        && readGivens(text, 0)
        && (solution.equals(Value.MISSING)
            || (spell(solution)
                && readSolution(text, 0)
                && Nibbles.countFilled(record.solution, 0) == GRID));
  }

  private boolean spell(Value grid) {
    if (grid instanceof Value.Scalar scalar) {
      byte[] bytes = scalar.text().getBytes(UTF_8);
      System.arraycopy(bytes, 0, text, 0, Math.min(GRID, bytes.length));
      return bytes.length == GRID;
    }
    if (!(grid instanceof Value.Sequence list) || list.values().size() != 9) {
      return spell(grid, 0, GRID);
    }
    for (int row = 0; row < 9; row++) {
      if (!spell(list.values().get(row), 9 * row, 9)) {
        return false;
      }
    }
    return true;
  }

  private boolean spell(Value cells, int first, int count) {
    if (!(cells instanceof Value.Sequence list) || list.values().size() != count) {
      return false;
    }
    for (int i = 0; i < count; i++) {
      if (!(list.values().get(i) instanceof Value.Scalar cell) || cell.text().length() > 1) {
        return false;
      }
      text[first + i] = (byte) (cell.text().isEmpty() ? '.' : Math.min(cell.text().charAt(0), 127));
    }
    return true;
  }

  private boolean hasHighDigit() {
    for (byte cell : text) {
      if (cell > '4') {
        return true;
      }
    }
    return false;
  }
}
