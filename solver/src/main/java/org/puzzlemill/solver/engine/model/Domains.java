package org.puzzlemill.solver.engine.model;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.limits.Meter;

/**
 * What is still possible for each variable of a model: the state of Boolean BP, which can be
 * undone.
 */
public final class Domains {
  /** A literal that always fails. */
  public static final int NEVER = 0;

  // Chosen so that the sum over three literals is 0 if all fail, and 1 if just one is left to hold.
  private static final byte FAILS = 0;
  private static final byte OPEN = 1;
  private static final byte HOLDS = 2;

  private final Model model;
  private final Wiring wiring;
  private final Deadline deadline;
  private final Meter meter;

  /** By the {@link #code} of a literal. */
  private final byte[] states;

  /** The candidates of the integers. A bit is set unless its value's literal fails. */
  private final long[] words;

  private final int[] bits;

  /**
   * The trail: the codes of the assigned literals, oldest first. Clauses and listeners have heard
   * of the first {@code told}, and the first {@code woken} have woken their pruners.
   */
  private final int[] trail;

  private int fixed;
  private int told;
  private int woken;
  private boolean isStarted;

  /** The listeners' trailed state, and pairs of index and old value to undo its changes. */
  private final int[] trailed;

  private int[] oldTrailed = new int[64];
  private int changes;
  private final BitSet waiting = new BitSet();

  /** By variable, if they are kept. That of {@link #NEVER} is for the literal that was refused. */
  private Explained.Reason[] reasons = {};

  private int refused;
  private int explained;

  /** The pruner that ended {@link #start} in a contradiction, if one did. */
  private int objector = -1;

  /** How Boolean BP ended, and after how many rounds that changed something. */
  public record Rounds(boolean arePossible, int count) {}

  /** All is open. Work on them throws {@link Deadline.Expired} once the deadline has passed. */
  public Domains(Model model, Deadline deadline) {
    this.model = model;
    wiring = model.wiring();
    this.deadline = deadline;
    meter = new Meter(deadline);
    states = new byte[2 * model.variables() + 2];
    Arrays.fill(states, 2, states.length, OPEN);
    trail = new int[model.variables()];
    trailed = Arrays.copyOf(wiring.trailed, wiring.trailedCount);
    words = wiring.words.clone();
    bits = wiring.bits;
  }

  /** The same state, to be worked on apart and against another deadline. */
  public Domains copy(Deadline deadline) {
    Domains copy = new Domains(model, deadline);
    System.arraycopy(states, 0, copy.states, 0, states.length);
    System.arraycopy(trail, 0, copy.trail, 0, fixed);
    System.arraycopy(trailed, 0, copy.trailed, 0, trailed.length);
    System.arraycopy(words, 0, copy.words, 0, words.length);
    copy.fixed = fixed;
    copy.told = told;
    copy.woken = woken;
    copy.isStarted = isStarted;
    return copy;
  }

  /** The same values in the model of {@link Model#asClauses}, not yet started. */
  public Domains asClauses() {
    Domains plain = new Domains(model.asClauses(deadline), deadline);
    forEachSince(0, plain::require);
    return plain;
  }

  /** Twice the variable, and one more for a negation. */
  public static int code(int literal) {
    return literal < 0 ? 1 - 2 * literal : 2 * literal;
  }

  public static int literal(int code) {
    return (code & 1) == 0 ? code >> 1 : -(code >> 1);
  }

  public Model model() {
    return model;
  }

  public Deadline deadline() {
    return deadline;
  }

  public Meter meter() {
    return meter;
  }

  public boolean isOpen(int literal) {
    return states[2 * Math.abs(literal)] == OPEN;
  }

  public boolean holds(int literal) {
    return states[code(literal)] == HOLDS;
  }

  public boolean fails(int literal) {
    return states[code(literal)] == FAILS;
  }

  /** 0 for a literal that fails, 1 for an open one, and 2 for one that holds. */
  public byte state(int literal) {
    return states[code(literal)];
  }

  /** The values that a variable of up to 64 may still have, as bits. */
  public long candidates(IntVar number) {
    return words[number.firstWord()];
  }

  /** One word of any variable's candidates. */
  public long candidates(IntVar number, int word) {
    return words[number.firstWord() + word];
  }

  /** The candidates of every place, in an answer of up to 64 digits. */
  public long[] answerCandidates() {
    return Arrays.copyOfRange(words, 1, 1 + model.answers().size());
  }

  /**
   * Keeps only these candidates of a variable of up to 64 values. Returns false on a contradiction.
   */
  public boolean restrict(IntVar number, long kept) {
    long left = candidates(number) & kept;
    return remove(number, 0, ~kept)
        && left != 0
        && ((left & (left - 1)) != 0
            || require(number.firstLiteral() + Long.numberOfTrailingZeros(left)));
  }

