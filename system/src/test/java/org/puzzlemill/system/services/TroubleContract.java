package org.puzzlemill.system.services;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.Job;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.formula.Formula;
import org.puzzlemill.system.Expected;
import org.puzzlemill.system.OpenUpload;
import org.puzzlemill.system.Workloads;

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
              new RunEvent.RunStatus(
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
  void theJobsOfAnUploadThatIsRefusedHalfWayAreSkipped() throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(Workloads.pigeons(15).repeat(400).getBytes(UTF_8));
    }
    byte[] cutOff = Arrays.copyOf(packed.toByteArray(), packed.size() - 100);
    double before = api.metric("puzzlemill_ingest_records_total");

    assertThat(api.send("POST", "/api/runs?time-limit=1h", cutOff).statusCode()).isEqualTo(400);

    assertThat(api.metric("puzzlemill_ingest_records_total")).isGreaterThan(before + 10);
    Path later = sampleTimes(12, "");
    Expected.of(later).check(api, api.upload(later, ""));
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
