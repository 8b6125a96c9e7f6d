package org.puzzlemill.formats.study;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.select.RowSource;
import org.puzzlemill.solver.batch.block.Field;

/** One run's findings in their order, fetched a piece at a time. */
final class Cursor {
  private static final int WINDOW = 1 << 14;

  private final Queue<Finding> ahead = new ArrayDeque<>();
  private final Predicate<Queue<Finding>> fetch;

  /** The function adds the next piece, or returns false if there is none. */
  Cursor(Predicate<Queue<Finding>> fetch) {
    this.fetch = fetch;
  }

  /** The counter is told the size of each piece. */
  static Cursor over(RowSource rows, List<Field<?>> by, IntConsumer counter) {
    AtomicLong next = new AtomicLong(1);
    return new Cursor(
        into -> {
          long from = next.get();
          rows.scan(
              RowFilter.ALL,
              from,
              WINDOW,
              (block, chosen) -> {
                Finding.addAll(block, chosen, by, into);
                next.set(block.firstIndex() + chosen.length());
                counter.accept(chosen.cardinality());
              });
          return next.get() > from;
        });
  }

  boolean hasNext() {
    while (ahead.isEmpty()) {
      if (!fetch.test(ahead)) {
        return false;
      }
    }
    return true;
  }

  Finding next() {
    return ahead.remove();
  }
}
