package org.puzzlemill.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.broker.EmbeddedBroker;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Metrics;
import org.puzzlemill.protocol.ServiceLoop;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.protocol.client.Sender;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.Job;
import org.puzzlemill.protocol.message.Outcome;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.solving.BlockSolver;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.formula.Formula;
import org.puzzlemill.storage.Locations;

/** A worker alone, on a real broker: jobs in, results and offsets out. Each test has its topics. */
@Tag("long")
class WorkerTest {
  private static final ConditionFactory SOON = await().atMost(Duration.ofMinutes(2));
  private static final Duration MAX_POLL_INTERVAL = Duration.ofSeconds(2);

  @TempDir static Path data;
  @TempDir Path folder;
  private static EmbeddedBroker broker;
  private final Metrics metrics = new Metrics();
  private final AtomicBoolean isBroken = new AtomicBoolean();
  private Cluster cluster;
  private Sender sender;
  private Worker worker;

  @BeforeAll
  static void startBroker() throws IOException {
    broker = EmbeddedBroker.start(data, "127.0.0.1", 0, Map.of());
  }

  @AfterAll
  static void stopBroker() throws IOException {
    broker.close();
  }

  @BeforeEach
  void connect() throws IOException {
    Path config =
        Files.writeString(
            folder.resolve("client"), "max.poll.interval.ms=" + MAX_POLL_INTERVAL.toMillis());
    cluster =
        Cluster.connect(
            Options.NONE
                .with(Cluster.BOOTSTRAP_SERVERS, broker.address())
                .with(Cluster.KAFKA_CONFIG, config.toString())
                .with(Cluster.TOPIC_PREFIX, folder.getFileName().toString())
                .with(Cluster.PARTITIONS, "1"),
            Duration.ofMinutes(1));
    sender = new Sender(cluster, metrics, "test", Duration.ofMinutes(1));
  }

  @AfterEach
  void close() {
    worker.close();
    sender.close(Duration.ZERO);
    cluster.close();
  }

  private void startWorker() {
    worker =
        new Worker(
            cluster,
            metrics,
            new Worker.Setup(
                "worker", 1, false, this::isNeeded, Locations.of(Options.NONE), this::solve));
  }

  private boolean isNeeded(String run) {
    if (run.equals("unlucky") && isBroken.get()) {
      throw new NoClassDefFoundError("a fault in the polling");
    }
    return true;
  }

  /** A formula's variable says what goes wrong with it. */
  private void solve(BlockSolver solver, Block block) {
    for (Row row : Row.allOf(block).toList()) {
      switch (((Formula) row.puzzle()).names().get(0)) {
        case "poison" -> throw new IllegalStateException("a fault in the solver");
        case "dawdle" -> ServiceLoop.pause(MAX_POLL_INTERVAL.multipliedBy(2));
        case "endless" -> ServiceLoop.pause(Duration.ofHours(1));
        default -> {}
      }
    }
    solver.solve(block);
  }

  private void publish(String run, long number, String... formulas) {
    Block block = new Block();
    Stream.of(formulas)
        .forEach(
            text ->
                Row.add(
                    block, new Entry("in", 1, "", new Entry.Parsed(Formula.parse(text), null))));
    sender.deliver(
        new BatchId(run, number, 1, formulas.length)
            .record(cluster.name(Topic.JOBS), 0, Job.encode(Options.NONE, block)));
  }

  private void fail(String run, String fingerprint) {
    sender.deliver(
        new RunEvent.RunStatus(
                run,
                RunEvent.Phase.FAILED,
                run,
                fingerprint,
                Options.NONE,
                Instant.EPOCH,
                0,
                "cut off")
            .toRecord(cluster));
  }

  /** Waits for so many records, and returns all that have come by then. */
  private List<ConsumerRecord<String, byte[]>> read(Topic topic, int count) {
    List<ConsumerRecord<String, byte[]>> all = new ArrayList<>();
    try (KafkaConsumer<String, byte[]> reader = cluster.reader("test")) {
      reader.assign(cluster.topics().partitions(topic));
      SOON.pollInSameThread()
          .until(
              () -> {
                reader.poll(ServiceLoop.TICK).forEach(all::add);
                return all.size() >= count;
              });
    }
    return all;
  }

