package org.puzzlemill.protocol.message;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.corpus.Batch;
import org.puzzlemill.solver.corpus.Entry;
import org.puzzlemill.solver.corpus.Row;

/** A batch of records to solve. The entries stay packed, and pass on to the outcome as they are. */
public final class Job {
  private final Settings settings;
  private final byte[] entries;

  private Job(Settings settings, byte[] entries) {
    this.settings = settings;
    this.entries = entries;
  }

  public static byte[] encode(Settings settings, List<Entry> entries) {
    return Envelope.seal(
        out -> {
          Envelope.putOptions(out, settings.asText());
          out.putBytes(RowCodec.packEntries(entries));
        });
  }

  public static Job decode(byte @Nullable [] message) {
    return Envelope.open(
        message, in -> new Job(new Settings(Envelope.getOptions(in)), in.getBytes()));
  }

  public Settings settings() {
    return settings;
  }

  public Batch batch(BatchId id) {
    return new Batch(id.number(), id.firstIndex(), RowCodec.unpackEntries(entries, id.count()));
  }

  /** The outcome of this job, given a row for each entry. */
  public Outcome outcome(String worker, List<Row> rows, Map<Stage, Duration> times) {
    return Outcome.of(worker, settings.get(Settings.BP), entries, rows, times);
  }
}
