package org.puzzlemill.splits.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.puzzlemill.formats.read.roles.Ends;
import org.puzzlemill.solver.batch.batching.Notes;
import org.puzzlemill.solver.batch.corpus.Reading;

/** All splits of a run in their order, once each has been counted. */
public record Census(List<Counted> splits) {
  /**
   * A job's cost is the run's over this, within the bounds below: half a second to a quarter
   * minute.
   */
  private static final int WANTED_JOBS = 64;

  private static final long LEAST_COST = 1 << 19;
  private static final long MOST_COST = 1 << 24;

  /** With so many blocks, a part has up to two million rows, and fits one request to S3. */
  private static final int MOST_BLOCKS = 256;

  /** A split and its count. */
  public record Counted(Split split, SplitCount count) {}

  /** Where a split lies among the corpus's records, and among its file's lines. */
  public record Placed(Split split, long firstIndex, long linesBefore) {}

  /**
   * The splits that must take the place of several, as their records depend on each other. Each has
   * the number of the first that it replaces, and is listed with that of the last.
   */
  public Map<Split, Integer> merges() {
    Map<Split, Integer> merges = new LinkedHashMap<>();
    for (int first = 0, last = 0; first < splits.size(); first = ++last) {
      boolean bindsAll = false;
      while (last + 1 < splits.size() && splits.get(last + 1).split().continuesFile()) {
        Ends.End end = ends(last).end();
        bindsAll |= end == Ends.End.CHANGED;
        if (!bindsAll && !Ends.join(end, ends(last + 1).start())) {
          break;
        }
        last++;
      }
      if (last > first) {
        Split later = splits.get(last).split();
        merges.put(splits.get(first).split().through(later), later.number());
      }
    }
    return merges;
  }

  private Ends ends(int place) {
    return splits.get(place).count().extent().ends();
  }

  /** Why the corpus cannot be read. It counts only once nothing is to be merged. */
  public Optional<String> failure() {
    Optional<String> damage =
        counts().map(SplitCount::failure).filter(cause -> !cause.isEmpty()).findFirst();
    if (damage.isPresent() || counts().anyMatch(count -> count.complaint().isEmpty())) {
      return damage;
    }
    return Optional.of(splits.get(0).count().complaint());
  }

  public long records() {
    return counts().mapToLong(SplitCount::records).sum();
  }

  public Reading reading() {
    return Notes.join(counts().map(SplitCount::reading).toList());
  }

  private Stream<SplitCount> counts() {
    return splits.stream().map(Counted::count);
  }

  /** By the splits' numbers. */
  public Map<Integer, Placed> places() {
    Map<Integer, Placed> places = new HashMap<>();
    long index = 1;
    long lines = 0;
    for (Counted each : splits) {
      lines = each.split().continuesFile() ? lines : 0;
      places.put(each.split().number(), new Placed(each.split(), index, lines));
      index += each.count().records();
      lines += each.count().extent().lines();
    }
    return places;
  }

  /**
   * Shares each split's records among jobs of about one cost, and each job's among parts. Every job
   * reads its split from the start, so a split gets no more jobs than are worth that.
   */
  public List<PartRange> parts() {
    long total = counts().mapToLong(SplitCount::cost).sum();
    long wanted = Math.max(LEAST_COST, Math.min(total / WANTED_JOBS, MOST_COST));
    List<PartRange> parts = new ArrayList<>();
    long index = 1;
    long firstJob = 0;
    for (Counted each : splits) {
      SplitCount count = each.count();
      long worthIt = Math.min(count.records(), count.cost() / Math.max(1, count.readingCost()));
      long jobs = Math.max(1, Math.min(Math.round((double) count.cost() / wanted), worthIt));
      long partsOfJob = (count.blocks() + jobs * MOST_BLOCKS - 1) / (jobs * MOST_BLOCKS);
      long shares = Math.min(count.records(), jobs * partsOfJob);
      for (long share = 0; share < shares; share++) {
        int records = (int) ((count.records() + share) / shares);
        long job = firstJob + share / partsOfJob;
        parts.add(new PartRange(parts.size(), each.split().number(), job, index, records));
        index += records;
      }
      firstJob += jobs;
    }
    return parts;
  }
}
