package org.puzzlemill.solver.engine.paths;

import java.util.Arrays;
import org.puzzlemill.solver.engine.constraints.Forest;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Model;

/**
 * The edges that hold are paths that do not cross, and each joins two ends of one pair. It has no
 * weighted messages beyond those of its counts and clauses.
 *
 * @param pairs by point, the pair that ends there, counted from 0; or {@link #NO_PAIR}. A pair of
 *     more than two ends lets any two of them be joined.
 * @param fills whether every point is on a path
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Paths(Edges edges, int[] pairs, boolean fills) implements Constraint {
  public static final int NO_PAIR = -1;

  Lattice lattice() {
    return edges.lattice();
  }

  int pair(int point) {
    return pairs[point];
  }

  boolean isEnd(int point) {
    return pairs[point] != NO_PAIR;
  }

  int pairCount() {
    return Arrays.stream(pairs).max().orElse(NO_PAIR) + 1;
  }

  /** The board mirrored in its diagonal. */
  Paths transposed() {
    int[] turned = new int[pairs.length];
    Arrays.setAll(turned, point -> pairs[Turn.TRANSPOSE.source(lattice(), point)]);
    return new Paths(new Edges(Turn.TRANSPOSE.of(lattice()), edges.first()), turned, fills);
  }

  @Override
  public void stateOn(Model model) {
    new Degrees(this).state(model);
    new PairMarks(this, model.variables() + 1).state(model);
    model.require(Forest.edges(edges));
  }
}
