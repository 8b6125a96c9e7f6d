package org.puzzlemill.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.puzzlemill.cli.Cli;

/** What an undisturbed {@code solve} makes of a corpus: the measure of every other way. */
public record Expected(List<Map<String, String>> rows, JsonObject summary) {
  public static Expected of(Path corpus, Object... options) throws IOException {
    Path summary = Files.createTempFile("summary", ".json");
    try {
      Cli.Exit exit = Cli.call("solve", corpus, "--summary", summary, Cli.words(options));
      assertThat(exit.status()).as(exit.err()).isLessThan(2);
      return new Expected(exit.rows(), new JsonObject(Files.readString(summary)));
    } finally {
      Files.delete(summary);
    }
  }

  /** Waits for the run, and compares every row and every statistic. */
  public void check(Api aggregator, String run) {
    checkSummary(aggregator.awaitState(run, "done"));
    checkRows(aggregator.rows(run));
  }

  public void checkRows(List<Map<String, String>> actual) {
    assertThat(actual.size()).isEqualTo(rows.size());
    IntStream.range(0, rows.size())
        .forEach(i -> assertThat(untimed(actual.get(i))).isEqualTo(untimed(rows.get(i))));
  }

  /** How far a search got before its time ran out is up to the clock. */
  private static Map<String, String> untimed(Map<String, String> row) {
    Map<String, String> copy = new HashMap<>(row);
    if (row.get("message").contains("time limit")) {
      copy.remove("sat_decisions");
    }
    return copy;
  }

  public void checkSummary(JsonObject actual) {
    summary.fieldNames().stream()
        .filter(field -> !field.endsWith("seconds") && !field.equals("settings"))
        .filter(
            field ->
                !field.equals("sat_decisions")
                    || rows.stream().allMatch(row -> untimed(row).equals(row)))
        .forEach(
            field ->
                assertThat(actual.getValue(field)).as(field).isEqualTo(summary.getValue(field)));
  }
}
