package org.puzzlemill.solver.puzzles.logic;

import java.util.Set;
import org.puzzlemill.solver.cnf.Cnf;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.engine.stages.Rules;
import org.puzzlemill.solver.puzzles.genre.Genre;
import org.puzzlemill.solver.puzzles.notation.Notation;

/** Every clause has a literal that is true. */
public final class CnfGenre implements Genre<Cnf> {
  @Override
  public Kind kind() {
    return Kind.CNF;
  }

  @Override
  public Set<String> names() {
    return Set.of("cnf", "dimac");
  }

  @Override
  public Notation notation() {
    return new CnfNotation();
  }

  @Override
  public Cnf unpack(Unpacker in, Runnable step) {
    return Cnf.unpack(in);
  }

  @Override
  public Rules rulesOf(Cnf puzzle) {
    return new ClauseRules(
        puzzle.answerSize(),
        model -> puzzle.forEachClause(model::add),
        place -> Integer.toString(place + 1),
        place -> "variable " + (place + 1) + " of the input");
  }
}
