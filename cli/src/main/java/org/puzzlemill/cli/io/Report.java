package org.puzzlemill.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.json.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.select.Condition;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.summary.Breakdown;
import org.puzzlemill.formats.summary.Grouping;
import org.puzzlemill.formats.summary.Summary;
import org.puzzlemill.formats.write.Prose;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.batch.corpus.Facet;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Problem;
import org.puzzlemill.solver.core.Settings;

/** The end of a job: its summary, its first problems, and its exit status. */
public final class Report {
  public static final Option<List<String>> EXPECT =
      Condition.option(
          "expect",
          "Exit with status 1 if a record gets another verdict, or breaks this condition.");
  public static final Option<Path> SUMMARY =
      Option.path(
          "summary", "FILE", null, "Write the summary there as JSON; - is standard output.");
  public static final Option<String> BY =
      Option.text("by", "COLUMN", null, "Break the summary down by the values of a column.");

  /** What the exit status may pass over. */
  public enum Allowed {
    UNSUPPORTED
  }

  public static final Option<Allowed> ALLOW =
      Option.choice(
          "allow",
          Allowed.class,
          null,
          "Let records of genres and rules that are not supported pass.");
  public static final List<Option<?>> OPTIONS = List.of(EXPECT, ALLOW, SUMMARY, BY);

  /** The problems that are listed. */
  public static final int SHOWN = 5;

  private final Options options;
  private final @Nullable SideFile summaryFile;
  private final Terminal terminal;

  public Report(Options options, Columns columns, Inputs inputs, Terminal terminal)
      throws IOException {
    this.terminal = terminal;
    this.options = options;
    // A condition that cannot be meant is refused before the work.
    Condition.given(options, EXPECT, columns);
    options.find(BY).ifPresent(name -> new Grouping(name, "").fields(columns));
    summaryFile =
        options.find(SUMMARY).filter(name -> !name.equals(Output.STANDARD)).isPresent()
            ? new SideFile(options, SUMMARY, FileType.JSON, inputs)
            : null;
  }

  /** The rows that make the exit status 1. */
  public RowFilter problems(Columns columns) {
    RowFilter all =
        RowFilter.problems(
            columns.plan().settings().get(Settings.GOAL),
            Condition.given(options, EXPECT, columns));
    List<String> allowed = List.of(Labels.of(Problem.UNSUPPORTED));
    Condition notAllowed = new Condition(Fields.PROBLEM, Condition.Operator.NOT_IN, allowed);
    return options.has(ALLOW) ? all.and(List.of(notAllowed)) : all;
  }

  /**
   * Whether the rows behind some counts have one of the {@link #problems}.
   *
   * @param unexpected has the rows that break an expectation other than of verdicts, by their
   *     {@code problem}
   */
  public boolean hasProblems(Columns columns, Tally tally, Facet unexpected) {
    RowFilter filter = problems(columns);
    long allowed =
        options.has(ALLOW) ? tally.count(Facet.of(Fields.PROBLEM), Problem.UNSUPPORTED) : 0;
    long allowedUnexpected = options.has(ALLOW) ? tally.count(unexpected, Problem.UNSUPPORTED) : 0;
    return filter.verdicts().stream().mapToLong(tally::count).sum() > allowed
        || new RowFilter(List.of(), Set.of(), true, List.of()).mayMatch(tally)
        || (!filter.expected().isEmpty() && tally.sum(unexpected) > allowedUnexpected);
  }

  /** Returns the exit status. If the job has rows with problems, at least one must be given. */
  public int conclude(Summary summary, Optional<Breakdown> breakdown, List<String> problemRows)
      throws IOException {
    List<String> firstProblems =
        Stream.concat(summary.problem().stream(), problemRows.stream()).toList();
    terminal.say((summary.text() + breakdown.map(Breakdown::text).orElse("")).stripTrailing());
    if (!firstProblems.isEmpty()) {
      StringJoiner expecting = new StringJoiner(" and ", ", expecting ", "").setEmptyValue("");
      Condition.given(options, EXPECT, summary.columns())
          .forEach(each -> expecting.add(Prose.printable(each.toString())));
      terminal.say(
          (problemRows.size() < SHOWN ? "Problems" : "The first problems") + expecting + ":");
      firstProblems.forEach(problem -> terminal.say("  " + problem));
    }
    if (options.has(SUMMARY)) {
      Map<String, Object> fields = summary.fields();
      breakdown.ifPresent(groups -> fields.put("by", groups.fields()));
      byte[] json = (Json.encodePrettily(fields) + "\n").getBytes(UTF_8);
      if (summaryFile == null) {
        new Outlet(terminal.out(), false).write(json);
      } else {
        summaryFile.write(json);
      }
    }
    return firstProblems.isEmpty() ? 0 : 1;
  }
}