  /**
   * Removes candidates from one word of any variable. Returns false if one of them is its value.
   */
  public boolean remove(IntVar number, int word, long removed) {
    for (long gone = candidates(number, word) & removed; gone != 0; gone &= gone - 1) {
      if (!require(
          -(number.firstLiteral() + Long.SIZE * word + Long.numberOfTrailingZeros(gone)))) {
        return false;
      }
    }
    return true;
  }

  void fix(IntVar number, int value) {
    for (int index = 0; index < number.size(); index++) {
      require((number.least() + index == value ? 1 : -1) * (number.firstLiteral() + index));
    }
  }

  /** The first open variable up to this one, or 0 if there is none. */
  public int firstOpen(int last) {
    int variable = 1;
    while (variable <= last && !isOpen(variable)) {
      variable++;
    }
    meter.spend(variable);
    return variable > last ? 0 : variable;
  }

  /** The answer, once none of its variables is open. It has not been checked. */
  public Optional<Solution> answer() {
    for (int variable = model.answers().variables(); variable > 0; variable--) {
      if (isOpen(variable)) {
        return Optional.empty();
      }
    }
    return Optional.of(model.answers().read(this::holds));
  }

  /** Makes a literal hold, and leaves the conclusions for later. Returns false if it fails. */
  public boolean require(int literal) {
    return set(code(literal));
  }

  /** The same for an {@link Explained} propagator. */
  public boolean require(int literal, Explained.Reason reason) {
    explained += isOpen(literal) ? 1 : 0;
    if (reasons.length > 0 && !holds(literal)) {
      reasons[fails(literal) ? NEVER : Math.abs(literal)] = reason;
      refused = literal;
    }
    return require(literal);
  }

  /**
   * How many conclusions the rules of the whole board have drawn, such as that cells hang together.
   */
  public int globalConclusions() {
    return explained;
  }

  boolean keepsReasons() {
    return reasons.length > 0;
  }

  void keepReasons() {
    reasons = new Explained.Reason[model.variables() + 1];
  }

  Explained.Reason reasonFor(int literal) {
    return reasons[Math.abs(literal)];
  }

  /** The literal whose requiring ended in the last contradiction. */
  int refused() {
    return refused;
  }

  private boolean set(int code) {
    if (states[code] == OPEN) {
      states[code] = HOLDS;
      states[code ^ 1] = FAILS;
      trail[fixed++] = code;
      flipCandidate(code);
    }
    return states[code] == HOLDS;
  }

  private void flipCandidate(int code) {
    if (code < bits.length) {
      words[bits[code] >>> 6] ^= 1L << bits[code];
    }
  }

  /**
   * Runs Boolean BP to its fixed point in rounds that a person can follow, and calls the watcher
   * after each. In a round every pruner runs once. If none removes anything, clauses and listeners
   * hear of the last literals. The wide pruners come only after that.
   */
  public Rounds start(Runnable watcher) {
    waiting.set(0, wiring.pruners.size());
    woken = fixed;
    for (int count = 0; ; count++) {
      int before = fixed;
      boolean isPossible =
          (count > 0 || wiring.units.stream().allMatch(this::require))
              && pruneAll(0, wiring.narrow)
              && (fixed > before || tell(before))
              && (fixed > before || pruneAll(wiring.narrow, wiring.pruners.size()));
      if (isPossible && fixed == before) {
        isStarted = true;
        return new Rounds(true, count);
      }
      watcher.run();
      if (!isPossible) {
        return new Rounds(false, count + 1);
      }
    }
  }

  /** Runs Boolean BP unless it has run. Returns false on a contradiction. */
  public boolean start() {
    return isStarted || start(() -> {}).arePossible();
  }

  /** After {@link #start} has failed: the variables at which it did, as far as that is known. */
  public BitSet trouble() {
    BitSet variables = new BitSet();
    if (objector >= 0) {
      Wiring.Table waking = wiring.waking;
      for (int code = 2; code < states.length; code++) {
        for (int at = waking.first[code]; at < waking.first[code + 1]; at++) {
          if (waking.entries[at] == objector) {
            variables.set(code >> 1);
          }
        }
      }
    } else if (told > 0) {
      variables.set(trail[told - 1] >> 1);
    } else {
      wiring.units.stream().filter(this::fails).forEach(unit -> variables.set(Math.abs(unit)));
    }
    return variables;
  }

  /** Whether all conclusions have been drawn once. */
  boolean isStarted() {
    return isStarted;
  }

