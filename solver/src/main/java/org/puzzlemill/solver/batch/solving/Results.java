package org.puzzlemill.solver.batch.solving;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.batch.block.Words;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.core.Verdict;

/** A solved block as the library's {@link Result}s. */
public final class Results {
  private final Block block;
  private final Constants<Verdict> verdicts;
  private final Constants<Stage> stages;
  private final Constants<BpReport.Status> statuses;
  private final Constants<BpReport.Reason> reasons;
  private final Numbers iterations;
  private final Numbers residuals;
  private final Numbers ties;
  private final Numbers decisions;
  private final Numbers millis;
  private final Numbers counts;
  private final Words minimal;
  private final Words messages;

  /** A column of an enum's labels, with the constant of each code. */
  private record Constants<E extends Enum<E>>(Words column, List<E> byCode) {
    Constants(Words column, Class<E> type) {
      this(column, column.words().stream().map(word -> Labels.parse(type, word)).toList());
    }

    @Nullable E get(int row) {
      return column.isEmpty(row) ? null : byCode.get(column.code(row));
    }
  }

  private Results(Block block) {
    this.block = block;
    verdicts = new Constants<>(block.get(Fields.VERDICT), Verdict.class);
    stages = new Constants<>(block.get(Fields.DECIDED_BY), Stage.class);
    statuses = new Constants<>(block.get(Fields.BP_STATUS), BpReport.Status.class);
    reasons = new Constants<>(block.get(Fields.BP_REASON), BpReport.Reason.class);
    iterations = block.get(Fields.BP_ITERATIONS);
    residuals = block.get(Fields.BP_RESIDUAL);
    ties = block.get(Fields.BP_TIES);
    decisions = block.get(Fields.SAT_DECISIONS);
    millis = block.get(Fields.SAT_MILLIS);
    counts = block.get(Fields.SOLUTION_COUNT);
    minimal = block.get(Fields.MINIMAL);
    messages = block.get(Fields.MESSAGE);
  }

  public static List<Result> of(Block block) {
    return IntStream.range(0, block.size()).mapToObj(new Results(block)::result).toList();
  }

  private Result result(int row) {
    return new Result(
        requireNonNull(verdicts.get(row)),
        new Row(block, row).solutions(),
        stages.get(row),
        bp(row),
        decisions.isEmpty(row) ? null : decisions.get(row),
        millis.isEmpty(row) ? null : Math.round(1e6 * millis.decimal(row)),
        narrow(counts, row),
        minimal.isEmpty(row) ? null : Boolean.valueOf(minimal.get(row)),
        messages.get(row));
  }

  private @Nullable BpReport bp(int row) {
    BpReport.Status status = statuses.get(row);
    if (status == null) {
      return null;
    }
    BpReport.Convergence convergence =
        residuals.isEmpty(row)
            ? null
            : new BpReport.Convergence(residuals.decimal(row), narrow(ties, row));
    return new BpReport(status, reasons.get(row), (int) iterations.get(row), convergence);
  }

  private static @Nullable Integer narrow(Numbers column, int row) {
    return column.isEmpty(row) ? null : (int) column.get(row);
  }
}
