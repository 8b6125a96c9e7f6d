package org.puzzlemill.solver.engine.constraints;

import java.util.Arrays;
import java.util.List;
import org.puzzlemill.solver.engine.expressions.Bools;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Factor;
import org.puzzlemill.solver.engine.model.Messages;
import org.puzzlemill.solver.engine.model.PartialSums;
import org.puzzlemill.solver.engine.model.Wiring;
import org.puzzlemill.solver.engine.sat.Clauses;

/**
 * The literals of a line hold in runs of given lengths, in order. An automaton reads the line, with
 * a state for each literal of a run and one for each gap:
 *
 * <pre>
 *   runs 2 and 1:   (0) → 1 → 1 → (0) → 1 → (0)     a state in parentheses may repeat
 * </pre>
 *
 * <p>One sweep forward and one backward give its propagator and its messages, both exact. The
 * propagator keeps a set of states in the bits of a few longs, so that a step is a shift.
 */
public final class Regular implements Factor {
  private final int[] literals;
  private final int[] runs;

  /** How far the runs can move from their earliest places; negative if they do not fit. */
  private final int slack;

  private final int states;
  private final int words;
  private final long[] gaps;
  private final long[] filled;

  /** Working memory: the states that are reached, after each number of literals. */
  private final long[] reached;

  /** The statements of a line hold in these runs. */
  public static Constraint runs(Bools line, List<Integer> runs) {
    int[] lengths = new int[runs.size()];
    Arrays.setAll(lengths, runs::get);
    return model -> model.require(new Regular(line.distinctLiteralsOn(model), lengths));
  }

  /** Each run is of 1 at least. Takes the arrays over. */
  public Regular(int[] literals, int[] runs) {
    this.literals = literals;
    this.runs = runs;
    long needed = runs.length;
    for (int run : runs) {
      needed += run;
    }
    slack = (int) Math.max(-1, literals.length + 1 - needed);
    states = slack < 0 ? 1 : (int) needed + 1;
    words = (states + 63) / 64;
    gaps = new long[words];
    filled = new long[words];
    gaps[0] = 1;
    for (int run = 0, state = 1; state < states; run++, state++) {
      for (int end = state + runs[run]; state < end; state++) {
        filled[state / 64] |= 1L << state;
      }
      gaps[state / 64] |= 1L << state;
    }
    reached = new long[(literals.length + 1) * words];
  }

  @Override
  public int[] scope() {
    return literals;
  }

  @Override
  public void wire(Wiring wiring) {
    if (slack < 0) {
      wiring.addClause();
    } else {
      wiring.defer(this::prune, Clauses.bothWays(literals));
    }
  }

  private boolean prune(Domains domains) {
    domains.meter().spend(2L * reached.length);
    Arrays.fill(reached, 0, words, 0);
    reached[0] = 1;
    for (int i = 0, at = 0; i < literals.length; i++) {
      int known = domains.state(literals[i]);
      long mayFail = (known >> 1) - 1L;
      long mayHold = -((known + 1) >> 1);
      long carry = 0;
      for (int word = 0; word < words; word++, at++) {
        long now = reached[at];
        reached[at + words] =
            (now << 1 | carry | (now & gaps[word]))
                & ((gaps[word] & mayFail) | (filled[word] & mayHold));
        carry = now >>> 63;
      }
    }
    return keepTheEnds() && goBack(domains);
  }

  /** A line ends in the last gap, or with the last run. */
  private boolean keepTheEnds() {
    long any = 0;
    for (int word = 0, at = literals.length * words; word < words; word++, at++) {
      int below = Math.max(0, states - 2 - 64 * word);
      reached[at] &= below >= 64 ? 0 : -1L << below;
      any |= reached[at];
    }
    return any != 0;
  }

  private boolean goBack(Domains domains) {
    for (int i = literals.length - 1, at = reached.length - 1; i >= 0; i--) {
      long fails = 0;
      long holds = 0;
      long carry = 0;
      for (int word = words - 1; word >= 0; word--, at--) {
        long now = reached[at];
        fails |= now & gaps[word];
        holds |= now & filled[word];
        reached[at - words] &= now >>> 1 | carry | (now & gaps[word]);
        carry = now << 63;
      }
      if (fails == 0 || holds == 0) {
        domains.require(fails == 0 ? literals[i] : -literals[i]);
      }
    }
    return true;
  }

