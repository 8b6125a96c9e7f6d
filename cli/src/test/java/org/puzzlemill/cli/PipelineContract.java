package org.puzzlemill.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.aggregator.Aggregator;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.ingest.Ingest;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.service.Metrics;
import org.puzzlemill.protocol.service.Service;
import org.puzzlemill.protocol.service.WebServer;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.worker.Worker;

/** What the services promise together, on whatever broker a subclass gives them. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class PipelineContract {
  @TempDir static Path folder;

  final Deque<AutoCloseable> opened = new ArrayDeque<>();
  final Set<String> workersSeen = ConcurrentHashMap.newKeySet();
  Cluster cluster;
  Api api;

  /** Starts the broker, and returns the options that reach it. */
  abstract Options startBroker() throws Exception;

  <T extends AutoCloseable> T keep(T resource) {
    opened.push(resource);
    return resource;
  }

  /** A worker's step from puzzles to results. */
  List<Result> solve(String worker, Solver solver, List<Puzzle> puzzles) {
    workersSeen.add(worker);
    return solver.solve(puzzles);
  }

  @BeforeAll
  void startServices() throws Exception {
    Options options =
        startBroker()
            .with(Cluster.PARTITIONS, "4")
            .with(WebServer.PORT, "0")
            .with(Ingest.MAX_UPLOAD, "20");
    cluster = keep(Cluster.connect(options, Duration.ofMinutes(1)));
    Metrics metrics = new Metrics();
    List<Service> services =
        new ArrayList<>(
            List.of(
                keep(new Aggregator(cluster, metrics, Store.create(folder.resolve("store")))),
                keep(new Ingest(cluster, metrics, options))));
    for (String name : List.of("one", "two")) {
      services.add(
          keep(
              new Worker(
                  cluster,
                  metrics,
                  new Worker.Setup(
                      name,
                      2,
                      false,
                      batch -> true,
                      (solver, puzzles) -> solve(name, solver, puzzles)))));
    }
    WebServer server = keep(new WebServer(options, 0, false));
    server.serve(cluster, metrics, services);
    api = new Api(server.url());
    Cli.await(
        "both workers have partitions",
        () -> {
          var members =
              cluster
                  .await(
                      cluster.admin().describeConsumerGroups(List.of(cluster.workerGroup())).all())
                  .get(cluster.workerGroup())
                  .members();
          return members.size() == 2
              && members.stream()
                  .noneMatch(member -> member.assignment().topicPartitions().isEmpty());
        });
  }

  @AfterAll
  void stopServices() throws Exception {
    for (AutoCloseable resource : opened) {
      resource.close();
    }
  }

  static Path sampleTimes(int times, String more) throws IOException {
    return Files.writeString(
        Files.createTempFile(folder, "corpus", ".txt"),
        (Files.readString(Cli.fixture("sample.txt")) + more).repeat(times));
  }

  @Test
  void twoWorkersGiveEveryRowThatSolveGives() throws IOException {
    Path corpus = sampleTimes(6, "not a puzzle\n");
    workersSeen.clear();
    String run = api.upload(corpus, "");

    Expected.of(corpus).check(api, run);
    assertThat(workersSeen).containsExactlyInAnyOrder("one", "two");
  }

  @ParameterizedTest
  @ValueSource(strings = {"max-product", "sum-product"})
  void theTextbookPipelineGivesWhatSolveGives(String method) throws IOException {
    Path corpus =
        Files.write(
            folder.resolve(method + ".txt"),
            Files.readAllLines(Cli.fixture("sample.txt")).subList(0, 45));

    Expected.of(corpus, "--bp", method, "--sat", "sat4j")
        .check(api, api.upload(corpus, "sat=sat4j&bp=" + method));
  }

  @Test
  void resultsAreFilteredAndPaged() throws IOException {
    Path corpus = sampleTimes(2, "");
    String run = api.upload(corpus, "");
    api.awaitState(run, "done");
    List<Map<String, String>> expected =
        Expected.of(corpus).rows().stream()
            .skip(3999)
            .filter(row -> !row.get("verdict").equals("unique"))
            .limit(50)
            .toList();

    assertThat(
            Cli.rows(
                api.get("/api/runs/" + run + "/results?verdict=unsat,multiple&from=4000&limit=50")))
        .isEqualTo(expected);
    assertThat(
            new JsonObject(api.get("/api/runs/" + run + "/results?format=jsonl&from=7&limit=1"))
                .getLong("index"))
        .isEqualTo(7);
  }

  @Test
  void submitWaitsAndExportsAndTheRunCanBeDeleted() throws IOException {
    Path output = folder.resolve("submitted.csv");
    List<Path> inputs = List.of(Cli.fixture("standard-9x9.sdk"), Cli.fixture("unsat-9x9.sdk"));
    Cli.Exit exit =
        Cli.call(
            "submit",
            inputs,
            "--ingest",
            api.base(),
            "--aggregator",
            api.base(),
            "--output",
            output,
            "--expect",
            "unique");
    String run = exit.out().strip();

    assertThat(exit.status()).as(exit.err()).isEqualTo(1);
    assertThat(exit.err()).contains("unsat-9x9.sdk:1: unsat");
    assertThat(Cli.rows(output)).isEqualTo(Cli.call("solve", inputs).rows());
    assertThat(Cli.call("runs", "--aggregator", api.base()).out()).contains(run + "  done");
    assertThat(
            Cli.call("export", run, "--aggregator", api.base(), "--only", "unsat")
                .column("verdict"))
        .containsExactly("unsat");
    assertThat(Cli.call("delete", run, "--aggregator", api.base()).status()).isZero();
    assertThat(api.send("GET", "/api/runs/" + run).statusCode()).isEqualTo(404);
  }

  @Test
  void metricsCountEachStoredPuzzle() throws IOException {
    String series =
        "puzzlemill_puzzles_total{decided_by=\"dpll\",kind=\"sudoku\",verdict=\"solved\"}";
    double before = api.metric(series);
    api.awaitState(api.upload(Cli.fixture("multiple-9x9.sdk"), "goal=solve"), "done");

    Cli.await("the counter has risen by one", () -> api.metric(series) == before + 1);
    assertThat(api.get("/health")).contains("up");
  }

  @ParameterizedTest
  @CsvSource({
    "POST, /api/runs, 400, no puzzle was found",
    "POST, /api/runs?damping=7, 400, --damping",
    "POST, /api/runs?time-limit=1000h, 400, --time-limit",
    "POST, /api/runs?output=x, 400, no option",
    "POST, /api/runs/nothing/cancel, 404, no run",
    "GET, /api/runs/nothing, 404, no run",
    "GET, /api/runs/nothing/results?limit=-1, 400, --limit",
    "GET, /nothing, 404, not found",
    "PUT, /api/runs, 405, not allowed"
  })
  void errorsAreJsonWithTheRightStatus(String method, String path, int status, String words) {
    var response = api.send(method, path);

    assertThat(response.statusCode()).isEqualTo(status);
    assertThat(new JsonObject(response.body()).getString("error")).contains(words);
  }

  @Test
  void oneCorpusMayMixEveryKindAndSize() throws IOException {
    Path output = folder.resolve("kinds.csv");
    List<Path> inputs = List.of(Cli.fixture("formats"), Cli.fixture("liars.formula"));

    Cli.call(
        "submit", inputs, "--ingest", api.base(), "--aggregator", api.base(), "--output", output);

    assertThat(Cli.rows(output))
        .isEqualTo(Cli.call("solve", inputs).rows())
        .extracting(row -> row.get("kind"))
        .containsAll(Labels.all(Kind.class));
  }
}