  private boolean pruneAll(int from, int end) {
    for (int next = nextWaiting(from, end); next >= 0; next = nextWaiting(next + 1, end)) {
      if (!wiring.pruners.get(next).prune(this)) {
        objector = next;
        return false;
      }
    }
    return true;
  }

  /** Takes the first pruner in a range for which something has changed; or else -1. */
  private int nextWaiting(int from, int end) {
    Wiring.Table waking = wiring.waking;
    for (; woken < fixed && !wiring.pruners.isEmpty(); woken++) {
      for (int at = waking.first[trail[woken]]; at < waking.first[trail[woken] + 1]; at++) {
        waiting.set(waking.entries[at]);
      }
    }
    int next = waiting.nextSetBit(from);
    if (next < 0 || next >= end) {
      return -1;
    }
    waiting.clear(next);
    return next;
  }

  /**
   * Makes a literal hold and draws all conclusions, in domains that are started. After a
   * contradiction, only {@link #undo} may follow.
   */
  public boolean assume(int literal) {
    return require(literal) && conclude(wiring.pruners.size(), trail.length);
  }

  /** The same without the wide pruners. Only {@link #undo} may follow. */
  public boolean probe(int literal) {
    boolean isPossible = require(literal) && conclude(wiring.narrow, trail.length);
    waiting.clear();
    return isPossible;
  }

  /** Draws conclusions, but starts no further pruner once it has one. */
  boolean advance() {
    return conclude(wiring.pruners.size(), fixed);
  }

  private boolean conclude(int pruners, int enough) {
    while (tell(trail.length)) {
      int next = fixed > enough ? -1 : nextWaiting(0, pruners);
      if (next < 0) {
        return true;
      }

      if (!wiring.pruners.get(next).prune(this)) {
        break;
      }
    }
    waiting.clear();
    return false;
  }

  /** Tells of the trail's literals up to a place, or up to its end. */
  private boolean tell(int end) {
    int first = told;
    boolean isPossible = true;
    while (isPossible && told < Math.min(end, fixed)) {
      int code = trail[told++];
      isPossible = tellClauses(code) && tellListeners(code);
    }
    meter.spend(1 + told - first);
    return isPossible;
  }

  private boolean tellClauses(int code) {
    int[] others = wiring.clauses.others;
    int[] first = wiring.clauses.first;
    for (int at = first[code], end = first[code + 1]; at < end; at += ShortClauses.OTHERS) {
      int a = states[others[at]];
      int b = states[others[at + 1]];
      int sum = a + b + states[others[at + 2]];
      if (sum <= OPEN && (sum == FAILS || !set(others[at + 2 - 2 * a - b]))) {
        return false;
      }
    }
    return true;
  }

  private boolean tellListeners(int code) {
    Wiring.Table listening = wiring.listening;
    for (int at = listening.first[code]; at < listening.first[code + 1]; at++) {
      if (!wiring.listeners[listening.entries[at]].hear(this, literal(code))) {
        return false;
      }
    }

    return true;
  }

  public int trailed(int index) {
    return trailed[index];
  }

  public void setTrailed(int index, int value) {
    if (changes == oldTrailed.length) {
      oldTrailed = Arrays.copyOf(oldTrailed, 2 * changes);
    }
    oldTrailed[changes++] = index;
    oldTrailed[changes++] = trailed[index];
    trailed[index] = value;
  }

  /** The present state, for {@link #undo}. All conclusions must have been drawn. */
  public long mark() {
    return ((long) changes << 32) | fixed;
  }

  public void undo(long mark) {
    for (; fixed > (int) mark; fixed--) {
      states[trail[fixed - 1]] = OPEN;
      states[trail[fixed - 1] ^ 1] = OPEN;
      flipCandidate(trail[fixed - 1]);
    }
    for (; changes > mark >>> 32; changes -= 2) {
      trailed[oldTrailed[changes - 2]] = oldTrailed[changes - 1];
    }
    told = fixed;
    woken = fixed;
  }

  /** Hands over the literals that have come to hold since a mark; since 0, all. */
  public void forEachSince(long mark, IntConsumer literal) {
    for (int i = (int) mark; i < fixed; i++) {
      literal.accept(literal(trail[i]));
    }
  }

  /** Hands over the open variables of the short clauses in which a literal is negated. */
  public void forEachNear(int literal, IntConsumer variable) {
    ShortClauses clauses = wiring.clauses;
    for (int at = clauses.first[code(literal)]; at < clauses.first[code(literal) + 1]; at++) {
      if (states[clauses.others[at]] == OPEN) {
        variable.accept(clauses.others[at] >> 1);
      }
    }
  }
}
