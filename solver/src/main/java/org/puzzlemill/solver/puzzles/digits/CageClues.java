package org.puzzlemill.solver.puzzles.digits;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Chance;
import org.puzzlemill.solver.puzzles.layers.RoomLayer;
import org.puzzlemill.solver.puzzles.layers.Rooms;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;

/** The one clue of each cage: a number, and for KenKen its operation. */
public final class CageClues extends RoomLayer<CageClues.Target> {
  /** The operation is +, -, x or /; or empty where it is not told. */
  public record Target(long number, String operation) {
    public static final Target UNTOLD = new Target(Clues.UNTOLD, "");
  }

  private final boolean hasOperations;

  /** Without operations every clue is a sum, which a text may say with a +. */
  CageClues(Rooms cages, boolean hasOperations) {
    super("clues", cages, "cage", Target.UNTOLD);
    this.hasOperations = hasOperations;
  }

  @Override
  protected @Nullable Target parse(String text) {
    if (text.equals(BLANK) || text.equals(DROPPED)) {
      return text.equals(BLANK) ? null : Target.UNTOLD;
    }
    int sign = text.isEmpty() ? -1 : "+-−–x*X×·/:÷".indexOf(text.charAt(text.length() - 1));
    String number = (sign < 0 ? text : text.substring(0, text.length() - 1)).stripTrailing();
    if (number.length() > 15
        || !Text.isDigits(number)
        || Long.parseLong(number) == 0
        || (sign > 0 && !hasOperations)) {
      throw new BadInputException(
          hasOperations ? "is no number from 1 up with +, -, x or /" : "is no sum");
    }
    return new Target(
        Long.parseLong(number),
        sign < 0 || !hasOperations ? "" : "+---xxxxx///".substring(sign, sign + 1));
  }

  @Override
  protected String spell(Target target) {
    return target.number < 0 ? DROPPED : target.number + target.operation;
  }

  @Override
  protected Board tidy(Board read) {
    if (rooms.rooms(read).isEmpty()) {
      throw new BadInputException("the board has no cages");
    }
    Board board = super.tidy(read);
    for (int[] cage : rooms.rooms(read)) {
      Target target = board.get(this, cage[0]);
      if (target == null) {
        throw new BadInputException(
            "the cage of " + board.lattice().name(cage[0]) + " has no clue");
      }
      if (cage.length > 2 && (target.operation.equals("-") || target.operation.equals("/"))) {
        String fault =
            "is on " + cage.length + " cells, where a difference or a quotient needs two";
        throw Text.badCell(spell(target), board.lattice(), cage[0], fault);
      }
      board =
          cage.length == 1 && !target.operation.isEmpty()
              ? board.with(this, cage[0], new Target(target.number, ""))
              : board;
    }
    return board;
  }

  /** A cage gets a random operation. Its number is yet to be worked out. */
  @Override
  protected Optional<Board> varied(Board board, int cell, Chance chance) {
    int[] cage = rooms.roomAt(board, cell);
    List<String> operations =
        cage.length == 2 ? List.of("+", "x", "-", "-", "/", "/") : List.of("+", "x");
    return hasOperations
        ? Optional.of(board.with(this, cage[0], new Target(1, chance.pick(operations))))
        : Optional.empty();
  }

  @Override
  protected void draw(Target target, int cell, Picture picture) {
    picture.add(Form.NOTE, spell(target).replace('x', '×').replace('/', '÷'), cell);
  }
}
