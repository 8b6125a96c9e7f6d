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
  private record Standing(Run.State state, String message) {}

  static RunEvent.RunStatus status(ResultSet row) throws SQLException {
    return (RunEvent.RunStatus) RunEvent.decode(row.getBytes("notice"));
  }

  /** An upload goes on without its sender. A command's run needs its command. */
  boolean isAttended(RunEvent.RunStatus status) {
    return !Origin.parse(status.fingerprint()).needsCommand()
        || claimed.filter(status.run()::equals).isPresent();
  }

  Run run(Database db, ResultSet row) throws SQLException {
    RunEvent.RunStatus status = status(row);
    Origin origin = Origin.parse(status.fingerprint());
    Standing standing = standing(row, status);
    return new Run(
        status.run(),
        status.name(),
        standing.state(),
        status.options(),
        row.getLong("total"),
        row.getBoolean("closed"),
        StoredTally.decode(row.getBytes("tally")),
        Instant.ofEpochMilli(row.getLong("started")),
        Instant.ofEpochMilli(row.getLong("changed")),
        origin,
        standing.message(),
        origin instanceof Origin.Splits ? SplitTables.progress(db, status) : Optional.empty());
  }

  private Standing standing(ResultSet row, RunEvent.RunStatus status) throws SQLException {
    int ending = row.getInt("cancelled");
    String failure = row.getString("failure");
    if (ending == Ending.REQUESTED.code()) {
      return new Standing(Run.State.CANCELLED, "");
    }
    if (ending != 0) {
      return new Standing(
          ending == Ending.REPLACED.code() ? Run.State.CANCELLED : Run.State.FAILED,
          requireNonNullElse(failure, ""));
    }
    if (row.getBoolean("done")) {
      return new Standing(Run.State.DONE, "");
    }
    if (failure != null) {
      return new Standing(Run.State.FAILED, failure);
    }
    if (isAttended(status)) {
      return new Standing(Run.State.RUNNING, "");
    }
    return Origin.parse(status.fingerprint()).isResumable()
        ? new Standing(
            Run.State.INTERRUPTED, "repeat its command, with the same files, to resume it")
        : new Standing(
            Run.State.FAILED,
            "its command was stopped, and a run from a pipe or from another version cannot be resumed");
  }
}
