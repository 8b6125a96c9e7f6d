package org.puzzlemill.protocol.message;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.BpReport.Convergence;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.puzzles.catalog.Genres;

/** Reads the rows of format 1, which stand one after the other and have enums by position. */
final class FormatOne {
  private static final List<Kind> KINDS =
      List.of(Kind.SUDOKU, Kind.SLITHERLINK, Kind.NUMBERLINK, Kind.CNF, Kind.FORMULA);
  private static final List<Verdict> VERDICTS = List.of(Verdict.values());
  private static final List<Stage> STAGES = List.of(Stage.values());
  private static final List<BpReport.Status> STATUSES = List.of(BpReport.Status.values());
  private static final List<BpReport.Reason> REASONS = List.of(BpReport.Reason.values());
  private static final List<Entry.StoredSolution> STORED = List.of(Entry.StoredSolution.values());

  private FormatOne() {}

  /** Fills an empty block with so many rows. */
  interface Layout {
    Block unpack(byte[] packed, int count, Block block);
  }

  /** A record states its source only where that changes, and its line as a step from the last. */
  static Block records(byte[] packed, int count, Block block) {
    Unpacker in = new Unpacker(packed, 0);

    String source = "";
    long line = 0;
    while (block.size() < count) {
      Long step = in.getOptional();
      source = step == null ? in.getText() : source;
      line = step == null ? in.getNumber() : line + step;
      Row.add(block, new Entry(source, line, in.getText(), unpackContent(in)));
    }
    return block;
  }

  private static Entry.Content unpackContent(Unpacker in) {
    Kind kind = in.getOptionalEnum(KINDS);
    if (kind == null) {
      return new Entry.Unreadable(in.getText());
    }
    Entry.StoredSolution stored = in.getOptionalEnum(STORED);
    return new Entry.Parsed(Genres.unpack(kind, in, () -> {}), stored);
  }

  /** The records, and then a result for each. */
  static Block results(byte[] packed, int count, Block block) {
    Unpacker in = new Unpacker(packed, 0);
    records(in.getBytes(), count, block);
    for (int row = 0; row < count; row++) {
      Result result = unpackResult(in);
      new Row(block, row).put(result);
      block.get(Fields.SOLUTION_COUNT).set(row, result.solutionCount());
      block.get(Fields.MINIMAL).set(row, Objects.toString(result.minimal(), ""));
    }
    return block;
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
