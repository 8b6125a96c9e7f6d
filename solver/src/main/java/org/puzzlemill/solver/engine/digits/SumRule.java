package org.puzzlemill.solver.engine.digits;

/**
 * A {@link LinearSum}. No place can rise above its least digit by more than the whole sum can, nor
 * fall below its greatest. Places that differ cannot all have their least, which narrows that. With
 * few places open, the partial sums are followed exactly, as the bits of a word.
 */
final class SumRule extends WordRule {
  private static final int MOST_FOLLOWED = 4;

  private final int[] weights;
  private final long total;
  private final int digits;

  /** Places of the weight 1, and of -1, that differ from each other. */
  private final int[][] added;

  private final int[][] subtracted;

  // Working memory.
  private final int[] open;
  private final long[] finishing;
  private final int[] lows;
  private final int[] highs;

  SumRule(LinearSum sum, int digits, Peers peers) {
    super(sum.places());
    this.digits = digits;
    weights = sum.weights();
    total = sum.total();
    added = groups(sum, 1, peers);
    subtracted = groups(sum, -1, peers);
    open = new int[places.length];
    finishing = new long[places.length + 1];
    lows = new int[added.length + subtracted.length];
    highs = new int[lows.length];
  }

  private static int[][] groups(LinearSum sum, int weight, Peers peers) {
    return peers.groups(sum.withWeight(weight)).stream()
        .filter(group -> group.length > 1)
        .toArray(int[][]::new);
  }

  private static int least(int word) {
    return Integer.numberOfTrailingZeros(word) + 1;
  }

  private static int most(int word) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(word);
  }

  @Override
  boolean prune(CandidateWords candidates) {
    long rise = total;
    long fall = -total;
    int count = 0;
    for (int at = 0; at < places.length; at++) {
      int word = candidates.words[places[at]];
      int one = weights[at] * least(word);
      int other = weights[at] * most(word);
      rise -= Math.min(one, other);
      fall += Math.max(one, other);
      open[count] = at;
      count += one == other ? 0 : 1;
    }
    if (rise < 0 || fall < 0 || count == 0) {
      return rise == 0 && fall == 0;
    }
    boolean isExact = count <= MOST_FOLLOWED && rise < Long.SIZE;
    return (lows.length == 0 || count == 1 || boundGroups(candidates, rise, fall))
        && (isExact ? followSums(candidates, count) : bound(candidates, count));
  }

  /** How far the sum must rise above its least. */
  private long rise(CandidateWords candidates) {
    long rise = total;
    for (int at = 0; at < places.length; at++) {
      int word = candidates.words[places[at]];
      rise -= (long) weights[at] * (weights[at] > 0 ? least(word) : most(word));
    }
    return rise;
  }

  private boolean bound(CandidateWords candidates, int count) {
    long rise = rise(candidates);
    long fall = -rise;
    for (int each = 0; each < count; each++) {
      int word = candidates.words[places[open[each]]];
      fall += (long) Math.abs(weights[open[each]]) * (most(word) - least(word));
    }
    for (int each = 0; each < count && rise >= 0 && fall >= 0; each++) {
      int weight = weights[open[each]];
      int word = candidates.words[places[open[each]]];
      long up =
          weight == 1 ? rise : weight == -1 ? fall : weight > 0 ? rise / weight : fall / -weight;
      long down =
          weight == 1 ? fall : weight == -1 ? rise : weight > 0 ? fall / weight : rise / -weight;
      if (!candidates.keep(places[open[each]], between(most(word) - down, least(word) + up))) {
        return false;
      }
    }
    return rise >= 0 && fall >= 0;
  }

  private int between(long least, long most) {
    return (-1 << (int) Math.max(0, least - 1)) & ~(-1 << (int) Math.min(digits, most));
  }

  private boolean boundGroups(CandidateWords candidates, long rise, long fall) {
    for (int group = 0; group < lows.length; group++) {
      boolean isAdded = group < added.length;
      int low = 0;
      int high = 0;
      int lift = 0;
      int drop = 0;
      // Each place takes the nearest digit that no earlier one has. The high ones are mirrored.
      for (int place : isAdded ? added[group] : subtracted[group - added.length]) {
        int word = candidates.words[place];
        int bottom = word & -word;
        int top = 1 << (digits - most(word));
        int above = (low + bottom) & ~low;
        int below = (high + top) & ~high;
        lift += least(above) - least(bottom);
        drop += least(below) - least(top);
        low |= above;
        high |= below;
        if ((low | high) >>> digits != 0) {
          return false;
        }
      }
      rise -= isAdded ? lift : drop;
      fall -= isAdded ? drop : lift;
      lows[group] = most(low);
      highs[group] = digits + 1 - most(high);
    }
    for (int group = 0; group < lows.length && rise >= 0 && fall >= 0; group++) {
      boolean isAdded = group < added.length;
      int kept =
          between(highs[group] - (isAdded ? fall : rise), lows[group] + (isAdded ? rise : fall));
      if (kept != (1 << digits) - 1
          && !candidates.keep(isAdded ? added[group] : subtracted[group - added.length], kept)) {
        return false;
      }
    }
    return rise >= 0 && fall >= 0;
  }

  /**
   * Backward, it finds the rises so far from which the sum can be met. Forward, it keeps the digits
   * that lead to one.
   */
  private boolean followSums(CandidateWords candidates, int count) {
    long rise = rise(candidates);
    if (rise < 0) {
      return false;
    }
    finishing[count] = 1L << rise;
    for (int each = count - 1; each > 0; each--) {
      int weight = weights[open[each]];
      int word = candidates.words[places[open[each]]];
      int base = weight > 0 ? least(word) : most(word);
      long before = 0;
      for (int left = word; left != 0; left &= left - 1) {
        int step = weight * (least(left) - base);
        before |= step < Long.SIZE ? finishing[each + 1] >>> step : 0;
      }
      finishing[each] = before;
    }
    long reached = 1;
    for (int each = 0; each < count; each++) {
      int weight = weights[open[each]];
      int word = candidates.words[places[open[each]]];
      int base = weight > 0 ? least(word) : most(word);
      long next = 0;
      int kept = 0;
      for (int left = word; left != 0; left &= left - 1) {
        int step = weight * (least(left) - base);
        long useful = step < Long.SIZE ? (reached << step) & finishing[each + 1] : 0;
        next |= useful;
        kept |= useful == 0 ? 0 : left & -left;
      }
      if (!candidates.keep(places[open[each]], kept)) {
        return false;
      }
      reached = next;
    }
    return true;
  }
}
