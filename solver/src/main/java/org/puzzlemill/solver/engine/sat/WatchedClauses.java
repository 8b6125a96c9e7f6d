package org.puzzlemill.solver.engine.sat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A {@link ClauseLearner}'s clauses in one array, and unit propagation with two watched literals of
 * each. A clause of two is only in the lists of watches.
 */
final class WatchedClauses {
  /**
   * A clause is its length, its glue, and then its codes. The glue is 0 for one that was given, and
   * else the number of levels that it spanned.
   */
  static final int HEADER = 2;

  private static final int[] NONE = {};

  private final Trail trail;
  int[] arena = new int[1024];
  private int end;

  /**
   * By the code of a watched literal: pairs of another code of the clause, and the clause's place
   * or -1 for a clause of two.
   */
  private int[][] watches = {};

  private int[] lengths = {};

  /** So many of the trail's literals have been propagated. */
  int head;

  WatchedClauses(Trail trail) {
    this.trail = trail;
  }

  void grow(int last) {
    int first = watches.length;
    watches = Arrays.copyOf(watches, 2 * last + 2);
    lengths = Arrays.copyOf(lengths, 2 * last + 2);
    Arrays.fill(watches, first, watches.length, NONE);
  }

  /**
   * Adds the first codes of an array, which are two at least. Returns what is the reason if the
   * clause forces its first.
   */
  int add(int[] codes, int length, int glue) {
    int place = length == 2 ? -1 : end;
    if (length > 2) {
      arena =
          end + HEADER + length <= arena.length
              ? arena
              : Arrays.copyOf(arena, 2 * (end + HEADER + length));
      arena[end] = length;
      arena[end + 1] = glue;
      System.arraycopy(codes, 0, arena, end + HEADER, length);
      end += HEADER + length;
    }
    watch(codes[0], codes[1], place);
    watch(codes[1], codes[0], place);
    return length == 2 ? ~codes[1] : place;
  }

  private void watch(int code, int other, int place) {
    int length = lengths[code];
    if (length == watches[code].length) {
      watches[code] = Arrays.copyOf(watches[code], 2 * length + 8);
    }
    watches[code][length] = other;
    watches[code][length + 1] = place;
    lengths[code] = length + 2;
  }

  /** Returns the codes of a clause that fails, if one does. */
  int @Nullable [] propagate() {
    while (head < trail.size) {
      int[] conflict = tell(trail.codes[head++] ^ 1);
      if (conflict != null) {
        return conflict;
      }
    }
    return null;
  }

  private int @Nullable [] tell(int failed) {
    byte[] values = trail.values;
    int[] list = watches[failed];
    int length = lengths[failed];
    int kept = 0;
    for (int at = 0; at < length; at += 2) {
      int other = list[at];
      int place = list[at + 1];
      if (values[other] != Trail.HOLDS && place >= 0) {
        other = arena[place + HEADER] ^ arena[place + HEADER + 1] ^ failed;
        if (values[other] != Trail.HOLDS && movesWatch(place, other, failed)) {
          continue;
        }
      }
      list[kept++] = other;
      list[kept++] = place;
      if (values[other] == 0) {
        trail.set(other, place < 0 ? ~failed : place);
      } else if (values[other] == Trail.FAILS) {
        System.arraycopy(list, at + 2, list, kept, length - at - 2);
        lengths[failed] = kept + length - at - 2;
        return place < 0
            ? new int[] {other, failed}
            : Arrays.copyOfRange(arena, place + HEADER, place + HEADER + arena[place]);
      }
    }
    lengths[failed] = kept;
    return null;
  }

  /** The other watch goes first in the clause either way. */
  private boolean movesWatch(int place, int other, int failed) {
    int first = place + HEADER;
    arena[first] = other;
    for (int at = first + 2, last = first + arena[place]; at < last; at++) {
      int code = arena[at];
      if (trail.values[code] != Trail.FAILS) {
        arena[first + 1] = code;
        arena[at] = failed;
        watch(code, other, place);
        return true;
      }
    }
    arena[first + 1] = failed;
    return false;
  }

  /**
   * Drops half of the learnt clauses: those with the most glue, and among them the oldest. Only
   * when no decision is in force.
   */
  void forgetHalf() {
    IntStream.Builder ranks = IntStream.builder();
    for (int place = 0; place < end; place += HEADER + arena[place]) {
      ranks.add(arena[place + 1]);
    }
    int[] glues = ranks.build().filter(glue -> glue > 0).sorted().toArray();
    int bound = glues.length == 0 ? 0 : glues[glues.length / 2];
    int spare =
        (int)
            Arrays.stream(glues, glues.length / 2, glues.length)
                .filter(glue -> glue == bound)
                .count();
    for (int code = 0; code < watches.length; code++) {
      int length = lengths[code];
      lengths[code] = 0;
      for (int at = 0; at < length; at += 2) {
        if (watches[code][at + 1] < 0) {
          watch(code, watches[code][at], -1);
        }
      }
    }
    int[] old = Arrays.copyOf(arena, end);
    end = 0;
    for (int place = 0; place < old.length; place += HEADER + old[place]) {
      int glue = old[place + 1];
      if (glue < bound || glue <= 2 || (glue == bound && --spare < 0)) {
        add(Arrays.copyOfRange(old, place + HEADER, place + HEADER + old[place]), old[place], glue);
      }
    }
  }
}
