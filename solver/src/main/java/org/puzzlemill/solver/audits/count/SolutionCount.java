package org.puzzlemill.solver.audits.count;

import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.batch.corpus.Analysis;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Settings;

/** How many solutions a puzzle has. The searches go on for as many as the option wants. */
public final class SolutionCount extends Analysis {
  public SolutionCount() {
    super(Settings.COUNT, 0, "", Fields.SOLUTION_COUNT);
  }

  @Override
  public int cost(Options options) {
    return (int) (options.get(Settings.COUNT) / 8);
  }

  @Override
  public boolean hasAnswered(Row row) {
    return !row.block().get(Fields.SOLUTION_COUNT).isEmpty(row.at());
  }

  @Override
  public Pass prepare(Options options) {
    long limit = options.get(Settings.COUNT);
    return (block, evidence) -> {
      Numbers counts = block.get(Fields.SOLUTION_COUNT);
      for (int row = 0; row < block.size(); row++) {
        if (evidence.isComplete(row) || evidence.found(row) >= limit) {
          counts.set(row, Math.min(evidence.found(row), limit));
        }
      }
    };
  }
}
