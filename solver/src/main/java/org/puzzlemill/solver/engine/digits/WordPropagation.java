package org.puzzlemill.solver.engine.digits;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs {@link WordRule}s to their fixed point. A digit that is placed leaves its peers before any rule runs. */
final class WordPropagation {
  final CandidateWords candidates;
  private final WordRule[] rules;
  private final int[][] peers;

  /** A bit for each rule that has to run. */
  private final long[] waiting;

  /** By place: pairs of a word of {@link #waiting}, and the rules in it that watch the place. */
  private final long[][] watchers;

  private int heard;

  /** How many rules have run. */
  long work;

  /** The rule that met the last contradiction; null if two peers had one digit. */
  @Nullable WordRule objector;

  WordPropagation(List<WordRule> rules, Peers peers, CandidateWords candidates) {
    this.rules = rules.toArray(WordRule[]::new);
    this.candidates = candidates;
    this.peers = new int[candidates.words.length][];
    Arrays.setAll(this.peers, peers::of);
    waiting = new long[rules.size() / Long.SIZE + 1];
    watchers = new long[candidates.words.length][0];
    for (int rule = 0; rule < this.rules.length; rule++) {
      waiting[rule / Long.SIZE] |= 1L << rule;
      for (int place : this.rules[rule].watched()) {
        watch(place, rule);
      }
    }
  }

  private void watch(int place, int rule) {
    long[] own = watchers[place];
    if (own.length == 0 || own[own.length - 2] != rule / Long.SIZE) {
      own = Arrays.copyOf(own, own.length + 2);
      own[own.length - 2] = rule / Long.SIZE;
      watchers[place] = own;
    }
    own[own.length - 1] |= 1L << rule;
  }

  /** Returns false on a contradiction, after which only {@link #undo} may follow. */
  boolean run() {
    objector = null;
    int from = 0;
    for (int last = -1; ; ) {
      // A rule that has placed no digit is not woken by its own changes.
      boolean hasPlaced = candidates.singleCount > 0;
      if (hasPlaced && !clearPeers()) {
        return false;
      }
      wake();
      if (last >= 0 && !hasPlaced) {
        waiting[last / Long.SIZE] &= ~(1L << last);
      }
      last = next(Tune.Q == 0 ? last + 1 : 0);
      if (last < 0) {
        return true;
      }
      work++;
      if (!rules[last].prune(candidates)) {
        objector = rules[last];
        return false;
      }
    }
  }

  private boolean clearPeers() {
    while (candidates.singleCount > 0) {
      int place = candidates.singles[--candidates.singleCount];
      if (!candidates.keep(peers[place], ~candidates.words[place])) {
        return false;
      }
    }
    return true;
  }

  private void wake() {
    for (; heard < candidates.trailSize; heard += 2) {
      long[] own = watchers[candidates.trail[heard]];
      for (int at = 0; at < own.length; at += 2) {
        waiting[(int) own[at]] |= own[at + 1];
      }
    }
  }

  /** Takes the first waiting rule from one on, going round; or else -1. */
  private int next(int from) {
    int word = from / Long.SIZE;
    long bits = waiting[word] & (-1L << from);
    for (int left = waiting.length; bits == 0; left--) {
      if (left == 0) {
        return -1;
      }
      word = word + 1 == waiting.length ? 0 : word + 1;
      bits = waiting[word];
    }
    waiting[word] &= ~(bits & -bits);
    return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
  }

  void undo(int trailSize) {
    candidates.undo(trailSize);
    heard = trailSize;
    Arrays.fill(waiting, 0);
  }
}
