package org.puzzlemill.solver.batch.block;

/** What a column holds. Any name may be given to a column, but a new type needs a new format. */
public enum Type {
  WHOLE,
  DECIMAL,
  /** The words false and true. */
  FLAG,
  /** Text that takes few different values, each of which is kept once. */
  WORD,
  TEXT,
  /** A puzzle or a solution. */
  BOARD;

  Column newColumn() {
    return switch (this) {
      case WHOLE, DECIMAL -> new Numbers(this);
      case FLAG, WORD -> new Words(this);
      case TEXT -> new Texts();
      case BOARD -> new Boards();
    };
  }
}
