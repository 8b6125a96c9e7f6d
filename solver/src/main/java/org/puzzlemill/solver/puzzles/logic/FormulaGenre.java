package org.puzzlemill.solver.puzzles.logic;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.sat.Clauses;
import org.puzzlemill.solver.engine.stages.Rules;
import org.puzzlemill.solver.formula.Formula;
import org.puzzlemill.solver.formula.Term;
import org.puzzlemill.solver.puzzles.genre.Genre;
import org.puzzlemill.solver.puzzles.notation.Notation;

/** Every formula holds. */
public final class FormulaGenre implements Genre<Formula> {
  @Override
  public Kind kind() {
    return Kind.FORMULA;
  }

  @Override
  public Set<String> names() {
    return Set.of("formula");
  }

  @Override
  public Notation notation() {
    return new FormulaNotation();
  }

  @Override
  public Formula unpack(Unpacker in, Runnable step) {
    return Formula.unpack(in, step);
  }

  @Override
  public Rules rulesOf(Formula puzzle) {
    Consumer<Model> clauses =
        model -> puzzle.terms().forEach(term -> model.add(literal(term, model)));
    return new ClauseRules(puzzle.answerSize(), clauses, puzzle.names()::get, puzzle.names()::get);
  }

  /**
   * A literal that holds exactly when the term does. After Tseitin, a variable stands for each
   * operator, which keeps the size linear.
   */
  private static int literal(Term term, Clauses clauses) {
    if (term instanceof Term.Variable variable) {
      return variable.number() + 1;
    }
    if (term instanceof Term.Not not) {
      return -literal(not.term(), clauses);
    }
    if (term instanceof Term.All all) {
      int fails = clauses.newVariable();
      clauses.defineAny(fails, Clauses.negated(literals(all.terms(), clauses)));
      return -fails;
    }
    int[] parts = literals(((Term.Equal) term).terms(), clauses);
    int equal = parts[0];
    for (int i = 1; i < parts.length; i++) {
      int differ = clauses.newVariable();
      clauses.defineDifferent(differ, equal, parts[i]);
      equal = -differ;
    }
    return equal;
  }

  private static int[] literals(List<Term> terms, Clauses clauses) {
    int[] literals = new int[terms.size()];
    for (int i = 0; i < literals.length; i++) {
      literals[i] = literal(terms.get(i), clauses);
    }
    return literals;
  }
}
