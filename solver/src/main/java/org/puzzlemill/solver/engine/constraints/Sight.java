package org.puzzlemill.solver.engine.constraints;

import java.util.function.Function;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.expressions.Bools;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.sat.Clauses;

/**
 * Four arms lead from a cell, each as far as its statements hold, and their lengths add up to a
 * total. The lengths are added in unary, so that their bounds propagate.
 */
public record Sight(Function<Direction, Bools> arms, int total) implements Constraint {
  /** So many clear cells are seen from one along its row and its column, with itself. */
  public static Sight from(int cell, BoolGrid clear, int seen) {
    return new Sight(way -> clear.at(clear.lattice().ray(cell, way, any -> false)), seen - 1);
  }

  @Override
  public void stateOn(Model model) {
    int[] down = lengthOfLine(Direction.DOWN, model);
    int[] across = lengthOfLine(Direction.RIGHT, model);
    model.require(total <= down.length + across.length);
    for (int some = 0; some < total && total <= down.length + across.length; some++) {
      int moreDown = some < down.length ? down[some] : 0;
      int enoughAcross = total - some - 1 < across.length ? across[total - some - 1] : 0;
      model.add(Clauses.present(moreDown, enoughAcross));
      if (moreDown != 0 && enoughAcross != 0) {
        model.add(-moreDown, -enoughAcross);
      }
    }
  }

  private int[] lengthOfLine(Direction way, Model model) {
    int[] one = length(arms.apply(way), model);
    int[] other = length(arms.apply(way.opposite()), model);
    model.reserve(2L * one.length * other.length);
    return model.defineSum(one, other, total);
  }

  /** A literal for each "it is longer than n". */
  private int[] length(Bools arm, Model model) {
    int[] longer = new int[Math.min(arm.size(), total + 1)];
    for (int at = 0; at < longer.length; at++) {
      int literal = arm.get(at).literalOn(model);
      longer[at] = at == 0 ? literal : model.newVariable();
      if (at > 0) {
        model.defineAny(-longer[at], -longer[at - 1], -literal);
      }
    }
    return longer;
  }
}
