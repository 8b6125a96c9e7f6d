package org.puzzlemill.solver.batch.solving;

import java.util.ArrayList;
import java.util.List;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Words;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.SolveTime;

/**
 * The way back to a block as it was before solving, at less cost than a copy. Of the columns that
 * solving writes, reading fills only two, and those seldom.
 */
final class Unsolved {

  private record Remark(int row, String verdict, String message) {}

  private final Block block;
  private final List<Remark> remarks = new ArrayList<>();

  Unsolved(Block block) {
    this.block = block;
    Words verdicts = block.get(Fields.VERDICT);
    Words messages = block.get(Fields.MESSAGE);
    int rows = verdicts.words().isEmpty() && messages.words().isEmpty() ? 0 : block.size();
    for (int row = 0; row < rows; row++) {
      if (!verdicts.isEmpty(row) || !messages.isEmpty(row)) {
        remarks.add(new Remark(row, verdicts.get(row), messages.get(row)));
      }
    }
  }

  void restore(Workload plan) {
    Fields.OF_RESULT.forEach(block::discard);
    SolveTime.STORED.forEach(block::discard);
    plan.analyses().stream()
        .filter(analysis -> !analysis.isFilledByReading())
        .flatMap(analysis -> analysis.fields().stream())
        .forEach(block::discard);
    for (Remark remark : remarks) {
      block.get(Fields.VERDICT).set(remark.row(), remark.verdict());
      block.get(Fields.MESSAGE).set(remark.row(), remark.message());
    }
  }
}
