package org.puzzlemill.worker;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.Job;
import org.puzzlemill.protocol.message.Outcome;
import org.puzzlemill.protocol.message.UndecodableException;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.corpus.Row;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One thread's way from a job's bytes to an outcome. Whatever goes wrong, every row is accounted
 * for.
 */
final class JobSolver {
  private static final Logger LOG = LoggerFactory.getLogger(JobSolver.class);

  private final String worker;
  private final BiFunction<Solver, List<Puzzle>, List<Result>> solve;
  private Solver solver = new Solver(Settings.DEFAULT);
  private @Nullable String trouble;

  /**
   * What became of a job.
   *
   * @param outcome null for a record that does not even name a batch
   * @param trouble why the job belongs on the dead-letter topic, or null
   */
  record Solved(@Nullable Outcome outcome, @Nullable String trouble) {}

  JobSolver(String worker, BiFunction<Solver, List<Puzzle>, List<Result>> solve) {
    this.worker = worker;
    this.solve = solve;
  }

  Solved solve(Optional<BatchId> id, byte @Nullable [] message) {
    if (id.isEmpty()) {
      return new Solved(null, "the record's headers name no batch");
    }
    try {
      Job job = Job.decode(message);
      if (!solver.settings().equals(job.settings())) {
        solver = new Solver(job.settings());
      }
      trouble = null;
      List<Row> rows = job.batch(id.get()).solveWith(this::solveOrIsolate);
      return new Solved(job.outcome(worker, rows, solver.takeStageTimes()), trouble);
    } catch (RuntimeException e) {
      String cause =
          e instanceof UndecodableException
              ? String.valueOf(e.getMessage())
              : "the message cannot be decoded: " + e;
      return new Solved(Outcome.lost(worker, id.get(), cause), cause);
    }
  }

  /** Halves a list that fails until the puzzle at fault stands alone. */
  private List<Result> solveOrIsolate(List<Puzzle> puzzles) {
    try {
      return solve.apply(solver, puzzles);
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
      solver = new Solver(solver.settings());
      if (puzzles.size() <= 1) {
        LOG.error("A puzzle could not be solved", e);
        String cause = "the solver failed: " + e;
        trouble = cause;
        return Collections.nCopies(puzzles.size(), Result.unknown(cause));
      }
      List<Result> results =
          new ArrayList<>(solveOrIsolate(puzzles.subList(0, puzzles.size() / 2)));
      results.addAll(solveOrIsolate(puzzles.subList(puzzles.size() / 2, puzzles.size())));
      return results;
    }
  }
}
