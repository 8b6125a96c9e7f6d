package org.puzzlemill.solver.puzzles.sudoku.cover;

/**
 * A 9×9 Sudoku as an exact cover. A candidate is nine times its cell, plus its digit from 0. Each
 * of 324 rules has nine candidates, of which one holds.
 *
 * <pre>
 *   rule    0 + cell               its digits
 *          81 + 9 row + digit      its columns
 *         162 + 9 column + digit   its rows
 *         243 + 9 box + digit      its cells
 * </pre>
 */
public final class Cover {
  public static final int CANDIDATES = 729;
  public static final int RULES = 324;
  public static final int FIRST_OF_ROWS = 81;
  public static final int FIRST_OF_COLUMNS = 162;
  public static final int FIRST_OF_BOXES = 243;

  /** By four times the candidate: each rule that it is in, times 16, plus its place there. */
  private static final char[] SEATS = new char[4 * CANDIDATES];

  private static final char[] MEMBERS = new char[16 * RULES];

  static {
    for (int candidate = 0; candidate < CANDIDATES; candidate++) {
      int digit = candidate % 9;
      int row = candidate / 81;
      int column = candidate / 9 % 9;
      int[] rules = {
        candidate / 9,
        FIRST_OF_ROWS + 9 * row + digit,
        FIRST_OF_COLUMNS + 9 * column + digit,
        FIRST_OF_BOXES + 9 * (row / 3 * 3 + column / 3) + digit
      };
      int[] places = {digit, column, row, row % 3 * 3 + column % 3};
      for (int i = 0; i < 4; i++) {
        SEATS[4 * candidate + i] = (char) (16 * rules[i] + places[i]);
        MEMBERS[16 * rules[i] + places[i]] = (char) candidate;
      }
    }
  }

  private Cover() {}

  /** One of a candidate's four rules. */
  public static int rule(int candidate, int which) {
    return SEATS[4 * candidate + which] >> 4;
  }

  /** A candidate's bit in one of its rules. */
  public static int bit(int candidate, int which) {
    return 1 << (SEATS[4 * candidate + which] & 15);
  }

  /** The first of some of a rule's candidates. */
  public static int member(int rule, int bits) {
    return MEMBERS[16 * rule + Integer.numberOfTrailingZeros(bits)];
  }
}