  private boolean isGap(int state) {
    return ((gaps[state / 64] >> state) & 1) == 1;
  }

  @Override
  public void send(Messages messages) {
    int length = literals.length;
    messages.domains().meter().spend((long) length * states);
    // By literal, the weights for failing and for holding; and which of the open ones it is.
    double[] weights = new double[2 * length];
    int[] open = new int[length];
    for (int i = 0, next = 0; i < length; i++) {
      open[i] = next < messages.size() && messages.literal(next) == literals[i] ? next++ : -1;
      boolean holds = messages.domains().holds(literals[i]);
      weights[2 * i] = open[i] >= 0 || !holds ? 1 : 0;
      weights[2 * i + 1] = open[i] >= 0 ? messages.odds(open[i]) : holds ? 1 : 0;
    }
    double[] after = weighBackward(weights, messages);
    double[] before = new double[states];
    before[0] = 1;
    for (int i = 0; i < length; i++) {
      double[] sent = new double[2];
      for (int state = states - 1; state >= 0; state--) {
        int value = isGap(state) ? 0 : 1;
        double into =
            messages.join(state > 0 ? before[state - 1] : 0, value == 0 ? before[state] : 0);
        sent[value] = messages.join(sent[value], into * after[i * states + state]);
        before[state] = into * weights[2 * i + value];
      }
      PartialSums.scale(before, 0, states);
      if (open[i] >= 0) {
        messages.putSoftened(open[i], sent[0], sent[1]);
      }
    }
  }

  /** By literal and the state that it leads to: the weight of the ways to read the rest. */
  private double[] weighBackward(double[] weights, Messages messages) {
    int size = literals.length * states;
    double[] after = messages.scratch(size);
    Arrays.fill(after, 0, size, 0);
    Arrays.fill(after, size - Math.min(2, states), size, slack < 0 ? 0 : 1);
    for (int i = literals.length - 1; i > 0; i--) {
      for (int state = 0, at = i * states; state < states; state++, at++) {
        double stays = isGap(state) ? weights[2 * i] * after[at] : 0;
        double moves =
            state + 1 == states ? 0 : weights[2 * i + (isGap(state + 1) ? 0 : 1)] * after[at + 1];
        after[at - states] = messages.join(stays, moves);
      }
      PartialSums.scale(after, (i - 1) * states, states);
    }
    return after;
  }

  /**
   * Each run has a variable for each "it is moved by more than n". A literal then holds between a
   * run's start and its end, and fails between its end and the next one's start.
   */
  @Override
  public void encode(Clauses clauses) {
    if (slack < 0) {
      clauses.add();
      return;
    }
    int[] earlier = {};
    int start = 0;
    for (int run : runs) {
      int[] moved = clauses.newVariables(slack);
      for (int n = 0; n < slack; n++) {
        if (n > 0) {
          clauses.add(-moved[n], moved[n - 1]);
        }
        if (start > 0) {
          clauses.add(-earlier[n], moved[n]);
        }
      }
      encodeGap(start, earlier, moved, clauses);
      for (int n = 0; n < slack + run; n++) {
        clauses.add(
            Clauses.present(
                literals[start + n], n < slack ? moved[n] : 0, n >= run ? -moved[n - run] : 0));
      }
      earlier = moved;
      start += run + 1;
    }
    encodeGap(start, earlier, new int[0], clauses);
  }

  /**
   * The gap before a run's earliest start. At the ends of the line, one of the two runs is empty.
   */
  private void encodeGap(int start, int[] earlier, int[] later, Clauses clauses) {
    for (int n = start == 0 ? 0 : -1; n < slack && start + n < literals.length; n++) {
      clauses.add(
          Clauses.present(
              -literals[start + n],
              n + 1 < earlier.length ? earlier[n + 1] : 0,
              n >= 0 && n < later.length ? -later[n] : 0));
    }
  }
}
