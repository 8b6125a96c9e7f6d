package org.puzzlemill.solver.puzzles.digits;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.pens.DigitPen;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

public final class Kakuro extends SudokuLikeGenre {
  public static final BlockSums SUMS = new BlockSums();

  /** Sums stand above and to the left of their runs, so only one reflection keeps them so. */
  public Kakuro() {
    super(
        new Declaration("Kakuro", GIVENS, SUMS)
            .ruledBy(
                """
                Each run of white cells has different digits from 1 to 9, which add up to its
                number.
                """)
            .writtenAs(
                "It is read like every [genre of digits](input-formats.md#genres-of-digits).")
            .alsoCalled("Kakkuro", "Cross Sums")
            .symmetricUnder(Turn.TRANSPOSE));
  }

  @Override
  protected DigitPen pen(Board board) {
    return new DigitPen(board.lattice(), 9, cell -> !SUMS.isBlock(board, cell));
  }

  @Override
  protected void digitRules(Board board, DigitRules rules) {
    Lattice cells = board.lattice();
    List<int[]> lines = cells.lines();
    KakuroTotals totals = new KakuroTotals(cells);
    for (int line = 0; line < lines.size(); line++) {
      boolean isDown = line >= cells.height();
      for (int[] run : Lattice.stretches(lines.get(line), cell -> SUMS.isBlock(board, cell))) {
        int block = cells.step(run[0], isDown ? Direction.UP : Direction.LEFT, 1);
        int sum =
            block == Lattice.NONE ? Clues.UNTOLD : SUMS.at(board, 2 * block + (isDown ? 0 : 1));
        if (sum > 0) {
          rules.cage(run, sum);
        } else {
          rules.different(run);
        }
        totals.add(run, sum, isDown);
      }
    }
    rules.require(totals.agree());
  }

  @Override
  protected void checkDigits(Board board, FilledDigits digits, Check check) {
    for (int[] line : board.lattice().lines()) {
      check.every(
          "no digit repeats in a run",
          Lattice.stretches(line, cell -> digits.at(cell) == 0),
          digits::differ);
    }
    check.clues(
        SUMS, place -> board.has(SUMS, place) ? digits.sum(SUMS.runAt(board, place)) : null);
  }

  @Override
  protected Design<FilledDigits> design(Design<FilledDigits> usual, Board blank, Options options) {
    return usual
        .keeping(SUMS)
        .leavingOut(GIVENS)
        .sketchedBy(
            chance -> {
              BitSet blocks = KakuroPattern.blocks(blank.lattice(), chance);
              return blank.with(SUMS, place -> blocks.get(place / 2) ? Clues.UNTOLD : null);
            });
  }

  @Override
  protected Optional<String> imbalance(Board board) {
    OptionalInt across = SUMS.total(board, false);
    OptionalInt down = SUMS.total(board, true);
    return across.isEmpty() || down.isEmpty() || across.equals(down)
        ? Optional.empty()
        : Optional.of(
            "the sums across add up to %s, and those down to %s"
                .formatted(across.getAsInt(), down.getAsInt()));
  }

  @Override
  protected Board wellFormed(Board board) {
    if (board.places(SUMS).length == 0 || board.answerSize() == 0) {
      throw new BadInputException(
          "the board has no " + (board.answerSize() == 0 ? "white cell" : "block"));
    }
    return super.wellFormed(board);
  }

  @Override
  protected Board read(DigitRecord record) {
    return SUMS.read(KakuroNotation.cells(record), this);
  }

  @Override
  public Notation notation() {
    return new KakuroNotation(this);
  }
}
