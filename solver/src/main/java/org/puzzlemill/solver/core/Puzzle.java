package org.puzzlemill.solver.core;

import org.jspecify.annotations.Nullable;

/** An immutable puzzle of any kind. */
public interface Puzzle {
  /**
   * Reads a puzzle of any kind from its {@link #line} or its link, and CNF or formulas from their
   * text. Any other text is a {@link BadInputException}.
   */
  static Puzzle parse(String text) {
    return Catalog.get().parse(text);
  }

  /** The same for a puzzle of a known kind, which may also be in rows of cells. */
  static Puzzle parse(Kind kind, String text) {
    return Catalog.get().parse(kind, text);
  }

  Kind kind();

  /** One canonical line that can be read as input again, or empty where a kind has none. */
  String line();

  /** The rule that judges the puzzle where its kind has several, or else empty. */
  default String ruleName() {
    return "";
  }

  /** The givens, clues, pairs or clauses that the puzzle states. */
  int clueCount();

  /** The number of values in a solution. */
  int answerSize();

  /** The checker. It states the rules afresh and shares no logic with any solver. */
  boolean isSolvedBy(Solution solution);

  /** A solution as one line. */
  String format(Solution solution);

  /** The board for a terminal, filled in if there is a solution. Every line ends in a newline. */
  String draw(@Nullable Solution solution);

  /** Writes what {@code Solver.unpack} reads. */
  void pack(Packer out);
}
