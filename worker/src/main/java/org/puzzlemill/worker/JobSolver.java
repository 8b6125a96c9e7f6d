package org.puzzlemill.worker;

import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.Job;
import org.puzzlemill.protocol.message.Outcome;
import org.puzzlemill.protocol.message.UndecodableException;
import org.puzzlemill.solver.analysis.Plan;
import org.puzzlemill.solver.block.Block;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.corpus.Row;
import org.puzzlemill.solver.pipeline.BlockSolver;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One thread's way from a job's bytes to an outcome. Whatever goes wrong, every row is accounted
 * for.
 */
final class JobSolver {
  private static final Logger LOG = LoggerFactory.getLogger(JobSolver.class);

  private final String worker;
  private final BiConsumer<BlockSolver, Block> solve;
  private final Block block = new Block();
  private BlockSolver solver = new BlockSolver(new Plan(Options.NONE));
  private @Nullable String trouble;

  /**
   * What became of a job.
   *
   * @param outcome null for a record that does not even name a batch
   * @param trouble why the job belongs on the dead-letter topic, or null
   */
  record Solved(@Nullable Outcome outcome, @Nullable String trouble) {}

  JobSolver(String worker, BiConsumer<BlockSolver, Block> solve) {
    this.worker = worker;
    this.solve = solve;
  }

  Solved solve(Optional<BatchId> id, byte @Nullable [] message) {
    if (id.isEmpty()) {
      return new Solved(null, "the record's headers name no batch");
    }
    try {
      return solve(id.get(), Job.decode(message));
    } catch (RuntimeException e) {
      String cause =
          e instanceof UndecodableException
              ? String.valueOf(e.getMessage())
              : "the message cannot be decoded: " + e;
      return new Solved(Outcome.lost(worker, id.get(), cause), cause);
    }
  }

  private Solved solve(BatchId id, Job job) {
    job.unpack(id, block);
    try {
      Plan plan = Plan.ofAll(job.options());
      solver = plan.equals(solver.plan()) ? solver : new BlockSolver(plan);
    } catch (BadInputException e) {
      String cause = "this worker needs an upgrade for the run's options: " + e.getMessage();
      return new Solved(Outcome.unsolved(worker, block, cause), cause);
    }
    trouble = null;
    if (failureOf(block).isPresent()) {
      isolate(job.unpack(id, new Block()), 0, id.count(), block.reset(id.firstIndex()));
    }
    Settings.BpMethod bp = solver.plan().options().get(Settings.BP);
    return new Solved(Outcome.of(worker, bp, block, solver.tally(block)), trouble);
  }

  /** Halves the records that fail until the puzzle at fault stands alone. */
  private void isolate(Block records, int from, int to, Block results) {
    Block part = new Block().append(records, from, to);
    Optional<Throwable> failure = failureOf(part);
    if (failure.isEmpty()) {
      results.append(part, 0, to - from);
    } else if (to - from > 1) {
      isolate(records, from, (from + to) / 2, results);
      isolate(records, (from + to) / 2, to, results);
    } else {
      LOG.error("A puzzle could not be solved", failure.get());
      String cause = "the solver failed: " + failure.get();
      trouble = cause;
      new Row(results.append(records, from, to), from).put(Result.unknown(cause));
    }
  }

  private Optional<Throwable> failureOf(Block records) {
    try {
      solve.accept(solver, records);
      return Optional.empty();
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
      solver = new BlockSolver(solver.plan());
      return Optional.of(e);
    }
  }
}
