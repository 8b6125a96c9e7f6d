package org.puzzlemill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.Job;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.solver.block.Block;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.corpus.Entry;
import org.puzzlemill.solver.corpus.Row;
import org.puzzlemill.solver.formula.Formula;

/** What the services promise about bad messages, bad callers and competing runs. */
abstract class TroubleContract extends InProcess {
  private static final String BUSY = "puzzlemill_worker_busy_threads";

  private List<String> deadLetterCauses() {
    try (KafkaConsumer<String, byte[]> reader = cluster.reader("test")) {
      TopicPartition letters = new TopicPartition(cluster.name(Topic.DEAD_LETTERS), 0);
      reader.assign(List.of(letters));
      List<String> causes = new ArrayList<>();
      for (long end = reader.endOffsets(List.of(letters)).get(letters);
          reader.position(letters) < end; ) {
        reader
            .poll(Duration.ofSeconds(1))
            .forEach(
                letter ->
                    causes.add(new String(letter.headers().lastHeader("cause").value(), UTF_8)));
      }
      return causes;
    }
  }

  @ParameterizedTest
  @CsvSource({
    "JOBS, 1, damaged",
    "JOBS, 2, damaged",
    "JOBS, 77, format version 77",
    "RESULTS, 1, damaged",
    "RESULTS, 2, damaged",
    "RESULTS, 78, format version 78"
  })
  void anUnreadableMessageBecomesUnknownRowsAndBlocksNothing(
      Topic topic, byte version, String cause) {
    String run = "bad-" + topic + version;
    Block good =
        Row.add(new Block(), new Entry("in", 4, "", new Entry.Parsed(Formula.parse("a"), null)))
            .block();
    int letters = deadLetterCauses().size();
    try (KafkaProducer<String, byte[]> producer = cluster.producer("test", Duration.ofMinutes(1))) {
      Stream.of(
              new RunEvent.Notice(
                      run, RunEvent.Phase.CLOSED, run, "", Options.NONE, Instant.now(), 4, "")
                  .toRecord(cluster),
              new ProducerRecord<String, byte[]>(
                  cluster.name(topic), 0, "a stranger's record", new byte[] {1}),
              new BatchId(run, 0, 1, 3)
                  .record(cluster.name(topic), 0, new byte[] {version, 2, 3, 4, 5, 6}),
              new BatchId(run, 1, 4, 1)
                  .record(cluster.name(Topic.JOBS), 0, Job.encode(Options.NONE, good)))
          .forEach(record -> Cluster.awaitDelivery(producer.send(record)));
    }

    api.awaitState(run, "done");

    assertThat(api.rows(run))
        .extracting(row -> row.get("verdict"))
        .containsExactly("unknown", "unknown", "unknown", "unique");
    assertThat(api.rows(run).get(2).get("message")).contains(cause);
    Cli.await("two dead letters", () -> deadLetterCauses().size() == letters + 2);
    assertThat(deadLetterCauses().subList(letters, letters + 2))
        .anyMatch(letter -> letter.contains(cause));
  }

  @Test
  void anExceptionInOnePuzzleCostsThatPuzzleAlone() throws IOException {
    Path corpus =
        write(
            Stream.of("a", POISON, "b || c")
                .map(text -> "{\"puzzle\": \"" + text + "\"}\n")
                .collect(joining()));

    String run = api.upload(corpus, "kind=formula");

    api.awaitState(run, "done");
    assertThat(api.rows(run))
        .extracting(row -> row.get("verdict"))
        .containsExactly("unique", "unknown", "multiple");
    assertThat(api.rows(run).get(1).get("message")).contains("a fault in the solver");
    Cli.await(
        "a dead letter",
        () ->
            deadLetterCauses().stream().anyMatch(cause -> cause.contains("a fault in the solver")));
  }

  @Test
  void aBatchMayTakeLongerThanThePollInterval() throws IOException {
    Path corpus = write(DAWDLE + " && b");
    Set<String> members = members();

    Expected.of(corpus).check(api, api.upload(corpus, ""));

    assertThat(members()).isEqualTo(members);
  }

