package org.puzzlemill.solver.engine.sat;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.limits.Meter;
import org.sat4j.core.LiteralsUtils;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.minisat.core.ILits;
import org.sat4j.minisat.core.Solver;
import org.sat4j.specs.ContradictionException;
import org.sat4j.specs.IConstr;
import org.sat4j.specs.ISolverService;
import org.sat4j.specs.IVecInt;
import org.sat4j.specs.SearchListenerAdapter;
import org.sat4j.specs.TimeoutException;

/** Sat4j 2.3.6 behind {@link Clauses}, with its traps fenced off. One puzzle, one thread. */
public final class Sat4j implements SatSolver {
  private static final int SMALLEST_COUNTED_GROUP = 7;

  /** In literals times the highest count. */
  private static final int LARGEST_COUNTER = 5_000;

  /** Most steps of the search are less work, but Sat4j does not say which are far more. */
  static final int WORK_OF_A_STEP = 128;

  /** Sat4j makes three lists for a variable that is new to it. */
  private static final int WORK_OF_A_LITERAL = 8;

  private final Solver<?> solver = (Solver<?>) SolverFactory.newDefault();
  private final Meter meter;
  private final Deadline deadline;
  private @Nullable TheoryWatch watch;
  private int variables;
  private long decisions;
  private long propagations;
  private long rivalsNanos;

  /** What runs once so many propagations are made. */
  private Runnable pause = () -> {};

  private long nextPause = Long.MAX_VALUE;

  /** Sat4j forgets a contradiction that it has thrown, and would then answer "satisfiable". */
  private boolean contradicted;

  /** Adding clauses and solving both throw {@link Deadline.Expired} once the deadline passes. */
  public Sat4j(Deadline deadline) {
    this(deadline, null);
  }

  /**
   * {@code lemmas} hears of each clause that is learnt. While nothing but clauses is added, each
   * follows by unit propagation from those before it.
   */
  public Sat4j(Deadline deadline, @Nullable Consumer<int[]> lemmas) {
    this.deadline = deadline;
    meter = new Meter(deadline);
    // Without a limit in conflicts, every call starts a timer thread.
    solver.setTimeoutOnConflicts(Integer.MAX_VALUE);
    // Sat4j ignores interrupts and is not safe to stop from outside, but a listener may throw.
    solver.setSearchListener(
        new SearchListenerAdapter<ISolverService>() {
          private static final long serialVersionUID = 1;

          @Override
          public void assuming(int literal) {
            decisions++;
          }

          @Override
          public void learn(IConstr clause) {
            if (lemmas != null) {
              int[] literals = new int[clause.size()];
              Arrays.setAll(literals, at -> LiteralsUtils.toDimacs(clause.get(at)));
              lemmas.accept(literals);
            }
          }

          @Override
          public void learnUnit(int literal) {
            if (lemmas != null) {
              lemmas.accept(new int[] {literal});
            }
          }

          @Override
          public void propagating(int literal) {
            meter.spend(WORK_OF_A_STEP);
            if (watch != null) {
              watch.precede(literal);
            }
            if (++propagations == nextPause) {
              pause.run();
            }
          }
        });
    solver.setSimplifier(new MeteredSimplifier(solver.getSimplifier(), meter));
  }

  /**
   * Another search, for which Sat4j stands still after so many propagations, and again whenever
   * they have doubled. It is told how many there have been since its last turn.
   */
  public record Rival(long headStart, LongConsumer turn) {
    public static final Rival NONE = new Rival(Long.MAX_VALUE, propagations -> {});
  }

  /** Unwinds a search whose rival has found out something new. */
  private static final class Overtaken extends RuntimeException {
    private static final long serialVersionUID = 1;

    Overtaken() {
      super(null, null, false, false);
    }
  }

