package org.puzzlemill.solver.batch.solving;

import java.util.Arrays;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.batch.block.Words;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.evidence.Evidence;

/** Turns the kernel's evidence into columns, for the rows that no attempt has given a verdict. */
final class KernelColumns {
  private final Block block;
  private final Evidence evidence;
  private final Coded verdicts;
  private final Coded stages;
  private final Coded statuses;
  private final Coded reasons;
  private final Numbers iterations;
  private final Numbers decisions;

  /** A column of an enum's labels, in which a constant's code is looked up once. */
  private static final class Coded {
    private final Words column;
    private final int[] codes;

    Coded(Block block, Field<Words> field) {
      column = block.get(field);
      codes = new int[field.labels().size()];
      Arrays.setAll(codes, ordinal -> column.codeOf(field.labels().get(ordinal)));
    }

    void set(int row, Enum<?> constant) {
      column.setCode(row, codes[constant.ordinal()]);
    }
  }

  KernelColumns(Block block, Evidence evidence) {
    this.block = block;
    this.evidence = evidence;
    verdicts = new Coded(block, Fields.VERDICT);
    stages = new Coded(block, Fields.DECIDED_BY);
    statuses = new Coded(block, Fields.BP_STATUS);
    reasons = new Coded(block, Fields.BP_REASON);
    iterations = block.get(Fields.BP_ITERATIONS);
    decisions = block.get(Fields.SAT_DECISIONS);
  }

  void fill() {
    for (int row = 0; row < block.size(); row++) {
      if (verdicts.column.isEmpty(row)) {
        fill(row);
      }
    }
  }

  private void fill(int row) {
    Verdict verdict = evidence.verdict(row);
    verdicts.set(row, verdict);
    if (evidence.wasSearched(row)) {
      decisions.set(row, evidence.decisions(row));
    }
    if (verdict != Verdict.UNKNOWN) {
      stages.set(row, evidence.wasSearched(row) ? Stage.DPLL : Stage.BP);
    }
    BpReport.Status bp = evidence.bp(row);
    if (bp != null) {
      statuses.set(row, bp);
      iterations.set(row, evidence.rounds(row));
    }
    if (bp == BpReport.Status.UNKNOWN) {
      reasons.set(row, BpReport.Reason.STALLED);
    }
  }
}
