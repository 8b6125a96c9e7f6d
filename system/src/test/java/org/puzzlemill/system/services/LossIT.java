package org.puzzlemill.system.services;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.quota.ClientQuotaAlteration;
import org.apache.kafka.common.quota.ClientQuotaEntity;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.broker.EmbeddedBroker;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Role;
import org.puzzlemill.protocol.ServiceLoop;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.solver.batch.batching.Batcher;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.system.Api;
import org.puzzlemill.system.Deployment;
import org.puzzlemill.system.Expected;
import org.puzzlemill.system.Rig;
import org.puzzlemill.system.Workloads;

/** A run ends, and says so, whatever Kafka loses or refuses. Each test has topics of its own. */
@Tag("long")
class LossIT {
  private static final Path SAMPLE = Cli.fixture("sample.txt");

  @TempDir static Path shared;
  @TempDir Path folder;
  private static EmbeddedBroker broker;
  private static Admin admin;
  private String prefix;
  private Options options;
  private Rig rig;

  @BeforeAll
  static void start() throws IOException {
    broker = EmbeddedBroker.start(shared, "127.0.0.1", 0, Map.of());
    admin = Admin.create(Map.of("bootstrap.servers", broker.address()));
  }

  @AfterAll
  static void stop() throws IOException {
    admin.close();
    broker.close();
  }

  @BeforeEach
  void name() {
    prefix = folder.getFileName().toString();
    options =
        Options.NONE
            .with(Cluster.BOOTSTRAP_SERVERS, broker.address())
            .with(Cluster.TOPIC_PREFIX, prefix)
            .with(Cluster.PARTITIONS, "2");
    rig = new Rig(folder);
  }

  @AfterEach
  void close() throws Exception {
    rig.close();
  }

  private List<String> topics() {
    return Labels.all(Topic.class).stream().map(topic -> prefix + "." + topic).toList();
  }

  /** As somebody would who knows the names alone. */
  private void makeTopics(Map<String, String> settings) throws Exception {
    admin
        .createTopics(
            topics().stream()
                .map(name -> new NewTopic(name, 1, (short) 1).configs(settings))
                .toList())
        .all()
        .get();
  }

  private void set(String topic, String name, String value) throws Exception {
    admin
        .incrementalAlterConfigs(
            Map.of(
                new ConfigResource(ConfigResource.Type.TOPIC, prefix + "." + topic),
                List.of(new AlterConfigOp(new ConfigEntry(name, value), AlterConfigOp.OpType.SET))))
        .all()
        .get();
  }

  private long offset(String topic, OffsetSpec which) throws Exception {
    TopicPartition first = new TopicPartition(prefix + "." + topic, 0);
    return admin.listOffsets(Map.of(first, which)).partitionResult(first).get().offset();
  }

  private Path sampleTimes(int times) throws IOException {
    return Files.writeString(folder.resolve("corpus.txt"), Files.readString(SAMPLE).repeat(times));
  }

  @Test
  void expiredJobsBecomeUnknownRowsAndTheOthersKeepTheirVerdicts() throws Exception {
    makeTopics(Map.of());
    Path corpus = sampleTimes(8);
    Api api = rig.start(options, Role.INGEST, Role.AGGREGATOR);
    String run = api.upload(corpus, "");
    set("first-jobs", "retention.ms", "1");
    Cli.await("the first jobs have expired", () -> offset("first-jobs", OffsetSpec.earliest()) > 0);
    rig.start(options, Role.WORKER);

    api.awaitState(run, "done");

    int lost = 4 * Batcher.CAPACITY;
    List<Map<String, String>> rows = api.rows(run);
    assertThat(rows.subList(0, lost))
        .allMatch(
            row -> row.get("verdict").equals("unknown") && row.get("message").contains("expired"));
    assertThat(rows.subList(lost, rows.size()))
        .isEqualTo(Expected.of(corpus).rows().subList(lost, 40_000));
    assertThat(rows.get(lost - 1)).containsEntry("index", Integer.toString(lost));
  }

  @Test
  void aRunThatMerelyWaitsForAWorkerLosesNothing() throws Exception {
    Api api = rig.start(options, Role.INGEST, Role.AGGREGATOR);
    String run = api.upload(SAMPLE, "");
    // Long enough for a loss to be declared.
    ServiceLoop.pause(Duration.ofSeconds(22));

    rig.start(options, Role.WORKER);

    Expected.of(SAMPLE).check(api, run);
  }

