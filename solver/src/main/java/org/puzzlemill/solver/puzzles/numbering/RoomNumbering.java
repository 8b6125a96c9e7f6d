package org.puzzlemill.solver.puzzles.numbering;

import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.expressions.IntGrid;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.search.Strategy;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.digits.FillGenre;
import org.puzzlemill.solver.puzzles.layers.BorderLayer;
import org.puzzlemill.solver.puzzles.layers.HoleLayer;
import org.puzzlemill.solver.puzzles.layers.NumberLayer;
import org.puzzlemill.solver.puzzles.pens.DigitPen;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/**
 * A genre in which each room of n cells holds the numbers from 1 to n, and equal numbers must keep
 * some distance.
 */
abstract class RoomNumbering extends FillGenre {
  static final BorderLayer ROOMS = new BorderLayer().filedAsBorders();
  static final NumberLayer NUMBERS = newGivens();
  static final HoleLayer HOLES = new HoleLayer(ROOMS).linked();

  private static final int MOST_CELLS = 99;

  RoomNumbering(Declaration declaration) {
    super(declaration.usuallySized(8).symmetric(), NUMBERS);
  }

  /** For the generator: the cells that cannot have a number that this one has. */
  abstract int[] rivals(Lattice cells, int cell, int number);

  /** The rules besides those of the rooms. */
  abstract void keepApart(Board board, IntGrid numbers, Model model);

  @Override
  protected DigitPen pen(Board board) {
    int most = HOLES.rooms(board).stream().mapToInt(room -> room.length).max().orElse(1);
    return DigitPen.ofNumbers(board.lattice(), most, cell -> !board.has(HOLES, cell));
  }

  /** A given that is too great for its room is a clue that cannot hold. */
  @Override
  protected int mostGiven(Board board) {
    return MOST_CELLS;
  }

  @Override
  protected void fillRules(Board board, IntGrid numbers, Model model) {
    HOLES.rooms(board).forEach(room -> model.require(numbers.numbering(room)));
    keepApart(board, numbers, model);
  }

  @Override
  protected Strategy strategy(Board board) {
    return Strategy.FOR_NUMBERS;
  }

  @Override
  protected void checkDigits(Board board, FilledDigits numbers, Check check) {
    check.every(
        "a room has each number up to its size",
        HOLES.rooms(board),
        room -> numbers.holdsEach(room.length, room));
  }

  @Override
  protected Board wellFormed(Board board) {
    if (pen(board).digits() > MOST_CELLS || HOLES.rooms(board).isEmpty()) {
      throw new BadInputException(
          "the board has no room, or one that is over the limit of 99 cells");
    }
    return super.wellFormed(board);
  }

  @Override
  protected Design<FilledDigits> design(Design<FilledDigits> usual, Board blank, Options options) {
    return usual.sketchedBy(
        chance -> {
          GrowingRooms rooms = new GrowingRooms(this, blank.lattice(), chance);
          rooms.grow(chance.between(0.7, 0.1));
          return NUMBERS.with(ROOMS.withRooms(blank, rooms.labels), rooms.numbers).checked();
        });
  }
}
