package org.puzzlemill.aggregator;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.aggregator.store.Position;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.aggregator.store.StoreWriter;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Loop;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.protocol.client.Sender;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.Outcome;
import org.puzzlemill.protocol.message.RunEvent;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Ends the runs that would otherwise wait for ever: one whose ingest has fallen silent, and one
 * whose jobs or results are gone from Kafka.
 *
 * <p>Time proves no loss, as a batch may take hours; offsets do. A closed run's jobs all lie before
 * the ends that the job topics have now. Once the workers are past those ends, its results all lie
 * before the ends that the results topic has then. Once the store is past these too, what it lacks
 * will never come.
 */
final class Watchdog {
  private static final Logger LOG = LoggerFactory.getLogger(Watchdog.class);
  private static final Duration SILENCE = Duration.ofSeconds(30);

  /** A longer gap between steps means that this process or Kafka was away itself. */
  private static final Duration GAP = Duration.ofSeconds(10);

  /** Most runs are done this soon after they are closed, and need no looking into. */
  private static final Duration YOUTH = Duration.ofSeconds(10);

  private static final String SILENT = "ingest fell silent during the upload";
  private static final String LOST =
      "lost in Kafka: the job or its result expired, or its topic was deleted";

  private final Cluster cluster;
  private final Store store;
  private final Activity activity;
  private final Sender sender;

  private final Instant started = Instant.now().truncatedTo(ChronoUnit.MILLIS);

  private Instant lastStep = Instant.EPOCH;
  private Instant listeningSince = Instant.now();
  private @Nullable Mark mark;

  /** Some closed runs, and the ends before which their jobs, or else their results, lie. */
  private record Mark(
      List<Store.Waiting> runs, Map<Position.Partition, Long> ends, boolean ofResults) {}

  Watchdog(Cluster cluster, Store store, Activity activity, Sender sender) {
    this.cluster = cluster;
    this.store = store;
    this.activity = activity;
    this.sender = sender;
  }

  void step() {
    Instant now = Instant.now();
    if (now.isAfter(lastStep.plus(GAP)) || cluster.problem().isPresent()) {
      listeningSince = now;
    }
    List<Store.Waiting> waiting = store.waiting();
    Instant longAgo = now.minus(SILENCE);
    Map<Boolean, List<Store.Waiting>> byClosed =
        waiting.stream()
            .collect(
                Collectors.partitioningBy(run -> run.notice().phase() == RunEvent.Phase.CLOSED));
    List<Store.Waiting> silent =
        requireNonNull(byClosed.get(false)).stream()
            .filter(run -> run.heard().isBefore(longAgo))
            .toList();
    if (!silent.isEmpty()
        && listeningSince.isBefore(longAgo)
        && Offsets.now(cluster).isRead(store, Topic.RUNS)) {
      silent.forEach(this::endSilent);
    }
    follow(
        requireNonNull(byClosed.get(true)).stream()
            .filter(run -> run.heard().isBefore(now.minus(YOUTH)))
            .toList());
    lastStep = now;
  }

  /** Workers are told to skip an upload's jobs. A command's run may have been resumed meanwhile. */
  private void endSilent(Store.Waiting run) {
    if (isUpload(run)) {
      ifStill(
          run,
          writer -> List.of(() -> sender.deliver(run.notice().failed(SILENT).toRecord(cluster))));
    } else {
      ifStill(run, writer -> fail(writer, run, SILENT));
    }
  }

  private void follow(List<Store.Waiting> closed) {
    if (closed.isEmpty()) {
      mark = null;
      return;
    }
    Offsets offsets = Offsets.now(cluster);
    if (mark == null || mark.runs().stream().noneMatch(closed::contains)) {
      mark = new Mark(closed, offsets.ends(Topic.JOBS, Topic.FIRST_JOBS), false);
    } else if (!mark.ofResults()) {
      if (offsets.arePast(mark.ends(), offsets.solved())) {
        mark = new Mark(mark.runs(), offsets.ends(Topic.RESULTS), true);
      }
    } else if (offsets.arePast(mark.ends(), offsets.stored(store, Topic.RESULTS))) {
      mark.runs().stream().filter(closed::contains).forEach(this::endLost);
      mark = null;
    }
  }

  /** Rows are final, so a run that could yet get its true results only fails. */
  private void endLost(Store.Waiting run) {
    if (!isUpload(run)) {
      ifStill(
          run,
          writer ->
              fail(writer, run, "its jobs are no longer in Kafka; the same command resumes it"));
    } else if (run.heard().isBefore(started) && !isAnnouncedHere(run.notice().run())) {
      ifStill(run, writer -> fail(writer, run, "its jobs are not in this Kafka's topics"));
    } else {
      ifStill(run, writer -> giveUpRows(writer, run));
    }
  }

  /** A store may have been used with another cluster or prefix, where a run's jobs still are. */
  private boolean isAnnouncedHere(String run) {
    TopicPartition runs = new TopicPartition(cluster.name(Topic.RUNS), 0);
    try (KafkaConsumer<String, byte[]> reader = cluster.reader("aggregator-watchdog")) {
      reader.assign(List.of(runs));
      for (long end = requireNonNull(reader.endOffsets(List.of(runs)).get(runs));
          reader.position(runs) < end; ) {
        if (reader.poll(Loop.LONG_TICK).records(runs).stream()
            .anyMatch(record -> run.equals(record.key()))) {
          return true;
        }
      }
      return false;
    }
  }

  private List<Runnable> giveUpRows(StoreWriter writer, Store.Waiting run) {
    List<BatchId> missing = writer.missingBatches(run.notice());
    Map<Integer, Outcome> bySize = new HashMap<>();
    List<Runnable> reports = new ArrayList<>();
    for (BatchId id : missing) {
      Outcome lost = bySize.computeIfAbsent(id.count(), size -> Outcome.lost("", id, LOST));
      StoreWriter.Receipt receipt = writer.add(id, lost, lost.encode());
      reports.add(() -> activity.received(lost, receipt));
    }
    long rows = missing.stream().mapToLong(BatchId::count).sum();
    reports.add(
        () ->
            LOG.warn(
                "{} records of run {} are unknown, as they were {}",
                rows,
                run.notice().run(),
                LOST));
    // A worker may still hold a job that Kafka has lost.
    reports.add(() -> sender.deliver(new RunEvent.Cancelled(run.notice().run()).toRecord(cluster)));
    return reports;
  }

  private static List<Runnable> fail(StoreWriter writer, Store.Waiting run, String cause) {
    writer.fail(run.notice().run(), cause);
    return List.of();
  }

  /** Writes unless the run has moved on. The work returns what is to follow its transaction. */
  private void ifStill(Store.Waiting run, Function<StoreWriter, List<Runnable>> work) {
    try (StoreWriter writer = store.writer()) {
      writer
          .transaction(() -> writer.isStill(run) ? work.apply(writer) : List.<Runnable>of())
          .forEach(Runnable::run);
    }
  }

  private static boolean isUpload(Store.Waiting run) {
    return run.notice().fingerprint().isEmpty();
  }
}
