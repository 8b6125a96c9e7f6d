package org.puzzlemill.formats.read.layout.parquet;

import org.puzzlemill.solver.core.BadInputException;

/** The refusal of a file that contradicts itself. */
final class Damage {
  private Damage() {}

  static BadInputException of(String detail) {
    return new BadInputException("the Parquet file is damaged or cut short: " + detail);
  }

  static void unless(boolean holds, String detail) {
    if (!holds) {
      throw of(detail);
    }
  }
}
