package org.puzzlemill.solver.puzzles.sudoku.cover;

/** What is left of each rule of the {@link Cover}, and the singles that follow from it. */
public final class Candidates {
  /** The bit of a rule whose candidate has been placed. */
  private static final int SETTLED = 1 << 9;

  private static final int ALL = SETTLED - 1;

  private final char[] left = new char[Cover.RULES];

  /** The rules that have one candidate left. The first few have had it placed. */
  private final char[] singles = new char[Cover.RULES + 1];

  private int found;
  private int placed;
  private int blanks;
  private boolean isBroken;

  /** Room to {@link #copy} into. */
  public Candidates() {}

  /** From a digit or 0 for each cell, with no single placed yet. */
  public Candidates(byte[] givens) {
    int[] used = new int[Cover.RULES / 9];
    for (int cell = 0; cell < 81; cell++) {
      for (int which = 1; which < 4 && givens[cell] != 0; which++) {
        int unit = Cover.rule(9 * cell, which) / 9;
        isBroken |= (used[unit] >> givens[cell] & 1) == 1;
        used[unit] |= 1 << givens[cell];
      }
    }
    for (int cell = 0; cell < 81; cell++) {
      int taken =
          used[Cover.rule(9 * cell, 1) / 9]
              | used[Cover.rule(9 * cell, 2) / 9]
              | used[Cover.rule(9 * cell, 3) / 9];
      int mark = givens[cell] == 0 ? 0 : SETTLED;
      blanks += givens[cell] == 0 ? 1 : 0;
      for (int digits = givens[cell] == 0 ? ~(taken >> 1) & ALL : 1 << (givens[cell] - 1);
          digits != 0;
          digits &= digits - 1) {
        int candidate = Cover.member(cell, digits);
        for (int which = 0; which < 4; which++) {
          left[Cover.rule(candidate, which)] |= (char) (Cover.bit(candidate, which) | mark);
        }
      }
    }
    for (int rule = 0; rule < Cover.RULES; rule++) {
      enqueue(rule, left[rule]);
    }
  }

  /** Takes over another's state, whose singles have all been placed. */
  public Candidates copy(Candidates other) {
    System.arraycopy(other.left, 0, left, 0, left.length);
    blanks = other.blanks;
    isBroken = other.isBroken;
    found = 0;
    placed = 0;
    return this;
  }

  /** The bits of a rule's candidates; none once one is placed. */
  public int open(int rule) {
    return left[rule] >= SETTLED ? 0 : left[rule];
  }

  public boolean isOpen(int candidate) {
    return (open(candidate / 9) >> (candidate % 9) & 1) == 1;
  }

  public int blanks() {
    return blanks;
  }

  public boolean isSolved() {
    return blanks == 0 && !isBroken;
  }

  /** Of a solved board. */
  public byte[] digits() {
    byte[] digits = new byte[81];
    for (int cell = 0; cell < 81; cell++) {
      digits[cell] = (byte) (Integer.numberOfTrailingZeros(left[cell]) + 1);
    }
    return digits;
  }

  /** Takes an open candidate away. */
  public void remove(int candidate) {
    for (int which = 0; which < 4; which++) {
      int rule = Cover.rule(candidate, which);
      left[rule] &= (char) ~Cover.bit(candidate, which);
      enqueue(rule, left[rule]);
    }
  }

  /** Takes some of a rule's candidates away, and says whether any was there. */
  public boolean remove(int rule, int bits) {
    int gone = open(rule) & bits;
    for (int rest = gone; rest != 0; rest &= rest - 1) {
      remove(Cover.member(rule, rest));
    }
    return gone != 0;
  }

  private void enqueue(int rule, int bits) {
    singles[found] = (char) rule;
    found += Integer.bitCount(bits) == 1 ? 1 : 0;
    isBroken |= bits == 0;
  }

  /** Makes an open candidate hold. */
  public void place(int candidate) {
    blanks--;
    for (int which = 0; which < 4; which++) {
      int rule = Cover.rule(candidate, which);
      int others = left[rule] & ~Cover.bit(candidate, which);
      left[rule] |= (char) SETTLED;
      for (; others != 0; others &= others - 1) {
        remove(Cover.member(rule, others));
      }
    }
  }

  /** Places singles until none is left. Returns false on a contradiction. */
  public boolean settle() {
    while (placed < found && !isBroken) {
      int rule = singles[placed++];
      if (left[rule] < SETTLED) {
        place(Cover.member(rule, left[rule]));
      }
    }
    return !isBroken;
  }
}
