package org.puzzlemill.solver.engine.expressions;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;

/** Pieces that may be laid on a board, such as ships. Each way to lay one has a variable. */
public final class Placements {
  private final Model model;

  /** By cell, the variables of the pieces that would cover it. */
  private final List<IntStream.Builder> covering;

  public Placements(Lattice cells, Model model) {
    this.model = model;
    covering = Stream.generate(IntStream::builder).limit(cells.points()).toList();
  }

  /** Returns the variable of a piece on these cells. */
  public int add(int... cells) {
    int laid = model.newVariable();
    model.reserve(cells.length);
    for (int cell : cells) {
      covering.get(cell).add(laid);
    }
    return laid;
  }

  /**
   * Ends the adding. A cell for which the statement holds is under exactly one piece, and any other
   * under none.
   */
  public void cover(BoolGrid isCovered) {
    for (int cell = 0; cell < covering.size(); cell++) {
      Bool statement = isCovered.at(cell);
      if (!statement.equals(Bool.of(true))) {
        covering.get(cell).add(-statement.literalOn(model));
      }
      model.exactlyOne(covering.get(cell).build().toArray());
    }
  }
}
