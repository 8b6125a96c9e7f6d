package org.puzzlemill.cli.command;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.cli.io.Inputs;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.cli.io.Report;
import org.puzzlemill.cli.pipeline.Follower;
import org.puzzlemill.cli.pipeline.Runs;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.formats.select.Condition;
import org.puzzlemill.formats.summary.Breakdown;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.splits.plan.SplitOptions;

/** Follows a run that something else has started, and ends as {@code submit} would have. */
final class AttachCommand {
  private AttachCommand() {}

  static Command declare() {
    return StoreCommands.declare(
        "attach",
        "Show a run's progress until it ends, and then its summary.",
        "attach latest --aggregator http://127.0.0.1:8080 --expect unique",
        Command.Operands.RUN,
        Command.join(Output.OPTIONS, Report.OPTIONS),
        AttachCommand::run);
  }

  private static int run(Invocation call) throws IOException, InterruptedException {
    Options options = call.options();
    Runs runs = StoreCommands.source(call);
    Run run = StoreCommands.find(runs, call.operand());
    Columns columns = Columns.before(run.plan(), run.options().get(ReadOptions.KEEP_COLUMNS));
    Report report = new Report(options, columns, Inputs.NONE, call.terminal());
    if (run.splits().isEmpty()) {
      try (Output output = Output.openIfNamed(options, columns, Inputs.NONE, call.terminal())) {
        return followAndConclude(call, runs, run.id(), report, output);
      }
    }
    List<Condition> expected = report.problems(columns).expected();
    boolean isCounted =
        expected.isEmpty()
            || expected
                .toString()
                .equals(new SplitOptions(run.options()).expected(columns).toString());
    if (!isCounted || options.has(Output.FILE) || options.has(Report.BY)) {
      run.withAllRows();
    }
    Run ended = new Follower(runs, call.terminal(), () -> {}).follow(run.id());
    return SplitRuns.conclude(call, report, runs, ended, ended.summary().time());
  }

  /** For a run whose rows are stored. */
  static int followAndConclude(Invocation call, Runs runs, String id, Report report, Output output)
      throws IOException, InterruptedException {
    Run run = new Follower(runs, call.terminal(), () -> {}).follow(id);
    StoreCommands.requireDone(run, "");
    List<String> problems = StoreCommands.problems(report, runs, run);
    Optional<Breakdown> breakdown = StoreCommands.breakdown(call.options(), runs, run);
    if (call.options().has(Output.FILE)) {
      runs.export(run, output);
      output.commit();
    }
    return report.conclude(run.summary(), breakdown, problems);
  }
}
