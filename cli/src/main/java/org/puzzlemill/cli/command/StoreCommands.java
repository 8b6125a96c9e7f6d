package org.puzzlemill.cli.command;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.cli.io.Inputs;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.cli.io.Report;
import org.puzzlemill.cli.pipeline.ApiClient;
import org.puzzlemill.cli.pipeline.RemoteRuns;
import org.puzzlemill.cli.pipeline.Runs;
import org.puzzlemill.cli.pipeline.StoredRuns;
import org.puzzlemill.formats.summary.Breakdown;
import org.puzzlemill.formats.summary.Grouping;
import org.puzzlemill.protocol.UnavailableException;
import org.puzzlemill.protocol.service.Endpoint;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/** The commands on stored runs, in a data folder or at an aggregator. */
final class StoreCommands {
  static final Option<URI> AGGREGATOR = Endpoint.option("aggregator", "The aggregator's address.");

  private StoreCommands() {}

  static Command export() {
    return declare(
        "export",
        "Write a run's results.",
        "export latest --only multiple,unsat",
        Command.Operands.RUN,
        Command.join(Output.OPTIONS, Report.OPTIONS),
        StoreCommands::export);
  }

  static Command cancel() {
    Command.Action action =
        call -> {
          Runs runs = source(call);
          String id = find(runs, call.operand()).id();
          runs.cancel(id);
          call.say("Run " + id + " is " + Labels.of(runs.get(id).state()) + ".");
          return 0;
        };
    String summary = "Stop a run, and keep the results that it has.";
    return declare("cancel", summary, "cancel latest", Command.Operands.RUN, List.of(), action);
  }

  static Command declare(
      String name,
      String summary,
      String example,
      Command.Operands operands,
      List<Option<?>> options,
      Command.Action action) {
    List<Option<?>> where = Command.join(List.of(Store.DATA_DIR, AGGREGATOR), Endpoint.OPTIONS);
    return new Command(name, summary, example, operands, options, where, action);
  }

  static Runs source(Invocation call) {
    return remote(call.options())
        .orElseGet(() -> new StoredRuns(Store.open(call.options().get(Store.DATA_DIR))));
  }

  static Optional<Runs> remote(Options options) {
    return options.find(AGGREGATOR).map(url -> new RemoteRuns(new ApiClient(url, options)));
  }

  /**
   * By the start of an id; or else the newest of all or of a name, and with {@code ~N} the Nth
   * before that.
   */
  static Run find(Runs runs, String text) throws IOException {
    return find(runs, runs.list(), text);
  }

  /** The same, among runs that have been listed. */
  static Run find(Runs runs, List<Run> all, String text) throws IOException {
    List<Run> byId =
        all.stream().filter(run -> !text.isEmpty() && run.id().startsWith(text)).toList();
    Matcher back = Pattern.compile("(?s)(.*?)(?:~(\\d{1,9}))?").matcher(text);
    String name =
        back.matches() && all.stream().noneMatch(run -> run.name().equals(text))
            ? back.group(1)
            : text;
    int skipped = name.equals(text) ? 0 : Integer.parseInt(back.group(2));
    List<Run> byName =
        all.stream().filter(run -> name.equals(Run.LATEST) || run.name().equals(name)).toList();
    if (byId.size() > 1) {
      throw new BadInputException("the ids of " + byId.size() + " runs start with '" + text + "'");
    }
    if (byId.isEmpty() && !byName.isEmpty() && skipped >= byName.size()) {
      throw new BadInputException(
          "there is no run '%s'; the earliest is '%s~%s'".formatted(text, name, byName.size() - 1));
    }
    return !byId.isEmpty() ? byId.get(0) : byName.isEmpty() ? runs.get(text) : byName.get(skipped);
  }

  private static int export(Invocation call) throws IOException {
    Runs runs = source(call);
    Run run = find(runs, call.operand()).withAllRows();
    Columns columns = run.columns();
    Report report = new Report(call.options(), columns, Inputs.NONE, call.terminal());
    try (Output output = Output.open(call.options(), columns, Inputs.NONE, call.terminal())) {
      if (run.state() == Run.State.DONE || !call.options().has(Output.FILE)) {
        runs.export(run, output);
      }
      requireDone(run, "; its results so far go to standard output only");
      output.commit();
    }
    return report.conclude(
        run.summary(), breakdown(call.options(), runs, run), problems(report, runs, run));
  }

  static void requireDone(Run run, String advice) {
    if (run.state() != Run.State.DONE) {
      String cause = run.message().isEmpty() ? "" : " (" + run.message() + ")";
      throw new UnavailableException(
          "run " + run.id() + " is " + Labels.of(run.state()) + cause + advice);
    }
  }

  /** Refuses an expectation of a column that the run turns out to lack. */
  static List<String> problems(Report report, Runs runs, Run run) throws IOException {
    return runs.describe(run, report.problems(run.columns()), Report.SHOWN);
  }

  static Optional<Breakdown> breakdown(Options options, Runs runs, Run run) throws IOException {
    return options.has(Report.BY)
        ? Optional.of(runs.breakDown(run, new Grouping(options.get(Report.BY), "")))
        : Optional.empty();
  }
}
