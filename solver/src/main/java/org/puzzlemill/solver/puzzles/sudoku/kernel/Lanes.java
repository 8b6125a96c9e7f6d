package org.puzzlemill.solver.puzzles.sudoku.kernel;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.vectors.Twins;
import org.puzzlemill.solver.engine.vectors.Vectors;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;

/**
 * Many 9×9 grids side by side, each in one bit of every row.
 *
 * <pre>
 *   sliced, for propagation                     packed, for everything else
 *   row 81 d + c   digit d is possible in c     word 0 of every lane
 *   row 729 + c    cell c is fixed              word 1 of every lane
 *   row 810 + c    c has two candidates         ... to word 13
 *   (to row 895)   padding
 *
 *   a row:  | long 0 | long 1 | ... | long width-1 |     lane = bit * width + long
 * </pre>
 *
 * {@link #transpose} turns one form into the other, in place. Further rows are scratch space.
 *
 * <p>A sweep works on triads, the three cells where a line meets a box. A digit's nine triads in a
 * band must hold a 3×3 permutation, and every cell lies in one row triad and one column triad. So
 * propagating on the triads gives all that the exactly-one factors of rows, columns and boxes give,
 * and locked candidates too. The twins must agree bit for bit, after every single call.
 */
public abstract sealed class Lanes permits PlainLanes, VectorLanes {
  public static final Twins<Lanes> TWINS = new Twins<>(Lanes::plain, Lanes::vector);

  static final int FIXED = 729;
  static final int STATE_ROWS = 810;

  /** They are no part of the state, and good only after {@link #markPairs}. */
  static final int PAIRS = STATE_ROWS;

  /** Per cell: no digit has claimed it during this sweep. */
  static final int FREE = 64 * Grid.WORDS;

  /** The current digit's triads: a 3×3 matrix, line by box, for each band and then each stack. */
  static final int TRIADS = FREE + 81;

  /** The last sweep met no contradiction. */
  static final int ALIVE = TRIADS + 54;

  /** The last sweep fixed a cell. */
  static final int PROGRESS = ALIVE + 1;

  /** The last sweep changed the state, or the last {@link #compare} found it changed. */
  static final int CHANGED = PROGRESS + 1;

  /** Every cell was fixed at the last {@link #encode}. */
  static final int FULL = CHANGED + 1;

  /** Puzzles and solutions as {@link Nibbles}: sliced, a row for each bit of each cell. */
  static final int NIBBLES = FULL + 1;

  static final int SNAPSHOT = NIBBLES + 64 * Nibbles.WORDS;
  static final int FORWARD = SNAPSHOT + STATE_ROWS;
  static final int BACKWARD = FORWARD + 512;
  static final int SUPPORT = BACKWARD + 512;
  // While the trellis is not in use, its rows hold a solution's nine planes, and a 9×9 matrix.
  static final int KNOWN = FORWARD;
  static final int REACH = KNOWN + FIXED;

  private static final int ROWS = SUPPORT + 81;

  /** The cells of each row, column and box. */
  static final int[][] UNITS =
      IntStream.range(0, 27)
          .mapToObj(
              unit ->
                  IntStream.range(0, 81)
                      .filter(
                          cell ->
                              unit == cell / 9
                                  || unit == 9 + cell % 9
                                  || unit == 18 + cell / 27 * 3 + cell % 9 / 3)
                      .toArray())
          .toArray(int[][]::new);

  final int width;
  final long[] rows;

  /** Where row 0 starts, which is within the array's first {@code width} longs. */
  int origin;

  Lanes(int width) {
    this.width = width;
    rows = new long[(ROWS + 1) * width];
    fill(FREE, 81, -1);
  }

  public static Lanes plain() {
    return new PlainLanes();
  }

  /** Only where {@link Vectors#areUsable}. */
  public static Lanes vector() {
    return VectorLanes.create();
  }

  final int count() {
    return 64 * width;
  }

  /** Moves the rows to where they are quickest to reach. What they held is lost. */
  void align() {}

  /**
   * One round of the cheap factors. Sets {@link #ALIVE}, {@link #PROGRESS} and {@link #CHANGED}.
   */
  final void sweep() {
    fill(ALIVE, 1, -1);
    fill(CHANGED, 1, 0);
    for (int digit = 0; digit < 9; digit++) {
      gatherTriads(81 * digit);
      propagateBands();
      applyTriads(81 * digit);
    }
    propagateCells();
  }

  /** One round of the all-different factors. */
  final void propagateUnits() {
    for (int unit = 0; unit < UNITS.length; unit++) {
      propagateUnit(unit);
    }
  }

