package org.puzzlemill.solver.engine.sat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.limits.Meter;

/**
 * A small SAT solver that learns a clause from each conflict. On a board it starts and propagates
 * several times as fast as Sat4j, which gets what it has not settled within its budget.
 */
public final class ClauseLearner implements SatSolver {
  private static final int MAX_CONFLICTS = 300_000;

  /** In literals times the highest count. Sat4j counts larger groups without clauses. */
  private static final int LARGEST_COUNTER = 50_000;

  private static final int CONFLICTS_OF_A_RUN = 200;
  private static final int FIRST_FORGETTING = 2_000;

  /** Unwinds a search that leaves the rest to Sat4j. */
  private static final class Spent extends RuntimeException {
    private static final long serialVersionUID = 1;

    Spent() {
      super(null, null, false, false);
    }
  }

  private final Meter meter;
  private final Trail trail = new Trail();
  private final WatchedClauses clauses = new WatchedClauses(trail);
  private final ActivityOrder order = new ActivityOrder();
  private int variables;
  private boolean isContradicted;

  /** By variable, the value that it had last. */
  private final BitSet wasTrue = new BitSet();

  /** By level, where the next starts on the trail, and how the theory stood then. */
  private int[] starts = {};

  private long[] marks = {};

  private @Nullable Theory theory;
  private int heard;
  private final List<Supplier<int[]>> explanations = new ArrayList<>();

  private long decisions;
  private int conflicts;
  private int runs;
  private int nextForgetting = FIRST_FORGETTING;

  ClauseLearner(Deadline deadline) {
    meter = new Meter(deadline);
  }

  /**
   * Looks for further solutions until the attempt is settled, or its budget is spent. Throws once
   * the deadline passes.
   */
  public static void search(
      Attempt<?> attempt, Deadline deadline, Function<Clauses, Encoding> rules) {
    ClauseLearner learner = new ClauseLearner(deadline);
    try {
      learner.enumerate(rules.apply(learner), attempt, Stage.DPLL);
    } catch (Spent e) {
      // The solutions so far stand.
    } finally {
      attempt.addDecisions(learner.decisions);
    }
  }

  @Override
  public int newVariable() {
    if (++variables >= trail.codes.length) {
      trail.grow(2 * variables + 64);
      clauses.grow(2 * variables + 64);
    }
    return variables;
  }

  @Override
  public void add(int... literals) {
    meter.spend(1 + literals.length);
    backtrack(0);
    int[] codes = new int[literals.length];
    int length = 0;
    for (int literal : literals) {
      int code = Trail.code(literal);
      if (trail.values[code] == Trail.HOLDS) {
        return;
      }
      codes[length] = code;
      length += trail.values[code] == 0 && (length == 0 || code != codes[0]) ? 1 : 0;
    }
    if (length > 1) {
      clauses.add(codes, length, 0);
    } else if (length == 1) {
      trail.set(codes[0], Trail.DECIDED);
    } else {
      isContradicted = true;
    }
  }

  @Override
  public void tally(int least, int most, int... literals) {
    if ((long) literals.length * Math.min(most, literals.length - least) > LARGEST_COUNTER) {
      throw new Spent();
    }
    SatSolver.super.tally(least, most, literals);
  }

  @Override
  public void consult(Theory rules) {
    theory = rules;
  }

  @Override
  public boolean isTrue(int variable) {
    return trail.values[Trail.code(variable)] == Trail.HOLDS;
  }

  @Override
  public boolean solve() {
    order.grow(variables);
    starts = Arrays.copyOf(starts, variables + 1);
    marks = Arrays.copyOf(marks, variables + 1);
    explanations.addAll(Collections.nCopies(variables + 1 - explanations.size(), () -> new int[0]));
    Lesson lesson =
        new Lesson(trail, clauses, order, variable -> failing(explanations.get(variable).get()));
    for (int end = conflicts; !isContradicted; ) {
      int[] conflict = propagate();
      if (conflict != null) {
        learnFrom(conflict, lesson);
      } else if (conflicts >= end) {
        restart();
        // Luby's sequence: 1, 1, 2, 1, 1, 2, 4 and so on.
        end = conflicts + CONFLICTS_OF_A_RUN * luby(++runs);
      } else if (!decide()) {
        return true;
      }
    }
    return false;
  }

  private static int luby(int run) {
    int power = Integer.highestOneBit(run);
    return run == 2 * power - 1 ? power : luby(run - power + 1);
  }

  private static int[] failing(int[] literals) {
    int[] codes = new int[literals.length];
    Arrays.setAll(codes, at -> Trail.code(-literals[at]));
    return codes;
  }

  /**
   * The theory speaks whenever the clauses have no more to say. Returns the codes of a conflict,
   * which all fail.
   */
  private int @Nullable [] propagate() {
    while (true) {
      int before = clauses.head;
      int[] conflict = clauses.propagate();
      meter.spend(1 + 8L * (clauses.head - before));
      if (conflict != null || theory == null) {
        return conflict;
      }
      for (; heard < trail.size; heard++) {
        theory.hear(Trail.literal(trail.codes[heard]));
      }
      Optional<int[]> contradiction =
          theory.conclude(
              (literal, reason) -> {
                explanations.set(Math.abs(literal), reason);
                trail.set(Trail.code(literal), Trail.THEORY);
              });
      if (contradiction.isPresent() || heard == trail.size) {
        return contradiction.map(ClauseLearner::failing).orElse(null);
      }
    }
  }

  private void learnFrom(int[] conflict, Lesson lesson) {
    int level = 0;
    for (int code : conflict) {
      level = Math.max(level, trail.levels[code >> 1]);
    }
    if (level == 0) {
      isContradicted = true;
      return;
    } else if (++conflicts > MAX_CONFLICTS) {
      throw new Spent();
    }
    backtrack(level);
    lesson.draw(conflict);
    order.decay();
    backtrack(lesson.length == 1 ? 0 : trail.levels[lesson.codes[1] >> 1]);
    trail.set(
        lesson.codes[0],
        lesson.length == 1 ? Trail.DECIDED : clauses.add(lesson.codes, lesson.length, lesson.glue));
  }

  private void restart() {
    backtrack(0);
    if (conflicts >= nextForgetting) {
      clauses.forgetHalf();
      nextForgetting = conflicts + FIRST_FORGETTING + conflicts / 32;
    }
  }

  /** Returns false if every variable has its value. */
  private boolean decide() {
    int variable = order.take();
    while (variable != 0 && trail.values[Trail.code(variable)] != 0) {
      variable = order.take();
    }
    if (variable != 0) {
      decisions++;
      starts[trail.level] = trail.size;
      marks[trail.level++] = theory == null ? 0 : theory.mark();
      trail.set(Trail.code(wasTrue.get(variable) ? variable : -variable), Trail.DECIDED);
    }
    return variable != 0;
  }

  private void backtrack(int level) {
    if (level < trail.level) {
      while (trail.size > starts[level]) {
        int code = trail.codes[--trail.size];
        trail.values[code] = 0;
        trail.values[code ^ 1] = 0;
        wasTrue.set(code >> 1, (code & 1) == 0);
        order.putBack(code >> 1);
      }
      trail.level = level;
      clauses.head = trail.size;
      heard = trail.size;
      if (theory != null) {
        theory.undo(marks[level]);
      }
    }
  }
}
