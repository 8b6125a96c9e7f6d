package org.puzzlemill.aggregator.splits;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.protocol.client.Sender;
import org.puzzlemill.protocol.message.RunAttempt;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.splits.message.SplitJob;
import org.puzzlemill.splits.message.SplitRecords;

/** The {@link Dispatcher}'s way to the workers. */
public record KafkaMail(Cluster cluster, Sender sender) implements Dispatcher.Mail {
  /** Jobs that Kafka has not yet acknowledged. */
  private static final int WINDOW = 256;

  @Override
  public String topics() {
    return Stream.of(Topic.JOBS, Topic.FIRST_JOBS, Topic.RESULTS)
        .map(cluster.topics()::id)
        .collect(joining(" "));
  }

  @Override
  public void send(RunAttempt attempt, Stream<SplitJob> jobs) {
    Queue<CompletableFuture<?>> unacknowledged = new ArrayDeque<>();
    long number = 0;
    for (Iterator<SplitJob> each = jobs.iterator(); each.hasNext(); number++) {
      TopicPartition next = cluster.topics().forJob(attempt.run(), number);
      unacknowledged.add(
          sender.send(
              SplitRecords.of(next.topic(), next.partition(), attempt, each.next().encode())));
      if (unacknowledged.size() > WINDOW) {
        Cluster.awaitDelivery(unacknowledged.remove());
      }
    }
    unacknowledged.forEach(Cluster::awaitDelivery);
  }

  @Override
  public void publish(RunEvent event) {
    sender.deliver(event.toRecord(cluster));
  }
}
