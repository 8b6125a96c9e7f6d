package org.puzzlemill.solver.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.puzzlemill.solver.engine.Meter;
import org.puzzlemill.solver.sat.Clauses;

/**
 * Who is to hear of which literal in Boolean BP. There are three ways, from the cheapest up: a
 * short clause, a {@link Listener} and a {@link Pass}.
 */
public final class Wiring {
  /** The longest clause that {@link #addClause} takes. */
  public static final int SHORT = 4;

  static final int OTHERS = SHORT - 1;

  /** Hears of one literal at a time, and may keep notes. */
  public interface Listener {
    /** The literal has come to hold. Returns false on a contradiction. */
    boolean hear(Domains domains, int literal);
  }

  /** Looks at all its variables at once, and at no notes. It waits until the others are quiet. */
  public interface Pass {
    /** Returns false on a contradiction. */
    boolean filter(Domains domains);
  }

  /** A few numbers for each literal: gathered in any order, and then sorted by {@link #index}. */
  static final class Table {
    private final int width;
    private int size;
    int[] entries = new int[64];

    /** By the code of a literal: where its entries start. */
    int[] first = {};

    Table(int width) {
      this.width = width;
    }

    /** Returns where the new entry's numbers go. They are 0 so far. */
    int add(int code) {
      if (size + width >= entries.length) {
        entries = Arrays.copyOf(entries, 2 * entries.length);
      }
      entries[size] = code;
      size += 1 + width;
      return size - width;
    }

    void add(int code, int number) {
      int at = add(code);
      entries[at] = number;
    }

    void index(int codes) {
      first = new int[codes + 1];
      for (int at = 0; at < size; at += 1 + width) {
        first[entries[at]] += width;
      }
      for (int code = 0; code < codes; code++) {
        first[code + 1] += first[code];
      }
      int[] sorted = new int[first[codes]];
      for (int at = 0; at < size; at += 1 + width) {
        first[entries[at]] -= width;
        for (int i = 0; i < width; i++) {
          sorted[first[entries[at]] + i] = entries[at + 1 + i];
        }
      }
      entries = sorted;
    }
  }

  private final int variables;
  private final Meter meter;
  private final List<Listener> allListeners = new ArrayList<>();

  // By the literal that holds: the rest of each clause in which it fails, and whom to tell.
  final Table clauses = new Table(OTHERS);
  final Table listening = new Table(1);
  final Table waking = new Table(1);

  Listener[] listeners = {};
  final List<Pass> passes = new ArrayList<>();
  private final List<Runnable> wide = new ArrayList<>();

  /** So many passes come before the wide ones. */
  int narrow;

  final List<Integer> units = new ArrayList<>();
  int[] notes = new int[16];
  int noteCount;

  Wiring(int variables, Meter meter) {
    this.variables = variables;
    this.meter = meter;
  }

  /** Takes the clauses of a factor that needs no further variable, and only short ones. */
  public Clauses asClauses() {
    return Clauses.of(
        () -> {
          throw new IllegalStateException("a filter has no variables of its own");
        },
        this::addClause);
  }

  public void addClause(int... literals) {
    meter.spend(1 + literals.length);
    if (literals.length <= 1) {
      units.add(literals.length == 0 ? Domains.NEVER : literals[0]);
      return;
    }
    for (int literal : literals) {
      int at = clauses.add(Domains.code(-literal));
      for (int other : literals) {
        if (other != literal) {
          clauses.entries[at++] = Domains.code(other);
        }
      }
    }
  }

  public void listen(Listener listener, int... literals) {
    meter.spend(literals.length);
    for (int literal : literals) {
      listening.add(Domains.code(literal), allListeners.size());
    }
    allListeners.add(listener);
  }

  /** The pass runs at the start, and again whenever one of these literals has come to hold. */
  public void defer(Pass pass, int... literals) {
    for (int literal : literals) {
      waking.add(Domains.code(literal), passes.size());
    }
    passes.add(pass);
  }

  /** A pass over the whole board. It comes last, and is too costly for a mere try of a value. */
  public void deferWide(Pass pass, int... literals) {
    wide.add(() -> defer(pass, literals));
  }

  /** Makes notes with these first values, and returns the index of the first. */
  public int newNotes(int... values) {
    if (noteCount + values.length > notes.length) {
      notes = Arrays.copyOf(notes, 2 * (noteCount + values.length));
    }
    System.arraycopy(values, 0, notes, noteCount, values.length);
    noteCount += values.length;
    return noteCount - values.length;
  }

  void index() {
    narrow = passes.size();
    wide.forEach(Runnable::run);
    for (Table table : List.of(clauses, listening, waking)) {
      table.index(2 * variables + 2);
    }
    listeners = allListeners.toArray(listeners);
  }
}
