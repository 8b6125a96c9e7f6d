package org.puzzlemill.cli.command;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.SplitProgress;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.cli.io.Inputs;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.cli.io.Report;
import org.puzzlemill.cli.pipeline.ApiClient;
import org.puzzlemill.cli.pipeline.Follower;
import org.puzzlemill.cli.pipeline.Pipeline;
import org.puzzlemill.cli.pipeline.RunDriver;
import org.puzzlemill.cli.pipeline.Runs;
import org.puzzlemill.cli.pipeline.StoredRuns;
import org.puzzlemill.formats.RunNames;
import org.puzzlemill.formats.summary.Figures;
import org.puzzlemill.formats.summary.Summary;
import org.puzzlemill.ingest.Submission;
import org.puzzlemill.protocol.UnavailableException;
import org.puzzlemill.protocol.message.RunAttempt;
import org.puzzlemill.protocol.service.Endpoint;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.vectors.Twins;
import org.puzzlemill.splits.plan.SplitOptions;
import org.puzzlemill.splits.submit.SplitRequest;
import org.puzzlemill.storage.Location;
import org.puzzlemill.storage.Locations;

/** {@code run} and {@code submit} with {@code --results}. */
final class SplitRuns {
  static final List<Option<?>> OPTIONS = List.of(SplitOptions.RESULTS, SplitOptions.SPLIT_MB);

  private SplitRuns() {}

  /** Refuses what cannot be done, before anything is started. */
  private static SplitRequest request(Invocation call) {
    Options options = call.options();
    SplitOptions own = SplitOptions.ofRequest(options);
    if (options.has(Output.FILE)) {
      throw new BadInputException(
          "--output cannot go with --results, which has the rows in its parts");
    }
    if (options.has(Report.BY)) {
      throw new BadInputException(
          "--by needs all rows, so it cannot go with --results. Ask DuckDB: SELECT %s, verdict, count(*) FROM %s GROUP BY ALL ORDER BY ALL"
              .formatted(
                  '"' + options.get(Report.BY).replace("\"", "\"\"") + '"',
                  own.parts(options.get(SplitOptions.RESULTS))));
    }
    return new SplitRequest(call.operands(), Path.of("").toAbsolutePath().toString(), options);
  }

  private static Report report(Invocation call) throws IOException {
    List<String> local =
        call.operands().stream()
            .filter(input -> !Location.isInBucket(input) && Files.isRegularFile(Path.of(input)))
            .toList();
    Columns columns = Output.columnsBefore(call.options());
    return new Report(call.options(), columns, Inputs.of(local, call.terminal()), call.terminal());
  }

  private static String name(Invocation call) {
    return Submission.name(call.options()).orElse(RunNames.of(call.operands()));
  }

  static int run(Invocation call) throws IOException {
    Instant start = Instant.now();
    Options options = call.options();
    SplitRequest request = request(call);
    Report report = report(call);
    try (Pipeline pipeline = new Pipeline(options, true)) {
      Store store = pipeline.store();
      // A link in the user's own folder is followed, as for any other command.
      SplitRequest.Prepared prepared = request.prepare(Locations.ANY, run -> standing(store, run));
      pipeline.allow(prepared.addresses());
      if (prepared.bytes() > Inputs.LARGE_BYTES) {
        Twins.expectLongJob();
      }
      String id = prepared.owner().id();
      Optional<Run> earlier = store.run(id);
      call.say("Dashboard: " + pipeline.url() + "/#/runs/" + id);
      earlier
          .filter(run -> run.state() != Run.State.DONE)
          .ifPresent(
              run ->
                  call.say(
                      "Resuming run %s, which has %s results."
                          .formatted(id, Figures.count(run.tally().total()))));
      Runs runs = new StoredRuns(store);
      Run run;
      Closeable claim = store.claim(id);
      try (claim) {
        pipeline.start(
            call.threads(), options.get(RunCommand.KEEP_OPEN), pipeline.needsOf(List.of(id)));
        RunAttempt attempt = pipeline.announce(prepared, name(call));
        run =
            new Follower(runs, call.terminal(), () -> pipeline.checkHealth(RunDriver.PATIENCE))
                .follow(attempt);
      } catch (InterruptedException e) {
        throw new UnavailableException("interrupted" + RunDriver.howToResume(options));
      }
      boolean hasWorked =
          earlier
              .filter(
                  before ->
                      before.state() == Run.State.DONE && before.changed().equals(run.changed()))
              .isEmpty();
      if (!hasWorked) {
        call.say("Run " + id + " has already classified this input.");
      }
      Duration time = hasWorked ? Duration.between(start, Instant.now()) : run.summary().time();
      int status = conclude(call, report, runs, run, time);
      RunCommand.end(call, pipeline);
      return status;
    }
  }

  private static SplitRequest.Standing standing(Store store, String id) {
    if (store.isEnded(id)) {
      return SplitRequest.Standing.ENDED;
    }
    boolean isRunning = store.run(id).filter(run -> run.state() == Run.State.RUNNING).isPresent();
    return isRunning ? SplitRequest.Standing.LIVE : SplitRequest.Standing.IDLE;
  }

  static int submit(Invocation call, Optional<Runs> runs) throws IOException, InterruptedException {
    Options options = call.options();
    SplitRequest request = request(call);
    Report report = report(call);
    Options query =
        new Options(options.spelledOut(Command.join(SplitOptions.ALL, List.of(SplitRequest.FRESH))))
            .with(Submission.NAME, name(call))
            .with(SplitRequest.BASE, request.base());
    RunAttempt attempt =
        new ApiClient(options.get(Endpoint.INGEST), options).submit(request.inputs(), query);
    call.terminal().print(attempt.run() + "\n");
    if (runs.isEmpty()) {
      return 0;
    }
    call.say("Dashboard: " + options.get(StoreCommands.AGGREGATOR) + "/#/runs/" + attempt.run());
    Run run = new Follower(runs.get(), call.terminal(), () -> {}).follow(attempt);
    return conclude(call, report, runs.get(), run, run.summary().time());
  }

  /** The exit status follows from the run's counts. The sample only has the examples. */
  static int conclude(Invocation call, Report report, Runs runs, Run run, Duration time)
      throws IOException {
    StoreCommands.requireDone(
        run, run.state() == Run.State.FAILED ? "; when that is mended, repeat its command" : "");
    SplitProgress splits = run.splits().orElseThrow();
    List<String> problems = new ArrayList<>();
    if (report.hasProblems(run.columns(), run.tally(), SplitOptions.UNEXPECTED)) {
      problems.addAll(StoreCommands.problems(report, runs, run));
      if (problems.isEmpty()) {
        problems.add("some rows of the parts, none of which is in the sample");
      }
    }
    int status =
        report.conclude(new Summary(run.tally(), run.plan(), time), Optional.empty(), problems);
    call.say(
        "The results are in %s, in %s."
            .formatted(splits.location(), Figures.count(splits.parts(), "part")));
    return status;
  }
}
