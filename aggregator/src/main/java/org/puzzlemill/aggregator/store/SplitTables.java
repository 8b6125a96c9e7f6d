package org.puzzlemill.aggregator.store;

import java.util.Optional;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.splits.message.SplitReport;
import org.puzzlemill.splits.plan.PartRange;
import org.puzzlemill.splits.plan.SplitOptions;

/**
 * One run's rows in the tables of runs by splits, as messages change them. Within a transaction.
 */
record SplitTables(Database db, String run) {
  /** Of a row of {@code split_runs}: some split is not counted, or some part is not written. */
  static final String IS_OWED_REPORTS = "(counted < splits OR written < parts)";

  static Optional<SplitProgress> progress(Database db, RunEvent.RunStatus status) {
    return db.first(
        "SELECT * FROM split_runs WHERE run = ?",
        row ->
            new SplitProgress(
                status.options().get(SplitOptions.RESULTS),
                row.getLong("taken"),
                row.getLong("splits"),
                row.getLong("counted"),
                row.getLong("parts"),
                row.getLong("written")),
        status.run());
  }

  /**
   * A later attempt revives a run that has failed. One that is done stays so while it is checked.
   */
  void apply(RunEvent.RunStatus status, long now) {
    if (StoreWriter.isEnded(db, run)) {
      return;
    }
    long attempt = status.attempt().number();
    String isLater =
        "INSERT INTO split_runs (run, attempt) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET attempt = ?2 WHERE attempt < ?2";
    if (db.update(isLater, run, attempt) > 0) {
      db.update(
          "UPDATE runs SET notice = ?, started = coalesce(started, ?), failure = NULL, heard = ? WHERE id = ?",
          status.encode(),
          attempt,
          now,
          run);
    }
    if (status.phase() == RunEvent.Phase.FAILED) {
      fail(attempt, status.message());
    } else if (!status.message().isEmpty()) {
      // The parts of the run that had the location are gone, so it is no longer done.
      db.update("INSERT OR IGNORE INTO runs (id, changed) VALUES (?, ?)", status.message(), now);
      db.update(
          "UPDATE runs SET cancelled = ?, failure = ? WHERE id = ? AND NOT cancelled",
          Ending.REPLACED.code(),
          "run " + run + " replaced it",
          status.message());
    }
  }

  /** An attempt's first failure stands. That of an earlier attempt says nothing. */
  void fail(long attempt, String cause) {
    if (db.update(
            "UPDATE split_runs SET taken = attempt WHERE run = ? AND attempt = ?", run, attempt)
        > 0) {
      db.update(
          "UPDATE runs SET failure = coalesce(failure, ?), closed = 0 WHERE id = ?", cause, run);
    }
  }

  /** Returns false unless the count was awaited. */
  boolean addCount(SplitReport.Counted report, byte[] message) {
    String sql =
        "UPDATE splits SET report = ? WHERE run = ? AND number = ? AND reach = ? AND report IS NULL";
    if (db.update(sql, message, run, report.split(), report.reach()) == 0) {
      return false;
    }
    db.update("UPDATE split_runs SET counted = counted + 1 WHERE run = ?", run);
    db.update("UPDATE runs SET total = total + ? WHERE id = ?", report.count().records(), run);
    return true;
  }

  /** Returns false unless the part was awaited. */
  boolean addPart(SplitReport.Written report) {
    PartRange part = report.part();
    String sql =
        "UPDATE parts SET rows = ?, bytes = ? WHERE run = ? AND number = ? AND first_index = ? AND records = ? AND bytes IS NULL";
    return db.update(
                sql,
                report.rows(),
                report.bytes(),
                run,
                part.number(),
                part.firstIndex(),
                part.records())
            > 0
        && db.update("UPDATE split_runs SET written = written + 1 WHERE run = ?", run) > 0;
  }

  boolean hasJobsOut() {
    return db.exists(
        "SELECT 1 FROM split_runs WHERE run = ? AND sent <> '' AND " + IS_OWED_REPORTS, run);
  }
}
