package org.puzzlemill.cli.command;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.cli.io.Report;
import org.puzzlemill.formats.study.Comparison;
import org.puzzlemill.formats.summary.Figures;
import org.puzzlemill.formats.summary.Groups;
import org.puzzlemill.formats.summary.Share;
import org.puzzlemill.formats.write.Prose;
import org.puzzlemill.ingest.Submission;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Settings;

/** A comparison for a terminal. The runs go by letters. */
record ComparisonText(List<Run> runs, Comparison comparison) {
  String text() {
    boolean isOneCorpus =
        comparison.sides().stream().allMatch(side -> side.puzzles() == comparison.shared());
    return overview()
        + "\n"
        + Figures.count(comparison.shared())
        + (comparison.shared() == 1 ? " puzzle is" : " puzzles are")
        + " shared"
        + (isOneCorpus
            ? ".\n"
            : ", and the rates are over those. The runs' corpora differ, or a run is not done.\n")
        + groups()
        + list("Proven verdicts differ", comparison.conflicts(), Comparison.Outcome::verdict)
        + list("Verdicts differ", comparison.verdicts(), Comparison.Outcome::verdict)
        + list(
            "BP's success differs",
            comparison.bp(),
            outcome -> outcome.bp().isEmpty() ? "not run" : outcome.bp());
  }

  /** A to Z, and then numbers. */
  private static String letter(int run) {
    return run < 26 ? Character.toString('A' + run) : Integer.toString(run + 1);
  }

  private String overview() {
    Map<String, IntFunction<String>> cells = new LinkedHashMap<>();
    cells.put("", ComparisonText::letter);
    cells.put("run", run -> runs.get(run).id());
    cells.put("name", run -> Prose.printable(runs.get(run).name()));
    cells.put("state", run -> Labels.of(runs.get(run).state()));
    for (Option<?> option : Submission.OPTIONS) {
      addIfVaried(
          "--" + option.name(),
          run ->
              runs.get(run).options().spelledOut(List.of(option)).getOrDefault(option.name(), ""),
          cells);
    }
    addIfVaried("version", run -> runs.get(run).summary().version(), cells);
    int flushLeft = cells.size();
    cells.put("puzzles", run -> Figures.count(comparison.sides().get(run).puzzles()));
    cells.put("BP success", run -> hasBp(run) ? success(run).percent() : "not run");
    cells.put("95% interval", run -> hasBp(run) ? success(run).interval() : "-");
    cells.put(
        "points against A",
        run ->
            run == 0
                ? ""
                : String.format(
                    Locale.ROOT, "%+.2f", 100 * (success(run).rate() - success(0).rate())));
    return Figures.table(
        cells.keySet(),
        IntStream.range(0, runs.size())
            .mapToObj(run -> cells.values().stream().map(cell -> cell.apply(run)).toList()),
        flushLeft);
  }

  private void addIfVaried(
      String heading, IntFunction<String> value, Map<String, IntFunction<String>> cells) {
    if (IntStream.range(0, runs.size()).mapToObj(value).distinct().count() > 1) {
      cells.put(
          heading, run -> value.apply(run).isEmpty() ? "-" : Prose.printable(value.apply(run)));
    }
  }

  private boolean hasBp(int run) {
    return runs.get(run).options().get(Settings.BP) != Settings.BpMethod.NONE;
  }

  private Share success(int run) {
    return comparison.sides().get(run).success();
  }

  private String groups() {
    if (comparison.groups().isEmpty()) {
      return "";
    }
    List<String> headings =
        Stream.concat(
                Stream.of("By " + Prose.printable(comparison.by()), "puzzles"),
                IntStream.range(0, runs.size()).mapToObj(ComparisonText::letter))
            .toList();
    return "\n"
        + Figures.table(
            headings,
            comparison.groups().stream()
                .map(
                    group ->
                        Stream.concat(
                                Stream.of(
                                    "  " + Groups.title(group.value()),
                                    Figures.count(group.successes().get(0).puzzles())),
                                IntStream.range(0, runs.size())
                                    .mapToObj(
                                        run ->
                                            hasBp(run)
                                                ? group.successes().get(run).percent()
                                                : "-"))
                            .toList()),
            1);
  }

  private static String list(
      String title, Comparison.Differences differences, Function<Comparison.Outcome, String> word) {
    return differences.count() == 0
        ? ""
        : differences.first().stream()
            .limit(Report.SHOWN)
            .map(
                each ->
                    "  "
                        + each.place()
                        + ": "
                        + IntStream.range(0, each.outcomes().size())
                            .mapToObj(
                                run -> letter(run) + " " + word.apply(each.outcomes().get(run)))
                            .collect(joining(", "))
                        + "\n")
            .collect(
                joining(
                    "",
                    "\n"
                        + title
                        + " on "
                        + Figures.count(differences.count())
                        + (differences.count() > Report.SHOWN
                            ? ", of which the first are:\n"
                            : ":\n"),
                    ""));
  }
}
