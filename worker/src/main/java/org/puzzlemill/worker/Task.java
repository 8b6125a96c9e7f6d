package org.puzzlemill.worker;

import java.util.Optional;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.RunAttempt;
import org.puzzlemill.splits.message.SplitRecords;

/**
 * A job record in a worker's hands. The polling thread makes and abandons it, a solving thread runs
 * it, and the producer's thread finishes it.
 */
final class Task {
  private final ConsumerRecord<String, byte[]> record;
  private final Optional<BatchId> id;
  private final Optional<RunAttempt> attempt;
  private final boolean urgent;

  // Guarded by this, so that an interrupt can only reach the thread while it works on this task.
  private @Nullable Thread runner;
  private boolean abandoned;

  private volatile boolean finished;

  Task(ConsumerRecord<String, byte[]> record, boolean urgent) {
    this.record = record;
    this.id = BatchId.of(record);
    this.attempt = SplitRecords.attemptOf(record);
    this.urgent = urgent;
  }

  ConsumerRecord<String, byte[]> record() {
    return record;
  }

  Optional<BatchId> id() {
    return id;
  }

  /** For the job of a run by splits, which has no {@link #id}. */
  Optional<RunAttempt> attempt() {
    return attempt;
  }

  boolean isUrgent() {
    return urgent;
  }

  /** Does the work, and returns nothing if the task was abandoned before or during it. */
  <T> Optional<T> run(Supplier<T> work) {
    if (!enter(Thread.currentThread())) {
      return Optional.empty();
    }
    T outcome;
    try {
      outcome = work.get();
    } finally {
      enter(null);
      Thread.interrupted();
    }
    return isAbandoned() ? Optional.empty() : Optional.of(outcome);
  }

  private synchronized boolean enter(@Nullable Thread thread) {
    runner = abandoned ? null : thread;
    return !abandoned;
  }

  /**
   * Stops the work. Solvers take the interrupt for a time limit, so what they return is dropped.
   */
  synchronized void abandon() {
    abandoned = true;
    if (runner != null) {
      runner.interrupt();
    }
  }

  synchronized boolean isAbandoned() {
    return abandoned;
  }

  /** Nothing is owed for this record any more: the broker has its result, or none is wanted. */
  void finish() {
    finished = true;
  }

  boolean isFinished() {
    return finished;
  }
}
