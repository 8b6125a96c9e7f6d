package org.puzzlemill.solver.engine.expressions;

import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Model;

/**
 * A statement about a model's variables. It can be required as it is, or be part of a larger one.
 * An expression belongs to one model.
 */
public sealed interface Bool extends Constraint
    permits Bool.Constant, Bool.Literal, Bool.Negation, Counted, BoundedSum {
  static Bool of(boolean truth) {
    return truth ? Constant.TRUE : Constant.FALSE;
  }

  static Bool all(Bool... parts) {
    return Counted.of(parts.length, parts.length, parts);
  }

  static Bool any(Bool... parts) {
    return Counted.of(1, parts.length, parts);
  }

  default Bool not() {
    return new Negation(this);
  }

  default Bool and(Bool other) {
    return all(this, other);
  }

  default Bool or(Bool other) {
    return any(this, other);
  }

  default Bool implies(Bool other) {
    return any(not(), other);
  }

  /** Both hold, or neither does. */
  default Bool is(Bool other) {
    return Counted.of(1, 1, not(), other);
  }

  /** A literal that holds exactly when this does. It may add variables and rules to the model. */
  int literalOn(Model model);

  /** A statement whose truth is known. */
  enum Constant implements Bool {
    FALSE,
    TRUE;

    @Override
    public Bool not() {
      return of(this == FALSE);
    }

    @Override
    public int literalOn(Model model) {
      return this == TRUE ? model.truth() : -model.truth();
    }

    @Override
    public void stateOn(Model model) {
      model.require(this == TRUE);
    }
  }

  /** A Boolean variable, or its negation. */
  record Literal(int literal) implements Bool {
    @Override
    public Bool not() {
      return new Literal(-literal);
    }

    @Override
    public int literalOn(Model model) {
      return literal;
    }

    @Override
    public void stateOn(Model model) {
      model.add(literal);
    }
  }

  /** The opposite of a statement that has no simpler one. */
  record Negation(Bool opposite) implements Bool {
    @Override
    public Bool not() {
      return opposite;
    }

    @Override
    public int literalOn(Model model) {
      return -opposite.literalOn(model);
    }

    @Override
    public void stateOn(Model model) {
      model.require(TruthTable.of(this, model).orElseGet(() -> new Literal(literalOn(model))));
    }
  }
}
