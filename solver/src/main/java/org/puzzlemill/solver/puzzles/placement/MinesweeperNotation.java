package org.puzzlemill.solver.puzzles.placement;

import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardNotation;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.Source;

/**
 * Under a header, a dash is a covered cell, and a ? or a # is an open one whose number is not told.
 * Other boards have such a sign for a covered cell.
 */
final class MinesweeperNotation extends BoardNotation {
  private static final Pattern SIGN = Pattern.compile("(?<![\\w-])(?:-[12]|[xX■□])(?!\\w)");

  MinesweeperNotation(Minesweeper genre) {
    super(genre);
  }

  @Override
  protected Board readRows(Source source) {
    Board board = super.readRows(source.withText(SIGN.matcher(source.text()).replaceAll("?")));
    int[] numbers = Minesweeper.NUMBERS.values(board);
    if (IntStream.of(numbers).noneMatch(number -> number == Clues.BLANK)) {
      return board.with(Minesweeper.NUMBERS, cell -> numbers[cell] < 0 ? null : numbers[cell]);
    }
    boolean isHeaded =
        source.text().startsWith(board.lattice().height() + " " + board.lattice().width())
            && source.text().contains("-");
    if (!Minesweeper.NUMBERS.tellsAll(board) && (!isHeaded || SIGN.matcher(source.text()).find())) {
      throw BadInputException.ambiguous(
          "the board has two kinds of cells without a number; write each covered cell as a dot, and each open one as its number");
    }
    return board;
  }
}
