package org.puzzlemill.solver.engine.expressions;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.engine.model.Model;

/** Pieces that may be laid on a board, such as ships. Each way to lay one has a variable. */
public final class Placements {
  private final Model model;

  /** By place, the variables of the pieces that would cover it. */
  private final List<IntStream.Builder> covering;

  /** The places are mostly the board's cells. */
  public Placements(int places, Model model) {
    this.model = model;
    covering = Stream.generate(IntStream::builder).limit(places).toList();
  }

  /** Returns the variable of a piece on these places. */
  public int add(int... places) {
    int laid = model.newVariable();
    put(laid, places);
    return laid;
  }

  /** The same for a piece that has its variable. */
  public void put(int laid, int... places) {
    model.reserve(places.length);
    for (int place : places) {
      covering.get(place).add(laid);
    }
  }

  /**
   * Ends the adding. A place for which the statement holds is under exactly one piece, and any
   * other under none.
   */
  public void cover(IntFunction<Bool> isCovered) {
    for (int place = 0; place < covering.size(); place++) {
      Bool statement = isCovered.apply(place);
      if (!statement.equals(Bool.of(true))) {
        covering.get(place).add(-statement.literalOn(model));
      }
      model.exactlyOne(covering.get(place).build().toArray());
    }
  }
}
