package org.puzzlemill.worker;

import io.micrometer.core.instrument.binder.kafka.KafkaClientMetrics;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.RunDirectory;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.SegmentEnd;
import org.puzzlemill.protocol.service.Loop;
import org.puzzlemill.protocol.service.Metrics;
import org.puzzlemill.protocol.service.Service;
import org.puzzlemill.solver.block.Block;
import org.puzzlemill.solver.pipeline.BlockSolver;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A member of the workers' group, with a pool of solving threads.
 *
 * <p>One thread polls all the time, pausing partitions while the pool is full, so a slow batch
 * never costs the worker its membership. It commits a partition only up to its first batch whose
 * result the broker has not acknowledged. A worker that dies therefore causes repeats, never gaps,
 * and the aggregator drops repeats.
 */
public final class Worker implements Service {
  private static final Logger LOG = LoggerFactory.getLogger(Worker.class);
  private static final Duration COMMIT_PERIOD = Duration.ofMillis(500);
  private static final Duration PARTING_TIME = Duration.ofSeconds(3);

  private final Cluster cluster;
  private final Predicate<BatchId> isNeeded;
  private final RunDirectory runs;
  private final SolverPool pool;
  private final KafkaConsumer<String, byte[]> consumer;
  private final Ledger ledger = new Ledger();
  private final Loop loop;
  private Map<TopicPartition, OffsetAndMetadata> committed = Map.of();
  private long nextChores = System.nanoTime();

  /**
   * How a worker is set up.
   *
   * @param permanent whether it is the one worker of its store, which a restart replaces
   * @param isNeeded false for batches that may be skipped
   * @param solve the step that gives a block its results
   */
  public record Setup(
      String name,
      int threads,
      boolean permanent,
      Predicate<BatchId> isNeeded,
      BiConsumer<BlockSolver, Block> solve) {
    public static Setup member(String name, int threads) {
      return new Setup(name, threads, false, batch -> true, BlockSolver::solve);
    }

    public static Setup local(int threads, Predicate<BatchId> isNeeded) {
      return new Setup("local", threads, true, isNeeded, BlockSolver::solve);
    }
  }

  public Worker(Cluster cluster, Metrics metrics, Setup setup) {
    this.cluster = cluster;
    this.isNeeded = setup.isNeeded();
    consumer = cluster.groupMember(setup.name(), setup.permanent());
    consumer.subscribe(
        List.of(cluster.name(Topic.FIRST_JOBS), cluster.name(Topic.JOBS)), new Rebalance());
    metrics.bindLater(() -> new KafkaClientMetrics(consumer));
    runs = new RunDirectory(cluster, setup.name());
    pool =
        new SolverPool(
            cluster,
            metrics,
            setup.name(),
            setup.threads(),
            () -> new JobSolver(setup.name(), setup.solve()));
    loop = Loop.start("worker", this::step, this::leave);
  }

  private void step() {
    Map<Boolean, List<TopicPartition>> wanted =
        consumer.assignment().stream()
            .collect(
                Collectors.partitioningBy(partition -> pool.hasRoom(isUrgent(partition.topic()))));
    consumer.resume(wanted.get(true));
    consumer.pause(wanted.get(false));
    boolean full = !pool.hasRoom(false);
    ConsumerRecords<String, byte[]> records = consumer.poll(full ? Duration.ZERO : Loop.TICK);
    records.forEach(this::take);
    if (System.nanoTime() - nextChores > 0) {
      nextChores = System.nanoTime() + COMMIT_PERIOD.toNanos();
      Stream.concat(ledger.unfinished(), pool.running())
          .filter(this::isCancelled)
          .forEach(Worker::drop);
      commit();
    }
    if (full && records.isEmpty()) {
      pool.awaitRoom();
    }
  }

  private void take(ConsumerRecord<String, byte[]> record) {
    Task task = new Task(record, isUrgent(record.topic()));
    boolean needless =
        SegmentEnd.is(record)
            || isCancelled(task)
            || task.id().filter(isNeeded.negate()).isPresent();
    if (!ledger.add(task) || needless) {
      drop(task);
    } else {
      pool.add(task);
    }
  }

  private static void drop(Task task) {
    task.abandon();
    task.finish();
  }

  private boolean isUrgent(String topic) {
    return topic.equals(cluster.name(Topic.FIRST_JOBS));
  }

  private boolean isCancelled(Task task) {
    return task.id().filter(id -> runs.isCancelled(id.run())).isPresent();
  }

  private void commit() {
    Map<TopicPartition, OffsetAndMetadata> offsets = ledger.safeOffsets();
    if (!offsets.isEmpty() && !offsets.equals(committed)) {
      committed = offsets;
      consumer.commitAsync(
          offsets, (ignored, failure) -> committed = failure == null ? committed : Map.of());
    }
  }

  private void commitBeforeParting() {
    try {
      consumer.commitSync(ledger.safeOffsets(), PARTING_TIME);
    } catch (KafkaException e) {
      LOG.debug("Some finished batches will be solved again", e);
    }
  }

  private void leave() {
    pool.close();
    consumer.close(CloseOptions.timeout(PARTING_TIME));
    runs.close();
  }

  @Override
  public Optional<String> problem() {
    return loop.problem().or(pool::problem);
  }

  /** Hands back the work in hand: the group's other members take it up at once. */
  @Override
  public void close() {
    loop.close();
  }

  private final class Rebalance implements ConsumerRebalanceListener {
    @Override
    public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
      LOG.debug("Working on {} partitions", partitions.size());
    }

    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
      commitBeforeParting();
      onPartitionsLost(partitions);
    }

    /** A batch that has been started may finish, as its result is good whoever sends it. */
    @Override
    public void onPartitionsLost(Collection<TopicPartition> partitions) {
      ledger.remove(partitions).stream()
          .filter(task -> !pool.isRunning(task))
          .forEach(Task::abandon);
    }
  }
}
