package org.puzzlemill.cli.command;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.cli.io.Inputs;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.cli.io.Progress;
import org.puzzlemill.cli.io.Report;
import org.puzzlemill.cli.io.Terminal;
import org.puzzlemill.cli.pipeline.EarlierRuns;
import org.puzzlemill.cli.pipeline.Pipeline;
import org.puzzlemill.cli.pipeline.Runs;
import org.puzzlemill.cli.pipeline.StoredRuns;
import org.puzzlemill.formats.write.Breakdown;
import org.puzzlemill.formats.write.Summary;
import org.puzzlemill.ingest.Submission;
import org.puzzlemill.protocol.UnavailableException;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.service.Loop;
import org.puzzlemill.solver.analysis.Columns;
import org.puzzlemill.solver.block.Block;
import org.puzzlemill.solver.block.ByteList;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/** The main job: a corpus through the whole pipeline, in one process. */
final class RunCommand {
  private static final Option<Boolean> KEEP_OPEN =
      Option.flag("keep-open", "Keep the dashboard up after the run, until Ctrl-C.");

  /** How long the store may be unwritable, or Kafka away, before the job gives up. */
  private static final Duration PATIENCE = Duration.ofSeconds(15);

  /** Exporting pauses this often, for the progress to be shown. */
  private static final int BATCHES_BETWEEN_LOOKS = 200;

  private final Invocation call;
  private final Inputs inputs;
  private final Output output;
  private final Store store;
  private final Submission submission;
  private final Block exported = new Block();
  private final ByteList text = new ByteList();
  private long exportedBatches;
  private Instant lastSound = Instant.now();

