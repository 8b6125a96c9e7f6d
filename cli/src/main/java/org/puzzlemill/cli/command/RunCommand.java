package org.puzzlemill.cli.command;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.apache.commons.io.function.Uncheck;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.cli.io.Inputs;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.cli.io.Report;
import org.puzzlemill.cli.io.Terminal;
import org.puzzlemill.cli.pipeline.EarlierRuns;
import org.puzzlemill.cli.pipeline.Pipeline;
import org.puzzlemill.cli.pipeline.RunDriver;
import org.puzzlemill.cli.pipeline.Runs;
import org.puzzlemill.cli.pipeline.StoredRuns;
import org.puzzlemill.formats.summary.Breakdown;
import org.puzzlemill.formats.summary.Summary;
import org.puzzlemill.ingest.Submission;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.splits.plan.SplitOptions;
import org.puzzlemill.splits.submit.SplitRequest;
import org.puzzlemill.worker.Needs;

/** The main job: a corpus through the whole pipeline, in one process. */
final class RunCommand {
  static final Option<Boolean> KEEP_OPEN =
      Option.flag("keep-open", "Keep the dashboard up after the run, until Ctrl-C.");

  /** What says which run this is, and how long its dashboard stays. */
  static final List<Option<?>> OPTIONS = List.of(Submission.NAME, SplitRequest.FRESH, KEEP_OPEN);

  /** Exporting pauses this often, for the progress to be shown. */
  private static final int BATCHES_BETWEEN_LOOKS = 200;

  private final Invocation call;

  private final Output output;
  private final Store store;
  private final Submission submission;
  private final Block exported = new Block();
  private final ByteList text = new ByteList();
  private long exportedBatches;

  private RunCommand(Invocation call, Output output, Store store, Submission submission) {
    this.call = call;

    this.output = output;
    this.store = store;
    this.submission = submission;
  }

  static Command declare() {
    return new Command(
        "run",
        "Classify a corpus through Kafka, with a dashboard and a store; resumes if interrupted.",
        "run puzzles.txt --output results.csv",
        Command.Operands.INPUTS,
        Command.join(
            Output.OPTIONS, SplitRuns.OPTIONS, Report.OPTIONS, OPTIONS, Submission.OPTIONS),
        ServiceCommands.allInOneOptions(),
        Shutdown.interrupting(
            call -> call.options().has(SplitOptions.RESULTS) ? SplitRuns.run(call) : run(call)));
  }

  private static int run(Invocation call) throws IOException {
    Instant start = Instant.now();
    Options options = Output.withNeeds(call.options());
    Inputs inputs = call.inputsToSolve();
    Columns columns = Output.columnsBefore(options);
    Report report = new Report(options, columns, inputs, call.terminal());
    try (Output output = Output.openIfNamed(options, columns, inputs, call.terminal());
        Pipeline pipeline = new Pipeline(options, true)) {
      Store store = pipeline.store();
      boolean keepOpen = options.get(KEEP_OPEN);
      EarlierRuns earlier = new EarlierRuns(store, inputs, call.terminal());
      CompletableFuture<Submission> found =
          CompletableFuture.supplyAsync(() -> Uncheck.get(() -> earlier.submission(options)));
      // In a new folder there is sure to be work, so the services start while the files are
      // digested.
      boolean isNewFolder = store.runs().isEmpty();
      if (isNewFolder) {
        pipeline.start(call.threads(), keepOpen, Needs.ALL);
      }
      RunCommand job = new RunCommand(call, output, store, found.join());
      RunDriver driver = new RunDriver(pipeline, inputs, options, call.terminal());
      boolean isDone = driver.isDone(job.submission);
      if (!isDone || keepOpen) {
        call.say("Dashboard: " + pipeline.url() + "/#/runs/" + job.submission.run());
      }
      if (!isNewFolder && (!isDone || keepOpen || pipeline.hasLeftovers())) {
        pipeline.start(call.threads(), keepOpen, driver.needsOf(List.of(job.submission)));
      }
      if (isDone) {
        call.say("Run " + job.submission.run() + " has already classified this input.");
      } else {
        driver.follow(
            job.submission, () -> job.export(job.exportedBatches + BATCHES_BETWEEN_LOOKS));
      }
      int status =
          job.conclude(
              report,
              isDone ? Optional.empty() : Optional.of(Duration.between(start, Instant.now())));
      end(call, pipeline);
      return status;
    }
  }

  static void end(Invocation call, Pipeline pipeline) {
    if (call.options().get(KEEP_OPEN)) {
      call.say("The dashboard stays at " + pipeline.url() + " until Ctrl-C.");
      Shutdown.await();
    }
    pipeline.finish();
  }

  private void export(long end) {
    if (call.options().has(Output.FILE) && output.isStreamed()) {
      Consumer<Block> write = block -> output.write(block, text);
      exportedBatches =
          store.rows(submission.run()).scanWithoutGaps(exportedBatches, end, exported, write);
    }
  }

  private int conclude(Report report, Optional<Duration> time) throws IOException {
    Run run = store.run(submission.run()).orElseThrow();
    Runs runs = new StoredRuns(store);
    List<String> problems = StoreCommands.problems(report, runs, run);
    Optional<Breakdown> breakdown = StoreCommands.breakdown(call.options(), runs, run);
    if (output.isStreamed()) {
      export(Long.MAX_VALUE);
    } else if (call.options().has(Output.FILE)) {
      runs.export(run, output);
    }
    output.commit();
    Summary summary = new Summary(run.tally(), run.plan(), time.orElse(run.summary().time()));
    int status = report.conclude(summary, breakdown, problems);
    if (!call.options().has(Output.FILE)) {
      String folder =
          call.options().has(Store.DATA_DIR)
              ? " --data-dir " + Terminal.shellWord(call.options().get(Store.DATA_DIR).toString())
              : "";
      call.say("For the results: puzzlemill export " + run.id() + folder + " --output results.csv");
    }
    return status;
  }
}