  /** Takes the sliced state for a solution of the grid that each lane is about to get. */
  final void keepAsKnown() {
    System.arraycopy(rows, origin, rows, origin + KNOWN * width, FIXED * width);
  }

  /** What {@link #propagateUnits} does, at a fraction of the cost, given the known solutions. */
  final void propagateUnitsAroundKnown() {
    for (int[] unit : UNITS) {
      findSwaps(unit);
      closeSwaps();
      keepCycles(unit);
    }
  }

  /** Turns the sliced form into the packed one, or back: each 64×64 block of bits is mirrored. */
  final void transpose() {
    transpose(0, Grid.WORDS);
  }

  /** The same for the rows of {@link #NIBBLES}. */
  final void transposeNibbles() {
    transpose(NIBBLES, Nibbles.WORDS);
  }

  private void transpose(int firstRow, int words) {
    for (int block = firstRow; block < firstRow + 64 * words; block += 64) {
      swapWide(block);
      swapNarrow(block);
    }
  }

  /**
   * Sets each triad where the digit is possible, unless a fixed cell elsewhere in the box has it.
   */
  abstract void gatherTriads(int plane);

  /** Keeps the triads that are part of some permutation of their band or stack. */
  abstract void propagateBands();

  /** Keeps the candidates that both their triads allow; a box's only one claims its cell. */
  abstract void applyTriads(int plane);

  /**
   * Leaves a claimed cell to its claimant, and marks cells with one candidate as fixed. Digits
   * after the claimant have already left the cell, so the claimant is the highest digit still in
   * it.
   */
  abstract void propagateCells();

  /** Keeps the candidates that are part of some way to fill the unit. */
  abstract void propagateUnit(int unit);

  /**
   * Sets {@link #REACH} at {@code 9 d + e} where the unit's cell whose known digit is d allows e. A
   * candidate is part of some way to fill the unit exactly if it lies on a cycle of these swaps, as
   * Régin's all-different propagator has it.
   */
  abstract void findSwaps(int[] unit);

  /** Makes {@link #REACH} transitive, by Warshall's algorithm. */
  abstract void closeSwaps();

  /** Keeps each candidate from which the swaps lead back to its cell's known digit. */
  abstract void keepCycles(int[] unit);

  /** The first half of mirroring 64 rows: squares of 32, 16 and 8 bits change places. */
  abstract void swapWide(int firstRow);

  /** The second half: those of 4, 2 and 1. */
  abstract void swapNarrow(int firstRow);

  /** Sets {@link #PAIRS}: the cells that have exactly two candidates. */
  abstract void markPairs();

  /** Sets the sliced state from sliced nibbles: a given is fixed, and a blank can be anything. */
  abstract void decode();

  /** Sets {@link #FULL}, and for those lanes the sliced nibbles. */
  abstract void encode();

  /** Sets {@link #CHANGED} and takes a new snapshot. */
  abstract void compare();

  /** The flags of the lanes {@code part}, {@code part + width} and so on. */
  final long flags(int row, int part) {
    return rows[origin + row * width + part];
  }

  /** The lane of the lowest of a part's flags. */
  final int firstOf(long flags, int part) {
    return Long.numberOfTrailingZeros(flags) * width + part;
  }

  /** Copies a packed grid into a lane. */
  final void put(int lane, long[] grids, int at) {
    int stride = count();
    for (int word = 0; word < Grid.WORDS; word++) {
      rows[origin + word * stride + lane] = grids[at + word];
    }
  }

  /** Copies a lane into a packed grid. */
  final void get(int lane, long[] grids, int at) {
    int stride = count();
    for (int word = 0; word < Grid.WORDS; word++) {
      grids[at + word] = rows[origin + word * stride + lane];
    }
  }

  final void putNibbles(int lane, long[] grids, int at) {
    int stride = count();
    for (int word = 0; word < Nibbles.WORDS; word++) {
      rows[origin + NIBBLES * width + word * stride + lane] = grids[at + word];
    }
  }

  final void getNibbles(int lane, long[] grids, int at) {
    int stride = count();
    for (int word = 0; word < Nibbles.WORDS; word++) {
      grids[at + word] = rows[origin + NIBBLES * width + word * stride + lane];
    }
    // The rest of the last word comes from rows that stand for no cell.
    grids[at + Nibbles.WORDS - 1] &= 15;
  }

  /** Flips one bit of a lane, in the packed form. */
  final void flip(int lane, int bit) {
    rows[origin + (bit >> 6) * count() + lane] ^= 1L << bit;
  }

  final void fill(int row, int rowCount, long value) {
    Arrays.fill(rows, origin + row * width, origin + (row + rowCount) * width, value);
  }
}
