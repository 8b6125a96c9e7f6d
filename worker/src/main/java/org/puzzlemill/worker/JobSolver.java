package org.puzzlemill.worker;

import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.Job;
import org.puzzlemill.protocol.message.Outcome;
import org.puzzlemill.protocol.message.UndecodableException;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.batch.solving.BlockSolver;
import org.puzzlemill.solver.batch.solving.Fault;
import org.puzzlemill.solver.batch.solving.GuardedSolver;
import org.puzzlemill.solver.batch.solving.Heap;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.splits.work.SplitWorker;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One thread's way from a job's bytes to an outcome. Whatever goes wrong, every row is accounted
 * for.
 */
final class JobSolver implements SplitWorker.Solving {
  private static final Logger LOG = LoggerFactory.getLogger(JobSolver.class);

  private final String worker;
  private final BiConsumer<BlockSolver, Block> solve;
  private final Runnable onRejected;
  private final Block block = new Block();
  private GuardedSolver solver;

  /**
   * What became of a job.
   *
   * @param outcome null for a record that does not even name a batch
   * @param trouble why the job belongs on the dead-letter topic, or null
   */
  record Solved(@Nullable Outcome outcome, @Nullable String trouble) {}

  /** {@code onRejected} hears of each puzzle for which the checker rejected a solution. */
  JobSolver(String worker, BiConsumer<BlockSolver, Block> solve, Runnable onRejected) {
    this.onRejected = onRejected;
    this.worker = worker;
    this.solve = solve;
    solver = new GuardedSolver(new Plan(Options.NONE), solve);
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
      follow(Plan.ofAll(job.options()));
    } catch (BadInputException e) {
      String cause = "this worker needs an upgrade for the run's options: " + e.getMessage();
      return new Solved(Outcome.unsolved(worker, block, cause), cause);
    }
    String trouble = solveAndLog(id.run(), block);
    Settings.BpMethod bp = solver.plan().options().get(Settings.BP);
    Outcome outcome = Heap.shareOrRetry(() -> Outcome.of(worker, bp, block, solver.tally(block)));
    return new Solved(outcome, trouble);
  }

  @Override
  public Tally solve(Plan plan, String run, Block records) {
    follow(plan);
    solveAndLog(run, records);
    return Heap.shareOrRetry(() -> solver.tally(records));
  }

  private void follow(Plan plan) {
    solver = plan.equals(solver.plan()) ? solver : new GuardedSolver(plan, solve);
  }

  /** Returns the message of a puzzle that made the solver throw, if one did. */
  private @Nullable String solveAndLog(String run, Block records) {
    String trouble = null;
    for (Fault fault : solver.solve(records)) {
      long index = records.firstIndex() + fault.row();
      if (fault instanceof Fault.Thrown thrown) {
        LOG.error("Puzzle {} of run {} could not be solved", index, run, thrown.cause());
        trouble = thrown.message();
      } else {
        LOG.error("The checker rejected a solution of puzzle {} of run {}", index, run);
        onRejected.run();
      }
    }
    return trouble;
  }
}