  private List<String> solvedBatches(int count) {
    return read(Topic.RESULTS, count).stream().map(ConsumerRecord::key).toList();
  }

  private void awaitCommitted(long offset) {
    TopicPartition jobs = cluster.topics().partitions(Topic.JOBS).get(0);
    SOON.until(
        () ->
            cluster
                    .topics()
                    .offset(
                        jobs,
                        cluster
                            .await(
                                cluster
                                    .admin()
                                    .listConsumerGroupOffsets(cluster.workerGroup())
                                    .partitionsToOffsetAndMetadata())
                            .get(jobs))
                == offset);
  }

  private double busyThreads() {
    return metrics.registry().get("puzzlemill.worker.busy.threads").gauge().value();
  }

  @Test
  void anExceptionInOnePuzzleCostsThatPuzzleAlone() {
    startWorker();
    publish("run", 0, "a", "poison", "b || c");

    List<Row> rows =
        Row.allOf(Outcome.decode(read(Topic.RESULTS, 1).get(0).value()).unpack(1, new Block()))
            .toList();

    assertThat(rows)
        .extracting(row -> row.word(Fields.VERDICT))
        .containsExactly("unique", "unknown", "multiple");
    assertThat(rows.get(1).word(Fields.MESSAGE)).contains("a fault in the solver");
    assertThat(read(Topic.DEAD_LETTERS, 1).get(0).headers().lastHeader("cause").value())
        .asString(UTF_8)
        .contains("a fault in the solver");
  }

  @Test
  void aBatchMayTakeLongerThanThePollInterval() {
    startWorker();
    publish("run", 0, "a");
    awaitCommitted(1);
    List<String> members = members();

    publish("run", 1, "dawdle");

    awaitCommitted(2);
    assertThat(solvedBatches(2)).containsExactly("run/0", "run/1");
    assertThat(members()).hasSize(1).isEqualTo(members);
  }

  private List<String> members() {
    return cluster
        .await(cluster.admin().describeConsumerGroups(List.of(cluster.workerGroup())).all())
        .get(cluster.workerGroup())
        .members()
        .stream()
        .map(member -> member.consumerId())
        .toList();
  }

  @Test
  void aFailedUploadsJobsAreStoppedAndSkippedButNotThoseOfARunThatCanResume() {
    fail("resumed", "its files");
    IntStream.range(0, 5).forEach(number -> publish("upload", number, "endless"));
    publish("resumed", 0, "a");
    startWorker();
    SOON.until(() -> busyThreads() == 1);

    fail("upload", "");

    awaitCommitted(6);
    assertThat(solvedBatches(1)).containsExactly("resumed/0");
  }

  @Test
  void anErrorInThePollingShowsInTheHealthAndSkipsNoJob() {
    isBroken.set(true);
    publish("unlucky", 0, "a");
    publish("next", 0, "a");
    startWorker();
    SOON.until(() -> worker.problem().orElse("").contains("a fault in the polling"));

    isBroken.set(false);

    assertThat(solvedBatches(2)).contains("unlucky/0", "next/0");
    SOON.until(() -> worker.problem().isEmpty());
  }

  @Test
  void anOffsetOfAnEarlierTopicSkipsNoJob() {
    IntStream.range(0, 3).forEach(number -> publish("run", number, "a"));
    Map<TopicPartition, OffsetAndMetadata> stale =
        Map.of(
            cluster.topics().partitions(Topic.JOBS).get(0),
            new OffsetAndMetadata(2, "another-topics-id"));
    SOON.ignoreExceptions()
        .untilAsserted(
            () ->
                cluster.await(
                    cluster.admin().alterConsumerGroupOffsets(cluster.workerGroup(), stale).all()));

    startWorker();

    assertThat(solvedBatches(3)).containsExactly("run/0", "run/1", "run/2");
  }
}