  /** Looks for further solutions until the attempt is settled. Throws once the deadline passes. */
  public static void search(
      Attempt<?> attempt, Deadline deadline, Function<Clauses, Encoding> rules, Rival rival) {
    while (!attempt.isSettled()) {
      long start = System.nanoTime();
      Sat4j sat = new Sat4j(deadline);
      sat.nextPause = rival.headStart();
      sat.pause = () -> sat.giveTurn(rival, attempt);
      try {
        sat.enumerate(rules.apply(sat), attempt, Stage.SAT4J);
      } catch (Overtaken e) {
        // A Sat4j that was left in mid-search cannot go on, so a new one takes over.
      } finally {
        attempt.addDecisions(sat.decisions);
        attempt.addSatNanos(System.nanoTime() - start - sat.rivalsNanos);
      }
    }
  }

  private void giveTurn(Rival rival, Attempt<?> attempt) {
    int found = attempt.found();
    long start = System.nanoTime();
    try {
      if (found < 2) {
        rival.turn().accept(Math.max(rival.headStart(), propagations / 2));
      }
    } finally {
      rivalsNanos += System.nanoTime() - start;
    }
    nextPause *= 2;
    if (attempt.found() > found || attempt.isSettled()) {
      throw new Overtaken();
    }
  }

  /** The search for a further solution keeps the variables' activity, which took long to learn. */
  @Override
  public void consult(Theory theory) {
    watch = new TheoryWatch(theory, solver, solver.getVocabulary());
    solver.setKeepSolverHot(true);
  }

  @Override
  public int newVariable() {
    return ++variables;
  }

  @Override
  public void add(int... literals) {
    IVecInt clause = inOrder(literals);
    if (clause.size() >= LongClause.SHORTEST) {
      LongClause longClause = new LongClause(clause, solver.getVocabulary());
      longClause.register();
      solver.addConstr(longClause);
      return;
    }
    try {
      solver.addConstr(solver.getDSFactory().createClause(clause));
    } catch (ContradictionException e) {
      contradicted = true;
    }
  }

  /**
   * The literals that are not false, in Sat4j's code, sorted and each once. Left to Sat4j, some
   * orders would take its quicksort n² steps and overflow the stack.
   */
  private IVecInt inOrder(int[] literals) {
    ILits vocabulary = solver.getVocabulary();
    int[] codes = new int[literals.length];
    int count = 0;
    for (int literal : literals) {
      meter.spend(WORK_OF_A_LITERAL);
      codes[count] = vocabulary.getFromPool(literal);
      count += vocabulary.isFalsified(codes[count]) ? 0 : 1;
    }
    Arrays.sort(codes, 0, count);
    IVecInt clause = new VecInt(codes);
    clause.shrinkTo(count);
    clause.sortUnique();
    return clause;
  }

  @Override
  public void atMostOne(int... literals) {
    if (literals.length < SMALLEST_COUNTED_GROUP) {
      SatSolver.super.atMostOne(literals);
      return;
    }
    meter.spend((long) WORK_OF_A_LITERAL * literals.length);
    try {
      solver.addAtMost(new VecInt(literals.clone()), 1);
    } catch (ContradictionException e) {
      contradicted = true;
    }
  }

  /** Sat4j learns more from a counter's variables than from its own counts, which are smaller. */
  @Override
  public void tally(int least, int most, int... literals) {
    if ((long) literals.length * Math.min(most, literals.length - least) <= LARGEST_COUNTER) {
      SatSolver.super.tally(least, most, literals);
      return;
    }
    meter.spend((long) WORK_OF_A_LITERAL * literals.length);
    try {
      solver.addAtLeast(new VecInt(literals.clone()), least);
      solver.addAtMost(new VecInt(literals.clone()), most);
    } catch (ContradictionException e) {
      contradicted = true;
    }
  }

  @Override
  public boolean solve() {
    deadline.check();
    if (contradicted) {
      return false;
    }
    solver.newVar(variables);
    try {
      return solver.isSatisfiable(VecInt.EMPTY, true);
    } catch (TimeoutException e) {
      throw new IllegalStateException("Sat4j gave up after two billion conflicts", e);
    }
  }

  /** False for one that no clause mentions. */
  @Override
  public boolean isTrue(int variable) {
    return solver.model(variable);
  }
}
