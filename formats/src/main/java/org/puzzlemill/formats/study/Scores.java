package org.puzzlemill.formats.study;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.study.Comparison.Difference;
import org.puzzlemill.formats.study.Comparison.Differences;
import org.puzzlemill.formats.summary.Groups;
import org.puzzlemill.formats.summary.Share;
import org.puzzlemill.formats.write.Findings;
import org.puzzlemill.formats.write.Prose;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.corpus.Facet;
import org.puzzlemill.solver.batch.corpus.Tally;

/** Adds shared puzzles up to a {@link Comparison}. */
final class Scores {
  private final List<Findings> runs;
  private final List<Side> sides;
  private final String by;
  private final int owner;
  private final long from;

  /** Each has BP's successes by run, and then the number of puzzles. */
  private final @Nullable Groups<long[]> groups;

  private final Listed conflicts = new Listed();
  private final Listed verdicts = new Listed();
  private final Listed bp = new Listed();
  private long shared;

  /** The owner is the run whose findings have their group. */
  Scores(List<Findings> runs, @Nullable Field<?> by, int owner, long from) {
    this.runs = runs;
    this.by = by == null ? "" : by.name();
    this.owner = owner;
    this.from = from;
    sides = Stream.generate(Side::new).limit(runs.size()).toList();
    groups = by == null ? null : new Groups<>(by, () -> new long[runs.size() + 1]);
  }

  void add(List<Finding> puzzle) {
    shared++;
    long[] group =
        groups == null ? new long[runs.size() + 1] : groups.of(puzzle.get(owner).group());
    group[runs.size()]++;
    boolean verdictsDiffer = false;
    boolean bpDiffers = false;
    for (int run = 0; run < runs.size(); run++) {
      Finding finding = puzzle.get(run);
      sides.get(run).add(finding);
      group[run] += finding.bpSucceeded() ? 1 : 0;
      verdictsDiffer |= !finding.verdict().equals(puzzle.get(0).verdict());
      bpDiffers |= finding.bpSucceeded() != puzzle.get(0).bpSucceeded();
    }
    if (verdictsDiffer) {
      verdicts.add(puzzle);
      if (puzzle.stream().anyMatch(one -> puzzle.stream().anyMatch(one::contradicts))) {
        conflicts.add(puzzle);
      }
    }
    if (bpDiffers) {
      bp.add(puzzle);
    }
  }

  Comparison finish() {
    List<Comparison.Side> finished =
        IntStream.range(0, runs.size())
            .mapToObj(run -> sides.get(run).finish(runs.get(run), shared))
            .toList();
    List<Comparison.Group> byValue = groups == null ? List.of() : groups.inOrder(this::group);
    return new Comparison(
        shared, finished, by, byValue, conflicts.finish(), verdicts.finish(), bp.finish());
  }

  private Comparison.Group group(@Nullable String value, long[] counts) {
    LongStream successes = Arrays.stream(counts, 0, runs.size());
    return new Comparison.Group(
        value, successes.mapToObj(each -> Share.of(each, counts[runs.size()])).toList());
  }

  private static final class Side {
    private final Map<String, Long> verdicts = new HashMap<>();
    private final Map<Long, Long> iterations = new HashMap<>();
    private final Map<Long, Long> decisions = new HashMap<>();

    void add(Finding finding) {
      verdicts.merge(finding.verdict(), 1L, Long::sum);
      if (finding.bpSucceeded()) {
        iterations.merge(roundedUp(finding.iterations()), 1L, Long::sum);
      }
      if (finding.isAnswered()) {
        decisions.merge(roundedUp(finding.decisions()), 1L, Long::sum);
      }
    }

    /** Upward, so that "within so many" stays exact. */
    private static long roundedUp(long number) {
      long step = 1;
      while (number > 200 && number > 100 * step) {
        step *= 10;
      }
      return (number + step - 1) / step * step;
    }

    Comparison.Side finish(Findings run, long shared) {
      Map<String, Long> all = new Tally().counts(Facet.VERDICTS);
      all.putAll(verdicts);
      return new Comparison.Side(
          Share.ofBp(run.tally()).puzzles(),
          Share.of(iterations.values().stream().mapToLong(count -> count).sum(), shared),
          all,
          new TreeMap<>(iterations),
          new TreeMap<>(decisions));
    }
  }

  private final class Listed {
    private final TreeMap<Long, List<Finding>> first = new TreeMap<>();
    private long count;

    void add(List<Finding> puzzle) {
      count++;
      if (puzzle.get(0).index() >= from) {
        first.put(puzzle.get(0).index(), puzzle);
      }
      if (first.size() > Comparison.LISTED) {
        first.pollLastEntry();
      }
    }

    Differences finish() {
      return new Differences(count, first.values().stream().map(this::difference).toList());
    }

    private Difference difference(List<Finding> puzzle) {
      StringBuilder place = new StringBuilder();
      long index = puzzle.get(0).index();
      runs.get(0).rows().forEachRow(RowFilter.ALL, index, 1, row -> place.append(Prose.name(row)));
      return new Difference(place.toString(), puzzle.stream().map(Finding::outcome).toList());
    }
  }
}
