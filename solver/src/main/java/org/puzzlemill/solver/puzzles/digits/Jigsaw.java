package org.puzzlemill.solver.puzzles.digits;

import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.notation.TextGrid;

/** A Sudoku of up to 25×25 whose regions have any shape. It may have the diagonal rule. */
public final class Jigsaw extends LatinGenre {
  public Jigsaw() {
    super(
        new Declaration("Jigsaw", GIVENS, REGIONS, DIAGONAL)
            .alsoCalled("irregular", "squiggly", "nonomino", "chaos")
            .symmetric()
            .renaming(GIVENS),
        25);
  }

  @Override
  protected Board read(DigitRecord record) {
    return Tatham.solo(record)
        .orElseGet(
            () -> record.hasRegions() ? record.withRegions(record.givens()) : stacked(record));
  }

  private Board stacked(DigitRecord record) {
    TextGrid grids =
        StackedGrids.of(record.text(), 2, "the givens, and under them each cell's region");
    return record
        .givens(grids.layer(0), grids.lattice().width())
        .read(REGIONS.name(), grids.layer(1).cells());
  }

  @Override
  public Notation notation() {
    return new DigitNotation(
        this,
        text -> Tatham.findSolo(text, "j", "k"),
        DigitRecord::hasJigsawRegions,
        Kind.SUDOKU,
        Kind.DIAGONAL);
  }
}
