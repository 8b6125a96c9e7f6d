package org.puzzlemill.aggregator.store;

import java.time.Instant;
import java.util.function.Supplier;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.Outcome;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.protocol.message.RunEvent.Phase;
import org.puzzlemill.protocol.message.StoredTally;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.corpus.Entry;
import org.puzzlemill.solver.corpus.Facet;
import org.puzzlemill.solver.corpus.Tally;

/** The aggregator's connection to the store. Belongs to one thread. */
public final class StoreWriter implements AutoCloseable {
  private final Database db;

  StoreWriter(Database db) {
    this.db = db;
  }

  /** What became of a batch. */
  public enum Receipt {
    STORED,
    DUPLICATE,
    CANCELLED
  }

  /** Stores all that the work writes, or none of it. */
  public <T> T transaction(Supplier<T> work) {
    return db.transaction(work);
  }

  /** Adds a batch and its share of the statistics, unless the store has it or its run is over. */
  public Receipt add(BatchId id, Outcome outcome, byte[] message) {
    ensureRun(id.run());
    if (isCancelled(db, id.run())) {
      return Receipt.CANCELLED;
    }
    if (db.first(
            "SELECT 1 FROM batches WHERE run = ? AND number = ?",
            row -> true,
            id.run(),
            id.number())
        .isPresent()) {
      return Receipt.DUPLICATE;
    }
    Tally share = outcome.tally();
    long now = System.currentTimeMillis();
    db.update("INSERT INTO outcomes (message) VALUES (?)", (Object) message);
    db.update(
        "INSERT INTO batches VALUES (?, ?, ?, ?, last_insert_rowid(), ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        id.run(),
        id.number(),
        id.firstIndex(),
        id.count(),
        now,
        outcome.mostDecisions(),
        share.count(Facet.STORED_SOLUTIONS, Entry.StoredSolution.WRONG),
        share.count(Verdict.UNIQUE),
        share.count(Verdict.MULTIPLE),
        share.count(Verdict.UNSAT),
        share.count(Verdict.SOLVED),
        share.count(Verdict.UNKNOWN),
        share.count(Verdict.INVALID));
    Tally tally =
        db.first(
                "SELECT tally FROM runs WHERE id = ?",
                row -> StoredTally.decode(row.getBytes(1)),
                id.run())
            .orElseThrow();
    tally.add(share);

    db.update(
        "UPDATE runs SET tally = ?, stored = ?, changed = ? WHERE id = ?",
        StoredTally.encode(tally),
        tally.total(),
        now,
        id.run());
    return Receipt.STORED;
  }

  /** Applies an event. Reading the runs topic again from its start changes nothing that is over. */
  public void apply(RunEvent event) {
    ensureRun(event.run());
    if (event instanceof RunEvent.Notice notice) {
      long now = System.currentTimeMillis();
      db.update(
          """
          UPDATE runs SET notice = ?, started = coalesce(started, ?), closed = ?, total = ?,
                          failure = nullif(?, ''), heard = ?
          WHERE id = ? AND NOT deleted AND NOT done""",
          notice.encode(),
          notice.started().toEpochMilli(),
          notice.phase() == Phase.CLOSED,
          notice.total(),
          notice.phase() == Phase.FAILED ? notice.message() : "",
          now,
          notice.run());
    } else {
      cancel(db, event.run());
      db.update("UPDATE runs SET announced = 1 WHERE id = ?", event.run());
    }
  }

  public void advance(Position position) {
    db.update(
        "INSERT OR REPLACE INTO positions VALUES (?, ?, ?)",
        position.partition().topicId(),
        position.partition().number(),
        position.next());
  }

  /**
   * Fails the open runs whose ingest has not been heard since then. A later notice revives them.
   */
  public void failSilentRuns(Instant since) {
    db.update(
        "UPDATE runs SET failure = 'ingest fell silent during the upload' WHERE NOT closed AND failure IS NULL AND heard < ?",
        since.toEpochMilli());
  }

  static boolean isCancelled(Database db, String run) {
    return db.first("SELECT 1 FROM runs WHERE id = ? AND (cancelled OR deleted)", row -> true, run)
        .isPresent();
  }

  static int cancel(Database db, String run) {
    return db.update("UPDATE runs SET cancelled = 1 WHERE id = ? AND NOT done", run);
  }

  /** Topics are not ordered among each other: a result may come before the word of its run. */
  private void ensureRun(String run) {
    db.update(
        "INSERT OR IGNORE INTO runs (id, changed) VALUES (?, ?)", run, System.currentTimeMillis());
  }

  @Override
  public void close() {
    db.close();
  }
}
