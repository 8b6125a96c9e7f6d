package org.puzzlemill.solver.puzzles.shading;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.LinkReader;
import org.puzzlemill.solver.puzzles.notation.LinkWriter;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;

/** A maze's start and goal, and the clues on its way and off it. */
final class MazeMarks extends Layer<MazeMarks.Mark> {
  /** Links count them from 1. */
  enum Mark {
    START("sS", Form.TEXT, "S"),
    GOAL("gG", Form.TEXT, "G"),
    CIRCLE("oO○", Form.RING, ""),
    TRIANGLE("tTn△", Form.TRIANGLE, "");

    /** It is written as the first. */
    private final String signs;

    private final Form form;
    private final String text;

    Mark(String signs, Form form, String text) {
      this.signs = signs;
      this.form = form;
      this.text = text;
    }

    boolean isEnd() {
      return this == START || this == GOAL;
    }
  }

  private static final List<Mark> ALL = List.of(Mark.values());

  MazeMarks() {
    super("marks");
  }

  /** The cell of the start, or of the goal. */
  int cellOf(Mark end, Board board) {
    int[] cells =
        IntStream.of(board.places(this)).filter(cell -> board.get(this, cell) == end).toArray();
    if (cells.length != 1) {
      throw new BadInputException(
          cells.length == 0
              ? "the maze has no " + Labels.of(end)
              : "the maze has a second "
                  + Labels.of(end)
                  + " at "
                  + board.lattice().name(cells[1]));
    }
    return cells[0];
  }

  @Override
  protected Board tidy(Board board) {
    cellOf(Mark.START, board);
    cellOf(Mark.GOAL, board);
    return board;
  }

  @Override
  protected @Nullable Mark parse(String text) {
    return Clues.isBlank(text)
        ? null
        : ALL.stream()
            .filter(mark -> text.length() == 1 && mark.signs.contains(text))
            .findFirst()
            .orElseThrow(() -> new BadInputException("is not a blank, 's', 'g', 'o' or 't'"));
  }

  @Override
  protected String spell(Mark mark) {
    return mark.signs.substring(0, 1);
  }

  @Override
  protected void draw(Mark mark, int cell, Picture picture) {
    picture.add(mark.form, mark.text, cell);
  }

  @Override
  protected boolean isClue(Board board, int cell, Mark mark) {
    return !mark.isEnd();
  }

  @Override
  protected int count(Board board) {
    return board.clues(this).size();
  }

  @Override
  protected String inWords(Mark mark) {
    return "a " + Labels.of(mark);
  }

  @Override
  protected String nameOf(Board board, Clue<Mark> clue) {
    return "the " + Labels.of(clue.value()) + " at " + board.lattice().name(clue.place());
  }

  /** The way is the same from either end, so the first is called the start. */
  @Override
  protected Board renamed(Board board) {
    int start = cellOf(Mark.START, board);
    int goal = cellOf(Mark.GOAL, board);
    return board
        .with(this, Math.min(start, goal), Mark.START)
        .with(this, Math.max(start, goal), Mark.GOAL);
  }

  @Override
  protected Board readLink(Board board, LinkReader link) {
    int[] codes = link.coded('5', first -> LinkReader.digit(first, 5));
    return board.with(this, cell -> codes[cell] < 1 ? null : ALL.get(codes[cell] - 1));
  }

  @Override
  protected boolean writeLink(Board board, LinkWriter link) {
    int[] codes =
        texts(board, mark -> "" + (ALL.indexOf(mark) + 1)).stream()
            .mapToInt(Clues::parse)
            .toArray();
    link.coded(codes, '5', cell -> "" + codes[cell]);
    return true;
  }
}
