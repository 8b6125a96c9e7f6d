package org.puzzlemill.solver.cnf;

import java.util.List;
import java.util.Set;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.genre.Genre;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.notation.Notation;
import org.puzzlemill.solver.rules.Rules;

/** Every clause has a literal that is true. */
@Internal
public final class CnfGenre implements Genre<Cnf> {

  @Override
  public Kind kind() {
    return Kind.CNF;
  }

  @Override
  public Class<Cnf> type() {
    return Cnf.class;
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
  public Cnf unpack(Unpacker in) {
    return Cnf.unpack(in);
  }

  @Override
  public Rules rules(Cnf puzzle) {
    return puzzle.rules();
  }

  @Override
  public Scene scene(Cnf puzzle, List<Solution> solutions) {
    return Scene.truths(puzzle.answerSize(), variable -> Integer.toString(variable + 1), solutions);
  }
}
