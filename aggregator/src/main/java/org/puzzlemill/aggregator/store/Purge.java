package org.puzzlemill.aggregator.store;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.puzzlemill.protocol.ServiceLoop;

/**
 * Drops the batches of deleted runs, and gives their room back. Each step is a small transaction,
 * so that the write-ahead log stays small and the aggregator gets its turn.
 */
record Purge(Database db) {
  private static final int BATCHES_PER_STEP = 16;
  private static final int PAGES_PER_STEP = 256;

  /** SQLite does not queue writers: one that waits tries again now and then, and needs a gap. */
  private static final Duration GAP = Duration.ofMillis(10);

  void run() {
    List<String> runs =
        db.query(
            "SELECT id FROM runs WHERE deleted AND EXISTS (SELECT 1 FROM batches WHERE run = runs.id)",
            row -> row.getString(1));
    for (String run : runs) {
      while (db.transaction(() -> dropSomeBatches(run)) > 0) {
        ServiceLoop.pause(GAP);
      }
    }
    if (db.exists("SELECT 1 FROM sqlite_schema WHERE name = 'split_runs'")) {
      for (String run :
          db.query(
              "SELECT run FROM split_runs JOIN runs ON id = run WHERE deleted",
              row -> row.getString(1))) {
        Stream.of("parts", "splits", "split_runs")
            .forEach(table -> db.update("DELETE FROM " + table + " WHERE run = ?", run));
      }
    }
    long steps = (db.number("PRAGMA freelist_count") + PAGES_PER_STEP - 1) / PAGES_PER_STEP;
    for (long step = 0; step < steps; step++) {
      db.script("PRAGMA incremental_vacuum(" + PAGES_PER_STEP + ")");
      ServiceLoop.pause(GAP);
    }
    if (steps > 0) {
      // It holds writers up while it waits for readers, and a backup reads for long.
      db.script("PRAGMA busy_timeout = 1000; PRAGMA wal_checkpoint(TRUNCATE)");
    }
  }

  private int dropSomeBatches(String run) {
    String some = " FROM batches WHERE run = ? ORDER BY number LIMIT " + BATCHES_PER_STEP + ")";
    db.update("DELETE FROM outcomes WHERE id IN (SELECT outcome" + some, run);
    return db.update(
        "DELETE FROM batches WHERE run = ? AND number IN (SELECT number" + some, run, run);
  }
}
