package org.puzzlemill.solver.puzzles.layers;

import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.LinkReader;
import org.puzzlemill.solver.puzzles.notation.LinkWriter;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Glyph;
import org.puzzlemill.solver.puzzles.picture.Picture;

/** A number up to 4 at some corners of the cells. */
public final class CornerLayer extends IntLayer {
  public CornerLayer() {
    super("corners");
  }

  @Override
  protected int places(Lattice cells) {
    return cells.corners().points();
  }

  @Override
  protected @Nullable Integer parse(String text) {
    int number = Clues.parse(text);
    if (number == Clues.UNREADABLE || number > 4) {
      throw new BadInputException("is not a blank or a number up to 4");
    }
    return number < 0 ? null : number;
  }

  @Override
  protected Board tidy(Board board) {
    return board.with(this, corner -> at(board, corner) < 0 ? null : at(board, corner));
  }

  @Override
  protected String nameOfPlace(Lattice cells, int corner) {
    return "corner " + cells.corners().name(corner);
  }

  @Override
  protected int[] cellsOf(Board board, Clue<Integer> clue) {
    return Lattice.existing(board.lattice().around(clue.place()));
  }

  @Override
  protected Board without(Board board, Clue<Integer> clue) {
    return board.with(this, clue.place(), null);
  }

  @Override
  protected void draw(Integer number, int corner, Picture picture) {
    picture.add(
        Glyph.atCorners(Form.CORNER, picture.cells().corners(), corner).saying(spell(number)));
  }

  @Override
  protected @Nullable Integer turned(Board old, Turn turn, int corner) {
    return old.get(this, turn.source(old.lattice().corners(), corner));
  }

  @Override
  protected Rows rows() {
    return Rows.CORNERS;
  }

  @Override
  protected Board readLink(Board board, LinkReader link) {
    return with(board, link.smallNumbers(places(board.lattice())));
  }

  @Override
  protected boolean writeLink(Board board, LinkWriter link) {
    link.smallNumbers(values(board));
    return true;
  }

  @Override
  protected Board readFile(Board board, PzprFile file) {
    return read(board, file.grid(board.lattice().width() + 1, board.lattice().height() + 1));
  }

  @Override
  protected boolean writeFile(Board board, PzprWriter file) {
    file.grid(board.lattice().width() + 1, texts(board));
    return true;
  }
}
