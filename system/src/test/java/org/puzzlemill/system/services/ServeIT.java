package org.puzzlemill.system.services;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.system.Api;
import org.puzzlemill.system.Workloads;

/** One {@code serve}, as slow clients, scrapers, proxies and operators meet it. */
@Tag("long")
class ServeIT {
  private static final String TOKEN = "open-sesame-7";
  private static final String[] BEARER = {"Authorization", "Bearer " + TOKEN};

  @TempDir static Path folder;
  private static Launched serve;
  private static Api api;
  private static String firstScrape;
  private static String large;

  /** The host's name does not resolve. */
  @BeforeAll
  static void start() throws IOException {
    Path hosts = Files.writeString(folder.resolve("hosts"), "127.0.0.1 localhost\n");
    serve =
        new Launched(
            folder,
            Map.of(
                "PUZZLEMILL_TOKEN",
                TOKEN,
                "PUZZLEMILL_JAVA_OPTS",
                "-XX:TieredStopAtLevel=1 -Dpuzzlemill.vectors=never -Djdk.net.hosts.file=" + hosts),
            Cli.words(Cli.SCRIPT, "serve", "--port", 0));
    api = new Api(serve.address());
    firstScrape = get("/metrics").body();
    large = upload(Files.readString(Cli.fixture("sample.txt")).repeat(20) + "not a puzzle\n");
    Cli.await("the run is done", () -> get("/api/runs/" + large).body().contains("\"done\""));
  }

  @AfterAll
  static void stop() {
    serve.close();
  }

  private static HttpResponse<String> get(String path) {
    return api.send("GET", path, BEARER);
  }

  private static String upload(String corpus) {
    return new JsonObject(api.send("POST", "/api/runs", corpus.getBytes(UTF_8), BEARER).body())
        .getString("id");
  }

  @Test
  void everyCounterThatRoseWasThereAtZeroUnlessItIsOfAKind() {
    List<String> risen =
        get("/metrics")
            .body()
            .lines()
            .filter(line -> line.matches("puzzlemill_\\w+_total\\b.*") && !line.endsWith(" 0.0"))
            .filter(line -> !line.matches(".*kind=\"(sudoku|cnf)\".*"))
            .toList();

    assertThat(risen).hasSizeGreaterThan(8).anyMatch(line -> line.contains("verdicts_total"));
    assertThat(firstScrape).doesNotContain("kind=\"sudoku\"");
    assertThat(firstScrape.lines())
        .containsAll(risen.stream().map(line -> line.replaceFirst("\\S+$", "0.0")).toList());
  }

  @Test
  void stalledDownloadsHoldUpNothingElseAndEndQuietly() throws IOException {
    String results = "/api/runs/" + large + "/results";
    List<Socket> stalled = new ArrayList<>();
    Map<String, Integer> statuses = new HashMap<>();
    for (int i = 0; i < 40; i++) {
      Socket socket = new Socket();
      socket.setReceiveBufferSize(4096);
      socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), api.port()));
      socket
          .getOutputStream()
          .write(
              ("GET "
                      + results
                      + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer "
                      + TOKEN
                      + "\r\n\r\n")
                  .getBytes(UTF_8));
      statuses.merge(
          new String(socket.getInputStream().readNBytes(12), UTF_8).substring(9), 1, Integer::sum);
      stalled.add(socket);
    }

    assertThat(statuses).isEqualTo(Map.of("200", 32, "429", 8));
    for (String path :
        List.of("/health", "/metrics", "/", "/static/app.js", "/api/runs", results + "?limit=51")) {
      assertThat(get(path).statusCode()).as(path).isEqualTo(200);
    }
    assertThat(get(results).headers().firstValue("Retry-After")).isPresent();

    for (Socket socket : stalled) {
      socket.setSoLinger(true, 0);
      socket.close();
    }
    Cli.await("a whole download", () -> get(results).body().lines().count() == 100_002);
    assertThat(serve.err()).hasLineCount(1);
  }

  @Test
  void aPageTooLongForMemoryComesAsADownload() {
    String run = upload(Workloads.units(400_000));
    Cli.await("the run is done", () -> get("/api/runs/" + run).body().contains("\"done\""));

    assertThat(get("/api/runs/" + run + "/results?limit=1").body())
        .hasSizeGreaterThan(2 << 20)
        .isEqualTo(get("/api/runs/" + run + "/results").body());
  }

  @Test
  void aSemicolonIsPartOfAQuerysValue() {
    byte[] corpus = "note,puzzle\na;b,%1$s\na,%1$s\n".formatted(".".repeat(81)).getBytes(UTF_8);
    String run =
        new JsonObject(api.send("POST", "/api/runs?name=a;b&keep-columns", corpus, BEARER).body())
            .getString("id");
    Cli.await("the run is done", () -> get("/api/runs/" + run).body().contains("\"done\""));

    assertThat(new JsonObject(get("/api/runs/" + run).body()).getString("name")).isEqualTo("a;b");
    assertThat(get("/api/runs?name=a;b").body()).contains(run);
    assertThat(get("/api/runs/" + run + "/results?columns=index&only=note=a;b").body())
        .isEqualTo("index\n1\n");
  }

  @Test
  void aBackupOpensAsAStore() throws IOException {
    Path restored = Files.createDirectory(folder.resolve("restored"));
    Path data = folder.resolve(".puzzlemill");

    Cli.Exit exit = Cli.call("backup", restored.resolve("store.db"), "--data-dir", data);

    assertThat(exit.status()).as(exit.err()).isZero();
    assertThat(Cli.call("export", large, "--data-dir", restored).out())
        .isEqualTo(get("/api/runs/" + large + "/results").body());
    assertThat(Cli.call("backup", data.resolve("store.db"), "--data-dir", data).err())
        .contains("is the store itself");
  }
}
