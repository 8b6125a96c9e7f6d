package org.puzzlemill.ingest;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.KafkaException;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.RunDirectory;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.Job;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.protocol.message.RunEvent.Phase;
import org.puzzlemill.protocol.service.HttpError;
import org.puzzlemill.solver.analysis.Plan;
import org.puzzlemill.solver.block.Block;
import org.slf4j.LoggerFactory;

/** One run on its way to Kafka. Its reading thread drives it; the heartbeat's shows it alive. */
final class Publication {
  /** Enough for a small run to finish, and for a large one to show its first results. */
  private static final int FIRST_BATCHES = 4;

  /** Unacknowledged batches. Keeping them few leaves room in the producer for other uploads. */
  private static final int WINDOW = 4;

  private final Cluster cluster;
  private final KafkaProducer<String, byte[]> producer;
  private final RunDirectory runs;
  private final Submission submission;
  private final Instant started = Instant.now();
  private final Queue<Future<?>> unacknowledged = new ArrayDeque<>();
  private final AtomicLong total = new AtomicLong();
  private long batches;

  /** Guarded by this, so that no sign of life can follow the last word. */
  private Phase phase = Phase.OPEN;

  Publication(
      Cluster cluster,
      KafkaProducer<String, byte[]> producer,
      RunDirectory runs,
      Submission submission) {
    this.cluster = cluster;
    this.producer = producer;
    this.runs = runs;
    this.submission = submission;
  }

  void open() {
    unacknowledged.add(announce(Phase.OPEN, ""));
  }

  /** Returns the number of records so far. */
  long add(Block block, Plan plan) {
    if (runs.isCancelled(submission.run())) {
      throw new HttpError(409, "the run was cancelled");
    }
    long number = batches++;
    if (!submission.isStored().test(number)) {
      String topic = cluster.name(number < FIRST_BATCHES ? Topic.FIRST_JOBS : Topic.JOBS);
      int partition =
          Math.floorMod(submission.run().hashCode() + number, producer.partitionsFor(topic).size());
      BatchId id = new BatchId(submission.run(), number, block.firstIndex(), block.size());
      unacknowledged.add(
          producer.send(id.record(topic, partition, Job.encode(plan.options(), block))));
      drainTo(WINDOW);
    }
    return total.addAndGet(block.size());
  }

  void close() {
    drainTo(0);
    Cluster.awaitDelivery(announce(Phase.CLOSED, ""));
  }

  /** If Kafka cannot even be told this, the aggregator concludes it from the silence. */
  void fail(String cause) {
    try {
      announce(Phase.FAILED, cause).get(2, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (ExecutionException | TimeoutException | KafkaException | IllegalStateException e) {
      LoggerFactory.getLogger(Publication.class).debug("Could not announce a failure", e);
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Another follows in a second.
  synchronized void signOfLife() {
    if (phase == Phase.OPEN) {
      announce(Phase.OPEN, "");
    }
  }

  private synchronized Future<?> announce(Phase next, String message) {
    phase = next;
    RunEvent notice =
        new RunEvent.Notice(
            submission.run(),
            next,
            submission.name(),
            submission.fingerprint(),
            submission.options(),
            started,
            total.get(),
            message);
    runs.note(notice);
    return producer.send(notice.toRecord(cluster));
  }

  private void drainTo(int window) {
    while (unacknowledged.size() > window) {
      Cluster.awaitDelivery(unacknowledged.remove());
    }
  }
}
