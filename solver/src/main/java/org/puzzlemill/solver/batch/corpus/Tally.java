package org.puzzlemill.solver.batch.corpus;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.core.Verdict;

/** Statistics over rows. Tallies add up, so a run's is the sum of its batches'. */
public final class Tally {
  private static final Comparator<String> NUMERICALLY =
      Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

  /** By facet and then bucket, without the empty ones. */
  private final Map<String, Map<String, Long>> counts = new TreeMap<>();

  /** By kind and stage, as in {@code sudoku/bp}. Formats 1 and 2 name the stage alone. */
  private final Map<String, Long> stageNanos = new TreeMap<>();

  /**
   * Counts the values of the counted among these fields, BP's fortunes, and the block's reading.
   */
  public static Tally of(Block block, List<Field<?>> fields) {
    Tally tally = new Tally();
    new BlockCounter(block, tally).count(fields);
    Reading.countIn(block, tally);

    return tally;
  }

  public void add(Facet facet, String label, long count) {
    add(facet.key(), label, count);
  }

  private void add(String facet, String label, long count) {
    if (count != 0) {
      counts.computeIfAbsent(facet, key -> new HashMap<>()).merge(label, count, Long::sum);
    }
  }

  /** The kind is empty where it is not known. */
  public void addTime(String kind, Stage stage, Duration time) {
    stageNanos.merge(kind + "/" + Labels.of(stage), time.toNanos(), Long::sum);
  }

  public void addTimes(Tally other) {
    other.stageNanos.forEach((key, nanos) -> stageNanos.merge(key, nanos, Long::sum));
  }

  public void add(Tally other) {
    other.counts.forEach(
        (facet, buckets) -> buckets.forEach((label, count) -> add(facet, label, count)));
    addTimes(other);
  }

  /** Takes back a tally that was added. The time that it took stays spent. */
  public void subtract(Tally other) {
    other.counts.forEach(
        (facet, buckets) -> buckets.forEach((label, count) -> add(facet, label, -count)));
    counts.values().forEach(buckets -> buckets.values().removeIf(count -> count == 0));
    counts.values().removeIf(Map::isEmpty);
  }

  /** Moves the counts of a facet's buckets that do not pass a test into another bucket. */
  public void gather(Facet facet, Predicate<String> stays, String rest) {
    Map<String, Long> old = requireNonNullElse(counts.remove(facet.key()), Map.of());
    old.forEach((label, count) -> add(facet, stays.test(label) ? label : rest, count));
  }

  /** The keys of the facets that have counted something. */
  public Set<String> keys() {
    return Collections.unmodifiableSet(counts.keySet());
  }

  /** The facet's own labels first, in their order, and then any other buckets. */
  public Map<String, Long> counts(Facet facet) {
    Map<String, Long> sorted = new TreeMap<>(NUMERICALLY);
    sorted.putAll(buckets(facet));
    Map<String, Long> all = new LinkedHashMap<>();
    facet.labels().forEach(label -> all.put(label, 0L));
    all.putAll(sorted);
    return all;
  }

  private Map<String, Long> buckets(Facet facet) {
    return counts.getOrDefault(facet.key(), Map.of());
  }

  public long count(Facet facet, Enum<?> bucket) {
    return buckets(facet).getOrDefault(Labels.of(bucket), 0L);
  }

  public long count(Verdict verdict) {
    return count(Facet.VERDICTS, verdict);
  }

  public long sum(Facet facet) {
    long sum = 0;
    for (long count : buckets(facet).values()) {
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

  /** The seconds in each stage, over all threads. */
  public Map<String, Double> stageSeconds() {
    Map<String, Double> seconds = new LinkedHashMap<>();
    Labels.all(Stage.class).forEach(stage -> seconds.put(stage, 0.0));
    stageNanos.forEach((key, nanos) -> seconds.merge(stageIn(key), nanos / 1e9, Double::sum));
    return seconds;
  }

  /** The same by kind and then stage, without those that took no time. */
  public Map<String, Map<String, Double>> kindSeconds() {
    Map<String, Map<String, Double>> seconds = new TreeMap<>();
    stageNanos.forEach(
        (key, nanos) -> {
          if (key.lastIndexOf('/') > 0) {
            seconds
                .computeIfAbsent(key.substring(0, key.lastIndexOf('/')), any -> new TreeMap<>())
                .put(stageIn(key), nanos / 1e9);
          }
        });
    return seconds;
  }

  private static String stageIn(String key) {
    return key.substring(key.lastIndexOf('/') + 1);
  }

  public void pack(Packer out) {
    out.putNumber(counts.size());
    counts.forEach((facet, buckets) -> pack(buckets, out.putText(facet)));
    pack(stageNanos, out);
  }

  private static void pack(Map<String, Long> numbers, Packer out) {
    out.putNumber(numbers.size());
    numbers.forEach((name, number) -> out.putText(name).putNumber(number));
  }

  /** Also reads format 1, which has hyphens in the names of its facets. */
  public static Tally unpack(Unpacker in) {
    Tally tally = new Tally();
    for (int facets = in.getCount(); facets > 0; facets--) {
      String facet = in.getText().replace('-', '_');
      for (int buckets = in.getCount(); buckets > 0; buckets--) {
        tally.add(facet, in.getText(), in.getNumber());
      }
    }
    for (int stages = in.getCount(); stages > 0; stages--) {
      tally.stageNanos.put(in.getText(), in.getNumber());
    }
    return tally;
  }
}
