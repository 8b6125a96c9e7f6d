package org.puzzlemill.solver.engine.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.puzzlemill.solver.engine.limits.Meter;
import org.puzzlemill.solver.engine.sat.Clauses;

/**
 * Says which propagator hears of which literal in Boolean BP. There are three ways, from the
 * cheapest up: a short clause, a {@link Listener} and a {@link Pruner}.
 */
public final class Wiring {
  /** The longest clause that {@link #addClause} takes. */
  public static final int SHORT = 4;

  /** Hears of one literal at a time, and may keep trailed state. */
  public interface Listener {
    /** The literal has come to hold. Returns false on a contradiction. */
    boolean hear(Domains domains, int literal);
  }

  /**
   * Looks at all its variables at once, and at no trailed state. It runs when clauses and listeners
   * have nothing more to say.
   */
  public interface Pruner {
    /** Returns false on a contradiction. */
    boolean prune(Domains domains);
  }

  /** Some numbers for each literal: gathered in any order, and then sorted by {@link #index}. */
  static final class Table {
    private int size;
    int[] entries = new int[64];

    /** By the code of a literal: where its entries start. */
    final int[] first;

    Table(int codes) {
      first = new int[codes + 1];
    }

    void add(int[] literals, int number) {
      if (size + 2 * literals.length > entries.length) {
        entries = Arrays.copyOf(entries, 2 * (size + 2 * literals.length));
      }
      for (int literal : literals) {
        first[Domains.code(literal)]++;
        entries[size++] = Domains.code(literal);
        entries[size++] = number;
      }
    }

    void index() {
      for (int code = 1; code < first.length; code++) {
        first[code] += first[code - 1];
      }
      int[] sorted = new int[size / 2];
      for (int at = 0; at < size; at += 2) {
        sorted[--first[entries[at]]] = entries[at + 1];
      }
      entries = sorted;
    }
  }

  private final int variables;
  private final Meter meter;
  private final List<Listener> allListeners = new ArrayList<>();

  // By the literal that holds: the rest of each clause in which it fails, and whom to tell.
  final ShortClauses clauses;
  final Table listening;
  final Table waking;

  Listener[] listeners = {};
  final List<Pruner> pruners = new ArrayList<>();
  private final List<Runnable> wide = new ArrayList<>();

  /** The number of pruners that come before the wide ones. */
  int narrow;

  final List<Integer> units = new ArrayList<>();
  int[] trailed = new int[16];
  int trailedCount;

  /** The candidates of all integers, before anything is known. */
  long[] words = {};

  /**
   * By the code of a literal: the bit of {@link #words} that it clears. Codes past the end clear
   * none.
   */
  int[] bits = {};

  Wiring(int variables, Meter meter) {
    this.variables = variables;
    this.meter = meter;
    clauses = new ShortClauses(2 * variables + 2);
    listening = new Table(2 * variables + 2);
    waking = new Table(2 * variables + 2);
  }

  /** Takes the clauses of a factor that needs no further variable, and only short ones. */
  public Clauses asClauses() {
    return Clauses.of(
        () -> {
          throw new IllegalStateException("a propagator has no variables of its own");
        },
        this::addClause);
  }

  /** Each literal is of another variable. */
  public void addClause(int... literals) {
    addFirst(literals.length, literals);
  }

  /** The clause of an array's first literals. */
  public void addFirst(int length, int[] literals) {
    meter.spend(1 + length);
    if (length <= 1) {
      units.add(length == 0 ? Domains.NEVER : literals[0]);
    } else {
      clauses.add(literals, length);
    }
  }

  public void listen(Listener listener, int... literals) {
    meter.spend(literals.length);
    listening.add(literals, allListeners.size());
    allListeners.add(listener);
  }

  /** The pruner runs at the start, and again whenever one of these literals has come to hold. */
  public void defer(Pruner pruner, int... literals) {
    waking.add(literals, pruners.size());
    pruners.add(pruner);
  }

  /** The same for a pruner of the whole board. It runs last, and is too costly for probing. */
  public void deferWide(Pruner pruner, int... literals) {
    wide.add(() -> defer(pruner, literals));
  }

  /**
   * Makes trailed numbers with these first values, and returns the index of the first. Backtracking
   * restores them.
   */
  public int newTrailed(int... values) {
    if (trailedCount + values.length > trailed.length) {
      trailed = Arrays.copyOf(trailed, 2 * (trailedCount + values.length));
    }
    System.arraycopy(values, 0, trailed, trailedCount, values.length);
    trailedCount += values.length;
    return trailedCount - values.length;
  }

  void index(List<IntVar> numbers, int wordCount) {
    narrow = pruners.size();
    wide.forEach(Runnable::run);
    clauses.index();
    listening.index();
    waking.index();
    listeners = allListeners.toArray(listeners);
    words = new long[wordCount];
    bits = new int[numbers.isEmpty() ? 0 : 2 * variables + 2];
    for (IntVar number : numbers) {
      for (int index = 0, bit = Long.SIZE * number.firstWord();
          index < number.size();
          index++, bit++) {
        bits[Domains.code(-(number.firstLiteral() + index))] = bit;
        words[bit / Long.SIZE] |= 1L << bit;
      }
    }
  }
}
