package org.puzzlemill.splits.work;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.protocol.message.UndecodableException;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.splits.message.SplitJob;
import org.puzzlemill.splits.message.SplitReport;
import org.puzzlemill.splits.plan.PartRange;
import org.puzzlemill.splits.plan.Split;
import org.puzzlemill.splits.plan.SplitCount;
import org.puzzlemill.splits.plan.SplitOptions;
import org.puzzlemill.splits.results.ResultsLocation;
import org.puzzlemill.storage.Locations;
import org.puzzlemill.storage.StorageException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/**
 * One thread's way from the jobs of runs by splits to their reports. Whatever goes wrong with a job
 * is reported too. While a part is being put in its place, the thread goes on to the next.
 */
public final class SplitWorker {
  private static final Logger LOG = LoggerFactory.getLogger(SplitWorker.class);

  private final String name;
  private final Locations allowed;
  private final Solving solving;
  private final Executor committer;
  private final Block block = new Block();
  private @Nullable Solver trials;
  private CompletableFuture<?> lastCommit = CompletableFuture.completedFuture(null);

  /** Gives a block of a run its results, and returns their tally. */
  public interface Solving {
    Tally solve(Plan plan, String run, Block block);
  }

  /**
   * A job in hand.
   *
   * @param isAbandoned true once the job is not wanted; the thread is then interrupted too
   * @param send completes when Kafka has the report
   */
  public record Assignment(
      String run, BooleanSupplier isAbandoned, Function<SplitReport, CompletableFuture<?>> send) {
    void checkWanted() {
      if (isAbandoned.getAsBoolean()) {
        throw new CancellationException();
      }
    }
  }

  public SplitWorker(String name, Locations allowed, Solving solving, Executor committer) {
    this.name = name;
    this.allowed = allowed;
    this.solving = solving;
    this.committer = committer;
  }

  /** The result completes when Kafka has all of the job's reports. */
  public CompletableFuture<?> work(Assignment work, byte @Nullable [] message) {
    List<CompletableFuture<?>> reports = new ArrayList<>();
    try {
      SplitJob job = SplitJob.decode(message);
      SplitOptions options = understood(job.options());
      if (job instanceof SplitJob.Solve solve) {
        Patience.persist(() -> solve(work, solve, options, reports), work::checkWanted);
      } else {
        Split split = ((SplitJob.Count) job).split();
        Patience.persist(
            () -> reports.add(work.send().apply(count(work, split, options))), work::checkWanted);
      }
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
      if (!work.isAbandoned().getAsBoolean()) {
        reports.add(work.send().apply(failure(work, e)));
      }
    }
    return CompletableFuture.allOf(reports.toArray(CompletableFuture<?>[]::new));
  }

  private static SplitOptions understood(Options options) {
    try {
      return new SplitOptions(Options.parse(SplitOptions.ALL, options.given()));
    } catch (BadInputException e) {
      throw new BadInputException(
          "a worker needs an upgrade for the run's options: " + e.getMessage());
    }
  }

  private SplitReport count(Assignment work, Split split, SplitOptions options) {
    SplitCounter counter = new SplitCounter(options.plan(), work::checkWanted);
    trials = trials == null ? new Solver(SplitCounter.TRIAL) : trials;
    SplitCount count;
    try {
      Split.Read read =
          split.read(allowed, ReadOptions.of(options.options()), OptionalLong.empty(), counter);
      count = counter.finish(read, trials);
    } catch (BadInputException | IOException e) {
      count = SplitCount.failed(String.valueOf(e.getMessage()));
    }
    work.checkWanted();
    return new SplitReport.Counted(split.number(), split.reach(), count);
  }

  /** {@code reports} gets one for each part, so another try leaves out those that it has. */
  private void solve(
      Assignment work,
      SplitJob.Solve job,
      SplitOptions options,
      List<CompletableFuture<?>> reports) {
    List<PartRange> left = job.parts().subList(reports.size(), job.parts().size());
    Split split = job.placed().split();
    ResultsLocation results = ResultsLocation.of(options, allowed);
    Plan plan = options.plan();
    Function<Block, Tally> solve =
        records -> {
          Tally tally = solving.solve(plan, work.run(), records);
          // An interrupt passes for a time limit, so these rows would be unknown.
          work.checkWanted();
          return tally;
        };
    var setup =
        new PartWriter.Setup(
            work.run(), options, results.folder(), job.fields(), job.sampled(), block, solve);
    Consumer<PartWriter> whenFull = part -> reports.add(commit(work, part, split, results));
    try (PartsOfJob parts =
        new PartsOfJob(job.placed().firstIndex(), left, setup, work::checkWanted, whenFull)) {
      split.read(
          allowed,
          ReadOptions.of(options.options()),
          OptionalLong.of(job.placed().linesBefore()),
          parts);
      throw StorageException.changed(split.files().get(0).address());
    } catch (CorpusReader.EnoughException e) {
      // The last part has all of its records.
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private CompletableFuture<?> commit(
      Assignment work, PartWriter part, Split split, ResultsLocation results) {
    CompletableFuture<SplitReport> report;
    try {
      SplitReport.Written written = part.finish(name);
      split.requireUnchanged(allowed);
      lastCommit.join();
      report =
          CompletableFuture.supplyAsync(() -> putInPlace(work, part, results, written), committer);
    } catch (RuntimeException | Error e) {
      part.close();
      throw e;
    }
    lastCommit = report.handle((any, failure) -> true);
    return report.thenCompose(work.send()::apply);
  }

  /**
   * A worker that was frozen must not add to a location that has been completed, or handed over.
   */
  private static SplitReport putInPlace(
      Assignment work, PartWriter part, ResultsLocation results, SplitReport.Written written) {
    try (part) {
      Runnable commit =
          () -> {
            results.requireOpenTo(work.run());
            part.commit();
          };
      Patience.persist(commit, () -> {});
      return written;
    } catch (RuntimeException e) {
      return failure(work, e);
    }
  }

  private static SplitReport failure(Assignment work, Throwable failure) {
    boolean isWorded =
        failure instanceof StorageException
            || failure instanceof BadInputException
            || failure instanceof UndecodableException;
    String cause =
        isWorded
            ? String.valueOf(failure.getMessage())
            : failure instanceof OutOfMemoryError
                ? "a worker ran out of memory; allow more with, say, PUZZLEMILL_JAVA_OPTS=-Xmx8g"
                : "internal error: " + failure;
    // The run shows the cause. Only a defect needs its stack trace too.
    LOG.atLevel(isWorded ? Level.DEBUG : Level.ERROR)
        .setCause(failure)
        .log("A job of run {} has failed", work.run());
    return new SplitReport.Failed(cause);
  }
}
