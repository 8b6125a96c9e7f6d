package org.puzzlemill.solver.lattice;

/** Writes the links of puzz.link, in which a puzzle's whole board is part of the address. */
public final class Links {
  private static final int LONGEST_RUN = 20;

  private final StringBuilder text = new StringBuilder("https://puzz.link/p?");
  private int blanks;

  public Links(String genre, int width, int height) {
    text.append(genre).append('/').append(width).append('/').append(height).append('/');
  }

  public void addBlank() {
    if (++blanks == LONGEST_RUN) {
      add("");
    }
  }

  /** Adds a cell, after a letter from g to z for the blanks before it. */
  public void add(String cell) {
    text.append(blanks == 0 ? "" : Character.toString('f' + blanks)).append(cell);
    blanks = 0;
  }

  public String finish() {
    add("");
    return text.toString();
  }
}
