package org.puzzlemill.system.services;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.SegmentEnd;
import org.puzzlemill.protocol.ServiceLoop;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.system.Api;
import org.puzzlemill.system.Deployment;
import org.puzzlemill.system.Rig;
import org.puzzlemill.system.Workloads;

/** The broker that {@code run} and {@code serve} bring along: its start, its stop and its files. */
@Tag("long")
class EmbeddedBrokerIT {
  private static final Path SAMPLE = Cli.fixture("sample.txt");

  @TempDir Path folder;

  private Launched launch(Object... words) {
    return new Launched(
        folder, Deployment.LIGHT, Cli.words(Cli.SCRIPT, Cli.words(words), "--port", 0));
  }

  /** The command gets a small disk at {@code data}, which no other process sees. */
  private Launched launchOnSmallDisk(int megabytes, Object... words) throws IOException {
    Files.createDirectories(folder.resolve("data"));
    List<String> mount =
        Cli.words(
            Cli.program("unshare"),
            "-rm",
            "sh",
            "-c",
            "mount -t tmpfs -o size=" + megabytes + "m none data && exec \"$@\"",
            "sh");
    assumeTrue(
        new Launched(folder, Map.of(), Cli.words(mount, "true")).exit().status() == 0,
        "no disk can be mounted");
    return new Launched(
        folder,
        Deployment.LIGHT,
        Cli.words(mount, Cli.SCRIPT, Cli.words(words), "--port", 0, "--data-dir", "data"));
  }

