package org.puzzlemill.solver.puzzles.layers;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;

/**
 * At most one clue for each room of another layer. A text may have it in any of the room's cells; a
 * board has it in the first.
 */
public abstract class RoomLayer<C> extends Layer<C> {
  protected final Rooms rooms;
  private final String noun;

  /** The noun is what a player calls such a room. */
  protected RoomLayer(String name, Rooms rooms, String noun, @Nullable C untold) {
    super(name, untold);
    this.rooms = rooms;
    this.noun = noun;
  }

  @Override
  protected Board tidy(Board board) {
    Map<Integer, Integer> sources = new HashMap<>();
    for (int cell : board.places(this)) {
      int[] room = rooms.roomAt(board, cell);
      if (room.length == 0) {
        throw new BadInputException(
            "the clue at " + board.lattice().name(cell) + " is in no " + noun);
      }
      Integer other = sources.put(room[0], cell);
      if (other != null) {
        throw new BadInputException(
            "a %s has two clues, at %s and %s"
                .formatted(noun, board.lattice().name(other), board.lattice().name(cell)));
      }
    }
    return sources.entrySet().stream().allMatch(move -> move.getKey().equals(move.getValue()))
        ? board
        : board.with(
            this, cell -> sources.containsKey(cell) ? board.get(this, sources.get(cell)) : null);
  }

  @Override
  protected @Nullable C settled(Board board, int cell, @Nullable C workedOut) {
    int[] room = rooms.roomAt(board, cell);
    return room.length > 0 && room[0] == cell ? workedOut : null;
  }

  @Override
  protected void draw(C value, int cell, Picture picture) {
    picture.add(Form.NOTE, spell(value), cell);
  }

  @Override
  protected int[] cellsOf(Board board, Clue<C> clue) {
    return rooms.roomAt(board, clue.place());
  }

  @Override
  protected String nameOf(Board board, Clue<C> clue) {
    return "the " + noun + " at " + board.lattice().name(clue.place());
  }
}
