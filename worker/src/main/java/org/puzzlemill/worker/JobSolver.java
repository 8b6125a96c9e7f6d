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
import org.puzzlemill.solver.batch.solving.BlockSolver;
import org.puzzlemill.solver.batch.solving.Fault;
import org.puzzlemill.solver.batch.solving.GuardedSolver;
import org.puzzlemill.solver.batch.solving.Heap;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Settings;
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
  private GuardedSolver solver;

  /**
   * What became of a job.
   *
   * @param outcome null for a record that does not even name a batch
   * @param trouble why the job belongs on the dead-letter topic, or null
   * @param rejected the puzzles for which the checker rejected a solution
   */
  record Solved(@Nullable Outcome outcome, @Nullable String trouble, int rejected) {}

  JobSolver(String worker, BiConsumer<BlockSolver, Block> solve) {
    this.worker = worker;
    this.solve = solve;
    solver = new GuardedSolver(new Plan(Options.NONE), solve);
  }

  Solved solve(Optional<BatchId> id, byte @Nullable [] message) {
    if (id.isEmpty()) {
      return new Solved(null, "the record's headers name no batch", 0);
    }
    try {
      return solve(id.get(), Job.decode(message));
    } catch (RuntimeException e) {
      String cause =
          e instanceof UndecodableException
              ? String.valueOf(e.getMessage())
              : "the message cannot be decoded: " + e;
      return new Solved(Outcome.lost(worker, id.get(), cause), cause, 0);
    }
  }

  private Solved solve(BatchId id, Job job) {
    job.unpack(id, block);
    try {
      Plan plan = Plan.ofAll(job.options());
      solver = plan.equals(solver.plan()) ? solver : new GuardedSolver(plan, solve);
    } catch (BadInputException e) {
      String cause = "this worker needs an upgrade for the run's options: " + e.getMessage();
      return new Solved(Outcome.unsolved(worker, block, cause), cause, 0);
    }
    String trouble = null;
    int rejected = 0;
    for (Fault fault : solver.solve(block)) {
      long index = id.firstIndex() + fault.row();
      if (fault instanceof Fault.Thrown thrown) {
        LOG.error("Puzzle {} of run {} could not be solved", index, id.run(), thrown.cause());
        trouble = thrown.message();
      } else {
        LOG.error("The checker rejected a solution of puzzle {} of run {}", index, id.run());
        rejected++;
      }
    }
    Settings.BpMethod bp = solver.plan().options().get(Settings.BP);
    Outcome outcome = Heap.shareOrRetry(() -> Outcome.of(worker, bp, block, solver.tally(block)));
    return new Solved(outcome, trouble, rejected);
  }
}