  @Test
  void deletedTopicsAreMadeAgainAndTheRunThatTheyHeldEnds() throws Exception {
    Api api = rig.start(options, Role.values());
    Path corpus = sampleTimes(8);
    Expected expected = Expected.of(corpus);
    expected.check(api, api.upload(corpus, ""));
    String held =
        api.upload(
            Files.writeString(folder.resolve("hard.cnf"), Workloads.pigeons(15).repeat(2)),
            "time-limit=1h");
    api.awaitState(held, "running");
    Cli.await("the run is closed", () -> api.run(held).getBoolean("closed"));

    admin.deleteTopics(topics()).all().get();

    api.awaitState(held, "done");
    assertThat(api.rows(held))
        .hasSize(2)
        .allMatch(row -> row.get("message").contains("topic was deleted"));
    expected.check(api, api.upload(corpus, ""));
    assertThat(api.get("/health")).contains("up");
  }

  @Test
  void resultsThatExpiredWhileTheAggregatorWasAwayBecomeUnknownRows() throws Exception {
    makeTopics(Map.of());
    String run;
    try (Rig first = new Rig(folder)) {
      Api api = first.start(options, Role.INGEST, Role.AGGREGATOR);
      run = api.upload(SAMPLE, "");
      Cli.await("the run is closed", () -> api.run(run).getBoolean("closed"));
    }
    rig.start(options, Role.WORKER);
    set("results", "retention.ms", "1");
    Cli.await("the result has expired", () -> offset("results", OffsetSpec.earliest()) > 0);

    JsonObject ended = rig.start(options, Role.AGGREGATOR).awaitState(run, "done");

    assertThat(ended.getJsonObject("verdicts").getLong("unknown")).isEqualTo(5000);
  }

  @Test
  void aRunCommandWhoseJobsAreLostEndsAndCanBeResumed() throws Exception {
    Path corpus = Files.writeString(folder.resolve("hard.cnf"), Workloads.pigeons(15).repeat(20));
    List<String> command =
        Cli.words(
            Cli.SCRIPT,
            "run",
            corpus,
            "--port",
            0,
            "--threads",
            1,
            "--time-limit",
            "1h",
            "--bootstrap-servers",
            broker.address(),
            "--topic-prefix",
            prefix,
            "--partitions",
            1);
    try (Launched run = new Launched(folder, Deployment.LIGHT, command)) {
      Api api = new Api(run.address());
      Cli.await("the run is closed", () -> api.get("/api/runs").contains("\"closed\":true"));

      admin.deleteTopics(topics()).all().get();

      Cli.Exit exit = run.exit();
      assertThat(exit.status()).isEqualTo(2);
      assertThat(exit.err()).contains("no longer in Kafka; the same command resumes it");
    }
    try (Launched again = new Launched(folder, Deployment.LIGHT, command)) {
      Api api = new Api(again.address());
      Cli.await(
          "the jobs are solved again", () -> api.metric("puzzlemill_worker_busy_threads") > 0);
      assertThat(again.err()).contains("Resuming run");
    }
  }

  @Test
  void aStoreOnTheWrongTopicsGivesUpNoRow() throws Exception {
    String run;
    try (Rig first = new Rig(folder)) {
      Api api = first.start(options, Role.INGEST, Role.AGGREGATOR);
      run = api.upload(SAMPLE, "");
      Cli.await("the run is closed", () -> api.run(run).getBoolean("closed"));
    }
    try (Rig wrong = new Rig(folder)) {
      Api api = wrong.start(options.with(Cluster.TOPIC_PREFIX, "mistyped"), Role.AGGREGATOR);
      assertThat(api.awaitState(run, "failed").getString("message")).contains("not in this Kafka");
    }

    Expected.of(SAMPLE).check(rig.start(options, Role.AGGREGATOR, Role.WORKER), run);
  }

  @Test
  void aBackupRestoredOnTheSameTopicsHasUnknownRowsForTheResultsThatCameAfterIt() throws Exception {
    makeTopics(Map.of());
    Path restored = Files.createDirectories(rig.store());
    List<String> runs = new ArrayList<>();
    try (Rig first = new Rig(folder.resolve("first"))) {
      Api api = first.start(options, Role.INGEST, Role.AGGREGATOR);
      runs.add(api.upload(SAMPLE, ""));
      Cli.await("the run is closed", () -> api.run(runs.get(0)).getBoolean("closed"));
      Cli.call("backup", restored.resolve("store.db"), "--data-dir", first.store());
      runs.add(api.upload(SAMPLE, ""));
      first.start(options, Role.WORKER);
      runs.forEach(run -> api.awaitState(run, "done"));
      Cli.await("the results have left Kafka", () -> offset("results", OffsetSpec.earliest()) >= 2);
    }

    Api api = rig.start(options, Role.AGGREGATOR, Role.WORKER);

    for (String run : runs) {
      assertThat(api.awaitState(run, "done").getJsonObject("verdicts").getLong("unknown"))
          .isEqualTo(5000);
    }
  }

