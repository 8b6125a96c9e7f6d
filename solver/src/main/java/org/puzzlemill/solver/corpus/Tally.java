package org.puzzlemill.solver.corpus;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.core.Verdict;

/** Statistics over rows. Tallies add up, so a run's is the sum of its batches'. */
public final class Tally {
  private static final Comparator<String> NUMERICALLY =
      Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());
  private static final List<Facet> FACETS = List.of(Facet.values());

  private final Map<Facet, Map<String, Long>> counts = new EnumMap<>(Facet.class);
  private final Map<Stage, Long> stageNanos = new EnumMap<>(Stage.class);

  public Tally() {
    for (Facet facet : FACETS) {
      Map<String, Long> buckets =
          facet.labels().isEmpty() ? new TreeMap<>(NUMERICALLY) : new LinkedHashMap<>();
      facet.labels().forEach(label -> buckets.put(label, 0L));
      counts.put(facet, buckets);
    }
  }

  public static Tally of(List<Row> rows, Map<Stage, Duration> times) {
    Counter counter = new Counter();
    rows.forEach(counter::add);
    Tally tally = new Tally();
    for (Facet facet : FACETS) {
      int[] buckets = counter.buckets[facet.ordinal()];
      for (int bucket = 0; bucket < buckets.length; bucket++) {
        if (buckets[bucket] > 0) {
          tally.add(facet, facet.label(bucket), buckets[bucket]);
        }
      }
    }
    times.forEach(tally::add);
    return tally;
  }

  public void add(Facet facet, String label, long count) {
    requireNonNull(counts.get(facet)).merge(label, count, Long::sum);
  }

  public void add(Stage stage, Duration time) {
    stageNanos.merge(stage, time.toNanos(), Long::sum);
  }

  public void add(Tally other) {
    other.counts.forEach(
        (facet, buckets) -> buckets.forEach((label, count) -> add(facet, label, count)));
    other.stageNanos.forEach((stage, nanos) -> stageNanos.merge(stage, nanos, Long::sum));
  }

  public Map<String, Long> counts(Facet facet) {
    return Collections.unmodifiableMap(requireNonNull(counts.get(facet)));
  }

  public long count(Facet facet, Enum<?> bucket) {
    return counts(facet).getOrDefault(Labels.of(bucket), 0L);
  }

  public long count(Verdict verdict) {
    return count(Facet.VERDICTS, verdict);
  }

  public long sum(Facet facet) {
    long sum = 0;
    for (long count : counts(facet).values()) {
      sum += count;
    }
    return sum;
  }

  public long total() {
    return sum(Facet.VERDICTS);
  }

  /** The puzzles that BP solved or refuted, as a share of the readable ones. */
  public double bpSuccessRate() {
    long readable = total() - count(Verdict.INVALID);
    return readable == 0 ? 0 : (double) sum(Facet.BP_SUCCESS_BY_KIND) / readable;
  }

  /** The time in a stage, over all threads. */
  public Duration time(Stage stage) {
    return Duration.ofNanos(stageNanos.getOrDefault(stage, 0L));
  }

  public void pack(Packer out) {
    out.putNumber(counts.size());
    counts.forEach(
        (facet, buckets) -> {
          out.putText(Labels.of(facet)).putNumber(buckets.size());
          buckets.forEach((label, count) -> out.putText(label).putNumber(count));
        });
    out.putNumber(stageNanos.size());
    stageNanos.forEach((stage, nanos) -> out.putText(Labels.of(stage)).putNumber(nanos));
  }

  public static Tally unpack(Unpacker in) {
    Tally tally = new Tally();
    for (int facets = in.getCount(); facets > 0; facets--) {
      Facet facet = Labels.parse(Facet.class, in.getText());
      for (int buckets = in.getCount(); buckets > 0; buckets--) {
        tally.add(facet, in.getText(), in.getNumber());
      }
    }
    for (int stages = in.getCount(); stages > 0; stages--) {
      tally.stageNanos.put(Labels.parse(Stage.class, in.getText()), in.getNumber());
    }
    return tally;
  }

  /** Counts in arrays, as a map would cost more per row than solving does. */
  private static final class Counter {
    private final int[][] buckets = new int[FACETS.size()][8];

    void add(Row row) {
      Result result = row.result();
      count(Facet.VERDICTS, result.verdict());
      count(Facet.DECIDED_BY, result.decidedBy());
      count(Facet.STORED_SOLUTIONS, row.entry().stored());
      if (result.minimal() != null) {
        count(Facet.MINIMAL, result.minimal() ? 1 : 0);
      }
      if (result.satDecisions() != null) {
        count(Facet.SAT_DECISIONS, 64 - Long.numberOfLeadingZeros(result.satDecisions()));
      }
      Puzzle puzzle = row.entry().puzzle();
      count(
          Facet.OUTCOMES,
          Facet.outcome(
              puzzle == null ? null : puzzle.kind(), result.verdict(), result.decidedBy()));
      if (puzzle != null) {
        add(puzzle, result.bp());
      }
    }

    private void add(Puzzle puzzle, @Nullable BpReport bp) {
      boolean success = bp != null && bp.succeeded();
      count(Facet.KINDS, Facet.BP_SUCCESS_BY_KIND, puzzle.kind().ordinal(), success);
      if (puzzle.kind() == Kind.SUDOKU) {
        count(Facet.CLUES, Facet.BP_SUCCESS_BY_CLUES, puzzle.clueCount(), success);
      }
      if (bp != null) {
        count(Facet.BP_STATUS, bp.status());
        count(Facet.BP_REASONS, bp.reason());
        int step =
            bp.iterations() <= 200
                ? 1
                : bp.iterations() < 1000 ? 10 : bp.iterations() < 10_000 ? 100 : 1000;
        count(
            Facet.BP_ITERATIONS,
            Facet.BP_SUCCESS_BY_ITERATIONS,
            bp.iterations() / step * step,
            success);
      }
    }

    private void count(Facet all, Facet successes, int bucket, boolean success) {
      count(all, bucket);
      if (success) {
        count(successes, bucket);
      }
    }

    private void count(Facet facet, @Nullable Enum<?> bucket) {
      if (bucket != null) {
        count(facet, bucket.ordinal());
      }
    }

    private void count(Facet facet, int bucket) {
      if (bucket >= buckets[facet.ordinal()].length) {
        buckets[facet.ordinal()] = Arrays.copyOf(buckets[facet.ordinal()], 2 * bucket);
      }
      buckets[facet.ordinal()][bucket]++;
    }
  }
}
