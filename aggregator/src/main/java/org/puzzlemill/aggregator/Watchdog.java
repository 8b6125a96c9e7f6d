package org.puzzlemill.aggregator;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.aggregator.store.Origin;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.aggregator.store.StoreWriter;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.Outcome;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.protocol.message.Statistics;
import org.puzzlemill.splits.message.SplitReport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Ends the runs that would otherwise wait for ever: one whose ingest has fallen silent, and one
 * whose jobs or results are gone from Kafka. It has no Kafka client, and belongs to one thread.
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
  private static final String ELSEWHERE =
      "its jobs are not in this Kafka's topics; use the topics that have them, or submit it again";

  private final Store store;
  private final InstantSource clock;
  private final Predicate<String> hasStatusOf;
  private final Consumer<RunEvent> publish;
  private final BiConsumer<Statistics, StoreWriter.Receipt> received;
  private final Instant started;

  private Instant lastStep = Instant.EPOCH;
  private Instant listeningSince;
  private @Nullable Mark mark;

  /** Some closed runs, and the ranges in which their jobs, or else their results, lie. */
  private record Mark(List<Store.Waiting> runs, LogRanges ranges, boolean ofResults) {}

  /**
   * Makes a watchdog that has heard nothing yet.
   *
   * @param hasStatusOf whether the runs topic has a status of the run with this id
   * @param publish returns once the runs topic has the event
   * @param received is told of each batch that is stored in place of a lost one
   */
  Watchdog(
      Store store,
      InstantSource clock,
      Predicate<String> hasStatusOf,
      Consumer<RunEvent> publish,
      BiConsumer<Statistics, StoreWriter.Receipt> received) {
    this.store = store;
    this.clock = clock;
    this.hasStatusOf = hasStatusOf;
    this.publish = publish;
    this.received = received;
    started = clock.instant().truncatedTo(ChronoUnit.MILLIS);
    listeningSince = started;
  }

  /** Takes a snapshot only if a run is overdue, and only after it has read the runs. */
  void step(boolean isKafkaReachable, Supplier<KafkaSnapshot> kafka) {
    Instant now = clock.instant();
    if (now.isAfter(lastStep.plus(GAP)) || !isKafkaReachable) {
      listeningSince = now;
    }
    List<Store.Waiting> waiting = store.waiting();
    Instant longAgo = now.minus(SILENCE);
    List<Store.Waiting> silent =
        waiting.stream().filter(run -> !run.isClosed() && run.heard().isBefore(longAgo)).toList();
    if (!silent.isEmpty()
        && listeningSince.isBefore(longAgo)
        && kafka.get().runs().isReadBy(store.positions())) {
      silent.forEach(this::endSilent);
    }
    List<Store.Waiting> closed =
        waiting.stream()
            .filter(run -> run.isClosed() && run.heard().isBefore(now.minus(YOUTH)))
            .toList();
    if (closed.isEmpty()) {
      mark = null;
    } else {
      follow(closed, kafka.get());
    }
    lastStep = now;
  }

  /** Workers are told to skip an upload's jobs. A command's run may have been resumed meanwhile. */
  private void endSilent(Store.Waiting run) {
    if (run.origin() instanceof Origin.Upload) {
      ifStill(run, writer -> List.of(() -> publish.accept(run.status().failed(SILENT))));
    } else {
      fail(run, SILENT);
    }
  }

  private void follow(List<Store.Waiting> closed, KafkaSnapshot kafka) {
    if (mark == null || mark.runs().stream().noneMatch(closed::contains)) {
      mark = new Mark(closed, kafka.jobs(), false);
    } else if (!mark.ofResults()) {
      if (kafka.jobs().hasNothingLeftOf(mark.ranges(), kafka.solved())) {
        mark = new Mark(mark.runs(), kafka.results(), true);
      }
    } else if (kafka.results().hasNothingLeftOf(mark.ranges(), store.positions())) {
      mark.runs().stream().filter(closed::contains).forEach(this::endLost);
      mark = null;
    }
  }

  /**
   * Rows are final, so a run that could yet get its true results only fails. That is a command's
   * run, or an upload that the store heard of on another cluster or prefix.
   */
  private void endLost(Store.Waiting run) {
    if (run.origin() instanceof Origin.Splits) {
      ifStill(run, writer -> failIfOwed(writer, run));
    } else if (!(run.origin() instanceof Origin.Upload)) {
      fail(
          run,
          "its jobs are no longer in Kafka"
              + (run.origin().isResumable() ? "; the same command resumes it" : ""));
    } else if (run.heard().isBefore(started) && !hasStatusOf.test(run.status().run())) {
      fail(run, ELSEWHERE);
    } else {
      ifStill(run, writer -> giveUpRows(writer, run));
    }
  }

  /** Between its steps, a run by splits has no job in Kafka, and has lost none. */
  private static List<Runnable> failIfOwed(StoreWriter writer, Store.Waiting run) {
    if (writer.hasJobsOut(run.status().run())) {
      String cause =
          "its jobs are no longer in Kafka, or a worker that needs an upgrade has set them aside";
      writer.add(run.status().attempt(), new SplitReport.Failed(cause), new byte[0]);
    }
    return List.of();
  }

  private List<Runnable> giveUpRows(StoreWriter writer, Store.Waiting run) {
    List<BatchId> missing = writer.missingBatches(run.status());
    Map<Integer, Outcome> bySize = new HashMap<>();
    List<Runnable> reports = new ArrayList<>();
    for (BatchId id : missing) {
      Outcome lost = bySize.computeIfAbsent(id.count(), size -> Outcome.lost("", id, LOST));
      StoreWriter.Receipt receipt = writer.add(id, lost.statistics(), lost.encode());
      reports.add(() -> received.accept(lost.statistics(), receipt));
    }
    long rows = missing.stream().mapToLong(BatchId::count).sum();
    String id = run.status().run();
    reports.add(
        () -> LOG.warn("{} records of run {} are unknown, as they were {}", rows, id, LOST));
    // A worker may still hold a job that Kafka has lost.
    reports.add(() -> publish.accept(new RunEvent.Cancelled(id)));
    return reports;
  }

  private void fail(Store.Waiting run, String cause) {
    ifStill(
        run,
        writer -> {
          writer.fail(run.status().run(), cause);
          return List.of();
        });
  }

  /** Writes unless the run has moved on. The work returns what is to follow its transaction. */
  private void ifStill(Store.Waiting run, Function<StoreWriter, List<Runnable>> work) {
    try (StoreWriter writer = store.writer(clock)) {
      writer
          .transaction(() -> writer.isStill(run) ? work.apply(writer) : List.<Runnable>of())
          .forEach(Runnable::run);
    }
  }
}
