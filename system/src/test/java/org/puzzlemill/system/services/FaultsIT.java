package org.puzzlemill.system.services;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.aggregator.store.Position;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Requirements;
import org.puzzlemill.protocol.Role;
import org.puzzlemill.system.Deployment;
import org.puzzlemill.system.Expected;
import org.puzzlemill.system.OpenUpload;
import org.puzzlemill.system.Workloads;

/**
 * Real processes, killed and frozen. Every row and every statistic must equal those of {@code
 * solve}.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("long")
class FaultsIT {
  @TempDir static Path folder;
  private Deployment deployment;
  private Workloads.Workload steady;

  @BeforeAll
  void startBeforeTheBroker() throws IOException {
    steady = Workloads.steady();
    deployment = new Deployment(folder);
    deployment.start("worker", "ingest", "aggregator");
    Cli.await(
        "a word about Kafka",
        () -> deployment.get("ingest").err().contains("Waiting for Kafka at 127.0.0.1:"));
    assertThat(deployment.ingest.send("GET", "/health").statusCode()).isEqualTo(503);
  }

  @BeforeEach
  void restore() {
    deployment.kill("second", "third");
    deployment.startAndAwait("broker", "ingest", "aggregator", "worker");
    Cli.await(
        "health",
        () ->
            Stream.of(deployment.ingest, deployment.aggregator)
                .allMatch(api -> api.get("/health").contains("up")));
  }

  @AfterAll
  void stop() {
    deployment.close();
  }

  private String upload() throws IOException {
    return deployment.ingest.upload(steady.file(), Workloads.SLOW_QUERY);
  }

  private void killDuringOneRun(String... victims) throws IOException {
    String run = upload();
    for (String victim : victims) {
      deployment.awaitProgress(run);
      deployment.kill(victim);
      deployment.start(victim);
    }
    steady.expected().check(deployment.aggregator, run);
  }

  @Test
  void aWorkerTheAggregatorAndTheBrokerAreKilled() throws IOException {
    killDuringOneRun("worker", "broker", "aggregator");
  }

  @ParameterizedTest
  @ValueSource(strings = {"worker", "broker"})
  void oneIsKilledAgainAndAgain(String victim) throws IOException {
    killDuringOneRun(victim, victim, victim);
  }

  @Test
  void theAggregatorIsKilledAgainAndAgain() throws IOException {
    String run = upload();
    for (int round = 0; round < 3; round++) {
      deployment.awaitProgress(run);
      deployment.kill("aggregator");
      // Held meanwhile, so that there is work left for the next round.
      deployment.get("worker").signal("STOP");
      deployment.startAndAwait("aggregator");
      deployment.get("worker").signal("CONT");
    }
    steady.expected().check(deployment.aggregator, run);
  }

  @Test
  void aWorkerIsKilledWhileItHoldsASlowBatchBehindFinishedOnes() throws IOException {
    Path corpus = Files.createDirectories(folder.resolve("slow"));
    // Five batches: one for every partition, and little work to finish within the slow one's limit.
    List<String> quick = Files.readAllLines(Cli.fixture("sample.txt")).subList(0, 500);
    Files.write(corpus.resolve("1.txt"), quick);
    Files.writeString(corpus.resolve("2.cnf"), Workloads.pigeons(14));
    Files.write(corpus.resolve("3.txt"), quick);
    List<String> options = Cli.words(Workloads.SLOW_OPTIONS, "--time-limit", "12s");
    deployment.kill("worker");
    deployment.define("second", "worker", "--threads", 2).startAndAwait("second");
    String run =
        Cli.call("submit", corpus, "--ingest", deployment.ingest.base(), options).out().strip();

    Cli.await(
        "all but the slow batch",
        () -> deployment.aggregator.run(run).getLong("stored") >= 2L * quick.size());
    assertThat(deployment.aggregator.run(run).getJsonObject("kinds").getLong("cnf")).isZero();
    String duplicates = "puzzlemill_duplicate_batches_total";
    double before = deployment.aggregator.metric(duplicates);
    deployment.kill("second");
    deployment.start("worker");

    Expected.of(corpus, options).check(deployment.aggregator, run);
    Cli.await(
        "a finished batch comes again", () -> deployment.aggregator.metric(duplicates) > before);
  }

  @Test
  void aWorkerIsFrozenPastItsSessionAndThawed() throws IOException {
    // The clock runs on for the puzzle that the worker holds, which would rightly be unknown.
    String run = deployment.ingest.upload(steady.file(), Workloads.SLOW_QUERY + "&time-limit=30m");
    deployment.awaitProgress(run);
    deployment.get("worker").signal("STOP");
    deployment.start("third");
    Cli.await(
        "the other worker has taken over",
        () -> deployment.api("third").metric("puzzlemill_worker_batch_seconds_count") > 2);
    deployment.get("worker").signal("CONT");

    steady.expected().check(deployment.aggregator, run);
    assertThat(deployment.api("worker").get("/health")).contains("up");
  }

  @Test
  void workersJoinAndLeave() throws IOException {
    String run = upload();
    deployment.awaitProgress(run);
    deployment.startAndAwait("third");
    deployment.awaitProgress(run);
    deployment.get("worker").signal("TERM");
    assertThat(deployment.get("worker").exit().err()).doesNotContain("Exception", "ERROR");
    deployment.start("worker");

    steady.expected().check(deployment.aggregator, run);
  }

  @Test
  void aRunFailsIfIngestDiesDuringItsUpload() throws IOException {
    try (OpenUpload upload = new OpenUpload(deployment.ingest, "orphan")) {
      String run = upload.awaitRun(deployment.aggregator);
      deployment.kill("ingest");

      assertThat(deployment.aggregator.awaitState(run, "failed").getString("message"))
          .contains("fell silent");
    }
  }

  @Test
  void theAggregatorPassesOnWhatIngestSaysBeforeTheBody() throws IOException {
    assertThat(OpenUpload.answerToExpectation(deployment.aggregator, ""))
        .startsWith("HTTP/1.1 100");
    assertThat(OpenUpload.answerToExpectation(deployment.aggregator, "damping=9"))
        .startsWith("HTTP/1.1 400");

    List<OpenUpload> open = new ArrayList<>();
    Cli.await("no upload", () -> deployment.ingest.metric("puzzlemill_ingest_uploads") == 0);
    while (open.size() < 16) {
      open.add(new OpenUpload(deployment.ingest, "crowd"));
    }
    Cli.await("all uploads", () -> deployment.ingest.metric("puzzlemill_ingest_uploads") == 16);
    assertThat(OpenUpload.answerToExpectation(deployment.aggregator, ""))
        .startsWith("HTTP/1.1 429")
        .containsIgnoringCase("Retry-After: 2");
    for (OpenUpload upload : open) {
      upload.close();
    }
    Cli.await("no upload", () -> deployment.ingest.metric("puzzlemill_ingest_uploads") == 0);
  }

  @Test
  void theChecksAtTheStartWaitForABrokerThatHasJustGone() {
    try (Cluster cluster = deployment.cluster()) {
      deployment.kill("broker");
      CompletableFuture<Void> checks =
          CompletableFuture.runAsync(
              () -> Requirements.check(cluster, Duration.ofMinutes(3), Role.INGEST));
      Cli.await("a call has timed out", () -> cluster.problem().isPresent());

      deployment.start("broker");

      assertThat(checks).succeedsWithin(Duration.ofMinutes(3));
    }
  }

  @Test
  void healthFollowsTheBroker() {
    deployment.kill("broker");
    for (String name : List.of("ingest", "aggregator", "worker")) {
      Cli.await(
          name + " is down", () -> deployment.api(name).send("GET", "/health").statusCode() == 503);
    }
    deployment.start("broker");
    Cli.await("the worker is up", () -> deployment.api("worker").get("/health").contains("up"));
  }

  @Test
  void aStoreThatCannotBeWrittenLosesNothing() throws IOException, SQLException {
    Store store = Store.open(folder.resolve("store"));
    Path sample = Cli.fixture("sample.txt");
    try (Connection db =
            DriverManager.getConnection(
                "jdbc:sqlite:" + folder.resolve("store/store.db") + "?busy_timeout=30000");
        Statement sql = db.createStatement()) {
      sql.execute(
          "CREATE TRIGGER full BEFORE INSERT ON positions BEGIN SELECT RAISE(ABORT, 'database or disk is full'); END");
      Map<Position.Partition, Long> before = store.positions();
      int runs = store.runs().size();
      String run = deployment.ingest.upload(sample, "");

      Cli.await(
          "a complaint",
          () -> deployment.aggregator.send("GET", "/health").body().contains("disk is full"));
      assertThat(deployment.get("aggregator").err()).contains("store.db cannot be used");
      assertThat(store.positions()).isEqualTo(before);
      assertThat(store.runs()).hasSize(runs);

      sql.execute("DROP TRIGGER full");
      Expected.of(sample).check(deployment.aggregator, run);
    }
  }

  @Test
  void twoRunCommandsAndTheAggregatorShareOneCluster() throws IOException {
    Path sample = Cli.fixture("sample.txt");
    List<Launched> commands =
        Stream.of("a", "b")
            .map(
                name ->
                    new Launched(
                        folder,
                        deployment.environment,
                        Cli.words(
                            Cli.SCRIPT,
                            "run",
                            sample,
                            "--port",
                            0,
                            "--data-dir",
                            name,
                            "--output",
                            name + ".csv")))
            .toList();
    int runs = Store.open(folder.resolve("store")).runs().size();
    String run = deployment.ingest.upload(sample, "");

    Expected expected = Expected.of(sample);
    expected.check(deployment.aggregator, run);
    assertThat(commands)
        .allSatisfy(command -> assertThat(command.exit().status()).as(command.err()).isZero());
    for (String name : List.of("a", "b")) {
      expected.checkRows(Cli.rows(folder.resolve(name + ".csv")));
      assertThat(Store.open(folder.resolve(name)).runs()).hasSize(1);
    }
    assertThat(Store.open(folder.resolve("store")).runs()).hasSize(runs + 1);
    Cli.await(
        "the commands have left no records behind", () -> bytesInKafka("puzzlemill-.*") < 5_000);
  }

  /** The size of the jobs and results files under the matching topic prefixes. */
  private long bytesInKafka(String prefixes) throws IOException {
    try (Stream<Path> files = Files.walk(folder.resolve("broker/kafka"))) {
      return files
          .filter(
              file -> file.toString().matches(".*/" + prefixes + "(jobs|results)-\\d+/.*\\.log"))
          .mapToLong(file -> file.toFile().length())
          .sum();
    }
  }

  @Test
  void kafkasDiskIsGivenBackOnceTheResultsAreStored() throws IOException {
    Path corpus =
        Files.writeString(
            folder.resolve("large.txt"), Files.readString(Cli.fixture("sample.txt")).repeat(10));
    deployment.aggregator.awaitState(deployment.ingest.upload(corpus, ""), "done");

    Cli.await("the jobs and results are gone", () -> bytesInKafka(".*") < 20_000);
  }

  @Test
  void theAggregatorPassesUploadsOnAndBreaksThemOffInTurn() throws IOException {
    Path sample = Cli.fixture("sample.txt");
    Expected.of(sample).check(deployment.aggregator, deployment.aggregator.upload(sample, ""));
    assertThat(deployment.aggregator.send("POST", "/api/runs?damping=9").body())
        .contains("--damping");

    String run;
    try (OpenUpload upload = new OpenUpload(deployment.aggregator, "relayed")) {
      run = upload.awaitRun(deployment.aggregator);
    }
    assertThat(deployment.aggregator.awaitState(run, "failed").getString("message"))
        .contains("broke off");
  }
}
