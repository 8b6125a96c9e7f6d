package org.puzzlemill.formats.study;

import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.puzzlemill.formats.select.Content;
import org.puzzlemill.formats.summary.Groups;
import org.puzzlemill.formats.summary.Measures;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.batch.block.Words;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.corpus.SolveTime;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.core.Verdict;

/**
 * What a comparison needs of one row.
 *
 * @param content of the puzzle
 * @param bp its {@code bp_status}
 * @param millis negative if it has no time
 * @param group its values in the columns by which the comparison is split
 */
record Finding(
    String content,
    long index,
    String verdict,
    String bp,
    long iterations,
    long decisions,
    double millis,
    Groups.Key group) {
  private static final Set<String> PROVEN =
      Set.of(Labels.of(Verdict.UNIQUE), Labels.of(Verdict.MULTIPLE), Labels.of(Verdict.UNSAT));

  /** Adds those of a block's rows that have a puzzle. */
  static void addAll(Block block, BitSet rows, List<Field<?>> by, Collection<Finding> into) {
    Words verdicts = block.get(Fields.VERDICT);
    Words statuses = block.get(Fields.BP_STATUS);
    Numbers iterations = block.get(Fields.BP_ITERATIONS);
    Numbers decisions = block.get(Fields.SAT_DECISIONS);
    Numbers times = block.get(SolveTime.MILLIS);
    for (int at = rows.nextSetBit(0); at >= 0; at = rows.nextSetBit(at + 1)) {
      String content = Content.of(block, at);
      if (!content.isEmpty()) {
        into.add(
            new Finding(
                content,
                block.firstIndex() + at,
                verdicts.get(at),
                statuses.get(at),
                Math.max(0, iterations.get(at)),
                Math.max(0, decisions.get(at)),
                Measures.millisOf(times, at),
                Groups.Key.of(new Row(block, at), by)));
      }
    }
  }

  Comparison.Outcome outcome() {
    return new Comparison.Outcome(index, verdict, bp, iterations);
  }

  void addTo(Measures measures) {
    measures.add(verdict, bpSucceeded(), millis);
  }

  boolean bpSucceeded() {
    return !bp.isEmpty() && !bp.equals(Labels.of(BpReport.Status.UNKNOWN));
  }

  boolean isAnswered() {
    return PROVEN.contains(verdict) || is(Verdict.SOLVED);
  }

  /** Whether the two verdicts cannot both be right. */
  boolean contradicts(Finding other) {
    return !verdict.equals(other.verdict)
        && isAnswered()
        && other.isAnswered()
        && (is(Verdict.UNSAT)
            || other.is(Verdict.UNSAT)
            || (!is(Verdict.SOLVED) && !other.is(Verdict.SOLVED)));
  }

  private boolean is(Verdict other) {
    return verdict.equals(Labels.of(other));
  }

  void pack(Packer out) {
    out.putText(content)
        .putNumber(index)
        .putText(verdict)
        .putText(bp)
        .putNumber(iterations)
        .putNumber(decisions)
        .putNumber(Double.doubleToLongBits(millis))
        .putText(group.value())
        .putText(group.per());
  }

  static Finding unpack(Unpacker in) {
    return new Finding(
        in.getText(),
        in.getNumber(),
        in.getText(),
        in.getText(),
        in.getNumber(),
        in.getNumber(),
        Double.longBitsToDouble(in.getNumber()),
        new Groups.Key(in.getText(), in.getText()));
  }
}
