package org.puzzlemill.solver.engine.search;

import java.util.List;
import java.util.function.Function;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.model.ModelEncoding;
import org.puzzlemill.solver.engine.sat.Clauses;
import org.puzzlemill.solver.engine.sat.Encoding;

/**
 * How a puzzle is searched once BP has stalled. {@code wanted} is the number of solutions that
 * settle it.
 */
public interface Strategy {
  /**
   * For an answer of Booleans. What probing has not decided with this much work, Sat4j decides
   * sooner.
   */
  Strategy FOR_MARKS =
      wanted -> List.of(Search.probing(150, 0), Search.FIRST_OPEN, Search.LEARNING);

  Strategy FOR_DIGITS = wanted -> List.of(Search.FEWEST_FIRST, Search.guidedBetween(0));

  /** For numbers under rules that are mostly short clauses. */
  Strategy FOR_NUMBERS = wanted -> List.of(Search.FEWEST_FIRST);

  Strategy FOR_CLAUSES = wanted -> List.of(Search.SURVEYS);

  /**
   * For so many cells under {@link DigitRules}. On a 9×9 the search nearly always wins, and gets
   * most of the time. On a larger board what Sat4j learns is worth more.
   */
  static Strategy forDigitRules(int cells, Function<Model, DigitRules> rules) {
    return wanted ->
        cells <= 81
            ? List.of(Search.digits(rules, 30))
            : List.of(Search.digits(rules, 1), Search.guidedBetween(0));
  }

  /** The searches that are tried besides Sat4j. */
  List<Search> searches(int wanted);

  /**
   * For domains that have been narrowed by more than the rules. A short cut that looks at some
   * solutions only, as no more than two are wanted, would be wrong there.
   */
  default Strategy withoutShortCuts() {
    Strategy whole = this;
    return new Strategy() {
      @Override
      public List<Search> searches(int wanted) {
        return whole.searches(Integer.MAX_VALUE);
      }

      @Override
      public Encoding encode(Domains domains, Clauses clauses, int wanted) {
        return whole.encode(domains, clauses, Integer.MAX_VALUE);
      }
    };
  }

  /** The clauses for Sat4j. */
  default Encoding encode(Domains domains, Clauses clauses, int wanted) {
    return new ModelEncoding(domains, clauses);
  }
}
