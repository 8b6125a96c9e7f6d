package org.puzzlemill.cli.command;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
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
import org.puzzlemill.formats.study.Study;
import org.puzzlemill.formats.summary.Figures;
import org.puzzlemill.formats.summary.Groups;
import org.puzzlemill.formats.summary.Measure;
import org.puzzlemill.formats.summary.Share;
import org.puzzlemill.formats.write.Prose;
import org.puzzlemill.ingest.Submission;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Option;

/** A comparison for a terminal. The runs go by letters. */
record ComparisonText(List<Run> runs, Comparison comparison, Measure measure) {
  private static final int TITLED_SETTINGS = 3;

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

  /** The runs, as a table and a plot name them. */
  List<Study.Entrant> subjects() {
    Map<String, Function<Integer, String>> settings = variedSettings("");
    List<Study.Entrant> subjects = new ArrayList<>();
    for (Run run : runs) {
      Map<String, String> names = new LinkedHashMap<>(Map.of("name", run.name()));
      settings.forEach((name, value) -> names.put(name, value.apply(subjects.size())));
      String title =
          settings.isEmpty() || settings.size() > TITLED_SETTINGS
              ? Groups.title(run.name())
              : settings.keySet().stream()
                  .map(name -> name + "=" + names.get(name))
                  .collect(joining(" "));
      subjects.add(
          new Study.Entrant(run.id(), letter(subjects.size()) + " " + title, names, run.hasBp()));
    }
    return subjects;
  }

  /** The options and the version in which the runs differ, each with its value by run. */
  private Map<String, Function<Integer, String>> variedSettings(String dashes) {
    Map<String, Function<Integer, String>> cells = new LinkedHashMap<>();
    for (Option<?> option : Submission.OPTIONS) {
      addIfVaried(
          dashes + option.name(),
          run ->
              runs.get(run).options().spelledOut(List.of(option)).getOrDefault(option.name(), ""),
          cells);
    }
    addIfVaried("version", run -> runs.get(run).summary().version(), cells);
    return cells;
  }

  private String overview() {
    Map<String, Function<Integer, String>> cells = new LinkedHashMap<>();
    cells.put("", ComparisonText::letter);
    cells.put("run", run -> runs.get(run).id());
    cells.put("name", run -> Prose.printable(runs.get(run).name()));
    cells.put("state", run -> Labels.of(runs.get(run).state()));
    cells.putAll(variedSettings("--"));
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
    if (measure != Measure.BP) {
      cells.put(
          measure.title(),
          run -> measure.value(measure.in(comparison.sides().get(run).measures())));
    }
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
    return runs.get(run).hasBp();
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
    if (!comparison.per().isEmpty()) {
      cells.put("per " + Prose.printable(comparison.per()), row -> Groups.title(row.per()));
    }
    cells.put("puzzles", row -> Figures.count(row.successes().get(0).puzzles()));
    for (int run : IntStream.range(0, runs.size()).toArray()) {
      cells.put(
          letter(run),
          row ->
              hasBp(run) || measure != Measure.BP
                  ? measure.value(measure.in(row.measures().get(run)))
                  : "-");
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
    String alone =
        IntStream.range(0, differences.alone().size())
            .filter(run -> differences.alone().get(run) > 0)
            .mapToObj(
                run -> "only " + letter(run) + " " + Figures.count(differences.alone().get(run)))
            .collect(joining(", "));
    text.append(alone.isEmpty() ? "" : " (" + alone + ")");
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
