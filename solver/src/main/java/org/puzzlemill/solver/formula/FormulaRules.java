package org.puzzlemill.solver.formula;

import java.util.List;
import java.util.stream.Stream;
import org.puzzlemill.solver.engine.Deadline;
import org.puzzlemill.solver.model.Answers;
import org.puzzlemill.solver.model.Model;
import org.puzzlemill.solver.rules.Rules;
import org.puzzlemill.solver.sat.Clauses;
import org.puzzlemill.solver.search.Search;

/**
 * Formulas as clauses, after Tseitin: a variable stands for each operator, which keeps the size
 * linear.
 */
record FormulaRules(Formula formula) implements Rules {

  @Override
  public Model model(Deadline deadline) {
    Model model = new Model(new Answers.Truths(formula.answerSize(), false), deadline);
    formula.terms().forEach(term -> model.add(literal(term, model)));
    return model.finish();
  }

  @Override
  public List<Search> searches(int wanted) {
    return List.of(Search.SURVEYS);
  }

  @Override
  public String nameOf(int place) {
    return formula.names().get(place);
  }

  @Override
  public Stream<String> legend() {
    return formula.names().stream();
  }

  /** A literal that holds exactly when the term does. */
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
