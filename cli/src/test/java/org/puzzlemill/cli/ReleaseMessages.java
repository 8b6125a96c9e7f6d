package org.puzzlemill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.json.JsonObject;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.puzzlemill.protocol.Cluster;

/** The raw records that the first release's ingest and worker wrote for one run of six batches. */
final class ReleaseMessages implements AutoCloseable {
  static final String TOPIC_PREFIX = "release";

  private static final List<JsonObject> RECORDS =
      Release.read("messages.jsonl").lines().map(JsonObject::new).toList();

  /** A notice's key is its run. */
  static final String RUN = RECORDS.get(0).getString("key");

  private final KafkaProducer<String, byte[]> producer;

  ReleaseMessages(Cluster cluster) {
    producer = cluster.producer("release", Duration.ofMinutes(1));
  }

  void publishNotices() {
    publish("runs", RUN);
  }

  void publishResults(int... batches) {
    for (int batch : batches) {
      publish("results", RUN + "/" + batch);
    }
  }

  /** Each goes to the one of the two job topics that the release chose. */
  void publishJobs(int... batches) {
    for (int batch : batches) {
      publish("jobs", RUN + "/" + batch);
    }
  }

  private void publish(String topicEnding, String key) {
    RECORDS.stream()
        .filter(saved -> saved.getString("topic").endsWith(topicEnding))
        .filter(saved -> saved.getString("key").equals(key))
        .forEach(saved -> Cluster.awaitDelivery(producer.send(toRecord(saved))));
  }

  private static ProducerRecord<String, byte[]> toRecord(JsonObject saved) {
    ProducerRecord<String, byte[]> record =
        new ProducerRecord<>(
            saved.getString("topic"),
            saved.getInteger("partition"),
            saved.getString("key"),
            Base64.getDecoder().decode(saved.getString("value")));
    JsonObject headers = saved.getJsonObject("headers");
    for (String name : headers.fieldNames()) {
      record.headers().add(name, headers.getString(name).getBytes(UTF_8));
    }
    return record;
  }

  @Override
  public void close() {
    producer.close();
  }
}
