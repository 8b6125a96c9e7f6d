package org.puzzlemill.formats.summary;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.puzzlemill.solver.batch.corpus.Tally;

/** The part of a summary that says where the solving time went. */
record TimeSummary(Tally tally) {
  private static final int LISTED_KINDS = 6;

  String text() {
    Map<String, Double> kinds = new HashMap<>();
    tally
        .kindSeconds()
        .forEach(
            (kind, stages) ->
                stages.values().forEach(time -> kinds.merge(kind, time, Double::sum)));
    List<Map.Entry<String, Double>> slowestFirst =
        kinds.entrySet().stream()
            .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
            .toList();
    double rest = slowestFirst.stream().skip(LISTED_KINDS).mapToDouble(Map.Entry::getValue).sum();
    String others = Figures.count(kinds.size() - LISTED_KINDS, "other");
    return line("stage", tally.stageSeconds().entrySet().stream())
        + (kinds.size() < 2
            ? ""
            : line(
                "kind",
                Stream.concat(
                    slowestFirst.stream().limit(LISTED_KINDS),
                    Stream.of(Map.entry(others, rest)))));
  }

  private static String line(String by, Stream<Map.Entry<String, Double>> times) {
    String list =
        times
            .filter(time -> time.getValue() > 0)
            .map(time -> time.getKey() + " " + Figures.time(time.getValue()))
            .collect(joining(", "));
    return list.isEmpty() ? "" : "Solving time by " + by + ": " + list + "\n";
  }
}
