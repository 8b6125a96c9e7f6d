package org.puzzlemill.solver.engine.sat;

import static org.sat4j.core.LiteralsUtils.toInternal;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sat4j.minisat.constraints.cnf.UnitClause;
import org.sat4j.minisat.core.ILits;
import org.sat4j.minisat.core.Undoable;
import org.sat4j.specs.Constr;
import org.sat4j.specs.IVecInt;
import org.sat4j.specs.MandatoryLiteralListener;
import org.sat4j.specs.Propagatable;
import org.sat4j.specs.UnitPropagationListener;

/**
 * Lets a {@link Theory} speak whenever Sat4j's clauses have no more to say. Sat4j has no hook for
 * that moment. But it calls a literal's watchers in order, so one that joins the list of the
 * trail's last literal just before its turn comes last of all.
 */
final class TheoryWatch implements Propagatable, Undoable {
  private final Theory theory;
  private final UnitPropagationListener solver;
  private final ILits vocabulary;

  /** Sat4j's trail, which it does not show. The theory has heard the first few. */
  private int[] trail = new int[64];

  private int heard;
  private final Deque<Turn> turns = new ArrayDeque<>();
  private Constr conflict = Constr.TAUTOLOGY;

  /** How things stood before the theory spoke. */
  private record Turn(int heard, long mark) {}

  TheoryWatch(Theory theory, UnitPropagationListener solver, ILits vocabulary) {
    this.theory = theory;
    this.solver = solver;
    this.vocabulary = vocabulary;
    for (int variable = 1; variable <= theory.variables(); variable++) {
      vocabulary.getFromPool(variable);
    }
  }

  /** Sat4j is about to call the watchers of a literal. */
  void precede(int literal) {
    int at = vocabulary.getTrailPosition(toInternal(literal));
    trail = at < trail.length ? trail : Arrays.copyOf(trail, 2 * at);
    trail[at] = literal;
    if (at + 1 == solver.getPropagationLevel()) {
      vocabulary.watch(toInternal(literal), this);
    }
  }

  @Override
  public boolean propagate(UnitPropagationListener listener, int code) {
    int size = solver.getPropagationLevel();
    if (vocabulary.getTrailPosition(code) + 1 < size || heard == size) {
      return true;
    }
    turns.push(new Turn(heard, theory.mark()));
    vocabulary.undos(code).push(this);
    for (; heard < size; heard++) {
      theory.hear(trail[heard]);
    }
    Optional<int[]> contradiction =
        theory.conclude(
            (literal, reason) ->
                solver.enqueue(toInternal(literal), new Consequence(toInternal(literal), reason)));
    contradiction.ifPresent(
        reason -> conflict = new Consequence(ILits.UNDEFINED, () -> atLevelOf(code, reason)));
    return contradiction.isEmpty();
  }

  /** Sat4j can only learn from a conflict that has a literal of the present level. */
  private int[] atLevelOf(int code, int[] reason) {
    for (int literal : reason) {
      if (vocabulary.getLevel(toInternal(literal)) == vocabulary.getLevel(code)) {
        return reason;
      }
    }
    int[] longer = Arrays.copyOf(reason, reason.length + 1);
    longer[reason.length] = trail[heard - 1];
    return longer;
  }

  @Override
  public void undo(int code) {
    Turn turn = turns.pop();
    heard = turn.heard();
    theory.undo(turn.mark());
  }

  @Override
  public Constr toConstraint() {
    return conflict;
  }

  @Override
  public boolean propagatePI(MandatoryLiteralListener listener, int code) {
    throw new UnsupportedOperationException("prime implicants");
  }

  /** The clause by which a literal was forced. Most are never looked at, so it is made late. */
  private static final class Consequence extends UnitClause {
    private final Supplier<int[]> source;
    private int @Nullable [] reason;

    Consequence(int code, Supplier<int[]> source) {
      super(code);
      this.source = source;
    }

    private int[] reason() {
      reason = reason == null ? source.get() : reason;
      return reason;
    }

    @Override
    public void calcReason(int code, IVecInt out) {
      for (int cause : reason()) {
        out.push(toInternal(cause));
      }
    }

    @Override
    public int size() {
      return 1 + reason().length;
    }

    @Override
    public int get(int index) {
      return index == 0 ? literal : toInternal(-reason()[index - 1]);
    }
  }
}
