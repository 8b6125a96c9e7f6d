package org.puzzlemill.aggregator;

import io.micrometer.core.instrument.binder.kafka.KafkaClientMetrics;
import java.time.Duration;
import java.util.Map;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Metrics;
import org.puzzlemill.protocol.ServiceLoop;

/** The consumer that feeds the {@link Collector}. Belongs to the collector's thread. */
final class KafkaSource implements Collector.Source, AutoCloseable {
  private final KafkaConsumer<String, byte[]> consumer;

  KafkaSource(Cluster cluster, Metrics metrics) {
    consumer = cluster.reader("aggregator");
    metrics.bindLater(() -> new KafkaClientMetrics(consumer));
  }

  @Override
  public ConsumerRecords<String, byte[]> poll(Map<TopicPartition, Long> restart) {
    if (!restart.isEmpty()) {
      consumer.assign(restart.keySet());
      // An offset outside the log is reset to the log's start by the consumer.
      restart.forEach(consumer::seek);
    }
    return consumer.poll(ServiceLoop.LONG_TICK);
  }

  /** Ends a poll's waiting. For any thread. */
  void wake() {
    consumer.wakeup();
  }

  @Override
  public void close() {
    consumer.close(CloseOptions.timeout(Duration.ZERO));
  }
}
