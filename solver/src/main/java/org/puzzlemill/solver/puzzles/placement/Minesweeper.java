package org.puzzlemill.solver.puzzles.placement;

import java.util.function.Function;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.expressions.Bools;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.board.Statement;
import org.puzzlemill.solver.puzzles.layers.NumberLayer;
import org.puzzlemill.solver.puzzles.layers.NumberSetting;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.pens.CellPen;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.views.MarkedCells;

public final class Minesweeper extends BoardGenre<BoolGrid, MarkedCells> {
  /** A ? or a # is a cell without a mine, whose number is not told. */
  public static final NumberLayer NUMBERS =
      new NumberLayer("numbers", 0, 8).orUntold("#").inAnyCell();

  public static final NumberSetting TOTAL =
      new NumberSetting(
          "mines",
          Statement.of("mines", "totalmines", "nummines", "minecount", "numberofmines")
              .orInProse(
                  "(?i)(?:total of|there are(?: exactly)?|contains(?: exactly)?|hides) (\\d{1,4}) (?:hidden )?mines(?! (?:around|adjacent|next|touching|surround|among|in (?:the|its|those) (?:eight|8|surround|neigh|adjacent)))"));

  public Minesweeper() {
    super(
        new Declaration("Minesweeper", NUMBERS, TOTAL)
            .ruledBy(
                """
                A number counts the mines in the eight cells around it, and has no mine itself.
                The total may be given.
                """)
            .writtenAs(
                """
                The total follows the size, or is in a field `mines`. A covered cell is a blank.
                Under a header, `?` or `#` is an open cell whose number is not told.
                """)
            .linkedAs("mines")
            .symmetric());
  }

  @Override
  protected CellPen pen(Board board) {
    return new CellPen(board.lattice(), Form.MINE, "xX*M✱", "has a mine");
  }

  @Override
  protected void rules(Board board, BoolGrid mines, Model model) {
    model.require(mines.at(board.places(NUMBERS)).none());
    Function<int[], Bools> covered =
        cells -> mines.at(IntStream.of(cells).filter(cell -> !board.has(NUMBERS, cell)).toArray());
    for (Clue<Integer> number : board.clues(NUMBERS)) {
      model.require(
          covered.apply(board.lattice().touching(number.place())).count().is(number.value()));
    }
    TOTAL
        .of(board)
        .ifPresent(
            total -> {
              model.require(
                  covered.apply(Lattice.line(0, 1, board.lattice().points())).count().is(total));
              model.promiseMinimalAnswers();
            });
  }

  @Override
  protected void check(Board board, MarkedCells mines, Check check) {
    check.everyCell(
        "no mine is on a ?", cell -> !mines.has(cell) || NUMBERS.at(board, cell) != Clues.UNTOLD);
    TOTAL
        .of(board)
        .ifPresent(
            total ->
                check.rule(
                    "there are " + total + " mines",
                    mines.count(Lattice.line(0, 1, board.lattice().points())) == total));
    check.clues(
        NUMBERS, cell -> mines.has(cell) ? null : mines.count(board.lattice().touching(cell)));
  }

  @Override
  protected void draw(Board board, Picture picture) {
    TOTAL.of(board).ifPresent(total -> picture.addNote(total + (total == 1 ? " mine" : " mines")));
  }

  @Override
  protected Design<MarkedCells> design(Design<MarkedCells> usual, Board blank, Options options) {
    return usual.marking(0.3);
  }

  @Override
  public Notation notation() {
    return new MinesweeperNotation(this);
  }
}
