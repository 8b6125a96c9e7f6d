package org.puzzlemill.ingest;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.kafka.common.TopicPartition;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.client.RunDirectory;
import org.puzzlemill.protocol.client.Sender;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.Job;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.protocol.message.RunEvent.Phase;
import org.puzzlemill.protocol.service.HttpError;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.block.Block;

/**
 * One run on its way to Kafka. Its reading thread drives it; the heartbeat's shows it alive.
 * Statuses go out one after another on the herald's thread, since sending blocks while Kafka is
 * away.
 */
final class Publication {

  /** Unacknowledged batches. Keeping them few leaves room in the producer for other uploads. */
  private static final int WINDOW = 4;

  private final Cluster cluster;
  private final Sender sender;
  private final Executor herald;
  private final RunDirectory runs;
  private final Submission submission;
  private final Instant started = Instant.now();
  private final Queue<CompletableFuture<?>> unacknowledged = new ArrayDeque<>();
  private final AtomicLong total = new AtomicLong();
  private long batches;

  /** Kafka needs no further status. Set by the reading or the closing thread, read by any. */
  private volatile boolean isOver;

  // Guarded by this, so that no sign of life can follow the last word.
  private Phase phase = Phase.OPEN;
  private String message = "";
  private CompletableFuture<?> lastWord = CompletableFuture.completedFuture(null);

  Publication(
      Cluster cluster, Sender sender, Executor herald, RunDirectory runs, Submission submission) {
    this.cluster = cluster;
    this.sender = sender;
    this.herald = herald;
    this.runs = runs;
    this.submission = submission;
  }

  void open() {
    await(announce(Phase.OPEN, ""));
  }

  /** Returns the number of records so far. */
  long add(Block block, Plan plan) {
    checkWanted();
    long number = batches++;
    if (!submission.isStored().test(number)) {
      TopicPartition next = cluster.topics().forJob(submission.run(), number);
      BatchId id = new BatchId(submission.run(), number, block.firstIndex(), block.size());
      unacknowledged.add(
          sender.send(
              id.record(next.topic(), next.partition(), Job.encode(plan.options(), block))));
      drainTo(WINDOW);
    }
    return total.addAndGet(block.size());
  }

  void close() {
    drainTo(0);
    checkWanted();
    await(announce(Phase.CLOSED, ""));
    isOver = true;
  }

  private void checkWanted() {
    runs.whyStopped(submission.run())
        .ifPresent(
            cause -> {
              throw new HttpError(409, cause);
            });
  }

  /** Does nothing if the run has had its last word. Returns at once, with that word's delivery. */
  synchronized CompletableFuture<?> fail(String cause) {
    return isOver || phase == Phase.FAILED ? lastWord : announce(Phase.FAILED, cause);
  }

  /**
   * For an ingest that is closing. An upload fails. A command's run is left unfinished, as it would
   * be if the process were killed.
   */
  synchronized CompletableFuture<?> stop() {
    if (!submission.fingerprint().isEmpty()) {
      isOver = true;
    }
    return fail("ingest was stopped");
  }

  /**
   * Shows an open run alive, and tells of a failure until Kafka has heard. Returns true when no
   * more needs to be said.
   */
  @SuppressWarnings("FutureReturnValueIgnored") // The next call looks at it.
  synchronized boolean repeatLastWord() {
    if (phase == Phase.CLOSED || !lastWord.isDone()) {
      return isOver;
    }
    if (phase == Phase.FAILED && !lastWord.isCompletedExceptionally()) {
      return true;
    }
    announce(phase, message);
    return false;
  }

  private synchronized CompletableFuture<?> announce(Phase next, String cause) {
    phase = next;
    message = cause;
    RunEvent status =
        new RunEvent.RunStatus(
            submission.run(),
            next,
            submission.name(),
            submission.fingerprint(),
            submission.options(),
            started,
            total.get(),
            message);
    runs.note(status);
    lastWord =
        lastWord
            .handle((sent, failure) -> status.toRecord(cluster))
            .thenComposeAsync(sender::send, herald);
    return lastWord;
  }

  private void drainTo(int window) {
    unacknowledged.stream()
        .filter(CompletableFuture::isCompletedExceptionally)
        .forEach(Publication::await);
    while (unacknowledged.size() > window) {
      await(unacknowledged.remove());
    }
  }

  private static void await(CompletableFuture<?> delivery) {
    Cluster.awaitDelivery(delivery, Ingest.PATIENCE);
  }
}
