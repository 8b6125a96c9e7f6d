package org.puzzlemill.protocol.message;

import java.time.Instant;
import java.util.List;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.solver.core.Options;

/** News of a run. Compaction keeps each run's latest status, and its cancellation. */
public sealed interface RunEvent {
  String run();

  /** Stored by position: add constants at the end only. */
  enum Phase {
    OPEN,
    CLOSED,
    FAILED
  }

  /**
   * All that ingest knows of a run. While it is open, ingest repeats it as a sign of life.
   *
   * @param fingerprint names a command's input; empty for an upload
   * @param total the records published so far; final once the run is closed
   * @param message why the run failed; or else the id of the run by splits that this one replaces
   */
  record RunStatus(
      String run,
      Phase phase,
      String name,
      String fingerprint,
      Options options,
      Instant started,
      long total,
      String message)
      implements RunEvent {
    /** The fingerprints of runs by splits: one that the services finish, and one of a command. */
    public static final String SUBMITTED_SPLITS = "splits";

    public static final String COMMANDS_SPLITS = "splits of a command";

    public boolean isBySplits() {
      return fingerprint.equals(SUBMITTED_SPLITS) || fingerprint.equals(COMMANDS_SPLITS);
    }

    public RunAttempt attempt() {
      return new RunAttempt(run, started.toEpochMilli());
    }

    public RunStatus failed(String cause) {
      return new RunStatus(run, Phase.FAILED, name, fingerprint, options, started, total, cause);
    }
  }

  /** No further work is to be done on a run. */
  record Cancelled(String run) implements RunEvent {}

  default ProducerRecord<String, byte[]> toRecord(Cluster cluster) {
    return new ProducerRecord<>(
        cluster.name(Topic.RUNS),
        0,
        this instanceof RunStatus ? run() : run() + "/cancelled",
        encode());
  }

  default byte[] encode() {
    return Envelope.seal(
        1,
        0,
        out -> {
          out.putText(run());
          if (this instanceof RunStatus status) {
            out.putEnum(status.phase()).putText(status.name()).putText(status.fingerprint());
            Envelope.putOptions(out, status.options().given());
            out.putNumber(status.started().toEpochMilli())
                .putNumber(status.total())
                .putText(status.message());
          } else {
            out.putEnum(null);
          }
        });
  }

  static RunEvent decode(byte @Nullable [] message) {
    return Envelope.open(
        message,
        (version, in) -> {
          String run = in.getText();
          Phase phase = in.getOptionalEnum(List.of(Phase.values()));
          return phase == null
              ? new Cancelled(run)
              : new RunStatus(
                  run,
                  phase,
                  in.getText(),
                  in.getText(),
                  Envelope.getOptions(in),
                  Instant.ofEpochMilli(in.getNumber()),
                  in.getNumber(),
                  in.getText());
        });
  }
}
