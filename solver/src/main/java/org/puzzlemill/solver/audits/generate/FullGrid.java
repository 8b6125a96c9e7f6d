package org.puzzlemill.solver.audits.generate;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Symmetry;

/**
 * A random solved Sudoku of any size, without a search: a regular one, stirred by exchanges that
 * each keep it solved.
 */
final class FullGrid {
  private static final int ROUNDS_PER_LINE = 8;
  private final Boxes boxes;
  private final int size;
  private final SplittableRandom random;
  private final byte[] cells;

  private FullGrid(Boxes boxes, SplittableRandom random) {
    this.boxes = boxes;
    this.random = random;
    size = boxes.size();
    int[] digits = Symmetry.shuffled(size, random);
    cells = new byte[boxes.cells()];
    for (int cell = 0; cell < cells.length; cell++) {
      int row = cell / size;
      int shift = row % boxes.rows() * boxes.columns() + row / boxes.rows();
      cells[cell] = (byte) (1 + digits[(shift + cell) % size]);
    }
  }

  static byte[] of(Boxes boxes, SplittableRandom random) {
    FullGrid grid = new FullGrid(boxes, random);
    for (int round = 0; round < ROUNDS_PER_LINE * grid.size; round++) {
      grid.exchangeLines(boxes.rows(), grid.size, 1);
      grid.exchangeLines(boxes.columns(), 1, grid.size);
      grid.exchangeDigits();
    }
    return grid.cells;
  }

  /** Two lines through the same boxes trade the digits of one cycle. */
  private void exchangeLines(int linesOfBox, int across, int along) {
    int line = random.nextInt(size);
    int first = line * across;
    int second = (line - line % linesOfBox + random.nextInt(linesOfBox)) * across;
    int[] places = new int[size + 1];
    for (int place = 0; place < size; place++) {
      places[cells[first + place * along]] = place * along;
    }
    int start = random.nextInt(size) * along;
    int place = start;
    do {
      byte digit = cells[second + place];
      cells[second + place] = cells[first + place];
      cells[first + place] = digit;
      place = places[digit];
    } while (place != start);
  }

  /** Two digits trade places in one group of their cells that see each other. */
  private void exchangeDigits() {
    int one = 1 + random.nextInt(size);
    int other = 1 + random.nextInt(size);
    int[] both =
        IntStream.range(0, cells.length)
            .filter(cell -> cells[cell] == one || cells[cell] == other)
            .toArray();
    swap(both, 0, random.nextInt(both.length));
    for (int done = 0, reached = 1; done < reached; done++) {
      for (int at = reached; at < both.length; at++) {
        if (seeEachOther(both[done], both[at])) {
          swap(both, reached++, at);
        }
      }
      cells[both[done]] = (byte) (one + other - cells[both[done]]);
    }
  }

  private boolean seeEachOther(int one, int other) {
    int band = size * boxes.rows();
    return one / size == other / size
        || one % size == other % size
        || (one / band == other / band
            && one % size / boxes.columns() == other % size / boxes.columns());
  }

  private static void swap(int[] values, int one, int other) {
    int kept = values[one];
    values[one] = values[other];
    values[other] = kept;
  }
}
