package org.puzzlemill.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.puzzlemill.protocol.message.BatchId;

class LedgerTest {
  private static final TopicPartition ONE = new TopicPartition("jobs", 1);
  private static final TopicPartition TWO = new TopicPartition("jobs", 2);

  /** The clock overflows during a test, as {@link System#nanoTime} may. */
  private long nanos = Long.MAX_VALUE - Duration.ofMillis(100).toNanos();

  private final Ledger ledger = new Ledger(() -> nanos);

  private static Task job(TopicPartition partition, long offset, long batch) {
    ConsumerRecord<String, byte[]> record =
        new ConsumerRecord<>(partition.topic(), partition.partition(), offset, "key", new byte[0]);
    new BatchId("run", batch, 1 + batch, 1)
        .record(partition.topic(), partition.partition(), new byte[0])
        .headers()
        .forEach(record.headers()::add);
    return new Task(record, false);
  }

  private Task take(TopicPartition partition, long offset) {
    Task task = job(partition, offset, offset);
    assertThat(ledger.add(task)).isTrue();
    return task;
  }

  private Map<TopicPartition, Long> commitAfter(long millis) {
    nanos += Duration.ofMillis(millis).toNanos();
    return ledger.takeDueCommit();
  }

  @Test
  void aPartitionIsCommittedOnlyUpToItsFirstUnacknowledgedBatch() {
    Task first = take(ONE, 5);
    Task second = take(ONE, 6);
    take(ONE, 7).finish();
    assertThat(commitAfter(500)).isEmpty();

    first.finish();
    assertThat(commitAfter(500)).isEqualTo(Map.of(ONE, 6L));
    assertThat(ledger.unfinished()).containsExactly(second);

    second.finish();
    assertThat(commitAfter(500)).isEqualTo(Map.of(ONE, 8L));
  }

  @Test
  void anAbandonedBatchIsNotPassed() {
    take(ONE, 0).abandon();
    take(ONE, 1).finish();

    assertThat(ledger.safeOffsets()).isEmpty();
  }

  @Test
  void aSlowPartitionHoldsUpNoOther() {
    take(ONE, 0);
    take(TWO, 3).finish();

    assertThat(commitAfter(0)).isEqualTo(Map.of(TWO, 4L));
  }

  @Test
  void commitsAreHalfASecondApartAndOnlyOfNewOffsets() {
    take(ONE, 0).finish();
    assertThat(commitAfter(0)).isEqualTo(Map.of(ONE, 1L));
    take(ONE, 1).finish();

    assertThat(commitAfter(50)).isEmpty();
    assertThat(commitAfter(449)).isEmpty();
    assertThat(commitAfter(1)).isEqualTo(Map.of(ONE, 2L));
    assertThat(commitAfter(500)).isEmpty();
  }

  @Test
  void aFailedCommitIsMadeAgain() {
    take(ONE, 0).finish();
    commitAfter(0);

    ledger.commitFailed();

    assertThat(commitAfter(500)).isEqualTo(Map.of(ONE, 1L));
  }

  @Test
  void nothingIsCommittedForALostPartitionEvenIfItsBatchesFinish() {
    take(ONE, 0).finish();
    Task running = take(ONE, 1);
    take(TWO, 0).finish();
    commitAfter(0);

    assertThat(ledger.remove(List.of(ONE))).containsExactly(running);
    running.finish();

    assertThat(commitAfter(500)).isEqualTo(Map.of(TWO, 1L));
  }

  @Test
  void aPartitionThatComesBackWaitsForItsNewTasksAndNotTheOldOnes() {
    Task old = take(ONE, 0);
    ledger.remove(List.of(ONE));
    Task again = take(ONE, 0);

    old.finish();
    assertThat(commitAfter(500)).isEmpty();
    again.finish();
    assertThat(commitAfter(500)).isEqualTo(Map.of(ONE, 1L));
  }

  @Test
  void aLaterCopyOfABatchIsNeedlessAndTheFirstCopyHoldsItsCommitBack() {
    Task first = take(ONE, 0);
    Task copy = job(ONE, 1, 0);

    assertThat(ledger.add(copy)).isFalse();
    copy.finish();
    assertThat(ledger.safeOffsets()).isEmpty();
    first.finish();
    assertThat(ledger.safeOffsets()).isEqualTo(Map.of(ONE, 2L));
  }

  @Test
  void aCopyIsNeededInAnotherPartitionAndAfterTheFirstCopysPartitionWasLost() {
    take(ONE, 0);
    assertThat(ledger.add(job(TWO, 1, 0))).isTrue();

    ledger.remove(List.of(ONE));

    assertThat(ledger.add(job(ONE, 1, 0))).isTrue();
  }
}
