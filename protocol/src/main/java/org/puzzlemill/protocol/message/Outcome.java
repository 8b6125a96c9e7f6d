package org.puzzlemill.protocol.message;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.corpus.Entry;
import org.puzzlemill.solver.corpus.Row;
import org.puzzlemill.solver.corpus.Tally;

/** A solved batch. It brings its own statistics, so the aggregator need not unpack a single row. */
public final class Outcome {
  private final String worker;
  private final Settings.BpMethod bpMethod;
  private final Tally tally;
  private final long mostDecisions;
  private final byte[] packedRows;

  private Outcome(
      String worker,
      Settings.BpMethod bpMethod,
      Tally tally,
      long mostDecisions,
      byte[] packedRows) {
    this.bpMethod = bpMethod;
    this.worker = worker;
    this.tally = tally;
    this.mostDecisions = mostDecisions;
    this.packedRows = packedRows;
  }

  static Outcome of(
      String worker,
      Settings.BpMethod bpMethod,
      byte[] entries,
      List<Row> rows,
      Map<Stage, Duration> times) {
    long mostDecisions = 0;
    for (Row row : rows) {
      mostDecisions =
          Math.max(mostDecisions, Objects.requireNonNullElse(row.result().satDecisions(), 0L));
    }
    return new Outcome(
        worker, bpMethod, Tally.of(rows, times), mostDecisions, RowCodec.packRows(entries, rows));
  }

  /** Stands in for a batch whose message could not be read: every row is unknown. */
  public static Outcome lost(String worker, BatchId id, String cause) {
    Entry entry = new Entry("", 0, "", new Entry.Unreadable(""));
    List<Row> rows = Collections.nCopies(id.count(), new Row(0, entry, Result.unknown(cause)));
    return of(
        worker,
        Settings.BpMethod.NONE,
        RowCodec.packEntries(Collections.nCopies(id.count(), entry)),
        rows,
        Map.of());
  }

  public byte[] encode() {
    return Envelope.seal(
        out -> {
          tally.pack(out.putText(worker).putText(Labels.of(bpMethod)).putNumber(mostDecisions));
          out.putBytes(packedRows);
        });
  }

  public static Outcome decode(byte @Nullable [] message) {
    return Envelope.open(
        message,
        in -> {
          String worker = in.getText();
          Settings.BpMethod bpMethod = Settings.BP.parse(in.getText());
          long mostDecisions = in.getNumber();
          return new Outcome(worker, bpMethod, Tally.unpack(in), mostDecisions, in.getBytes());
        });
  }

  public String worker() {
    return worker;
  }

  public Settings.BpMethod bpMethod() {
    return bpMethod;
  }

  public Tally tally() {
    return tally;
  }

  /** The SAT decisions of the batch's hardest puzzle. */
  public long mostDecisions() {
    return mostDecisions;
  }

  public List<Row> rows(long firstIndex) {
    return RowCodec.unpackRows(packedRows, firstIndex, Math.toIntExact(tally.total()));
  }
}
