package org.puzzlemill.solver.puzzles.digits;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.layers.IntLayer;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.TextGrid;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;

/**
 * Blocks with two sums. A cell has two places: for the run below it, and then for the run to its
 * right. A white cell is blank in both, and a block's missing sum is {@link Clues#UNTOLD}. A text
 * has a block as {@code down/across}.
 */
public final class BlockSums extends IntLayer {
  static final String BLOCK = "/";

  BlockSums() {
    super("clues");
  }

  boolean isBlock(Board board, int cell) {
    return board.has(this, 2 * cell);
  }

  /** The white cells after a block, for one of its places. */
  int[] runAt(Board board, int place) {
    Direction way = place % 2 == 0 ? Direction.DOWN : Direction.RIGHT;
    return board.lattice().ray(place / 2, way, cell -> isBlock(board, cell));
  }

  Board read(TextGrid grid, BoardGenre<?, ?> genre) {
    return read(genre.blank(grid.lattice()), grid.cells());
  }

  @Override
  protected int places(Lattice cells) {
    return 2 * cells.points();
  }

  @Override
  protected int textCount(Lattice cells) {
    return cells.points();
  }

  @Override
  protected Integer parse(String sum) {
    return sum.isEmpty()
        ? Clues.UNTOLD
        : sum.startsWith("0") || Clues.parse(sum) < 0 ? Clues.UNREADABLE : Clues.parse(sum);
  }

  @Override
  protected Board read(Board board, List<String> texts) {
    return board.with(this, place -> sumAt(place, texts.get(place / 2), board.lattice()));
  }

  private @Nullable Integer sumAt(int place, String text, Lattice cells) {
    String[] sums = text.split(BLOCK, -1);
    if (!text.equals(BLANK) && (sums.length != 2 || parse(sums[place % 2]) == Clues.UNREADABLE)) {
      String fault = "is neither a white cell, a block, nor sums as down,across";
      throw Text.badCell(text, cells, place / 2, fault);
    }
    return text.equals(BLANK) ? null : parse(sums[place % 2]);
  }

  @Override
  protected String spell(Integer sum) {
    return sum < 0 ? "" : sum.toString();
  }

  @Override
  protected List<String> texts(Board board) {
    List<String> texts = new ArrayList<>();
    for (int cell = 0; cell < board.lattice().points(); cell++) {
      String sums = spell(at(board, 2 * cell)) + BLOCK + spell(at(board, 2 * cell + 1));
      texts.add(isBlock(board, cell) ? sums : BLANK);
    }
    return texts;
  }

  @Override
  protected Board tidy(Board board) {
    for (Clue<Integer> sum : board.clues(this)) {
      if (runAt(board, sum.place()).length == 0) {
        String side = sum.place() % 2 == 0 ? "below" : "beside";
        throw new BadInputException(
            "the sum %s at %s has no white cell %s it"
                .formatted(sum.value(), board.lattice().name(sum.place() / 2), side));
      }
    }
    return board;
  }

  @Override
  protected void draw(Board board, Picture picture) {
    picture.addRegions(cell -> isBlock(board, cell) ? cell + 1 : 0);
    List<String> texts = texts(board);
    for (int cell = 0; cell < texts.size(); cell++) {
      if (texts.get(cell).equals(BLOCK)) {
        picture.add(Form.BLOCK, "", cell);
      } else if (isBlock(board, cell)) {
        picture.add(Form.SUMS, texts.get(cell).replace('/', '\\'), cell);
      }
    }
  }

  /** A block has no sum on a side without a run. */
  @Override
  protected @Nullable Integer settled(Board board, int place, @Nullable Integer workedOut) {
    return Objects.equals(workedOut, 0) ? Integer.valueOf(Clues.UNTOLD) : workedOut;
  }

  @Override
  protected boolean isClue(Board board, int place, Integer sum) {
    return sum > 0;
  }

  @Override
  protected String nameOf(Board board, Clue<Integer> clue) {
    return "the "
        + clue.value()
        + (clue.place() % 2 == 0 ? " down from " : " across from ")
        + board.lattice().name(clue.place() / 2);
  }

  @Override
  protected int[] cellsOf(Board board, Clue<Integer> clue) {
    return new int[] {clue.place() / 2};
  }

  /** All sums down, or all across; empty unless they cover every white cell. */
  OptionalInt total(Board board, boolean isDown) {
    List<Clue<Integer>> sums =
        board.clues(this).stream().filter(sum -> (sum.place() % 2 == 0) == isDown).toList();
    return sums.stream().mapToInt(sum -> runAt(board, sum.place()).length).sum()
            == board.answerSize()
        ? OptionalInt.of(sums.stream().mapToInt(Clue::value).sum())
        : OptionalInt.empty();
  }

  @Override
  protected int count(Board board) {
    return board.clues(this).size();
  }

  @Override
  protected @Nullable Integer turned(Board old, Turn turn, int place) {
    int way = turn.transposes() ? 1 - place % 2 : place % 2;
    return old.get(this, 2 * turn.source(old.lattice(), place / 2) + way);
  }
}
