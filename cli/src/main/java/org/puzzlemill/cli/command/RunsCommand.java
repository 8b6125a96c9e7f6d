package org.puzzlemill.cli.command;

import io.vertx.core.json.Json;
import java.io.IOException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.SplitProgress;
import org.puzzlemill.cli.io.Inputs;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.formats.write.Listing;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.formats.write.Prose;
import org.puzzlemill.ingest.Submission;
import org.puzzlemill.solver.batch.corpus.Facet;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.splits.plan.SplitOptions;

/** Lists the stored runs, newest first: for people, or for programs. */
final class RunsCommand {
  private static final List<String> PLAIN_FIELDS =
      List.of(
          "id",
          "name",
          "state",
          "message",
          "started",
          "closed",
          "stored",
          "total",
          "seconds",
          "version",
          "bp_method",
          "bp_success_rate");

  private RunsCommand() {}

  static Command declare() {
    return StoreCommands.declare(
        "runs",
        "List the stored runs, newest first.",
        "runs --output-format csv",
        Command.Operands.NONE,
        List.of(Output.FILE, Output.LISTING_FORMAT),
        RunsCommand::run);
  }

  private static int run(Invocation call) throws IOException {
    List<Run> runs = StoreCommands.source(call).list();
    if (!call.options().has(Output.FILE) && !call.options().has(Output.FORMAT)) {
      call.terminal().print(table(runs));
      return 0;
    }
    try (Output output = Output.openForListing(call.options(), Inputs.NONE, call.terminal())) {
      if (output.listingFormat() == OutputFormat.JSONL) {
        runs.forEach(run -> output.write(Json.encode(run.fields()) + "\n"));
      } else {
        output.list(PLAIN_FIELDS, runs.stream().map(RunsCommand::flat).toList());
      }
      output.commit();
    }
    return 0;
  }

  /** The fields that are single values, the verdicts, and a column for every setting. */
  private static Map<String, Object> flat(Run run) {
    Map<String, Object> row = run.fields();
    row.values().removeIf(Map.class::isInstance);
    row.putAll(run.tally().counts(Facet.VERDICTS));
    run.splits().ifPresent(splits -> row.put(SplitOptions.RESULTS.name(), splits.location()));
    for (var option : run.options().spelledOut(Submission.OPTIONS).entrySet()) {
      String text = String.join(" ", Option.pieces(option.getValue()));
      row.put(option.getKey().replace('-', '_'), Listing.typed(text));
    }
    return row;
  }

  private static String table(List<Run> runs) {
    StringBuilder table = new StringBuilder();
    table.append(
        line(
            "ID",
            "STATE",
            "PROGRESS",
            "STARTED",
            "RECORDS",
            "UNIQUE",
            "MULTIPLE",
            "UNSAT",
            "OTHER",
            "NAME"));
    for (Run run : runs) {
      Tally tally = run.tally();
      long other =
          tally.count(Verdict.SOLVED) + tally.count(Verdict.UNKNOWN) + tally.count(Verdict.INVALID);
      table.append(
          line(
              run.id(),
              Labels.of(run.state()),
              progress(run),
              run.started().truncatedTo(ChronoUnit.SECONDS),
              Math.max(run.total(), tally.total()),
              tally.count(Verdict.UNIQUE),
              tally.count(Verdict.MULTIPLE),
              tally.count(Verdict.UNSAT),
              other,
              Prose.printable(run.name())));
    }
    return table.toString();
  }

  /** Of the records that are known so far. It is never rounded up. */
  private static String progress(Run run) {
    Optional<SplitProgress> counting = run.splits().filter(SplitProgress::isCounting);
    if (counting.isPresent()) {
      return "count " + 100 * counting.get().counted() / Math.max(1, counting.get().splits()) + "%";
    }
    long stored = run.tally().total();
    long percent = 100 * stored / Math.max(1, Math.max(stored, run.total()));
    return Math.min(percent, run.state() == Run.State.DONE ? 100 : 99) + "%";
  }

  private static String line(Object... cells) {
    return String.format("%-12s  %-11s %10s  %-20s %10s %10s %9s %9s %7s  %s\n", cells);
  }
}
