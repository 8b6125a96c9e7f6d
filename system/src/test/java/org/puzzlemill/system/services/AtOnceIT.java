package org.puzzlemill.system.services;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.system.Api;

/** {@code POST /api/solve}, and outside solvers in a service. */
@Tag("long")
class AtOnceIT {
  private static final String SMALL = "1..4.4....2.2..3";

  @TempDir static Path folder;
  private static Launched serve;
  private static Api api;

  @BeforeAll
  static void start() {
    serve =
        new Launched(
            folder,
            "serve",
            "--port",
            0,
            "--solver",
            "cadical=cadical",
            "--solver",
            "slow=sh -c 'sleep 600'");
    api = new Api(serve.address());
  }

  @AfterAll
  static void stop() {
    serve.signal("TERM");
    serve.exit();
  }

  private static HttpResponse<String> solve(String query, String body) {
    return api.send("POST", "/api/solve?" + query, body.getBytes(UTF_8));
  }

  private static void assertRefused(HttpResponse<String> response, int status, String words) {
    assertThat(response.statusCode()).as(response.body()).isEqualTo(status);
    assertThat(response.body()).contains(words);
  }

  @Test
  void itGivesTheRowsOfSolveAndStoresNothing() throws IOException {
    String before = api.get("/api/runs?name=request");
    String corpus = Files.readString(Cli.fixture("genres.jsonl"));
    String columns = "index,kind,verdict,solution,grade,canonical";

    assertThat(
            solve("answer-column=solution&canonical&output-format=csv&columns=" + columns, corpus)
                .body())
        .isEqualTo(
            Cli.pipe(
                    corpus,
                    "solve",
                    "--answer-column",
                    "solution",
                    "--canonical",
                    "--columns",
                    columns)
                .out());
    assertThat(new JsonObject(solve("", SMALL).body()).getString("verdict")).isEqualTo("unique");
    assertThat(
            solve(
                    "keep-columns&columns=n,verdict",
                    "[{\"puzzle\": \"" + SMALL + "\", \"n\": 1}, {\"puzzle\": \"1\", \"n\": 2}]")
                .body())
        .isEqualTo("{\"n\":1,\"verdict\":\"unique\"}\n{\"n\":2,\"verdict\":\"invalid\"}\n");
    assertThat(api.get("/api/runs?name=request")).isEqualTo(before).isEqualTo("[]");
  }

  @Test
  void whatIsBadOrPastALimitIsRefused() {
    assertThat(solve("", (SMALL + "\n").repeat(100)).body()).hasLineCount(100);
    assertRefused(solve("", (SMALL + "\n").repeat(101)), 413, "100 records");
    assertRefused(solve("", SMALL + " ".repeat(1 << 20)), 413, "1 MB");
    assertRefused(solve("", "hello"), 400, "no puzzle");
    assertRefused(solve("output-format=parquet", SMALL), 400, "writes text");
    assertRefused(solve("proofs=" + folder, SMALL), 400, "no option 'proofs'");
  }

  @Test
  void aRequestCanNameASolverButNotDefineOne() throws IOException {
    Cli.program("cadical");
    byte[] body = SMALL.getBytes(UTF_8);
    for (String path : List.of("/api/solve", "/api/runs")) {
      assertRefused(
          api.send("POST", path + "?solver=x%3Dtrue&sat=x", body), 400, "no option 'solver'");
      assertRefused(
          api.send("POST", path + "?sat=x%3Dtrue", body), 400, "the name of an outside solver");
      assertRefused(api.send("POST", path + "?sat=true", body), 400, "--solver");
    }
    assertThat(solve("bp=none&sat=cadical", SMALL).body()).contains("\"decided_by\":\"cadical\"");
    String run = api.upload(Files.write(folder.resolve("small.txt"), body), "bp=none&sat=cadical");
    assertThat(api.awaitState(run, "done").getJsonObject("decided_by").getInteger("cadical"))
        .isOne();
    assertThat(api.get("/api/runs/" + run + "/results?only=decided_by%3Dcadical")).hasLineCount(2);
  }

  @Test
  void slowRequestsEndAndHoldUpNeitherRunsNorHealth() throws IOException {
    List<CompletableFuture<HttpResponse<String>>> slow =
        IntStream.range(0, 20)
            .mapToObj(
                any ->
                    CompletableFuture.supplyAsync(
                        () -> solve("bp=none&sat=slow&time-limit=24h", SMALL),
                        work -> new Thread(work).start()))
            .toList();
    Cli.await("a refusal", () -> slow.stream().anyMatch(CompletableFuture::isDone));

    api.get("/health");
    api.awaitState(api.upload(Cli.fixture("sample.txt"), ""), "done");

    assertThat(slow.stream().map(CompletableFuture::join).map(HttpResponse::body))
        .anyMatch(body -> body.contains("too many requests to solve"))
        .anyMatch(body -> body.contains("the time limit ran out"))
        .allMatch(body -> body.contains("try again") || body.contains("\"verdict\":\"unknown\""));
    assertThat(solve("", SMALL).body()).contains("\"unique\"");
  }
}
