package org.puzzlemill.protocol;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.protocol.message.UndecodableException;
import org.puzzlemill.protocol.service.Loop;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Follows the runs topic, to know which runs there are and which are cancelled. */
public final class RunDirectory implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(RunDirectory.class);

  // Written by the following thread, read by any.
  private final Set<String> known = ConcurrentHashMap.newKeySet();
  private final Set<String> cancelled = ConcurrentHashMap.newKeySet();

  private final Loop loop;

  public RunDirectory(Cluster cluster, String client) {
    KafkaConsumer<String, byte[]> consumer = cluster.reader(client + "-runs");
    consumer.assign(List.of(new TopicPartition(cluster.name(Topic.RUNS), 0)));
    loop =
        Loop.start(
            client + "-runs",
            () -> consumer.poll(Loop.TICK).forEach(this::note),
            () -> consumer.close(CloseOptions.timeout(Duration.ZERO)));
  }

  public boolean isKnown(String run) {
    return known.contains(run);
  }

  public boolean isCancelled(String run) {
    return cancelled.contains(run);
  }

  /** Takes note of an event without waiting for it to come round on the topic. */
  public void note(RunEvent event) {
    known.add(event.run());
    if (event instanceof RunEvent.Cancelled) {
      cancelled.add(event.run());
    }
  }

  private void note(ConsumerRecord<String, byte[]> record) {
    try {
      note(RunEvent.decode(record.value()));
    } catch (UndecodableException e) {
      LOG.warn("Skipped offset {} of {}: {}", record.offset(), record.topic(), e.getMessage());
    }
  }

  @Override
  public void close() {
    loop.close();
  }
}
