package org.puzzlemill.solver.sat;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Unit propagation that can be undone, for a kind's own search. It heeds the clauses of up to four
 * literals, and leaves what clauses say badly to {@link #follow}. Variables count from 0 here.
 */
public abstract class Propagator {
  // Chosen so that the sum over three literals is 0 if all fail, and 1 if just one is left to hold.
  private static final byte FAILS = 0;
  private static final byte OPEN = 1;
  private static final byte HOLDS = 2;
  private static final int OTHERS = 3;

  /**
   * A literal is 2v for "v is true" and 2v + 1 for its negation. One more always fails, as padding.
   */
  private final byte[] states;

  /**
   * For each place of a literal in a clause, the clause's other literals; and where a literal's
   * places start.
   */
  private final int[] others;

  private final int[] firstOfLiteral;
  private final int[] trail;
  private int assigned;
  private int followed;

  /** The subclass's own numbers, and pairs of index and old value to undo their changes. */
  protected final int[] notes;

  private int[] oldNotes = new int[64];
  private int changes;
  private boolean contradicted;
  private long steps;

  protected Propagator(ClauseList clauses, int noteCount) {
    int padding = 2 * clauses.variableCount();
    int[] literals = clauses.literals();
    int[] starts = clauses.starts();
    Arrays.setAll(literals, i -> 2 * Math.abs(literals[i]) - (literals[i] > 0 ? 2 : 1));
    states = new byte[padding + 1];
    Arrays.fill(states, 0, padding, OPEN);
    trail = new int[clauses.variableCount()];
    notes = new int[noteCount];
    firstOfLiteral = new int[padding + 1];
    for (int literal : literals) {
      firstOfLiteral[literal] += OTHERS;
    }
    for (int literal = 0; literal < padding; literal++) {
      firstOfLiteral[literal + 1] += firstOfLiteral[literal];
    }
    others = new int[OTHERS * literals.length];
    Arrays.fill(others, padding);
    for (int clause = 0; clause + 1 < starts.length; clause++) {
      index(literals, starts[clause], starts[clause + 1]);
    }
  }

  private void index(int[] literals, int start, int end) {
    contradicted |= start == end || (start + 1 == end && !require(literals[start]));
    for (int place = start; place < end; place++) {
      firstOfLiteral[literals[place]] -= OTHERS;
      int at = firstOfLiteral[literals[place]];
      for (int other = start; other < end && end - start <= OTHERS + 1; other++) {
        if (other != place) {
          others[at++] = literals[other];
        }
      }
      if (end - start > OTHERS + 1) {
        // Once its literal fails, this stands for a clause that holds.
        others[at] = literals[place] ^ 1;
      }
    }
  }

  /**
   * Draws the kind's own conclusions from a variable's new value. Returns false on a contradiction.
   */
  protected abstract boolean follow(int variable, boolean value);

  /** Propagates the clauses that have only one literal. Returns false if there is no model. */
  public final boolean start() {
    return !contradicted && propagate();
  }

  public final boolean isOpen(int variable) {
    return states[2 * variable] == OPEN;
  }

  public final boolean isTrue(int variable) {
    return states[2 * variable] == HOLDS;
  }

  /**
   * Sets a variable and draws all conclusions. After a contradiction, only {@link #undo} may
   * follow.
   */
  public final boolean assume(int variable, boolean value) {
    return require(variable, value) && propagate();
  }

  /**
   * Sets a variable, whose conclusions will be drawn in turn. Returns false if it has the other
   * value.
   */
  protected final boolean require(int variable, boolean value) {
    return require(2 * variable + (value ? 0 : 1));
  }

  private boolean require(int literal) {
    if (states[literal] == OPEN) {
      states[literal] = HOLDS;
      states[literal ^ 1] = FAILS;
      trail[assigned++] = literal;
    }
    return states[literal] == HOLDS;
  }

  private boolean propagate() {
    while (followed < assigned) {
      int literal = trail[followed++];
      steps++;
      if (!visit(literal ^ 1) || !follow(literal >> 1, (literal & 1) == 0)) {
        return false;
      }
    }
    return true;
  }

  private boolean visit(int failed) {
    for (int at = firstOfLiteral[failed], end = firstOfLiteral[failed + 1];
        at < end;
        at += OTHERS) {
      int a = states[others[at]];
      int b = states[others[at + 1]];
      int sum = a + b + states[others[at + 2]];
      if (sum <= OPEN && (sum == FAILS || !require(others[at + 2 - 2 * a - b]))) {
        return false;
      }
    }
    return true;
  }

  protected final void note(int index, int value) {
    if (changes == oldNotes.length) {
      oldNotes = Arrays.copyOf(oldNotes, 2 * changes);
    }
    oldNotes[changes++] = index;
    oldNotes[changes++] = notes[index];
    notes[index] = value;
  }

  /** The present state, for {@link #undo}. */
  public final long mark() {
    return ((long) changes << 32) | assigned;
  }

  public final void undo(long mark) {
    for (; assigned > (int) mark; assigned--) {
      states[trail[assigned - 1]] = OPEN;
      states[trail[assigned - 1] ^ 1] = OPEN;
    }
    for (; changes > mark >>> 32; changes -= 2) {
      notes[oldNotes[changes - 2]] = oldNotes[changes - 1];
    }
    followed = assigned;
  }

  /** Hands over the literals that were set since a mark. */
  public final void forEachSince(long mark, IntConsumer literal) {
    for (int i = (int) mark; i < assigned; i++) {
      literal.accept(trail[i]);
    }
  }

  /** The work so far: a measure of time that is the same on every machine. */
  public final long steps() {
    return steps;
  }
}
