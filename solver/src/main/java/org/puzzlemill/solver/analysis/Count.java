package org.puzzlemill.solver.analysis;

import java.util.List;
import org.puzzlemill.solver.block.Field;
import org.puzzlemill.solver.block.Numbers;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.corpus.Analysis;
import org.puzzlemill.solver.corpus.Row;
import org.puzzlemill.solver.engine.StageClock;

/** How many solutions a puzzle has. The searches go on for as many as the option wants. */
public final class Count implements Analysis {
  public static final Field<Numbers> FIELD =
      Field.whole("solution_count", "The solutions, up to N. Empty if the time ran out first.");

  @Override
  public Option<?> option() {
    return Settings.COUNT;
  }

  @Override
  public List<Field<?>> fields() {
    return List.of(FIELD);
  }

  @Override
  public int cost(Options options) {
    return (int) (options.get(Settings.COUNT) / 8);
  }

  @Override
  public boolean hasAnswered(Row row) {
    return !row.block().get(FIELD).isEmpty(row.at());
  }

  @Override
  public Pass prepare(Options options, StageClock clock) {
    long limit = options.get(Settings.COUNT);
    return (block, evidence) -> {
      Numbers counts = block.get(FIELD);
      for (int row = 0; row < block.size(); row++) {
        if (evidence.isComplete(row) || evidence.found(row) >= limit) {
          counts.set(row, Math.min(evidence.found(row), limit));
        }
      }
    };
  }
}
