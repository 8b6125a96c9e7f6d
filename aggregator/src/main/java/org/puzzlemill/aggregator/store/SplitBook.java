package org.puzzlemill.aggregator.store;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.puzzlemill.protocol.message.Envelope;
import org.puzzlemill.protocol.message.RunAttempt;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.solver.batch.corpus.Reading;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.splits.message.SplitReport;
import org.puzzlemill.splits.plan.PartRange;
import org.puzzlemill.splits.plan.Split;
import org.puzzlemill.splits.plan.SplitCount;
import org.puzzlemill.splits.results.WrittenPart;

/**
 * The runs by splits, for whoever hands out their jobs. Each change is one transaction, and leaves
 * the run {@linkplain #due due} until its jobs are {@linkplain #markSent sent}. It belongs to one
 * thread.
 */
public final class SplitBook implements AutoCloseable {
  private final Store store;
  private final Database db;

  SplitBook(Store store, Database db) {
    this.store = store;
    this.db = db;
  }

  /** A run that needs something done. If it has a failure, the workers are to be told of that. */
  public record Due(RunEvent.RunStatus status, Optional<String> failure) {}

  /**
   * The runs that have all they were waiting for, and those whose jobs have not been sent for their
   * latest attempt and to the topics of today.
   *
   * @param topics the ids of the topics that jobs and reports travel on
   */
  public List<Due> due(String topics) {
    String sql =
        """
        SELECT notice, failure FROM split_runs JOIN runs ON id = run WHERE NOT (cancelled OR deleted) AND
          CASE WHEN failure IS NOT NULL THEN sent <> 'failed ' || attempt
               WHEN done THEN taken < attempt
               ELSE sent <> attempt || ' ' || ? OR NOT %s END
        ORDER BY started"""
            .formatted(SplitTables.IS_OWED_REPORTS);
    List<Due> due =
        db.query(
            sql,
            row -> new Due(RunRows.status(row), Optional.ofNullable(row.getString(2))),
            topics);
    if (due.isEmpty()) {
      return due;
    }
    RunRows rows = store.runRows();
    return due.stream().filter(run -> rows.isAttended(run.status())).toList();
  }

  public void markSent(RunAttempt attempt, String topics, Instant now) {
    change(
        attempt.run(),
        () -> {
          db.update("UPDATE runs SET heard = ? WHERE id = ?", now.toEpochMilli(), attempt.run());
          mark(attempt, attempt.number() + " " + topics);
        });
  }

  public void markFailureSent(RunAttempt attempt) {
    mark(attempt, "failed " + attempt.number());
  }

  private void mark(RunAttempt attempt, String sent) {
    db.update(
        "UPDATE split_runs SET sent = ?, taken = ? WHERE run = ?",
        sent,
        attempt.number(),
        attempt.run());
  }

  public void fail(RunAttempt attempt, String cause) {
    change(attempt.run(), () -> new SplitTables(db, attempt.run()).fail(attempt.number(), cause));
  }

  /** In their order, each with its count if it has one. */
  public Map<Split, Optional<SplitCount>> splits(String run) {
    Map<Split, Optional<SplitCount>> splits = new LinkedHashMap<>();
    db.scan(
        "SELECT split, report FROM splits WHERE run = ? ORDER BY number",
        row -> {
          splits.put(
              Envelope.open(row.getBytes(1), (version, in) -> Split.unpack(in)),
              Optional.ofNullable(row.getBytes(2)).map(SplitBook::count));
          return true;
        },
        run);
    return splits;
  }

  private static SplitCount count(byte[] report) {
    return ((SplitReport.Counted) SplitReport.decode(report)).count();
  }

  /**
   * Adds splits that are still to be counted.
   *
   * @param lastReplaced for each, the number of the last of the splits whose place it takes
   */
  public void putSplits(String run, Map<Split, Integer> lastReplaced) {
    change(
        run,
        () -> {
          lastReplaced.forEach((split, last) -> put(run, split, last));
          String counts = "SELECT report FROM splits WHERE run = ? AND report IS NOT NULL";
          List<Long> records = db.query(counts, row -> count(row.getBytes(1)).records(), run);
          db.update(
              "UPDATE split_runs SET splits = (SELECT count(*) FROM splits WHERE run = ?1), counted = ?2 WHERE run = ?1",
              run,
              records.size());
          db.update(
              "UPDATE runs SET total = ? WHERE id = ?",
              records.stream().mapToLong(each -> each).sum(),
              run);
        });
  }

