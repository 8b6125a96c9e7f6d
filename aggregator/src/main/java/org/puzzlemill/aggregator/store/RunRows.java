package org.puzzlemill.aggregator.store;

import static java.util.Objects.requireNonNullElse;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.protocol.message.StoredTally;

/**
 * Reads rows of the table {@code runs}, and works out each run's state.
 *
 * @param claimed the run that a command is {@linkplain RunClaim working on}, if any
 */
record RunRows(Optional<String> claimed) {
  private record Status(Run.State state, String message) {}

  static RunEvent.Notice notice(ResultSet row) throws SQLException {
    return (RunEvent.Notice) RunEvent.decode(row.getBytes("notice"));
  }

  /** An upload goes on without its sender. A command's run needs its command. */
  boolean isAttended(RunEvent.Notice notice) {
    return Origin.parse(notice.fingerprint()) instanceof Origin.Upload
        || claimed.filter(notice.run()::equals).isPresent();
  }

  Run run(ResultSet row) throws SQLException {
    RunEvent.Notice notice = notice(row);
    Status status = status(row, notice);
    return new Run(
        notice.run(),
        notice.name(),
        status.state(),
        notice.options(),
        notice.total(),
        row.getBoolean("closed"),
        StoredTally.decode(row.getBytes("tally")),
        Instant.ofEpochMilli(row.getLong("started")),
        Instant.ofEpochMilli(row.getLong("changed")),
        Origin.parse(notice.fingerprint()),
        status.message());
  }

  private Status status(ResultSet row, RunEvent.Notice notice) throws SQLException {
    int ending = row.getInt("cancelled");
    String failure = row.getString("failure");
    if (ending == Ending.REQUESTED.code()) {
      return new Status(Run.State.CANCELLED, "");
    }
    if (ending != 0) {
      return new Status(
          ending == Ending.REPLACED.code() ? Run.State.CANCELLED : Run.State.FAILED,
          requireNonNullElse(failure, ""));
    }
    if (row.getBoolean("done")) {
      return new Status(Run.State.DONE, "");
    }
    if (failure != null) {
      return new Status(Run.State.FAILED, failure);
    }
    if (isAttended(notice)) {
      return new Status(Run.State.RUNNING, "");
    }
    return Origin.parse(notice.fingerprint()).isResumable()
        ? new Status(Run.State.INTERRUPTED, "repeat its command, with the same files, to resume it")
        : new Status(
            Run.State.FAILED,
            "its command was stopped, and a run from a pipe or from another version cannot be resumed");
  }
}