  @Test
  void aSmallRunOvertakesAnEndlessOneAndCancellingStopsTheWork() throws IOException {
    String endless = api.upload(write(Workloads.pigeons(15).repeat(30)), "time-limit=1h");
    Cli.await("busy threads", () -> api.metric(BUSY) >= 1);

    Expected.of(Cli.fixture("sample.txt")).check(api, api.upload(Cli.fixture("sample.txt"), ""));
    assertThat(api.send("POST", "/api/runs/" + endless + "/cancel").statusCode()).isEqualTo(202);

    Cli.await(
        "no thread is solving",
        () ->
            Thread.getAllStackTraces().values().stream()
                    .flatMap(Arrays::stream)
                    .noneMatch(frame -> frame.getClassName().startsWith("org.sat4j"))
                && api.metric(BUSY) == 0);
    assertThat(api.awaitState(endless, "cancelled").getLong("stored")).isZero();
  }

  @Test
  void anUploadThatBreaksOffFails() throws IOException {
    String run;
    try (OpenUpload upload = new OpenUpload(api, "broken")) {
      run = upload.awaitRun(api);
    }

    assertThat(api.awaitState(run, "failed").getString("message")).contains("broke off");
  }

  @Test
  void fiftyUploadsAtOnceAreServedOrToldToComeBack() throws IOException {
    List<OpenUpload> slow = new ArrayList<>();
    for (int i = 0; i < 14; i++) {
      slow.add(new OpenUpload(api, "slow"));
    }
    Cli.await(
        "the slow uploads are in", () -> api.metric("puzzlemill_ingest_uploads") == slow.size());
    byte[] body = Files.readAllBytes(Cli.fixture("sample.txt"));
    ExecutorService callers = Executors.newCachedThreadPool();
    List<HttpResponse<String>> answers =
        IntStream.range(0, 36)
            .mapToObj(
                i ->
                    CompletableFuture.supplyAsync(
                        () -> api.send("POST", "/api/runs", body), callers))
            .toList()
            .stream()
            .map(CompletableFuture::join)
            .toList();
    callers.shutdown();

    assertThat(answers).extracting(HttpResponse::statusCode).contains(202).isSubsetOf(202, 429);
    for (OpenUpload upload : slow) {
      try (upload) {
        assertThat(upload.finish()).isEqualTo(202);
      }
    }
    answers.stream()
        .filter(answer -> answer.statusCode() == 202)
        .forEach(
            answer ->
                assertThat(
                        api.awaitState(new JsonObject(answer.body()).getString("id"), "done")
                            .getLong("stored"))
                    .isEqualTo(5000));
  }

  @Test
  void anUploadOverTheLimitIsRefused() throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(("#".repeat(999) + "\n").repeat(22_000).getBytes(UTF_8));
    }

    assertThat(api.send("POST", "/api/runs", packed.toByteArray()).statusCode()).isEqualTo(413);
  }

  @ParameterizedTest
  @CsvSource({
    "GET, /api/runs",
    "POST, /api/runs",
    "POST, /api/runs/x/cancel",
    "DELETE, /api/runs/x"
  })
  void anotherSitesPageIsRefused(String method, String path) {
    assertThat(api.send(method, path, "Origin", "http://elsewhere.example").statusCode())
        .isEqualTo(403);
    assertThat(api.send(method, path, "Origin", "null").statusCode()).isEqualTo(403);
    assertThat(
            api.send(method, path, "Sec-Fetch-Site", "same-site", "Sec-Fetch-Mode", "navigate")
                .statusCode())
        .isEqualTo(403);
    assertThat(api.send(method, path, "Origin", api.base()).statusCode()).isNotEqualTo(403);
  }

  @ParameterizedTest
  @CsvSource({"elsewhere.example, 403", "127.0.0.1.elsewhere.example, 403", "localhost:1, 200"})
  void aForeignHostHeaderIsRefused(String host, int status) throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), api.port())) {
      socket
          .getOutputStream()
          .write(("GET /api/runs HTTP/1.1\r\nHost: " + host + "\r\n\r\n").getBytes(UTF_8));

      assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8)).endsWith(" " + status);
    }
  }
}
