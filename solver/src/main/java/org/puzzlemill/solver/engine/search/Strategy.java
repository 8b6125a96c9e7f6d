package org.puzzlemill.solver.engine.search;

import java.util.List;
import org.puzzlemill.solver.engine.model.Domains;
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
  Strategy FOR_MARKS = wanted -> List.of(Search.probing(200, 20), Search.FIRST_OPEN);

  Strategy FOR_DIGITS = wanted -> List.of(Search.FEWEST_FIRST, Search.guidedBetween(0));

  Strategy FOR_CLAUSES = wanted -> List.of(Search.SURVEYS);

  /** The searches that are tried besides Sat4j. */
  List<Search> searches(int wanted);

  /** The clauses for Sat4j. */
  default Encoding encode(Domains domains, Clauses clauses, int wanted) {
    return new ModelEncoding(domains, clauses);
  }
}
