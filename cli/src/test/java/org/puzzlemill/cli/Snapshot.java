package org.puzzlemill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import io.vertx.core.json.Json;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Documented behaviour, as a text in {@code fixtures/snapshots}. After a change that is meant, run
 * the test with {@code -Dsnapshots=update}, and read the difference in git.
 *
 * <p>A snapshot leaves out what a version is free to change: times, counts of work, the stage that
 * decided, and which solutions stand for a puzzle that has several.
 */
public final class Snapshot {
  private static final Set<String> FREE =
      Set.of(
          "seconds",
          "started",
          "stage_seconds",
          "kind_seconds",
          "solve_millis",
          "time",
          "version",
          "decided_by",
          "outcomes",
          "bp_iterations",
          "bp_success_by_iterations",
          "bp_residual",
          "bp_ties",
          "sat_decisions",
          "sat_millis",
          "by_iterations",
          "by_decisions",
          "solver_seconds");
  private static final Set<String> WITNESSES =
      Set.of(
          "solution",
          "second_solution",
          "solutions",
          "differences",
          "explanation",
          "mended",
          "cells_right",
          "board");
  private static final Pattern FREE_WORDS =
      Pattern.compile(
          "(?m)^(Decided by: |Solving time by |[\\d,]+ of ).*\n|(?<= records| record) in .*"
              + "| +(time|[\\d.]+ (us|ms|s))$");

  private final Path file;
  private final StringBuilder text = new StringBuilder();

  public Snapshot(String name) {
    file = Cli.fixture("snapshots").resolve(name + ".txt");
  }

  public Snapshot addText(String title, String body) {
    text.append("=== ").append(title).append('\n').append(body.stripTrailing()).append('\n');
    return this;
  }

  public Snapshot addReport(String title, Cli.Exit exit) {
    return addText(
        title, FREE_WORDS.matcher(exit.err()).replaceAll("") + "status " + exit.status());
  }

  /** The header, and then each row's fields that are not empty. */
  public Snapshot addCsv(String title, String csv) {
    Stream<String> rows =
        CsvReader.builder().ofNamedCsvRecord(csv).stream()
            .map(row -> new LinkedHashMap<String, Object>(row.getFieldsAsMap()))
            .map(
                row -> {
                  row.values().removeIf(""::equals);
                  return Json.encode(promised(new JsonObject(row)));
                });
    return addText(title, Stream.concat(csv.lines().limit(1), rows).collect(joining("\n")));
  }

  public Snapshot addJson(String title, List<String> documents) {
    return addText(
        title,
        documents.stream()
            .map(json -> Json.encode(promised(Json.decodeValue(json))))
            .collect(joining("\n")));
  }

  /** A row without what a version is free to change. */
  public static Map<String, String> promised(Map<String, String> row) {
    Map<String, String> kept = new HashMap<>(row);
    kept.keySet().removeIf(name -> isFree(name, row.get("verdict")));
    return kept;
  }

  private static boolean isFree(String name, Object verdict) {
    return FREE.contains(name)
        || (WITNESSES.contains(name) && ("multiple".equals(verdict) || "solved".equals(verdict)));
  }

  private static Object promised(Object json) {
    if (json instanceof JsonObject fields) {
      JsonObject kept = new JsonObject();
      fields.fieldNames().stream()
          .filter(name -> !isFree(name, fields.getValue("verdict")))
          .sorted()
          .forEach(name -> kept.put(name, promised(fields.getValue(name))));
      return kept;
    }
    return json instanceof JsonArray items
        ? new JsonArray(items.stream().map(Snapshot::promised).toList())
        : json;
  }

  public void check() throws IOException {
    if ("update".equals(System.getProperty("snapshots"))) {
      Files.writeString(file, text);
    }
    assertThat(new ByteArrayInputStream(text.toString().getBytes(UTF_8)))
        .as("%s; if the change is meant, run with -Dsnapshots=update", file.getFileName())
        .hasSameContentAs(new ByteArrayInputStream(Files.readAllBytes(file)));
  }
}
