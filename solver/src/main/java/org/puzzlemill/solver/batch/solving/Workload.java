package org.puzzlemill.solver.batch.solving;

import java.util.List;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.corpus.Analysis;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Settings;

/** What a run asks of a {@link BlockSolver}. */
public interface Workload {
  Options options();

  Settings settings();

  List<Analysis> analyses();

  /** The run's columns: the standard ones, and then those of its analyses. */
  List<Field<?>> columns();

  /** Counts what the values in a solved block's columns do not show. */
  void count(Block block, Tally tally);
}
