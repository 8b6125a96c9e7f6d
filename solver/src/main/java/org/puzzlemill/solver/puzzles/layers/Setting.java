package org.puzzlemill.solver.puzzles.layers;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardRecord;
import org.puzzlemill.solver.puzzles.board.Layer;

/** One value for the whole board, which chooses among a genre's rules. It is no clue. */
public abstract class Setting<C> extends Layer<C> {
  protected Setting(String name) {
    super(name);
  }

  @Override
  protected final int places(Lattice cells) {
    return 1;
  }

  @Override
  protected final boolean isClue(Board board, int place, C value) {
    return false;
  }

  @Override
  protected final int count(Board board) {
    return 0;
  }

  @Override
  protected final @Nullable C turned(Board old, Turn turn, int place) {
    return old.get(this, 0);
  }

  @Override
  protected final Rows rows() {
    return Rows.NONE;
  }

  @Override
  protected Board readRows(Board board, List<String> cells, BoardRecord record) {
    return board;
  }
}