  private Path largeCorpus() throws IOException {
    return Files.writeString(folder.resolve("large.txt"), Files.readString(SAMPLE).repeat(60));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 8})
  void aFullDiskEndsRunWithAMessage(int megabytes) throws IOException {
    Cli.Exit exit = launchOnSmallDisk(megabytes, "run", largeCorpus()).exit();

    assertThat(exit.status()).as(exit.err()).isEqualTo(2);
    assertThat(exit.err().lines().filter(line -> line.startsWith("puzzlemill: ")))
        .singleElement()
        .asString()
        .containsAnyOf("is full", "No space left");
    assertThat(exit.err()).doesNotContain("\tat ");
  }

  @Test
  void aFullDiskEndsServeWithAMessage() throws IOException {
    try (Launched serve = launchOnSmallDisk(8, "serve")) {
      Cli.call("submit", largeCorpus(), "--ingest", serve.address());

      Cli.Exit exit = serve.exit();
      assertThat(exit.status()).isEqualTo(2);
      assertThat(exit.err())
          .contains("puzzlemill: the embedded Kafka broker has stopped", "is full");
    }
  }

  @Test
  void theNextRunClearsWhatAKilledOneLeftEvenIfItHasNothingToSolve() {
    Path kafka = folder.resolve(".puzzlemill/kafka");
    try (Launched first = launch("run", SAMPLE, "--keep-open")) {
      Cli.await("the run is done", () -> first.err().contains("The dashboard stays"));
    }
    assertThat(kafka).exists();

    Cli.Exit again = launch("run", SAMPLE).exit();

    assertThat(again.err()).contains("has already classified");
    assertThat(kafka).doesNotExist();
  }

  @Test
  void anUploadThatIsNotSolvedKeepsTheBrokersFiles() throws IOException {
    try (Launched serve = launch("serve")) {
      new Api(serve.address())
          .upload(
              Files.writeString(folder.resolve("hard.cnf"), Workloads.pigeons(15)),
              "time-limit=1h");
    }

    assertThat(launch("run", SAMPLE, "--threads", 2).exit().status()).isZero();

    assertThat(folder.resolve(".puzzlemill/kafka")).exists();
    assertThat(Launched.run(folder, "runs").out()).contains("running");
  }

  @Test
  void anotherDeploymentsTopicsKeepTheBrokersFiles() throws Exception {
    try (Launched broker = launch("broker");
        Rig rig = new Rig(folder)) {
      rig.connect(
          Options.NONE
              .with(Cluster.BOOTSTRAP_SERVERS, broker.address())
              .with(Cluster.PARTITIONS, "1"));
    }

    assertThat(launch("run", SAMPLE).exit().status()).isZero();

    assertThat(folder.resolve(".puzzlemill/kafka/puzzlemill.jobs-0")).exists();
  }

  /** Of two brokers, one takes itself to be on Windows. In lower case, the JDK does not. */
  @Test
  void onWindowsNoSegmentIsDeleted() throws Exception {
    Map<String, String> windows =
        Map.of("PUZZLEMILL_JAVA_OPTS", "-XX:TieredStopAtLevel=1 -Dos.name=windows");
    try (Launched there =
            new Launched(
                folder,
                windows,
                Cli.words(Cli.SCRIPT, "broker", "--port", 0, "--data-dir", "there"));
        Launched here = launch("broker", "--data-dir", "here");
        Rig rig = new Rig(folder)) {
      for (Launched broker : List.of(there, here)) {
        Cluster cluster =
            rig.connect(
                Options.NONE
                    .with(Cluster.BOOTSTRAP_SERVERS, broker.address())
                    .with(Cluster.PARTITIONS, "1"));
        TopicPartition jobs = new TopicPartition(cluster.name(Topic.JOBS), 0);
        try (KafkaProducer<String, byte[]> producer =
            cluster.producer("test", Duration.ofMinutes(1))) {
          producer.send(SegmentEnd.of(jobs, Instant.now())).get();
          producer.send(SegmentEnd.of(jobs, SegmentEnd.dateAfter(Instant.now()))).get();
        }
        cluster.await(
            cluster.admin().deleteRecords(Map.of(jobs, RecordsToDelete.beforeOffset(1))).all());
      }
      String first = "/kafka/puzzlemill.jobs-0/" + "0".repeat(20) + ".log";

      Cli.await(
          "the other broker has deleted it", () -> !Files.exists(folder.resolve("here" + first)));
      ServiceLoop.pause(Duration.ofSeconds(3));

      assertThat(folder.resolve("there" + first)).exists();
    }
  }

  /** In this network of its own, Linux offers port 40001 first whenever that is free. */
  @Test
  void theTwoListenersNeverGetOnePort() {
    List<String> network =
        Cli.words(
            Cli.program("unshare"),
            "-rn",
            "sh",
            "-c",
            """
            ip link set lo up && echo 40000 40063 >/proc/sys/net/ipv4/ip_local_port_range &&
            echo 40002-40031 >/proc/sys/net/ipv4/ip_local_reserved_ports && exec "$@"
            """,
            "sh");
    assumeTrue(
        new Launched(folder, Map.of(), Cli.words(network, "true")).exit().status() == 0,
        "no network can be made");

    try (Launched broker =
        new Launched(
            folder, Deployment.LIGHT, Cli.words(network, Cli.SCRIPT, "broker", "--port", 0))) {
      assertThat(broker.address()).startsWith("127.0.0.1:400");
    }
  }

  @Test
  void aStopDuringTheStartIsNotBlamedOnKafka() {
    try (Launched serve = launch("serve")) {
      Cli.await(
          "the broker is starting",
          () -> Files.exists(folder.resolve(".puzzlemill/kafka/meta.properties")));

      serve.signal("TERM");

      Cli.Exit exit = serve.exit();
      assertThat(exit.err()).doesNotContain("Kafka", "Exception").hasLineCount(1);
      assertThat(exit.status()).isEqualTo(128 + 15);
    }
  }

  @Test
  void aStopWhileRequestsAreAnsweredIsQuiet() throws IOException {
    try (Launched serve = launch("serve")) {
      Api api = new Api(serve.address());
      String results = "/api/runs/" + api.upload(largeCorpus(), "") + "/results?format=parquet";
      AtomicInteger sent = new AtomicInteger();
      ExecutorService clients = Executors.newCachedThreadPool();
      for (String path : List.of("/api/runs", "/api/runs/0123456789ab", results, results)) {
        clients.execute(
            () -> {
              try {
                while (true) {
                  api.send("GET", path);
                  sent.incrementAndGet();
                }
              } catch (CompletionException serveHasStopped) {
                // That ends this client.
              }
            });
      }
      clients.shutdown();
      Cli.await("requests are answered", () -> sent.get() > 20);

      serve.signal("TERM");

      Cli.Exit exit = serve.exit();
      assertThat(exit.err()).startsWith("Dashboard:").hasLineCount(1);
      assertThat(exit.status()).isEqualTo(128 + 15);
    }
  }

  /** The broker stands still for longer than {@code run} and an upload wait for any other. */
  @Test
  void aSlowEmbeddedBrokerIsNotCalledAbsent() {
    try (Launched broker = launch("broker")) {
      Options options =
          Options.NONE
              .with(Cluster.BOOTSTRAP_SERVERS, broker.address())
              .with(Cluster.PARTITIONS, "1");
      try (Cluster cluster = Cluster.connectToEmbedded(options, Map.of())) {
        broker.signal("STOP");
        CompletableFuture.delayedExecutor(12, TimeUnit.SECONDS)
            .execute(() -> broker.signal("CONT"));

        cluster.awaitTopics(Duration.ofSeconds(1));

        assertThat(cluster.problem()).isEmpty();
      }
    }
  }

  @Test
  void aWorkerWaitsForABrokerWhoseNameDoesNotResolveYet() throws IOException {
    Path hosts = Files.writeString(folder.resolve("hosts"), "127.0.0.1 localhost\n");
    try (Launched broker = launch("broker");
        Launched worker = workerWith(hosts, broker.address().replace("127.0.0.1", "kafka"))) {
      Cli.await("the worker waits", () -> worker.err().contains("Waiting for Kafka at kafka:"));

      Files.writeString(hosts, "127.0.0.1 localhost kafka\n");

      assertThat(new Api(worker.address()).get("/health")).contains("up");
    }
  }

  private Launched workerWith(Path hosts, String servers) {
    return new Launched(
        folder,
        Map.of("PUZZLEMILL_JAVA_OPTS", "-Djdk.net.hosts.file=" + hosts),
        Cli.words(Cli.SCRIPT, "worker", "--partitions", 1, "--bootstrap-servers", servers));
  }

  @Test
  void aWorkerStartsOnAHostWhoseNameDoesNotResolve() throws IOException {
    Path hosts = Files.writeString(folder.resolve("hosts"), "127.0.0.1 localhost\n");
    try (Launched broker = launch("broker");
        Launched worker = workerWith(hosts, broker.address())) {
      assertThat(new Api(worker.address()).get("/health")).contains("up");
    }
  }
}
