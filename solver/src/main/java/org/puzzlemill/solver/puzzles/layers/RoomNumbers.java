package org.puzzlemill.solver.puzzles.layers;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.LinkReader;
import org.puzzlemill.solver.puzzles.notation.LinkWriter;

/** A number in some rooms. */
public final class RoomNumbers extends RoomLayer<Integer> {
  public RoomNumbers(String name, Rooms rooms) {
    super(name, rooms, "room", null);
  }

  @Override
  protected @Nullable Integer parse(String text) {
    int number = Clues.parse(text);
    if (number == Clues.UNREADABLE) {
      throw new BadInputException("is not a blank or a number");
    }
    return number < 0 ? null : number;
  }

  @Override
  protected Board readLink(Board board, LinkReader link) {
    int[] labels = rooms.labels(board);
    int[] numbers = link.numbers(rooms.rooms(board).size());
    return board.with(
        this,
        cell ->
            rooms.roomAt(board, cell)[0] == cell && numbers[labels[cell]] >= 0
                ? numbers[labels[cell]]
                : null);
  }

  @Override
  protected boolean writeLink(Board board, LinkWriter link) {
    link.numbers(
        rooms.rooms(board).stream()
            .mapToInt(room -> requireNonNullElse(board.get(this, room[0]), Clues.BLANK))
            .toArray());
    return true;
  }
}
