package org.puzzlemill.solver.formula;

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

/** Every formula holds. */
@Internal
public final class FormulaGenre implements Genre<Formula> {

  @Override
  public Kind kind() {
    return Kind.FORMULA;
  }

  @Override
  public Class<Formula> type() {
    return Formula.class;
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
  public Formula unpack(Unpacker in) {
    return Formula.unpack(in);
  }

  @Override
  public Formula unpack(Unpacker in, Runnable step) {
    return Formula.unpack(in, step);
  }

  @Override
  public Rules rules(Formula puzzle) {
    return new FormulaRules(puzzle);
  }

  @Override
  public Scene scene(Formula puzzle, List<Solution> solutions) {
    return Scene.truths(puzzle.answerSize(), puzzle.names()::get, solutions);
  }
}
