package org.puzzlemill.solver.engine.digits;

import java.util.Arrays;
import java.util.List;

/**
 * Runs {@link WordRule}s in turn, to their fixed point. A digit that is placed leaves its peers
 * before any rule runs. The {@link Homes} draw their conclusions only when no rule has any left, as
 * most contradictions are found without them.
 */
final class WordPropagation {
  private final CandidateWords candidates;
  private final Homes homes;
  private final WordRule[] rules;
  private final int[][] peers;

  /** A bit for each rule that has to run. */
  private final long[] waiting;

  /** By place: pairs of a word of {@link #waiting}, and the rules in it that watch the place. */
  private final long[][] watchers;

  /** How much of the trail the rules and the homes have heard of. */
  private int heard;

  /** How many rules have run, and how many places have changed. */
  long work;

  /**
   * The places of the rule or the unit that met the last contradiction, or the one whose peer had
   * its last digit.
   */
  int[] objector = {};

  WordPropagation(List<WordRule> rules, Homes homes, Peers peers, CandidateWords candidates) {
    this.rules = rules.toArray(WordRule[]::new);
    this.homes = homes;
    this.candidates = candidates;
    this.peers = new int[candidates.words.length][];
    Arrays.setAll(this.peers, peers::of);
    waiting = new long[rules.size() / Long.SIZE + 1];
    watchers = new long[candidates.words.length][0];
    for (int rule = 0; rule < this.rules.length; rule++) {
      waiting[rule / Long.SIZE] |= 1L << rule;
      for (int place : this.rules[rule].places) {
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

  /** Returns false on a contradiction, after which only {@link #restore} may follow. */
  boolean run() {
    for (int last = -1; clearPeers(); ) {
      hear();
      last = next(last + 1);
      if (last >= 0 ? !run(last) : !homes.prune(candidates)) {
        objector = last >= 0 ? rules[last].places : homes.objector;
        return false;
      } else if (last < 0 && heard == candidates.trailSize) {
        return true;
      }
    }
    objector = new int[] {candidates.emptied};
    return false;
  }

  private boolean run(int rule) {
    work++;
    boolean isPossible = rules[rule].prune(candidates);
    // A rule that has placed no digit is not woken by its own changes.
    if (isPossible && candidates.singleCount == 0) {
      hear();
      waiting[rule / Long.SIZE] &= ~(1L << rule);
    }
    return isPossible;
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

  private void hear() {
    for (; heard < candidates.trailSize; heard += 2, work++) {
      int place = candidates.trail[heard];
      homes.remove(place, candidates.trail[heard + 1]);
      long[] own = watchers[place];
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

  /** At a fixed point, before a guess. Returns the trail's size. */
  int save(int level) {
    homes.save(level);
    return candidates.trailSize;
  }

  void restore(int level, int trailSize) {
    homes.restore(level);
    candidates.undo(trailSize);
    heard = trailSize;
    Arrays.fill(waiting, 0);
  }
}
