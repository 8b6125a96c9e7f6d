package org.puzzlemill.solver.sudoku;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.BadInputException;

/** The shape of a Sudoku's boxes, which settles its size and its units. */
public record Boxes(int rows, int columns) {
  public static final int MAX_SIZE = 36;
  public static final Boxes CLASSIC = new Boxes(3, 3);

  public Boxes {
    if (rows < 2 || columns < 2 || (long) rows * columns > MAX_SIZE) {
      throw new BadInputException(
          "boxes of " + rows + "x" + columns + " are outside the limits: a Sudoku is 4x4 to 36x36");
    }
  }

  /** From the rows and columns of a box, such as 2x3. */
  public static Boxes parse(String text) {
    Matcher shape = Pattern.compile("(\\d{1,3})[xX×](\\d{1,3})").matcher(text);
    if (!shape.matches()) {
      throw new BadInputException("expected rows and columns, such as 2x3");
    }
    return new Boxes(Integer.parseInt(shape.group(1)), Integer.parseInt(shape.group(2)));
  }

  /** The squarest boxes for a size, wider than they are high; none for a prime or unfit size. */
  public static Optional<Boxes> usual(int size) {
    if (size == 9) {
      return Optional.of(CLASSIC);
    }
    for (int rows = (int) Math.sqrt(size); rows >= 2 && size <= MAX_SIZE; rows--) {
      if (size % rows == 0) {
        return Optional.of(new Boxes(rows, size / rows));
      }
    }
    return Optional.empty();
  }

  public int size() {
    return rows * columns;
  }

  public int cells() {
    return size() * size();
  }

  public boolean isClassic() {
    return rows == 3 && columns == 3;
  }

  /** The cells of every row, then of every column, then of every box. */
  public int[][] units() {
    int size = size();
    int[][] units = new int[3 * size][size];
    for (int unit = 0; unit < size; unit++) {
      for (int i = 0; i < size; i++) {
        units[unit][i] = unit * size + i;
        units[size + unit][i] = i * size + unit;
        units[2 * size + unit][i] =
            (unit / rows * rows + i / columns) * size + unit % rows * columns + i % columns;
      }
    }
    return units;
  }
}
