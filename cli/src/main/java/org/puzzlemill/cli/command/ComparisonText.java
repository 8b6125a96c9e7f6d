package org.puzzlemill.cli.command;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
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
    String shared =
        Figures.count(comparison.shared())
            + (comparison.shared() == 1 ? " puzzle is" : " puzzles are");
    String caveat =
        ", and the rates are over those. The runs' corpora differ, or a run is not done";
    String head = overview() + "\n" + shared + " shared" + (isOneCorpus ? "" : caveat) + ".\n";
    return head
        + groups()
        + list("Proven verdicts differ", comparison.conflicts(), Comparison.Outcome::verdict)
        + list("Verdicts differ", comparison.verdicts(), Comparison.Outcome::verdict)
        + list(
            "BP's success differs",
            comparison.bp(),
            run -> run.bp().isEmpty() ? "not run" : run.bp());
  }

  /** A to Z, and then numbers. */
  private static String letter(int run) {
    return run < 26 ? Character.toString('A' + run) : Integer.toString(run + 1);
  }

  private String overview() {
    Map<String, Function<Integer, String>> cells = new LinkedHashMap<>();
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
                : Figures.format("%+.2f", 100 * (success(run).rate() - success(0).rate())));
    return Figures.table(cells, IntStream.range(0, runs.size()).boxed().toList(), flushLeft);
  }

  private void addIfVaried(
      String heading, IntFunction<String> value, Map<String, Function<Integer, String>> cells) {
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
    Map<String, Function<Comparison.Group, String>> cells = new LinkedHashMap<>();
    cells.put("By " + Prose.printable(comparison.by()), row -> "  " + Groups.title(row.value()));
    cells.put("puzzles", row -> Figures.count(row.successes().get(0).puzzles()));
    for (int run : IntStream.range(0, runs.size()).toArray()) {
      cells.put(letter(run), row -> hasBp(run) ? row.successes().get(run).percent() : "-");
    }
    return "\n" + Figures.table(cells, comparison.groups(), 1);
  }

  private static String list(
      String title, Comparison.Differences differences, Function<Comparison.Outcome, String> word) {
    if (differences.count() == 0) {
      return "";
    }
    StringBuilder text =
        new StringBuilder("\n" + title + " on " + Figures.count(differences.count()));
    text.append(differences.count() > Report.SHOWN ? ", of which the first are:\n" : ":\n");
    for (Comparison.Difference each : differences.first().stream().limit(Report.SHOWN).toList()) {
      StringJoiner line = new StringJoiner(", ", "  " + each.place() + ": ", "\n");
      for (int run = 0; run < each.outcomes().size(); run++) {
        line.add(letter(run) + " " + word.apply(each.outcomes().get(run)));
      }
      text.append(line);
    }
    return text.toString();
  }
}
