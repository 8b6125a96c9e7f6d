package org.puzzlemill.aggregator;

import io.micrometer.core.instrument.Counter;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.aggregator.store.StoreWriter;
import org.puzzlemill.protocol.Metrics;
import org.puzzlemill.protocol.message.DeadLetter;
import org.puzzlemill.protocol.message.Statistics;
import org.puzzlemill.solver.batch.corpus.Facet;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Verdict;

/** The aggregator's metrics: what waits, and what has come in since this process started. */
final class Activity {
  private static final Pattern SLASH = Pattern.compile("/");

  private static final String NONE = "none";

  private final Metrics metrics;
  private final Workforce workforce;
  private final Counter duplicates;
  private final Counter deadLetters;

  Activity(Metrics metrics, Store store, Workforce workforce) {
    this.metrics = metrics;
    this.workforce = workforce;
    metrics.gauge(
        "backlog.puzzles",
        "Records of running runs that have no result yet.",
        () -> store.backlog().puzzles());
    metrics.gauge("running.runs", "Runs that are running.", () -> store.backlog().runs());
    metrics.gauge("workers", "Members of the workers' group.", workforce::size);
    duplicates =
        metrics.counter("duplicate.batches", "Batches that arrived again and were dropped.");
    deadLetters = DeadLetter.counter(metrics, "aggregator");
    startAtZero();
  }

  /** Prometheus misses the first increase of a series that it has not seen at 0. */
  private void startAtZero() {
    Stream.of(Verdict.INVALID, Verdict.UNKNOWN)
        .forEach(verdict -> puzzles(NONE, Labels.of(verdict), NONE));
    Labels.all(Settings.BpMethod.class).forEach(method -> count(new Tally(), method));
  }

  void received(Statistics outcome, StoreWriter.Receipt receipt) {
    workforce.delivered(outcome.worker(), outcome.tally().total());
    if (receipt == StoreWriter.Receipt.DUPLICATE) {
      duplicates.increment();
    } else if (receipt == StoreWriter.Receipt.STORED) {
      count(outcome.tally(), outcome.bpMethod());
    }
  }

  void setAside() {
    deadLetters.increment();
  }

  private void count(Tally tally, String method) {
    tally
        .counts(Facet.VERDICTS)
        .forEach(
            (verdict, count) ->
                metrics
                    .counter("verdicts", "Records stored, of any kind.", "verdict", verdict)
                    .increment(count));
    for (var outcome : tally.counts(Facet.OUTCOMES).entrySet()) {
      String[] parts = SLASH.split(outcome.getKey(), -1);
      puzzles(parts[0], parts[1], parts[2]).increment(outcome.getValue());
    }
    for (BpReport.Status status : List.of(BpReport.Status.SOLVED, BpReport.Status.REFUTED)) {
      bpOutcomes(method, Labels.of(status), NONE)
          .increment((double) tally.count(Facet.BP_STATUS, status));
    }
    tally
        .counts(Facet.BP_REASONS)
        .forEach((reason, count) -> bpOutcomes(method, "unknown", reason).increment(count));
    if (!method.equals(Labels.of(Settings.BpMethod.NONE))) {
      Map<String, Long> successes = tally.counts(Facet.BP_SUCCESS_BY_KIND);
      Map<String, Long> kinds = tally.counts(Facet.KINDS);
      kinds.values().removeIf(count -> count == 0);
      for (var kind : kinds.entrySet()) {
        String[] tags = {"kind", kind.getKey(), "method", method};
        metrics
            .counter("bp.attempts", "Puzzles given to belief propagation.", tags)
            .increment(kind.getValue());
        metrics
            .counter("bp.successes", "Puzzles that belief propagation solved or refuted.", tags)
            .increment(successes.getOrDefault(kind.getKey(), 0L));
      }
    }
    Counter iterations =
        metrics.counter("bp.iterations", "Iterations of belief propagation.", "method", method);
    tally
        .counts(Facet.BP_ITERATIONS)
        .forEach((bucket, count) -> iterations.increment(Double.parseDouble(bucket) * count));
    countTimes(tally);
  }

  private void countTimes(Tally tally) {
    String help = "Time spent in each stage, over all threads.";
    tally
        .stageSeconds()
        .forEach(
            (stage, time) ->
                metrics.counter("stage.seconds", help, "stage", stage).increment(time));
    for (var kind : tally.kindSeconds().entrySet()) {
      for (var stage : kind.getValue().entrySet()) {
        metrics
            .counter("kind.seconds", help, "kind", kind.getKey(), "stage", stage.getKey())
            .increment(stage.getValue());
      }
    }
  }

  private Counter puzzles(String kind, String verdict, String stage) {
    return metrics.counter(
        "puzzles", "Puzzles stored.", "kind", kind, "verdict", verdict, "decided_by", stage);
  }

  private Counter bpOutcomes(String method, String status, String reason) {
    String[] tags = {"method", method, "status", status, "reason", reason};
    return metrics.counter("bp.outcomes", "How belief propagation ended.", tags);
  }
}
