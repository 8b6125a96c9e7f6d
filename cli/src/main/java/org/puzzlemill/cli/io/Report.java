package org.puzzlemill.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.json.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.puzzlemill.formats.write.Summary;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.corpus.RowFilter;

/** The end of a job: its summary, its first problems, and its exit status. */
public final class Report {
  public static final Option<Verdict> EXPECT =
      Option.choice(
          "expect", Verdict.class, null, "Exit with status 1 if a record gets another verdict.");
  public static final Option<Path> SUMMARY =
      Option.path("summary", "FILE", null, "Write the summary there as JSON.");
  public static final List<Option<?>> OPTIONS = List.of(EXPECT, SUMMARY);

  /** The problems that are listed. */
  public static final int SHOWN = 5;

  private final Optional<Verdict> expected;
  private final Optional<Path> summaryFile;
  private final Terminal terminal;

  public Report(Options options, Inputs inputs, Terminal terminal) throws IOException {
    this.terminal = terminal;
    expected = options.find(EXPECT);
    summaryFile = options.find(SUMMARY);
    if (summaryFile.isPresent()) {
      inputs.protect(summaryFile.get(), SUMMARY);
      WholeFile.check(summaryFile.get());
      if (summaryFile.map(Report::whole).equals(options.find(Output.FILE).map(Report::whole))) {
        throw new BadInputException("--summary and --output name the same file");
      }
    }
  }

  private static Path whole(Path path) {
    return path.toAbsolutePath().normalize();
  }

  public RowFilter problems(Settings settings) {
    return RowFilter.problems(settings.get(Settings.GOAL), expected);
  }

  /** Returns the exit status. */
  public int conclude(Summary summary, List<String> firstProblems) throws IOException {
    terminal.say(summary.text().stripTrailing());
    if (!firstProblems.isEmpty()) {
      String expecting = expected.map(verdict -> ", expecting " + Labels.of(verdict)).orElse("");
      terminal.say(
          (firstProblems.size() < SHOWN ? "Problems" : "The first problems") + expecting + ":");
      firstProblems.forEach(problem -> terminal.say("  " + problem));
    }
    if (summaryFile.isPresent()) {
      try (WholeFile file = new WholeFile(summaryFile.get())) {
        file.stream().write((Json.encodePrettily(summary.fields()) + "\n").getBytes(UTF_8));
        file.commit();
      }
    }
    return problems(summary.settings()).matchesAnyOf(summary.tally()) ? 1 : 0;
  }
}
