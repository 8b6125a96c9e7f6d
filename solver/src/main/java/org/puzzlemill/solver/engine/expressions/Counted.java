package org.puzzlemill.solver.engine.expressions;

import java.util.Arrays;
import java.util.Optional;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Count;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.sat.Clauses;

/**
 * The number of some statements that hold is within bounds. And, or, implies and equals are all
 * such counts.
 *
 * <p>A count of literals becomes one factor, and so does a nested expression on a few variables. In
 * any other expression, each part gets a variable of its own, after Tseitin.
 */
final class Counted implements Bool {
  /** A longer part is not merged into its parent, as it may be shared by many. */
  private static final int LONGEST_MERGED = 16;

  final int least;
  final int most;
  final Bool[] parts;

  /** The literal that stands for it; 0 until one is needed. */
  int literal;

  private Counted(int least, int most, Bool[] parts) {
    this.least = least;
    this.most = most;
    this.parts = parts;
  }

  static Bool of(long least, long most, Bool... all) {
    Bool[] parts = new Bool[all.length];
    int size = 0;
    int held = 0;
    for (Bool part : all) {
      parts[size] = part;
      size += part instanceof Constant ? 0 : 1;
      held += part == Constant.TRUE ? 1 : 0;
    }
    long low = Math.max(least, held) - held;
    long high = most < held ? -1 : Math.min(size, most - held);
    if (low > high || (low == 0 && high == size)) {
      return Bool.of(low <= high);
    }
    return simplified(
        (int) low, (int) high, size == all.length ? parts : Arrays.copyOf(parts, size));
  }

  private static Bool simplified(int least, int most, Bool[] parts) {
    int size = parts.length;
    if (size == 1) {
      return least == 1 ? parts[0] : parts[0].not();
    }
    if (least == 0 && (most == 0 || most == size - 1)) {
      return simplified(size - most, size, new Bools(parts).not().parts);
    }
    Counted whole = new Counted(least, most, parts);
    return whole.isAll() || whole.isAny() ? whole.merged() : whole;
  }

  boolean isAll() {
    return least == parts.length;
  }

  boolean isAny() {
    return least == 1 && most == parts.length;
  }

  /** An "and" of "and"s is one, and so is an "or" of "or"s. */
  private Counted merged() {
    int size = 0;
    for (Bool part : parts) {
      size += isLike(part) ? ((Counted) part).parts.length : 1;
    }
    if (size == parts.length) {
      return this;
    }
    Bool[] all = new Bool[size];
    int at = 0;
    for (Bool part : parts) {
      for (Bool each : isLike(part) ? ((Counted) part).parts : new Bool[] {part}) {
        all[at++] = each;
      }
    }
    return new Counted(isAll() ? size : 1, size, all);
  }

  private boolean isLike(Bool part) {
    return part instanceof Counted inner
        && inner.parts.length <= LONGEST_MERGED
        && (isAll() ? inner.isAll() : inner.isAny());
  }

  @Override
  public Bool not() {
    return least == 0
        ? of(most + 1, parts.length, parts)
        : most == parts.length ? of(0, least - 1, parts) : new Negation(this);
  }

  @Override
  public void stateOn(Model model) {
    Optional<Constraint> small = isFlat() ? Optional.empty() : TruthTable.of(this, model);
    if (small.isPresent()) {
      model.require(small.get());
    } else if (isAll()) {
      for (Bool part : parts) {
        model.require(part);
      }
    } else if (isAny()) {
      model.add(new Bools(parts).literalsOn(model));
    } else {
      model.require(new Count(least, most, new Bools(parts).distinctLiteralsOn(model)));
    }
  }

  private boolean isFlat() {
    for (Bool part : parts) {
      if (!(part instanceof Literal)) {
        return false;
      }
    }
    return true;
  }

  @Override
  public int literalOn(Model model) {
    if (literal == 0) {
      int defined = model.newVariable();
      TruthTable.of(is(new Literal(defined)), model)
          .ifPresentOrElse(model::require, () -> define(defined, model));
      literal = defined;
    }
    return literal;
  }

  private void define(int defined, Model model) {
    int[] literals = new Bools(parts).literalsOn(model);
    if (isAny()) {
      model.defineAny(defined, literals);
    } else if (isAll()) {
      model.defineAny(-defined, Clauses.negated(literals));
    } else {
      model.reserve((long) literals.length * literals.length);
      int[] moreThan = model.defineCount(literals);
      model.defineAny(
          -defined,
          Clauses.present(
              least == 0 ? 0 : -moreThan[least - 1], most == parts.length ? 0 : moreThan[most]));
    }
  }
}
