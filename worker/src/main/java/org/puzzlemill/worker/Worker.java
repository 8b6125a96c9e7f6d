package org.puzzlemill.worker;

import io.micrometer.core.instrument.binder.kafka.KafkaClientMetrics;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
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
import org.puzzlemill.protocol.Metrics;
import org.puzzlemill.protocol.SegmentEnd;
import org.puzzlemill.protocol.ServiceLoop;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.protocol.Topics;
import org.puzzlemill.protocol.client.RunDirectory;
import org.puzzlemill.protocol.service.Service;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.outside.OutsideSolvers;
import org.puzzlemill.solver.batch.solving.BlockSolver;
import org.puzzlemill.storage.Locations;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A member of the workers' group, with a pool of solving threads.
 *
 * <p>One thread polls all the time, pausing partitions while the pool is full, so a slow batch
 * never costs the worker its membership. It commits a partition only up to its first batch whose
 * result the broker has not acknowledged. A worker that dies therefore causes repeats, never gaps,
 * and the aggregator drops repeats. After a failed step, and when a topic has been made anew, it
 * goes back to the committed offsets.
 *
 * <p>With nothing to do it polls seldom. Ingest announces every run before its jobs, which wakes
 * it.
 */
public final class Worker implements Service {
  private static final Logger LOG = LoggerFactory.getLogger(Worker.class);
  private static final Duration PARTING_TIME = Duration.ofSeconds(3);
  private static final Duration LOOKUP_TIME = Duration.ofSeconds(10);
  private static final Duration AWAKE_TIME = Duration.ofSeconds(5);

  /** A split takes seconds, and each poll meanwhile is a request to the broker. */
  private static final Duration PAUSE_BETWEEN_SPLITS = Duration.ofMillis(600);

  private final Cluster cluster;
  private final Duration doze;
  private final Needs needs;
  private final RunDirectory runs;
  private final SolverPool pool;
  private final KafkaConsumer<String, byte[]> consumer;
  private final Ledger ledger = new Ledger(System::nanoTime);
  private final ServiceLoop loop;
  private long lastBusy = System.nanoTime();

  /** The topics that the ledger is about. */
  private Topics topics;

  /** Whether the ledger has every record that the consumer has passed. */
  private boolean isInStep = true;

  /**
   * How a worker is set up.
   *
   * @param permanent whether it is the one worker of its store, which a restart replaces
   * @param locations those that runs by splits may read and write
   * @param solve the step that gives a block its results
   */
  public record Setup(
      String name,
      int threads,
      boolean permanent,
      Needs needs,
      Locations locations,
      BiConsumer<BlockSolver, Block> solve) {
    public static Setup member(
        String name, int threads, Locations locations, OutsideSolvers solvers) {
      return new Setup(name, threads, false, Needs.ALL, locations, with(solvers));
    }

    public static Setup local(
        int threads, Needs needs, Locations locations, OutsideSolvers solvers) {
      return new Setup("local", threads, true, needs, locations, with(solvers));
    }

    private static BiConsumer<BlockSolver, Block> with(OutsideSolvers solvers) {
      return (solver, block) -> solver.solve(block, solvers);
    }
  }

  public Worker(Cluster cluster, Metrics metrics, Setup setup) {
    this.cluster = cluster;
    needs = setup.needs();
    // Only a poll answers a rebalance, which a permanent worker does not expect.
    doze = Duration.ofMillis(setup.permanent() ? 3000 : 700);
    topics = cluster.topics();
    consumer = cluster.groupMember(setup.name(), setup.permanent());
    consumer.subscribe(
        List.of(cluster.name(Topic.FIRST_JOBS), cluster.name(Topic.JOBS)), new Rebalance());
    metrics.bindLater(() -> new KafkaClientMetrics(consumer));
    runs = new RunDirectory(cluster, setup.name());
    pool = new SolverPool(cluster, metrics, setup);
    loop = ServiceLoop.start("worker", this::step, runs::wake, this::leave);
  }

