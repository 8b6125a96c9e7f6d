package org.puzzlemill.solver.puzzles.sudoku.kernel;

import java.util.ArrayDeque;
import java.util.Deque;

/** The searches and parts that have ended, for the next puzzles to use again. */
final class Spares {
  private final GridBatch batch;
  private final Deque<SharedSearch> searches = new ArrayDeque<>();
  private final Deque<Part> parts = new ArrayDeque<>();

  Spares(GridBatch batch) {
    this.batch = batch;
  }

  SharedSearch search() {
    return searches.isEmpty() ? new SharedSearch(batch, this) : searches.pop();
  }

  Part part() {
    return parts.isEmpty() ? new Part() : parts.pop();
  }

  void add(SharedSearch search) {
    searches.push(search);
  }

  void add(Part part) {
    parts.push(part);
  }
}
