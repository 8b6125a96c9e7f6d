package org.puzzlemill.solver.formula;

import java.util.List;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Solution;

/**
 * A formula's tree. A chain of one operator is one node, so that only parentheses and negations
 * nest.
 */
@Internal
public sealed interface Term {
  /** The checker's way to a value, which uses no clauses. */
  boolean holdsIn(Solution values);

  record Variable(int number) implements Term {
    @Override
    public boolean holdsIn(Solution values) {
      return values.isTrue(number);
    }
  }

  record Not(Term term) implements Term {
    @Override
    public boolean holdsIn(Solution values) {
      return !term.holdsIn(values);
    }
  }

  /** True if there are none. */
  record All(List<Term> terms) implements Term {
    @Override
    public boolean holdsIn(Solution values) {
      for (Term term : terms) {
        if (!term.holdsIn(values)) {
          return false;
        }
      }
      return true;
    }
  }

  /** {@code a == b == c}, in which it makes no difference where the parentheses go. */
  record Equal(List<Term> terms) implements Term {
    @Override
    public boolean holdsIn(Solution values) {
      boolean holds = true;
      for (Term term : terms) {
        holds = holds == term.holdsIn(values);
      }
      return holds;
    }
  }

  static Term any(List<Term> terms) {
    return new Not(new All(terms.stream().<Term>map(Not::new).toList()));
  }
}
