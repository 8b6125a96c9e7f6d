package org.puzzlemill.protocol.message;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.BpReport.Convergence;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.corpus.Entry;
import org.puzzlemill.solver.corpus.Row;

/**
 * The binary form of entries and results: about 50 bytes for a 9×9 puzzle, and as many for its
 * result.
 */
final class RowCodec {
  private static final List<Kind> KINDS = List.of(Kind.values());
  private static final List<Verdict> VERDICTS = List.of(Verdict.values());
  private static final List<Stage> STAGES = List.of(Stage.values());
  private static final List<BpReport.Status> STATUSES = List.of(BpReport.Status.values());
  private static final List<BpReport.Reason> REASONS = List.of(BpReport.Reason.values());
  private static final List<Entry.StoredSolution> STORED = List.of(Entry.StoredSolution.values());
  private static final int TYPICAL_BYTES = 64;

  private RowCodec() {}

  /** An entry states its source only where that changes, and its line as a step from the last. */
  static byte[] packEntries(List<Entry> entries) {
    Packer out = new Packer(TYPICAL_BYTES * entries.size());
    String source = "";
    long line = 0;
    for (Entry entry : entries) {
      if (entry.source().equals(source) && entry.line() >= line) {
        out.putOptional(entry.line() - line);
      } else {
        out.putOptional(null).putText(entry.source()).putNumber(entry.line());
      }
      source = entry.source();
      line = entry.line();
      out.putText(entry.label());
      if (entry.content() instanceof Entry.Parsed parsed) {
        parsed.puzzle().pack(out.putEnum(parsed.puzzle().kind()).putEnum(parsed.stored()));
      } else {
        out.putEnum(null).putText(((Entry.Unreadable) entry.content()).cause());
      }
    }
    return out.toBytes();
  }

  static List<Entry> unpackEntries(byte[] packed, int count) {
    Unpacker in = new Unpacker(packed, 0);
    List<Entry> entries = new ArrayList<>(count);
    String source = "";
    long line = 0;
    while (entries.size() < count) {
      Long step = in.getOptional();
      source = step == null ? in.getText() : source;
      line = step == null ? in.getNumber() : line + step;
      entries.add(new Entry(source, line, in.getText(), unpackContent(in)));
    }
    return entries;
  }

  private static Entry.Content unpackContent(Unpacker in) {
    Kind kind = in.getOptionalEnum(KINDS);
    if (kind == null) {
      return new Entry.Unreadable(in.getText());
    }
    Entry.StoredSolution stored = in.getOptionalEnum(STORED);
    return new Entry.Parsed(Solver.unpack(kind, in), stored);
  }

  static byte[] packRows(byte[] entries, List<Row> rows) {
    Packer out = new Packer(entries.length + TYPICAL_BYTES * rows.size()).putBytes(entries);
    for (Row row : rows) {
      pack(row.result(), out);
    }
    return out.toBytes();
  }

  static List<Row> unpackRows(byte[] packed, long firstIndex, int count) {
    Unpacker in = new Unpacker(packed, 0);
    List<Row> rows = new ArrayList<>(count);
    for (Entry entry : unpackEntries(in.getBytes(), count)) {
      rows.add(new Row(firstIndex + rows.size(), entry, unpackResult(in)));
    }
    return rows;
  }

  private static void pack(Result result, Packer out) {
    out.putEnum(result.verdict()).putNumber(result.solutions().size());
    for (Solution solution : result.solutions()) {
      solution.pack(out);
    }
    pack(result.bp(), out.putEnum(result.decidedBy()));
    out.putOptional(result.satDecisions())
        .putOptional(result.satNanos())
        .putOptional(result.solutionCount())
        .putNumber(result.minimal() == null ? 0 : result.minimal() ? 2 : 1)
        .putText(result.message());
  }

  private static Result unpackResult(Unpacker in) {
    Verdict verdict = in.getEnum(VERDICTS);
    List<Solution> solutions =
        switch (in.getInt()) {
          case 0 -> List.of();
          case 1 -> List.of(Solution.unpack(in));
          default -> List.of(Solution.unpack(in), Solution.unpack(in));
        };
    Stage decidedBy = in.getOptionalEnum(STAGES);
    BpReport bp = unpackBp(in);
    Long decisions = in.getOptional();
    Long nanos = in.getOptional();
    Integer count = narrow(in.getOptional());
    Long minimal = in.getOptional();
    return new Result(
        verdict,
        solutions,
        decidedBy,
        bp,
        decisions,
        nanos,
        count,
        minimal == null ? null : minimal == 1,
        in.getText());
  }

  private static void pack(@Nullable BpReport bp, Packer out) {
    out.putEnum(bp == null ? null : bp.status());
    if (bp != null) {
      Convergence convergence = bp.convergence();
      out.putEnum(bp.reason()).putNumber(bp.iterations());
      out.putOptional(convergence == null ? null : Double.doubleToLongBits(convergence.residual()));
      if (convergence != null) {
        out.putOptional(convergence.ties());
      }
    }
  }

  private static @Nullable BpReport unpackBp(Unpacker in) {
    BpReport.Status status = in.getOptionalEnum(STATUSES);
    if (status == null) {
      return null;
    }
    BpReport.Reason reason = in.getOptionalEnum(REASONS);
    int iterations = in.getInt();
    Long residual = in.getOptional();
    return new BpReport(
        status,
        reason,
        iterations,
        residual == null
            ? null
            : new Convergence(Double.longBitsToDouble(residual), narrow(in.getOptional())));
  }

  private static @Nullable Integer narrow(@Nullable Long number) {
    return number == null ? null : Math.toIntExact(number);
  }
}
