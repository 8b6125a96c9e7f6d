package org.puzzlemill.formats.summary;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.puzzlemill.formats.write.Prose;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.corpus.Reading;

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

  private static String count(long number, String thing) {
    return String.format(Locale.ROOT, "%,d %s%s", number, thing, number == 1 ? "" : "s");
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
    fields.put(
        "fields",
        reading.columns().stream()
            .map(
                column ->
                    new TreeMap<>(Map.of("name", column.name(), "type", Labels.of(column.type()))))
            .toList());
    return fields;
  }
}