  private RunCommand(
      Invocation call, Inputs inputs, Output output, Store store, Submission submission) {
    this.call = call;
    this.inputs = inputs;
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
        Command.join(Output.OPTIONS, Report.OPTIONS, List.of(KEEP_OPEN), Submission.OPTIONS),
        ServiceCommands.allInOneOptions(),
        call -> Shutdown.interrupting(() -> run(call)));
  }

  private static int run(Invocation call) throws IOException, InterruptedException {
    Instant start = Instant.now();
    Options options = Output.withNeeds(call.options());
    Inputs inputs = call.inputsToSolve();
    Columns columns = Output.columnsBefore(options);
    Report report = new Report(options, columns, inputs, call.terminal());
    try (Output output = Output.openIfNamed(options, columns, inputs, call.terminal());
        Pipeline pipeline = new Pipeline(options, true)) {
      Store store = pipeline.store();
      boolean keepOpen = options.get(KEEP_OPEN);
      CompletableFuture<Submission> found =
          CompletableFuture.supplyAsync(
              () ->
                  Uncheck.get(
                      () -> new EarlierRuns(store, inputs, call.terminal()).submission(options)));
      // In a new folder there is sure to be work, so the services start while the files are
      // digested.
      boolean isNewFolder = store.runs().isEmpty();
      if (isNewFolder) {
        pipeline.start(call.threads(), keepOpen, batch -> true);
      }
      RunCommand job = new RunCommand(call, inputs, output, store, found.join());
      boolean isDone = job.current().filter(run -> run.state() == Run.State.DONE).isPresent();
      if (!isDone || keepOpen) {
        call.terminal().say("Dashboard: " + pipeline.url() + "/#/runs/" + job.submission.run());
      }
      if (!isNewFolder && (!isDone || keepOpen || pipeline.hasLeftovers())) {
        pipeline.start(call.threads(), keepOpen, job.isNeeded());
      }
      if (isDone) {
        call.terminal().say("Run " + job.submission.run() + " has already classified this input.");
      } else {
        job.follow(pipeline);
      }
      int status =
          job.conclude(
              report,
              isDone ? Optional.empty() : Optional.of(Duration.between(start, Instant.now())));
      if (keepOpen) {
        call.terminal().say("The dashboard stays at " + pipeline.url() + " until Ctrl-C.");
        Shutdown.await();
      }
      pipeline.finish();
      return status;
    }
  }

  private Optional<Run> current() {
    return store.run(submission.run());
  }

  /**
   * The broker may still hold jobs of interrupted commands. Those of this run are needed unless
   * they are stored; those of other runs can wait until their command publishes them again.
   */
  private Predicate<BatchId> isNeeded() {
    Set<String> earlier =
        store.runs().stream().filter(Run::resumable).map(Run::id).collect(Collectors.toSet());
    return batch ->
        !earlier.contains(batch.run())
            || (batch.run().equals(submission.run())
                && !submission.isStored().test(batch.number()));
  }

  /** Publishes the corpus and returns when its run is done, exporting results as they come. */
  private void follow(Pipeline pipeline) throws InterruptedException {
    current()
        .ifPresent(
            run ->
                call.terminal()
                    .say(
                        String.format(
                            Locale.ROOT,
                            "Resuming run %s, which has %,d results.",
                            run.id(),
                            run.tally().total())));
    try (Progress progress = new Progress(call.terminal(), true)) {
      CompletableFuture<Long> published =
          pipeline.publish(
              submission, inputs, count -> progress.expect(inputs.estimateTotal(count)));
      for (Optional<Run> run = current(); !isOver(run, published); run = current()) {
        run.ifPresent(stored -> progress.done(stored.tally().total()));
        export(exportedBatches + BATCHES_BETWEEN_LOOKS);
        pipeline.checkHealth(PATIENCE);
        Thread.sleep(Loop.TICK.toMillis());
      }
    } catch (InterruptedException e) {
      throw new UnavailableException(
          submission.fingerprint().isEmpty()
              ? "interrupted"
              : "interrupted; the same command resumes the run");
    }
  }

  /** A resumed run may still show its old failure, so a failure counts only once it has lasted. */
  private boolean isOver(Optional<Run> run, CompletableFuture<Long> published) {
    if (store.isCancelled(submission.run())) {
      throw new UnavailableException("run " + submission.run() + " was cancelled");
    }
    Run.State state =
        published.getNow(-1L) >= 0
            ? run.map(Run::state).orElse(Run.State.FAILED)
            : Run.State.RUNNING;
    if (state != Run.State.FAILED) {
      lastSound = Instant.now();
    } else if (Instant.now().isAfter(lastSound.plus(PATIENCE))) {
      throw new UnavailableException(
          "run "
              + submission.run()
              + " has failed: "
              + run.map(Run::message).orElse("Kafka has lost its notices"));
    }
    return state == Run.State.DONE;
  }

  private void export(long end) {
    if (call.options().has(Output.FILE) && output.isStreamed()) {
      exportedBatches =
          store
              .rows(submission.run())
              .scanWithoutGaps(
                  exportedBatches,
                  end,
                  exported,
                  block -> output.write(output.render(block, text)));
    }
  }

  private int conclude(Report report, Optional<Duration> time) throws IOException {
    Run run = current().orElseThrow();
    Runs runs = new StoredRuns(store);
    List<String> problems = StoreCommands.problems(report, runs, run);
    Optional<Breakdown> breakdown = StoreCommands.breakdown(call.options(), runs, run);
    if (output.isStreamed()) {
      export(Long.MAX_VALUE);
    } else if (call.options().has(Output.FILE)) {
      runs.export(run, output);
    }
    output.commit();
    int status =
        report.conclude(
            new Summary(run.tally(), run.plan(), time.orElse(run.summary().time())),
            breakdown,
            problems);
    if (!call.options().has(Output.FILE)) {
      String folder =
          call.options().has(Store.DATA_DIR)
              ? " --data-dir " + Terminal.shellWord(call.options().get(Store.DATA_DIR).toString())
              : "";
      call.terminal()
          .say(
              "For the results: puzzlemill export "
                  + submission.run()
                  + folder
                  + " --output results.csv");
    }
    return status;
  }
}
