package org.puzzlemill.formats.summary;

import static java.util.stream.Collectors.joining;
import static org.puzzlemill.formats.summary.Figures.count;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.puzzlemill.formats.write.Prose;
import org.puzzlemill.solver.batch.corpus.InputColumn;
import org.puzzlemill.solver.batch.corpus.Reading;
import org.puzzlemill.solver.core.Labels;

/** The part of a summary that says how the corpus was read. */
record ReadingSummary(Reading reading) {
  private static final int LISTED_WAYS = 3;

  /** Empty for a run that was stored without notes. */
  String line() {
    Map<String, Long> ways = reading.ways();
    if (ways.isEmpty() && reading.skippedLines() == 0) {
      return "";
    }
    StringJoiner line = new StringJoiner("; ", "Read as ", "");
    boolean isOneFile = List.copyOf(ways.values()).equals(List.of(1L));
    ways.entrySet().stream()
        .limit(LISTED_WAYS)
        .map(way -> way.getKey() + (isOneFile ? "" : " (" + count(way.getValue(), "file") + ")"))
        .forEach(line::add);
    long others = ways.values().stream().skip(LISTED_WAYS).mapToLong(files -> files).sum();
    if (others > 0) {
      line.add(count(others, "file") + " in other ways");
    }
    return Prose.printable(line.add(count(reading.skippedLines(), "line") + " skipped").toString());
  }

  String text() {
    String line = line();
    return (line.isEmpty() ? "" : line + "\n")
        + reading.skippedExamples().values().stream()
            .map(example -> "  skipped " + Prose.printable(example) + "\n")
            .collect(joining());
  }

  Map<String, Object> fields() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("text", line());
    fields.put("ways", reading.ways());
    fields.put("skipped_lines", reading.skippedLines());
    fields.put("skipped_examples", List.copyOf(reading.skippedExamples().values()));
    fields.put("unread_against", reading.unreadAgainst());
    fields.put("fields", reading.columns().stream().map(ReadingSummary::describe).toList());
    return fields;
  }

  private static Map<String, String> describe(InputColumn column) {
    return new TreeMap<>(Map.of("name", column.name(), "type", Labels.of(column.type())));
  }
}
