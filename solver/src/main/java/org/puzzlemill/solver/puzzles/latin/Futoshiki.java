package org.puzzlemill.solver.puzzles.latin;

import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.digits.DigitRelation;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.digits.DigitGenre;
import org.puzzlemill.solver.puzzles.layers.NumberLayer;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.pens.DigitPen;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

public final class Futoshiki extends DigitGenre {
  public static final NumberLayer DIGITS = newGivens().linkedAs(NumberLayer.Codec.NONE);
  public static final InequalityLayer SIGNS = new InequalityLayer();

  public Futoshiki() {
    super(
        new Declaration("Futoshiki", DIGITS, SIGNS)
            .ruledBy(
                """
                Each row and column has every digit once. A sign between two cells points at the
                lesser digit.
                """)
            .writtenAs(
                """
                The signs stand between the cells, as `<`, `>`, `^` and `v`, or in a list such as
                `r1c1 < r1c2` or `(1,1) < (1,2)`. At puzz.link it is a Minarism without numbers.
                """)
            .linkedAs("minarism")
            .alsoCalled("Unequal", "Hutosiki", "More or Less")
            .usuallySized(6)
            .symmetric(),
        DIGITS);
  }

  @Override
  protected DigitPen pen(Board board) {
    return DigitPen.ofNumbers(board.lattice(), board.lattice().width(), cell -> true);
  }

  @Override
  protected void digitRules(Board board, DigitRules rules) {
    Lattice cells = board.lattice();
    cells.lines().forEach(rules::different);
    DigitRelation less = rules.relation((one, other) -> one < other);
    for (Clue<Integer> sign : board.clues(SIGNS)) {
      int lesser =
          sign.value() == InequalityLayer.LESS
              ? cells.start(sign.place())
              : cells.end(sign.place());
      rules.pair(lesser, cells.across(sign.place(), lesser), less);
    }
  }

  @Override
  protected void checkDigits(Board board, FilledDigits digits, Check check) {
    Lattice cells = board.lattice();
    check.every("no digit repeats in a line", cells.lines(), digits::differ);
    check.clues(
        SIGNS,
        edge ->
            digits.at(cells.start(edge)) < digits.at(cells.end(edge))
                ? InequalityLayer.LESS
                : InequalityLayer.GREATER);
  }

  @Override
  protected Board wellFormed(Board board) {
    requireSquare(board.lattice(), DigitRules.MOST_DIGITS);
    return super.wellFormed(board);
  }

  @Override
  protected Design<FilledDigits> design(Design<FilledDigits> usual, Board blank, Options options) {
    return fromBlank(usual, blank).preferring(SIGNS);
  }

  @Override
  public Notation notation() {
    return new FutoshikiNotation(this);
  }
}
