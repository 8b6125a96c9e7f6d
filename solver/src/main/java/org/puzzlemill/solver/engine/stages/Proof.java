package org.puzzlemill.solver.engine.stages;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.sat.Sat4j;

/**
 * A second solve of a puzzle's full clauses, which proves that they have no model but for one known
 * solution, if there is one. BP, the searches and the propagators take no part, as their steps are
 * not ones that a DRAT checker can follow.
 */
public final class Proof {
  private Proof() {}

  /**
   * Hands over the lines of a DIMACS file in which the solution is blocked, and of a DRAT proof
   * that it has no model. Returns false if the clauses disagree with the claim; the lines are then
   * of no use. Throws {@link Deadline.Expired} and {@link TooLarge}.
   */
  public static boolean write(
      String title,
      Rules rules,
      Optional<Solution> only,
      Deadline deadline,
      Consumer<String> cnf,
      Consumer<String> drat) {
    Dimacs dimacs = new Dimacs(rules, deadline);
    if (only.isPresent()) {
      // Clauses that allow too little could be refuted whatever the puzzle is.
      Sat4j witness = load(dimacs, new Sat4j(deadline));
      IntStream.of(dimacs.literalsOf(only.get())).forEach(witness::add);
      if (!witness.solve()) {
        return false;
      }
      dimacs.block(only.get());
    }
    if (load(dimacs, new Sat4j(deadline, lemma -> drat.accept(Dimacs.line(lemma)))).solve()) {
      return false;
    }
    drat.accept(Dimacs.line(new int[0]));
    dimacs.write(title, cnf);
    return true;
  }

  private static Sat4j load(Dimacs dimacs, Sat4j solver) {
    solver.newVariables(dimacs.variableCount());
    dimacs.forEachClause(solver::add);
    return solver;
  }
}
