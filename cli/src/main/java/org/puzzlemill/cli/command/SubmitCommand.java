package org.puzzlemill.cli.command;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.cli.io.Inputs;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.cli.io.Progress;
import org.puzzlemill.cli.io.Report;
import org.puzzlemill.cli.io.Terminal;
import org.puzzlemill.cli.pipeline.ApiClient;
import org.puzzlemill.cli.pipeline.Runs;
import org.puzzlemill.formats.summary.Breakdown;
import org.puzzlemill.ingest.Submission;
import org.puzzlemill.protocol.service.Endpoint;
import org.puzzlemill.protocol.service.HttpError;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;

/** Uploads a corpus to a deployed ingest, and follows its run if it knows the aggregator. */
final class SubmitCommand {

  private static final Duration POLL = Duration.ofMillis(200);

  /** An aggregator may be restarted while a run is followed. */
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  private SubmitCommand() {}

  static Command declare() {
    return new Command(
        "submit",
        "Upload a corpus and print its run's id; with --aggregator, wait for the results.",
        "submit puzzles.txt --ingest http://127.0.0.1:8081 --aggregator http://127.0.0.1:8080",
        Command.Operands.INPUTS,
        Command.join(List.of(Submission.NAME), Output.OPTIONS, Report.OPTIONS, Submission.OPTIONS),
        Command.join(List.of(Endpoint.INGEST, StoreCommands.AGGREGATOR), Endpoint.OPTIONS),
        SubmitCommand::run);
  }

  private static int run(Invocation call) throws IOException, InterruptedException {
    Options options = Output.withNeeds(call.options());
    Optional<Runs> runs = StoreCommands.remote(options);
    if (runs.isEmpty()
        && Command.join(Output.OPTIONS, Report.OPTIONS).stream().anyMatch(options::has)) {
      throw new BadInputException("results come from the aggregator; name it with --aggregator");
    }
    Inputs inputs = Inputs.of(call.operands(), options, call.terminal());
    Columns columns = Output.columnsBefore(options);
    Report report = new Report(options, columns, inputs, call.terminal());
    try (Output output = Output.openIfNamed(options, columns, inputs, call.terminal())) {
      Map<String, String> query = new HashMap<>(options.spelledOut(Submission.OPTIONS));
      query.put("name", Submission.name(options).orElse(inputs.name()));
      String id = new ApiClient(options.get(Endpoint.INGEST), options).upload(inputs, query);
      call.terminal().print(id + "\n");
      if (runs.isEmpty()) {
        return 0;
      }
      call.say("Dashboard: " + options.get(StoreCommands.AGGREGATOR) + "/#/runs/" + id);
      Run run = follow(runs.get(), id, call.terminal());
      StoreCommands.requireDone(run, "");
      List<String> problems = StoreCommands.problems(report, runs.get(), run);
      Optional<Breakdown> breakdown = StoreCommands.breakdown(options, runs.get(), run);
      if (options.has(Output.FILE)) {
        runs.get().export(run, output);
        output.commit();
      }
      return report.conclude(run.summary(), breakdown, problems);
    }
  }

  private static Run follow(Runs runs, String id, Terminal terminal)
      throws IOException, InterruptedException {
    try (Progress progress = new Progress(terminal, true)) {
      for (Instant heard = Instant.now(); ; Thread.sleep(POLL.toMillis())) {
        try {
          Run run = runs.get(id);
          if (run.state() != Run.State.RUNNING) {
            return run;
          }
          progress.expect(run.total());
          progress.done(run.tally().total());
          heard = Instant.now();
        } catch (IOException | HttpError e) {
          if (Instant.now().isAfter(heard.plus(PATIENCE))) {
            throw e;
          }
        }
      }
    }
  }
}
