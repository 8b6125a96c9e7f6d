package org.puzzlemill.system.releases;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Snapshot;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.solver.core.Labels;

/**
 * What a release stored, and what it made of that. The README in each folder says what is there.
 */
enum Release {
  FORMAT_1(2, 1),
  FORMAT_2(6, 5);

  static final String TOPIC_PREFIX = "release";

  final int storedRuns;
  final int sentRuns;

  Release(int storedRuns, int sentRuns) {
    this.storedRuns = storedRuns;
    this.sentRuns = sentRuns;
  }

  private Path file(String name) {
    return Cli.fixture(Labels.of(this)).resolve("release").resolve(name);
  }

  private byte[] unzip(String name) throws IOException {
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file(name)))) {
      return in.readAllBytes();
    }
  }

  void copyStoreTo(Path dataFolder) throws IOException {
    Files.write(dataFolder.resolve("store.db"), unzip("store.db.gz"));
  }

  /** A file that the release's {@code export} wrote, if there is one with this ending. */
  Optional<String> export(String run, String ending) throws IOException {
    Path file = file("exports").resolve(run + "." + ending);
    return Files.exists(file) ? Optional.of(Files.readString(file)) : Optional.empty();
  }

  List<Map<String, String>> rows(String run) throws IOException {
    return Cli.rows(export(run, "csv").orElseThrow());
  }

  /** The records of all topics whose name ends like this, in their order. */
  List<ProducerRecord<String, byte[]>> messages(String topicEnding) throws IOException {
    return new String(unzip("messages.jsonl.gz"), UTF_8)
        .lines()
        .map(JsonObject::new)
        .filter(saved -> saved.getString("topic").endsWith(topicEnding))
        .map(Release::toRecord)
        .toList();
  }

  static BatchId batchOf(ProducerRecord<String, byte[]> record) {
    UnaryOperator<String> header =
        name -> new String(record.headers().lastHeader(name).value(), UTF_8);
    return new BatchId(
        header.apply("run"),
        Long.parseLong(header.apply("batch")),
        Long.parseLong(header.apply("first-index")),
        Integer.parseInt(header.apply("count")));
  }

  private static ProducerRecord<String, byte[]> toRecord(JsonObject saved) {
    ProducerRecord<String, byte[]> record =
        new ProducerRecord<>(
            saved.getString("topic"),
            saved.getInteger("partition"),
            saved.getString("key"),
            Base64.getDecoder().decode(saved.getString("value")));
    JsonObject headers = saved.getJsonObject("headers");
    for (String name : headers.fieldNames()) {
      record.headers().add(name, headers.getString(name).getBytes(UTF_8));
    }
    return record;
  }

  /**
   * What a saved row must still hold if its job is solved today. Audits that were for Sudokus of
   * givens alone now say more of other puzzles.
   */
  static Map<String, String> whenSolvedAgain(Map<String, String> saved) {
    Map<String, String> row = inTodaysWords(Snapshot.promised(saved));
    if (!"sudoku".equals(row.get("kind")) || row.getOrDefault("puzzle", "").length() != 81) {
      Stream.of("minimal", "difficulty", "mended").forEach(name -> row.remove(name, ""));
      row.remove("explanation");
    }
    return row;
  }

  /** An explanation now says "stored solution" for "key". */
  static Map<String, String> inTodaysWords(Map<String, String> saved) {
    Map<String, String> row = new HashMap<>(saved);
    row.computeIfPresent(
        "explanation", (name, text) -> text.replaceAll("\\bkey\\b", "stored solution"));
    return row;
  }

  /** Each row has the values of the saved one. Later versions may add columns. */
  static void assertHolds(List<Map<String, String>> rows, List<Map<String, String>> saved) {
    assertThat(rows).hasSameSizeAs(saved);
    for (int i = 0; i < rows.size(); i++) {
      assertThat(withParsedResidual(rows.get(i)))
          .containsAllEntriesOf(withParsedResidual(withTodaysNames(saved.get(i), rows.get(i))));
    }
  }

  /**
   * An input's field {@code problem} has made way for the column of that name, and a grade now has
   * its reason in the message.
   */
  private static Map<String, String> withTodaysNames(
      Map<String, String> saved, Map<String, String> row) {
    Map<String, String> renamed = new HashMap<>(saved);
    String kept = renamed.remove("problem");
    if (kept != null && !kept.isEmpty()) {
      renamed.put("input_problem", kept);
    }
    String reason =
        row.getOrDefault("message", "")
            .replaceFirst(".*?((; )?the answer is (wrong|malformed): .*|$)", "$1");
    renamed.computeIfPresent("message", (name, message) -> message + reason);
    return renamed;
  }

  /** From JDK 19 on, some doubles are printed with fewer digits. */
  private static Map<String, Object> withParsedResidual(Map<String, String> row) {
    Map<String, Object> parsed = new HashMap<>(row);
    parsed.computeIfPresent(
        "bp_residual", (name, text) -> text.equals("") ? "" : Double.valueOf((String) text));
    return parsed;
  }
}