  private void put(String run, Split split, int last) {
    db.update(
        "DELETE FROM splits WHERE run = ? AND number BETWEEN ? AND ?", run, split.number(), last);
    db.update(
        "INSERT INTO splits VALUES (?, ?, ?, ?, NULL)",
        run,
        split.number(),
        split.reach(),
        Envelope.seal(Envelope.VERSION, 256, split::pack));
  }

  /** In their order, each with its report if it has been written. */
  public Map<PartRange, Optional<WrittenPart>> parts(String run) {
    return parts(db, run, 1, Integer.MAX_VALUE);
  }

  static Map<PartRange, Optional<WrittenPart>> parts(
      Database db, String run, long from, int limit) {
    Map<PartRange, Optional<WrittenPart>> parts = new LinkedHashMap<>();
    db.scan(
        "SELECT number, split, job, first_index, records, rows, bytes FROM parts WHERE run = ? AND first_index + records > ? ORDER BY number LIMIT ?",
        row -> {
          var range =
              new PartRange(
                  row.getLong(1), row.getInt(2), row.getLong(3), row.getLong(4), row.getInt(5));
          var written = new WrittenPart(range, row.getLong(6), row.getLong(7));
          parts.put(range, row.wasNull() ? Optional.empty() : Optional.of(written));
          return true;
        },
        run,
        from,
        limit);
    return parts;
  }

  /** Ends the counting. */
  public void putParts(String run, List<PartRange> parts, Reading reading) {
    change(
        run,
        () -> {
          for (PartRange part : parts) {
            db.update(
                "INSERT INTO parts VALUES (?, ?, ?, ?, ?, ?, NULL, NULL)",
                run,
                part.number(),
                part.split(),
                part.job(),
                part.firstIndex(),
                part.records());
          }
          db.update("UPDATE split_runs SET parts = ? WHERE run = ?", parts.size(), run);
          StoreWriter.changeTally(db, run, reading::addTo);
        });
  }

  /** Takes parts out of the run's counts, so that they can be written again. */
  public void forget(String run, List<WrittenPart> parts) {
    change(
        run,
        () -> {
          parts.forEach(part -> forget(run, part.range().number()));
          db.update("UPDATE split_runs SET written = written - ? WHERE run = ?", parts.size(), run);
          db.update("UPDATE runs SET closed = 0 WHERE id = ?", run);
        });
  }

  private void forget(String run, long part) {
    String ofPart =
        " FROM outcomes WHERE id = (SELECT outcome FROM batches WHERE run = ? AND number = ?)";
    byte[] message =
        db.first("SELECT message" + ofPart, row -> row.getBytes(1), run, part).orElseThrow();
    Tally share = ((SplitReport.Written) SplitReport.decode(message)).sample().statistics().tally();
    StoreWriter.changeTally(db, run, tally -> tally.subtract(share));
    db.update("DELETE" + ofPart, run, part);
    db.update("DELETE FROM batches WHERE run = ? AND number = ?", run, part);
    db.update("UPDATE parts SET rows = NULL, bytes = NULL WHERE run = ? AND number = ?", run, part);
  }

  /** Makes the run done. Its manifest must be in place. */
  public void close(RunAttempt attempt) {
    change(
        attempt.run(),
        () -> {
          db.update("UPDATE runs SET closed = 1, failure = NULL WHERE id = ?", attempt.run());
          mark(attempt, "");
        });
  }

  /** Does nothing to a run that has been ended meanwhile. */
  private void change(String run, Runnable work) {
    db.transaction(
        () -> {
          if (!StoreWriter.isEnded(db, run)) {
            db.update("UPDATE split_runs SET sent = '' WHERE run = ?", run);
            work.run();
          }
          return true;
        });
  }

  @Override
  public void close() {
    db.close();
  }
}
