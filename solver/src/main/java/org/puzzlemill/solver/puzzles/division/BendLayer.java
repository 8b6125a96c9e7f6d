package org.puzzlemill.solver.puzzles.division;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.layers.Arrows;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.LinkReader;
import org.puzzlemill.solver.puzzles.notation.LinkWriter;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;

/**
 * The circles and arrows of a Sashigane. A circle is its number, or 0 without one; an arrow is
 * below 0.
 */
final class BendLayer extends Layer<Integer> {
  static final int CIRCLE = 0;

  /** The code of the first arrow in a link, which is a g. */
  private static final int FIRST_ARROW = 16;

  private static final int MOST_IN_A_LINK = 255;

  BendLayer() {
    super("marks");
  }

  static int arrow(Direction way) {
    return -Arrows.code(way);
  }

  /** For a mark below 0. */
  static Direction way(int arrow) {
    return Direction.ALL.get(-arrow - 1);
  }

  @Override
  protected @Nullable Integer parse(String text) {
    Optional<Direction> way = text.length() == 1 ? Arrows.wayOf(text.charAt(0)) : Optional.empty();
    int number = text.matches("[oO○?]") ? CIRCLE : Clues.parse(text);
    if (way.isEmpty() && number == Clues.UNREADABLE) {
      throw new BadInputException("is not a blank, a number, an 'o', or an arrow such as 'n'");
    }
    return way.map(BendLayer::arrow).orElse(number < 0 ? null : number);
  }

  @Override
  protected String spell(Integer mark) {
    return mark < 0 ? Arrows.letter(way(mark)) : mark == CIRCLE ? "o" : mark.toString();
  }

  @Override
  protected String inWords(Integer mark) {
    return mark < 0 ? Arrows.sign(way(mark)) : mark == CIRCLE ? "○" : mark.toString();
  }

  @Override
  protected String nameOf(Board board, Clue<Integer> clue) {
    return "the " + inWords(clue.value()) + " at " + board.lattice().name(clue.place());
  }

  @Override
  protected void draw(Integer mark, int cell, Picture picture) {
    picture.add(mark < 0 ? Form.TEXT : Form.RING, mark == CIRCLE ? "" : inWords(mark), cell);
  }

  @Override
  protected @Nullable Integer turned(Board old, Turn turn, int cell) {
    Integer mark = super.turned(old, turn, cell);
    return mark == null || mark >= 0 ? mark : (Integer) arrow(way(mark).turned(turn));
  }

  /** A % or an @ is a mark that says nothing. */
  @Override
  protected Board readLink(Board board, LinkReader link) {
    int arrows = MOST_IN_A_LINK + 1;
    int[] codes =
        link.coded(
            'k',
            first ->
                switch (first) {
                  case '%', '@' -> Clues.BLANK;
                  case '.' -> CIRCLE;
                  case '-' -> link.number(first);
                  default ->
                      first < 'g'
                          ? LinkReader.digit(first, FIRST_ARROW)
                          : arrows + LinkReader.digit(first, 20) - FIRST_ARROW;
                });
    return board.with(
        this,
        cell ->
            codes[cell] < 0 ? null : codes[cell] < arrows ? codes[cell] : arrows - codes[cell] - 1);
  }

  @Override
  protected boolean writeLink(Board board, LinkWriter link) {
    List<String> codes =
        texts(
            board,
            mark ->
                mark < 0
                    ? Integer.toString(FIRST_ARROW - mark - 1, 36)
                    : mark == CIRCLE ? "." : LinkWriter.number(mark));
    link.coded(
        IntStream.range(0, codes.size())
            .map(cell -> board.has(this, cell) ? 0 : Clues.BLANK)
            .toArray(),
        'k',
        codes::get);
    return board.clues(this).stream().allMatch(clue -> clue.value() <= MOST_IN_A_LINK);
  }

  /** An arrow is a number from 1 to 4 there, and a circle an o before its number. */
  @Override
  protected Board readFile(Board board, PzprFile file) {
    return read(
        board,
        file.cells().stream()
            .map(
                text ->
                    text.matches("[1-4]")
                        ? spell(-Integer.parseInt(text))
                        : text.equals("?")
                            ? ""
                            : text.matches("o(-2)?") ? "o" : text.replaceFirst("^o", ""))
            .toList());
  }

  @Override
  protected boolean writeFile(Board board, PzprWriter file) {
    file.cells(texts(board, mark -> mark < 0 ? "" + -mark : mark == CIRCLE ? "o" : "o" + mark));
    return true;
  }
}
