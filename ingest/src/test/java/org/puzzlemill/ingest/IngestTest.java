package org.puzzlemill.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.vertx.core.json.JsonObject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.broker.EmbeddedBroker;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Metrics;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.protocol.message.RunEvent.Phase;
import org.puzzlemill.protocol.message.RunEvent.RunStatus;
import org.puzzlemill.protocol.service.Endpoint;
import org.puzzlemill.protocol.service.WebServer;
import org.puzzlemill.solver.core.Options;

/** Ingest alone, on a real broker: what it answers, and what it leaves in Kafka. */
class IngestTest {
  private static final ConditionFactory SOON = await().atMost(Duration.ofMinutes(2));
  private static final HttpClient HTTP = Endpoint.client(Options.NONE);
  private static final String SUDOKU = ".2.434.22.....23\n";

  /** Several batches. */
  private static final byte[] CORPUS = SUDOKU.repeat(5000).getBytes(UTF_8);

  @TempDir static Path folder;
  private static Running shared;

  /** An ingest with a broker of its own. */
  private static final class Running implements AutoCloseable {
    final EmbeddedBroker broker;
    final Cluster cluster;
    final Metrics metrics = new Metrics();
    final Ingest ingest;
    final WebServer server;

    Running(Path data) throws IOException {
      broker = EmbeddedBroker.start(data, "127.0.0.1", 0, Map.of());
      Options options =
          Options.NONE
              .with(Cluster.BOOTSTRAP_SERVERS, broker.address())
              .with(Cluster.PARTITIONS, "2")
              .with(Ingest.MAX_UPLOAD, "20");
      cluster = Cluster.connect(options, Duration.ofMinutes(1));
      ingest = new Ingest(cluster, metrics, options);
      server = new WebServer(options, 0, false);
      server.serve(cluster, metrics, List.of(ingest));
    }

    CompletableFuture<HttpResponse<String>> post(String path, byte[] body) {
      return HTTP.sendAsync(
          HttpRequest.newBuilder(URI.create(server.url() + path))
              .POST(BodyPublishers.ofByteArray(body))
              .build(),
          HttpResponse.BodyHandlers.ofString());
    }

    /** An upload that has sent all but its last byte. */
    Socket open(String name) throws IOException {
      Socket socket =
          new Socket(InetAddress.getLoopbackAddress(), URI.create(server.url()).getPort());
      String head =
          "POST /api/runs?name="
              + name
              + " HTTP/1.1\r\nHost: localhost\r\nContent-Length: "
              + (CORPUS.length + 1)
              + "\r\n\r\n";
      socket.getOutputStream().write(head.getBytes(UTF_8));
      socket.getOutputStream().write(CORPUS);
      return socket;
    }

    double uploads() {
      return metrics.registry().get("puzzlemill.ingest.uploads").gauge().value();
    }

    @Override
    public void close() throws IOException {
      server.close();
      ingest.close();
      cluster.close();
      broker.close();
    }
  }

  @BeforeAll
  static void start() throws IOException {
    shared = new Running(folder.resolve("shared"));
  }

  @AfterAll
  static void stop() throws IOException {
    shared.close();
  }

  private static int finish(Socket upload) throws IOException {
    try (upload) {
      upload.getOutputStream().write('\n');
      return Integer.parseInt(
          new String(upload.getInputStream().readNBytes(12), UTF_8).substring(9));
    }
  }

  private static List<ConsumerRecord<String, byte[]>> records(Topic... topics) {
    List<TopicPartition> partitions = shared.cluster.topics().partitions(topics);
    List<ConsumerRecord<String, byte[]>> all = new ArrayList<>();
    KafkaConsumer<String, byte[]> reader = shared.cluster.reader("test");
    reader.assign(partitions);
    Map<TopicPartition, Long> ends = reader.endOffsets(partitions);
    while (partitions.stream()
        .anyMatch(partition -> reader.position(partition) < ends.get(partition))) {
      reader.poll(Duration.ofSeconds(1)).forEach(all::add);
    }
    reader.close(CloseOptions.timeout(Duration.ZERO));
    return all;
  }

