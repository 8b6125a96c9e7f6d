package org.puzzlemill.solver.batch.solving;

/** Something that went wrong with one puzzle, and that its row's message tells. */
public sealed interface Fault {
  /** The row's place in its block. */
  int row();

  /** Solving the puzzle by itself ran out of memory, or met a defect of the solver. */
  record Thrown(int row, Throwable cause) implements Fault {
    public String message() {
      return "the solver failed: " + cause;
    }
  }

  /** A solver gave a solution that the checker rejected, which is a defect of one of them. */
  record Rejected(int row) implements Fault {}
}
