package org.puzzlemill.protocol.client;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.ServiceLoop;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.protocol.UnavailableException;
import org.puzzlemill.protocol.message.RunAttempt;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.protocol.message.UndecodableException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Follows the runs topic, to know which runs there are and which are stopped. */
public final class RunDirectory implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(RunDirectory.class);

  // Written by the following thread, read by any.
  private final Set<String> known = ConcurrentHashMap.newKeySet();
  private final Map<String, String> stopped = new ConcurrentHashMap<>();
  private final Map<String, Long> latestAttempts = new ConcurrentHashMap<>();
  private final Set<RunAttempt> failedAttempts = ConcurrentHashMap.newKeySet();
  private final CountDownLatch caughtUp = new CountDownLatch(1);
  private final Semaphore news = new Semaphore(0);

  private final Cluster cluster;
  private final KafkaConsumer<String, byte[]> consumer;
  private final ServiceLoop loop;

  /** The id of the topic that has been read without a gap. */
  private String followed = "";

  /** Where the topic ended when it was first looked at. */
  private long firstEnd;

  public RunDirectory(Cluster cluster, String client) {
    this.cluster = cluster;
    consumer = cluster.follower(client + "-runs");
    loop =
        ServiceLoop.start(
            client + "-runs",
            this::step,
            consumer::wakeup,
            () -> consumer.close(CloseOptions.timeout(Duration.ZERO)));
  }

  private void step() {
    String topic = cluster.topics().id(Topic.RUNS);
    TopicPartition only = new TopicPartition(cluster.name(Topic.RUNS), 0);
    if (!topic.equals(followed)) {
      consumer.assign(List.of(only));
      consumer.seekToBeginning(List.of(only));
      firstEnd = consumer.endOffsets(List.of(only)).getOrDefault(only, 0L);
    }
    followed = "";
    if (caughtUp.getCount() > 0 && consumer.position(only) >= firstEnd) {
      caughtUp.countDown();
    }
    consumer.poll(ServiceLoop.LONG_TICK).forEach(this::note);
    followed = topic;
  }

  /** Returns once all is known that the topic had at the start. */
  public void awaitCaughtUp(Duration patience) {
    if (!ServiceLoop.await(caughtUp, patience) || Thread.currentThread().isInterrupted()) {
      throw new UnavailableException(
          "the topic " + cluster.name(Topic.RUNS) + " was not read to its end");
    }
  }

  /** Whether an attempt has failed or been taken over from, or its run is stopped. */
  public boolean isOver(RunAttempt attempt) {
    return stopped.containsKey(attempt.run())
        || failedAttempts.contains(attempt)
        || attempt.number() < latestAttempt(attempt.run());
  }

  public boolean hasLiveAttempt(String run) {
    return latestAttempt(run) > 0 && !isOver(new RunAttempt(run, latestAttempt(run)));
  }

  /** Its number, or 0 if the run is not known to be one by splits. */
  public long latestAttempt(String run) {
    return latestAttempts.getOrDefault(run, 0L);
  }

  public boolean isKnown(String run) {
    return known.contains(run);
  }

  /** Why no more work is to be done on a run: it was cancelled, or it failed for good. */
  public Optional<String> whyStopped(String run) {
    return Optional.ofNullable(stopped.get(run));
  }

  /** Returns true at once if there has been an event since the last call, or when one comes. */
  public boolean awaitNews(Duration patience) {
    return ServiceLoop.await(news, patience);
  }

  /** Takes note of an event without waiting for it to come round on the topic. */
  public void note(RunEvent event) {
    known.add(event.run());
    if (!(event instanceof RunEvent.RunStatus status)) {
      stopped.putIfAbsent(event.run(), "the run was cancelled");
    } else if (status.phase() == RunEvent.Phase.FAILED && status.fingerprint().isEmpty()) {
      stopped.putIfAbsent(event.run(), "the run has failed: " + status.message());
    } else if (status.isBySplits()) {
      latestAttempts.merge(event.run(), status.attempt().number(), Math::max);
      if (status.phase() == RunEvent.Phase.FAILED) {
        failedAttempts.add(status.attempt());
      }
    }
    wake();
  }

  /** Ends the waiting for news. */
  public void wake() {
    if (news.availablePermits() == 0) {
      news.release();
    }
  }

  private void note(ConsumerRecord<String, byte[]> record) {
    try {
      note(RunEvent.decode(record.value()));
    } catch (UndecodableException e) {
      LOG.warn("Skipped offset {} of {}: {}", record.offset(), record.topic(), e.getMessage());
    }
  }

  public Optional<String> problem() {
    return loop.problem();
  }

  @Override
  public void close() {
    loop.close();
  }
}
