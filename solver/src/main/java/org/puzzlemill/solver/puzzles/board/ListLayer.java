package org.puzzlemill.solver.puzzles.board;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Lattice;

/** A layer that is a list of any length. Its places are the positions in the list. */
public abstract class ListLayer<C> extends Layer<C> {
  protected ListLayer(String name) {
    super(name);
  }

  public final List<C> values(Board board) {
    return IntStream.of(board.places(this))
        .mapToObj(place -> requireNonNull(board.get(this, place)))
        .toList();
  }

  public final Board with(Board board, List<C> values) {
    return board.with(this, values::get, values.size());
  }

  @Override
  protected final int places(Lattice cells) {
    return 0;
  }

  @Override
  protected final Rows rows() {
    return Rows.NONE;
  }

  @Override
  protected final C parse(String text) {
    throw new BadInputException("cannot stand in a grid of " + name());
  }
}
