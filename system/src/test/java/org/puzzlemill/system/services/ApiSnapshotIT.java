package org.puzzlemill.system.services;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.cli.SampleTexts;
import org.puzzlemill.cli.Snapshot;
import org.puzzlemill.system.Api;
import org.puzzlemill.system.Deployment;

/**
 * What {@code serve} answers. In requests and answers, a run's name in braces stands for its id.
 */
class ApiSnapshotIT {
  private static final Map<String, String> IDS = new HashMap<>();

  @TempDir static Path folder;
  private static Launched serve;
  private static Api api;

  @BeforeAll
  static void serveTwoRuns() throws IOException {
    serve = new Launched(folder, Deployment.LIGHT, Cli.words(Cli.SCRIPT, "serve", "--port", 0));
    api = new Api(serve.address());
    Cli.await("health", () -> api.send("GET", "/health").statusCode() == 200);
    classify("plain", "");
    classify("weighted", "&bp=max-product&count=5&minimal=true");
  }

  @AfterAll
  static void stop() {
    serve.close();
  }

  @Test
  void everyRequestGetsItsAnswer() throws IOException {
    Snapshot snapshot = new Snapshot("http-answers");
    Files.readAllLines(Cli.fixture("snapshots/requests.txt"))
        .forEach(request -> ask(request, snapshot));
    add(
        "a foreign origin",
        api.send("POST", "/api/runs", "Origin", "http://elsewhere.invalid"),
        snapshot);
    add("an upload", classify("doomed", ""), snapshot);
    ask("POST /api/runs/{doomed}/cancel", snapshot);
    ask("DELETE /api/runs/{doomed}", snapshot);
    ask("GET /api/runs/{doomed}", snapshot);
    snapshot.check();
  }

  @Test
  void answersWhoseNumbersVaryKeepTheirNames() throws IOException {
    Cli.await("a worker is listed", () -> api.metric("puzzlemill_workers") > 0);
    Snapshot snapshot = new Snapshot("http-names");
    for (String path :
        List.of("/api/status", "/api/runs/{plain}/throughput", "/api/runs/{plain}/results/5/bp")) {
      snapshot.addText(path, String.join("\n", AnswerNames.ofFields(api.get(withIds(path)))));
    }
    snapshot
        .addText("/metrics", String.join("\n", AnswerNames.ofMetrics(api.get("/metrics"))))
        .check();
  }

  @Test
  void bpIsShownForASlitherlinkToo() {
    JsonObject trace = new JsonObject(api.get(withIds("/api/runs/{plain}/results/3/bp")));

    assertThat(trace.getString("reason")).isEqualTo("stalled");
    assertThat(trace.getJsonArray("weights").getJsonArray(0).stream())
        .hasSize(2 * 49)
        .containsOnly(500);
  }

  @Test
  void onlyTheKindsThatHaveComeHaveMetrics() {
    assertThat(api.get("/metrics"))
        .contains("puzzlemill_kind_seconds_total{kind=\"slitherlink\",stage=\"bp\"}")
        .doesNotContain("kind=\"masyu\"");
  }

  @Test
  void runsAreListedNewestFirst() {
    assertThat(
            new JsonArray(api.get("/api/runs"))
                .stream().map(run -> ((JsonObject) run).getString("name")))
        .containsSubsequence("weighted", "plain");
  }

  @Test
  void runsAreNotComparedByIndex() {
    assertThat(api.send("GET", withIds("/api/runs/{plain}/compare/{weighted}")).statusCode())
        .isEqualTo(404);
  }

  private static HttpResponse<String> classify(String name, String query) throws IOException {
    HttpResponse<String> response =
        api.send(
            "POST",
            "/api/runs?name=" + name + query,
            multipart(),
            "Content-Type",
            "multipart/form-data; boundary=part");
    assertThat(response.statusCode()).as(response.body()).isEqualTo(202);
    String id = new JsonObject(response.body()).getString("id");
    IDS.put("{" + name + "}", id);
    api.awaitState(id, "done");
    return response;
  }

  private static byte[] multipart() throws IOException {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    for (Path file : SampleTexts.MIXED.stream().map(Path::of).toList()) {
      String disposition = "form-data; name=\"file\"; filename=\"" + file.getFileName() + "\"";
      body.write(("--part\r\nContent-Disposition: " + disposition + "\r\n\r\n").getBytes(UTF_8));
      Files.copy(file, body);
      body.write("\r\n".getBytes(UTF_8));
    }
    body.write("--part--\r\n".getBytes(UTF_8));
    return body.toByteArray();
  }

  /** A request is a method, a path and perhaps a body. */
  private static void ask(String request, Snapshot snapshot) {
    String[] words = withIds(request).split(" ", 3);
    String body = words.length > 2 ? words[2] : "";
    add(request, api.send(words[0], words[1], body.getBytes(UTF_8)), snapshot);
  }

  private static void add(String request, HttpResponse<String> response, Snapshot snapshot) {
    String type = response.headers().firstValue("Content-Type").orElse("");
    String disposition = response.headers().firstValue("Content-Disposition").orElse("");
    String title =
        withoutIds(request + ": " + response.statusCode() + " " + type + " " + disposition).strip();
    String body = withoutIds(response.body());
    switch (type.replaceFirst(";.*", "")) {
      case "application/json" -> snapshot.addJson(title, List.of(body));
      case "application/x-ndjson" -> snapshot.addJson(title, body.lines().toList());
      case "text/csv" -> snapshot.addCsv(title, body);
      default -> snapshot.addText(title, body);
    }
  }

  private static String withIds(String text) {
    for (Map.Entry<String, String> run : IDS.entrySet()) {
      text = text.replace(run.getKey(), run.getValue());
    }
    return text;
  }

  private static String withoutIds(String text) {
    for (Map.Entry<String, String> run : IDS.entrySet()) {
      text = text.replace(run.getValue(), run.getKey());
    }
    return text;
  }
}