  private static RunStatus awaitStatus(String name, Phase phase) {
    return SOON.until(
            () ->
                records(Topic.RUNS).stream()
                    .map(record -> RunEvent.decode(record.value()))
                    .filter(RunStatus.class::isInstance)
                    .map(RunStatus.class::cast)
                    .filter(status -> status.name().equals(name) && status.phase() == phase)
                    .findFirst(),
            Optional::isPresent)
        .orElseThrow();
  }

  private static Map<String, Integer> recordsByRun() {
    return records(Topic.JOBS, Topic.FIRST_JOBS).stream()
        .map(record -> BatchId.of(record).orElseThrow())
        .collect(toMap(BatchId::run, BatchId::count, Integer::sum));
  }

  @Test
  void theReceiptHasItsFieldsInOrderAndKafkaHasEveryRecord() {
    HttpResponse<String> answer = shared.post("/api/runs?name=whole", CORPUS).join();

    String run = awaitStatus("whole", Phase.CLOSED).run();
    assertThat(answer.statusCode()).isEqualTo(202);
    assertThat(answer.body()).isEqualTo("{\"id\":\"" + run + "\",\"total\":5000}");
    assertThat(recordsByRun()).containsEntry(run, 5000);
  }

  @Test
  void anUploadThatBreaksOffFails() throws IOException {
    Socket upload = shared.open("broken");
    awaitStatus("broken", Phase.OPEN);
    upload.close();

    assertThat(awaitStatus("broken", Phase.FAILED).message()).contains("broke off");
  }

  @Test
  void anUploadThatIsCancelledIsNotAccepted() throws IOException {
    Socket upload = shared.open("doomed");
    String run = awaitStatus("doomed", Phase.OPEN).run();

    assertThat(shared.post("/api/runs/" + run + "/cancel", new byte[0]).join().statusCode())
        .isEqualTo(202);

    assertThat(finish(upload)).isEqualTo(409);
  }

  @Tag("long")
  @Test
  void fiftyUploadsAtOnceAreServedOrToldToComeBack() throws IOException {
    List<Socket> slow = new ArrayList<>();
    for (int i = 0; i < 14; i++) {
      slow.add(shared.open("slow"));
    }
    SOON.until(() -> shared.uploads() == slow.size());

    List<HttpResponse<String>> answers =
        IntStream.range(0, 36).mapToObj(i -> shared.post("/api/runs", CORPUS)).toList().stream()
            .map(CompletableFuture::join)
            .toList();

    assertThat(answers).extracting(HttpResponse::statusCode).contains(202).isSubsetOf(202, 429);
    for (Socket upload : slow) {
      assertThat(finish(upload)).isEqualTo(202);
    }
    Map<String, Integer> published = recordsByRun();
    assertThat(answers)
        .filteredOn(answer -> answer.statusCode() == 202)
        .allSatisfy(
            answer ->
                assertThat(published)
                    .containsEntry(new JsonObject(answer.body()).getString("id"), 5000));
  }

  @Test
  void anUploadOverTheLimitIsRefused() throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(("#".repeat(999) + "\n").repeat(22_000).getBytes(UTF_8));
    }

    assertThat(shared.post("/api/runs", packed.toByteArray()).join().statusCode()).isEqualTo(413);
  }

  @Tag("long")
  @Test
  void withoutKafkaANewUploadAndOneUnderWayGet503() throws IOException {
    try (Running alone = new Running(folder.resolve("alone"))) {
      Socket underWay = alone.open("early");
      SOON.until(
          () -> alone.metrics.registry().get("puzzlemill.ingest.records").counter().count() > 0);
      alone.broker.close();

      CompletableFuture<HttpResponse<String>> late = alone.post("/api/runs", CORPUS);

      assertThat(finish(underWay)).isEqualTo(503);
      assertThat(late.join().statusCode()).isEqualTo(503);
      assertThat(late.join().body()).contains("no Kafka broker answers");
    }
  }
}
