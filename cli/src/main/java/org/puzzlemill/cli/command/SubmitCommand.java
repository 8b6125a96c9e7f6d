package org.puzzlemill.cli.command;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.puzzlemill.cli.io.Inputs;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.cli.io.Report;
import org.puzzlemill.cli.pipeline.ApiClient;
import org.puzzlemill.cli.pipeline.Runs;
import org.puzzlemill.ingest.Submission;
import org.puzzlemill.protocol.service.Endpoint;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.splits.plan.SplitOptions;
import org.puzzlemill.splits.submit.SplitRequest;

/** Hands a corpus to a deployed ingest, and follows its run if it knows the aggregator. */
final class SubmitCommand {
  private SubmitCommand() {}

  static Command declare() {
    return new Command(
        "submit",
        "Hand a corpus to a cluster and print its run's id; with --aggregator, wait for the results.",
        "submit puzzles.txt --ingest http://127.0.0.1:8081 --aggregator http://127.0.0.1:8080",
        Command.Operands.INPUTS,
        Command.join(
            List.of(Submission.NAME, SplitRequest.FRESH),
            Output.OPTIONS,
            SplitRuns.OPTIONS,
            Report.OPTIONS,
            Submission.OPTIONS),
        Command.join(List.of(Endpoint.INGEST, StoreCommands.AGGREGATOR), Endpoint.OPTIONS),
        SubmitCommand::run);
  }

  private static int run(Invocation call) throws IOException, InterruptedException {
    Options options = Output.withNeeds(call.options());
    Optional<Runs> runs = StoreCommands.remote(options);
    boolean isBySplits = options.has(SplitOptions.RESULTS);
    List<Option<?>> ofResults =
        isBySplits ? Report.OPTIONS : Command.join(Output.OPTIONS, Report.OPTIONS);
    if (runs.isEmpty() && ofResults.stream().anyMatch(options::has)) {
      throw new BadInputException("results come from the aggregator; name it with --aggregator");
    }
    if (isBySplits) {
      return SplitRuns.submit(call, runs);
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
      return AttachCommand.followAndConclude(call, runs.get(), id, report, output);
    }
  }
}
