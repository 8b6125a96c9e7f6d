package org.puzzlemill.solver.puzzles.layers;

import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.notation.LinkReader;
import org.puzzlemill.solver.puzzles.notation.LinkWriter;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;

/** A layer that links and pzprv3 files store as {@link Arrows}. */
public abstract class ArrowCodedLayer<T> extends Layer<T> {
  protected ArrowCodedLayer(String name) {
    super(name);
  }

  protected ArrowCodedLayer(String name, T untold) {
    super(name, untold);
  }

  protected abstract Board with(Board board, Arrows all);

  protected abstract Arrows of(Board board);

  /** Whether each arrow is stored with a mark, such as a wall's colour. */
  protected boolean hasMarks() {
    return false;
  }

  @Override
  protected final Board readLink(Board board, LinkReader link) {
    return with(board, Arrows.read(link, hasMarks()));
  }

  @Override
  protected final boolean writeLink(Board board, LinkWriter link) {
    return of(board).write(link);
  }

  @Override
  protected final Board readFile(Board board, PzprFile file) {
    return with(board, Arrows.read(file, hasMarks()));
  }

  @Override
  protected final boolean writeFile(Board board, PzprWriter file) {
    return of(board).write(file);
  }
}