  private void step() {
    Topics now = cluster.topics();
    if (!isInStep
        || Stream.of(Topic.JOBS, Topic.FIRST_JOBS)
            .anyMatch(topic -> !now.id(topic).equals(topics.id(topic)))) {
      isInStep = false;
      forget(consumer.assignment());
      topics = now;
      seekToCommitted(consumer.assignment());
    }
    isInStep = false;
    poll(isDozing());
    isInStep = true;
  }

  private boolean isDozing() {
    boolean isIdle = ledger.unfinished().findAny().isEmpty() && pool.running().findAny().isEmpty();
    boolean isSleepy = System.nanoTime() - lastBusy > AWAKE_TIME.toNanos();
    if (isIdle && !runs.awaitNews(isSleepy ? doze : Duration.ZERO)) {
      return isSleepy;
    }
    lastBusy = System.nanoTime();
    return false;
  }

  private void poll(boolean isDozing) {
    Map<Boolean, List<TopicPartition>> wanted =
        consumer.assignment().stream()
            .collect(
                Collectors.partitioningBy(partition -> pool.hasRoom(isUrgent(partition.topic()))));
    consumer.resume(wanted.get(true));
    consumer.pause(wanted.get(false));
    boolean full = !pool.hasRoom(false);
    ConsumerRecords<String, byte[]> records =
        consumer.poll(full || isDozing ? Duration.ZERO : ServiceLoop.TICK);
    records.forEach(this::take);
    Stream.concat(ledger.unfinished(), pool.running())
        .filter(this::isStopped)
        .forEach(Worker::drop);
    commit();
    if (full && records.isEmpty()) {
      pool.awaitRoom(pool.hasOnlySplits() ? PAUSE_BETWEEN_SPLITS : ServiceLoop.TICK);
    }
  }

  private void take(ConsumerRecord<String, byte[]> record) {
    lastBusy = System.nanoTime();
    Task task = new Task(record, isUrgent(record.topic()));
    boolean needless =
        SegmentEnd.is(record)
            || isStopped(task)
            || task.id().filter(batch -> !needs.includeBatch(batch)).isPresent()
            || task.attempt().filter(attempt -> !needs.includeRun(attempt.run())).isPresent();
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

  private boolean isStopped(Task task) {
    return task.id().flatMap(id -> runs.whyStopped(id.run())).isPresent()
        || task.attempt().filter(runs::isOver).isPresent();
  }

  /** An offset that is no longer in the log is reset to the log's start by the consumer. */
  private void seekToCommitted(Set<TopicPartition> partitions) {
    if (!partitions.isEmpty()) {
      Map<TopicPartition, OffsetAndMetadata> offsets = consumer.committed(partitions, LOOKUP_TIME);
      partitions.forEach(
          partition -> consumer.seek(partition, topics.offset(partition, offsets.get(partition))));
    }
  }

  /** A batch that has been started may finish, as its result is good whoever sends it. */
  private void forget(Collection<TopicPartition> partitions) {
    ledger.remove(partitions).stream().filter(task -> !pool.isRunning(task)).forEach(Task::abandon);
    lastBusy = System.nanoTime();
  }

  private Map<TopicPartition, OffsetAndMetadata> stamped(Map<TopicPartition, Long> offsets) {
    Map<TopicPartition, OffsetAndMetadata> stamped = new HashMap<>();
    offsets.forEach((partition, offset) -> stamped.put(partition, topics.stamp(partition, offset)));
    return stamped;
  }

  private void commit() {
    Map<TopicPartition, Long> due = ledger.takeDueCommit();
    if (!due.isEmpty()) {
      consumer.commitAsync(
          stamped(due),
          (ignored, failure) -> {
            if (failure != null) {
              ledger.commitFailed();
            }
          });
    }
  }

  private void commitBeforeParting() {
    try {
      consumer.commitSync(stamped(ledger.safeOffsets()), PARTING_TIME);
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
    return loop.problem().or(pool::problem).or(runs::problem);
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
      lastBusy = System.nanoTime();
      seekToCommitted(Set.copyOf(partitions));
    }

    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
      commitBeforeParting();
      forget(partitions);
    }

    @Override
    public void onPartitionsLost(Collection<TopicPartition> partitions) {
      forget(partitions);
    }
  }
}
