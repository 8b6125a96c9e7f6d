package org.puzzlemill.aggregator.store;

import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.RunAttempt;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.protocol.message.RunEvent.Phase;
import org.puzzlemill.protocol.message.Statistics;
import org.puzzlemill.protocol.message.StoredTally;
import org.puzzlemill.solver.batch.batching.Batcher;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Facet;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.splits.message.SplitReport;
import org.puzzlemill.splits.plan.PartRange;

/** One of the aggregator's connections to the store. Belongs to one thread. */
public final class StoreWriter implements AutoCloseable {
  private final Database db;
  private final InstantSource clock;

  StoreWriter(Database db, InstantSource clock) {
    this.db = db;
    this.clock = clock;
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
  public Receipt add(BatchId id, Statistics statistics, byte[] message) {
    ensureRun(id.run());
    if (isEnded(db, id.run())) {
      return Receipt.CANCELLED;
    }
    // Rows that were given up for lost may stand under other numbers than their late batch.
    String storedOrDone =
        "SELECT 1 FROM batches WHERE run = ?1 AND number = ?2 UNION ALL SELECT 1 FROM runs WHERE id = ?1 AND done";
    if (db.exists(storedOrDone, id.run(), id.number())) {
      return Receipt.DUPLICATE;
    }
    Tally share = statistics.tally();
    long now = clock.millis();
    db.update("INSERT INTO outcomes (message) VALUES (?)", (Object) message);
    db.update(
        "INSERT INTO batches VALUES (?, ?, ?, ?, last_insert_rowid(), ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        id.run(),
        id.number(),
        id.firstIndex(),
        id.count(),
        now,
        statistics.mostDecisions(),
        share.count(Facet.STORED_SOLUTIONS, Entry.StoredSolution.WRONG),
        share.count(Verdict.UNIQUE),
        share.count(Verdict.MULTIPLE),
        share.count(Verdict.UNSAT),
        share.count(Verdict.SOLVED),
        share.count(Verdict.UNKNOWN),
        share.count(Verdict.INVALID));
    changeTally(db, id.run(), tally -> addWithinLimits(share, tally));
    db.update("UPDATE runs SET changed = ? WHERE id = ?", now, id.run());
    return Receipt.STORED;
  }

  /** Each part of a run by splits has names of its own for what is unsupported. */
  private static void addWithinLimits(Tally share, Tally tally) {
    Set<String> names = new HashSet<>(tally.counts(Facet.UNSUPPORTED).keySet());
    tally.add(share);
    if (share.sum(Facet.UNSUPPORTED) > 0) {
      Predicate<String> stays =
          name -> names.contains(name) || (names.size() <= Batcher.MOST_NAMES && names.add(name));
      tally.gather(Facet.UNSUPPORTED, stays, "others");
    }
  }

  static void changeTally(Database db, String run, Consumer<Tally> change) {
    String sql = "SELECT tally FROM runs WHERE id = ?";
    Tally tally = db.first(sql, row -> StoredTally.decode(row.getBytes(1)), run).orElseThrow();
    change.accept(tally);
    db.update(
        "UPDATE runs SET tally = ?, stored = ? WHERE id = ?",
        StoredTally.encode(tally),
        tally.total(),
        run);
  }

  /** Takes a worker's report on a split, unless the store has it or its run is over. */
  public Receipt add(RunAttempt attempt, SplitReport report, byte[] message) {
    if (isEnded(db, attempt.run())) {
      return Receipt.CANCELLED;
    }
    SplitTables tables = new SplitTables(db, attempt.run());
    // While reports arrive, the watchdog need not ask Kafka about the run.
    db.update("UPDATE runs SET heard = ? WHERE id = ?", clock.millis(), attempt.run());
    if (report instanceof SplitReport.Written written) {
      PartRange part = written.part();
      BatchId id = new BatchId(attempt.run(), part.number(), part.firstIndex(), part.records());
      return tables.addPart(written)
          ? add(id, written.sample().statistics(), message)
          : Receipt.DUPLICATE;
    } else if (report instanceof SplitReport.Counted counted) {
      return tables.addCount(counted, message) ? Receipt.STORED : Receipt.DUPLICATE;
    }
    if (!db.exists("SELECT 1 FROM runs WHERE id = ? AND done", attempt.run())) {
      tables.fail(attempt.number(), ((SplitReport.Failed) report).cause());
    }
    return Receipt.STORED;
  }

  /** Whether the workers owe a run by splits anything. */
  public boolean hasJobsOut(String run) {
    return new SplitTables(db, run).hasJobsOut();
  }

  /** Applies an event. Reading the runs topic again from its start changes nothing that is over. */
  public void apply(RunEvent event) {
    ensureRun(event.run());
    if (event instanceof RunEvent.RunStatus status && status.isBySplits()) {
      new SplitTables(db, status.run()).apply(status, clock.millis());
    } else if (event instanceof RunEvent.RunStatus status) {
      db.update(
          """
          UPDATE runs SET notice = ?, started = coalesce(started, ?), closed = ?, total = ?,
                          failure = iif(cancelled, failure, iif(?, ?, NULL)), heard = ?
          WHERE id = ? AND NOT deleted AND NOT done""",
          status.encode(),
          status.started().toEpochMilli(),
          status.phase() == Phase.CLOSED,
          status.total(),
          status.phase() == Phase.FAILED,
          status.message(),
          clock.millis(),
          status.run());
    } else {
      end(db, event.run(), Ending.REQUESTED, "");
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

  /** Whether the run is still running, and nothing new has been heard of it. */
  public boolean isStill(Store.Waiting run) {
    String sql = "SELECT 1 FROM runs WHERE id = ? AND heard = ? AND " + Store.UNFINISHED;
    return db.exists(sql, run.status().run(), run.heard().toEpochMilli());
  }

  /** A later status revives the run, and so do all of its results. */
  public void fail(String run, String cause) {
    db.update("UPDATE runs SET failure = ? WHERE id = ?", cause, run);
  }

  /**
   * Batches that would complete a closed run. Their true bounds are not known, so each gap's rows
   * are spread evenly over its numbers.
   */
  public List<BatchId> missingBatches(RunEvent.RunStatus closed) {
    String run = closed.run();
    List<BatchId> missing = new ArrayList<>();
    long number = 0;
    long index = 1;
    for (BatchId stored :
        db.query(
            "SELECT number, first_index, size FROM batches WHERE run = ? ORDER BY number",
            row -> new BatchId(run, row.getLong(1), row.getLong(2), row.getInt(3)),
            run)) {
      spread(run, number, stored.number() - number, index, stored.firstIndex() - index, missing);
      number = stored.number() + 1;
      index = stored.firstIndex() + stored.count();
    }
    long rest = closed.total() + 1 - index;
    spread(run, number, (rest + Batcher.CAPACITY - 1) / Batcher.CAPACITY, index, rest, missing);
    return missing;
  }

  private static void spread(
      String run, long number, long batches, long index, long rows, List<BatchId> into) {
    for (long i = 0; i < batches; i++) {
      long from = rows * i / batches;
      into.add(new BatchId(run, number + i, index + from, (int) (rows * (i + 1) / batches - from)));
    }
  }

  /** The cancellations that the runs topic has not shown yet. */
  public List<String> unannouncedCancellations() {
    return db.query(
        "SELECT id FROM runs WHERE cancelled AND NOT announced", row -> row.getString(1));
  }

  static boolean isEnded(Database db, String run) {
    return db.exists("SELECT 1 FROM runs WHERE id = ? AND (cancelled OR deleted)", run);
  }

  void end(String run, Ending ending, String message) {
    ensureRun(run);
    end(db, run, ending, message);
  }

  /** A run's first ending stands. */
  static int end(Database db, String run, Ending ending, String message) {
    return db.update(
        "UPDATE runs SET cancelled = ?, failure = ? WHERE id = ? AND NOT (done OR cancelled)",
        ending.code(),
        message,
        run);
  }

  /** Topics are not ordered among each other: a result may come before the word of its run. */
  private void ensureRun(String run) {
    db.update("INSERT OR IGNORE INTO runs (id, changed) VALUES (?, ?)", run, clock.millis());
  }

  @Override
  public void close() {
    db.close();
  }
}
