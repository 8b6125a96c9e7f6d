package org.puzzlemill.solver.puzzles.layers;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardRecord;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;

/**
 * A mark in some cells that is part of the board, such as a tree or a hole. It is no clue, as it
 * cannot be dropped.
 */
public class MarkLayer extends Layer<Boolean> {
  private final String signs;
  private final Form form;

  /**
   * The signs stand for the mark in rows of cells. Any other text there is left to the other
   * layers.
   */
  public MarkLayer(String name, String signs, Form form) {
    super(name);
    this.signs = signs;
    this.form = form;
  }

  public final boolean isSign(String text) {
    return text.length() == 1 && signs.contains(text);
  }

  public final Board marking(Board board, IntPredicate isMarked) {
    return board.with(this, cell -> isMarked.test(cell) ? true : null);
  }

  /** By cell, 1 for a mark. */
  protected final int[] bits(Board board) {
    return IntStream.range(0, board.lattice().points())
        .map(cell -> board.has(this, cell) ? 1 : 0)
        .toArray();
  }

  @Override
  protected @Nullable Boolean parse(String text) {
    if (!text.equals("x") && !Clues.isBlank(text)) {
      throw new BadInputException("is not a blank or an x");
    }
    return text.equals("x") ? true : null;
  }

  @Override
  protected String spell(Boolean mark) {
    return "x";
  }

  @Override
  protected Board readRows(Board board, List<String> cells, BoardRecord record) {
    return marking(board, cell -> isSign(cells.get(cell)));
  }

  @Override
  protected boolean isClue(Board board, int cell, Boolean mark) {
    return false;
  }

  @Override
  protected int count(Board board) {
    return 0;
  }

  @Override
  protected void draw(Boolean mark, int cell, Picture picture) {
    picture.add(form, "", cell);
  }
}