  @Test
  void onTopicsWithTheBrokersDefaultsOnlyWhatDoesNotFitIsUnknown() throws Exception {
    makeTopics(Map.of());
    Path corpus = Files.createDirectory(folder.resolve("corpus"));
    Files.move(sampleTimes(4), corpus.resolve("1.txt"));
    Files.writeString(corpus.resolve("2-large-job.cnf"), Workloads.units(400_000));
    Files.writeString(corpus.resolve("3-large-result.cnf"), Workloads.units(LARGE_RESULT));
    Files.writeString(corpus.resolve("4-fits.cnf"), Workloads.units(1000));

    Cli.Exit exit =
        new Launched(
                folder,
                Deployment.LIGHT,
                Cli.words(
                    Cli.SCRIPT,
                    "run",
                    corpus,
                    "--port",
                    0,
                    "--output",
                    "-",
                    "--time-limit",
                    "10m",
                    "--bootstrap-servers",
                    broker.address(),
                    "--topic-prefix",
                    prefix))
            .exit();

    assertThat(exit.status()).as(exit.err()).isOne();
    assertThat(exit.err())
        .contains("max.message.bytes=1048588", "retention.ms=604800000", "not compact");
    List<Map<String, String>> rows = exit.rows();
    assertThat(rows.subList(0, 20_000)).noneMatch(row -> row.get("verdict").equals("unknown"));
    assertThat(rows.subList(20_000, rows.size()))
        .extracting(row -> row.get("verdict"))
        .containsExactly("unknown", "unknown", "unique");
    assertThat(rows.get(20_000).get("message"))
        .contains("the record is too large", "max.message.bytes");
    assertThat(rows.get(20_001).get("message")).contains("the result is too large");
    assertThat(rows.get(20_001).get("source")).endsWith("3-large-result.cnf");
  }

  /** Its job is just under a megabyte, and its solution takes the result over that. */
  private static final int LARGE_RESULT = 250_000;

  @Test
  void topicsThatTakeNoBatchAreRefusedAtTheStart() throws Exception {
    makeTopics(Map.of("max.message.bytes", "100000"));

    Cli.Exit exit =
        Cli.call(
            "ingest",
            "--port",
            0,
            "--bootstrap-servers",
            broker.address(),
            "--topic-prefix",
            prefix);

    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.err()).contains("max.message.bytes=100000").hasLineCount(1);
  }

  /** A quota holds the second dead letter up for minutes. */
  @Test
  void theStoreIsNotLockedWhileTheAggregatorWaitsForKafkaAndItIsNotHealthy() throws Exception {
    ClientQuotaEntity aggregator =
        new ClientQuotaEntity(Map.of(ClientQuotaEntity.CLIENT_ID, "aggregator"));
    admin
        .alterClientQuotas(
            List.of(
                new ClientQuotaAlteration(
                    aggregator,
                    List.of(new ClientQuotaAlteration.Op("producer_byte_rate", 1000.0)))))
        .all()
        .get();
    try {
      Api api = rig.start(options, Role.AGGREGATOR);
      Cluster cluster = rig.connect(options);
      try (KafkaProducer<String, byte[]> producer =
          cluster.producer("test", Duration.ofMinutes(1))) {
        for (int i = 0; i < 2; i++) {
          producer
              .send(new ProducerRecord<>(cluster.name(Topic.RESULTS), 0, "junk", new byte[500_000]))
              .get();
        }
      }
      Cli.await(
          "a complaint",
          () -> api.send("GET", "/health").body().contains("dead-letters does not take"));

      try (Connection db =
              DriverManager.getConnection(
                  "jdbc:sqlite:" + rig.store().resolve("store.db") + "?busy_timeout=2000");
          Statement sql = db.createStatement()) {
        assertThat(sql.executeUpdate("UPDATE store SET id = id")).isOne();
      }
    } finally {
      admin
          .alterClientQuotas(
              List.of(
                  new ClientQuotaAlteration(
                      aggregator,
                      List.of(new ClientQuotaAlteration.Op("producer_byte_rate", null)))))
          .all()
          .get();
    }
  }
}
