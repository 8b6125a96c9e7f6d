package org.puzzlemill.solver.puzzles.placement;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.OptionalInt;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardRecord;
import org.puzzlemill.solver.puzzles.layers.Setting;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.LinkReader;
import org.puzzlemill.solver.puzzles.notation.LinkWriter;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.picture.Picture;

/**
 * The number of stars in each line. A record states it after its size or in a field, or else the
 * user does.
 */
public final class StarCount extends Setting<Integer> {
  public static final Option<Long> OPTION =
      Option.whole(
          "stars",
          null,
          0,
          100,
          "The stars in each row of a Star Battle whose record does not say.");

  /** No smaller board has room for two stars in each row. */
  private static final int SIDE_FOR_TWO = 8;

  StarCount() {
    super("stars");
  }

  int of(Board board) {
    return requireNonNull(board.get(this, 0));
  }

  @Override
  protected Integer parse(String text) {
    if (Clues.parse(text) < 0) {
      throw new BadInputException("is not a number of stars");
    }
    return Clues.parse(text);
  }

  @Override
  protected Board tidy(Board board) {
    if (!board.has(this, 0)) {
      throw BadInputException.ambiguous(
          "the number of stars is not stated: give it with --stars, after the size as in '10 10 2', or in a field 'stars'");
    }
    return board;
  }

  @Override
  protected void draw(Board board, Picture picture) {
    picture.addNote(
        of(board) + (of(board) == 1 ? " star" : " stars") + " in each row, column and region");
  }

  @Override
  protected Board readRows(Board board, List<String> cells, BoardRecord record) {
    OptionalInt stated = record.count();
    if (stated.isPresent()) {
      return board.with(this, 0, stated.getAsInt());
    }
    Integer only =
        Math.max(board.lattice().width(), board.lattice().height()) < SIDE_FOR_TWO ? 1 : null;
    return board.with(this, 0, record.options().find(OPTION).map(Long::intValue).orElse(only));
  }

  @Override
  protected void compare(Board board, BoardRecord record) {
    if (record.count().orElse(of(board)) != of(board)) {
      throw new BadInputException(
          "the puzzle and the record's field differ in the number of stars");
    }
  }

  @Override
  protected Board readLink(Board board, LinkReader link) {
    return board.with(this, 0, link.count());
  }

  @Override
  protected boolean writeLink(Board board, LinkWriter link) {
    link.count(of(board));
    return true;
  }

  @Override
  protected Board readFile(Board board, PzprFile file) {
    return read(board, file.grid(1, 1));
  }

  @Override
  protected boolean writeFile(Board board, PzprWriter file) {
    file.number(of(board));
    return true;
  }
}
