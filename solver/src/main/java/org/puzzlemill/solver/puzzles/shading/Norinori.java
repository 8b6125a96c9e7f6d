package org.puzzlemill.solver.puzzles.shading;

import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.expressions.Bool;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.expressions.Bools;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.ClueRegions;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.pens.CellPen;
import org.puzzlemill.solver.puzzles.views.MarkedCells;
import org.puzzlemill.solver.puzzles.views.Patches;

public final class Norinori extends BoardGenre<BoolGrid, MarkedCells> {
  public static final ClueRegions REGIONS = new ClueRegions();

  public Norinori() {
    super(
        new Declaration("Norinori", REGIONS)
            .ruledBy(
                """
                Each region has two shaded cells. Each shaded cell shares a side with exactly one
                other.
                """)
            .writtenAs(
                """
                A cell is its region, or `#` or `@` for a hole. Each piece of a label is a region.
                """)
            .linkedAs("norinori")
            .symmetric());
  }

  @Override
  protected CellPen pen(Board board) {
    return CellPen.shading(board);
  }

  @Override
  protected void rules(Board board, BoolGrid shaded, Model model) {
    for (Bools region : shaded.each(REGIONS.rooms(board))) {
      model.require(region.count().is(2));
    }
    for (int cell = 0; cell < board.lattice().points(); cell++) {
      model.require(
          shaded
              .at(cell)
              .implies(
                  board.has(REGIONS, cell)
                      ? shaded.neighbours(cell).count().is(1)
                      : Bool.of(false)));
    }
    if (REGIONS.tellsAll(board)) {
      model.promiseMinimalAnswers();
    }
  }

  @Override
  protected void check(Board board, MarkedCells shaded, Check check) {
    Patches dominoes = shaded.patches();
    check.everyCell(
        "the shaded cells are dominoes", cell -> !shaded.has(cell) || dominoes.size(cell) == 2);
    check.everyCell("no hole is shaded", cell -> !shaded.has(cell) || board.has(REGIONS, cell));
    check.clues(
        REGIONS,
        cell -> shaded.count(REGIONS.roomAt(board, cell)) == 2 ? board.get(REGIONS, cell) : null);
  }

  @Override
  protected Board wellFormed(Board board) {
    return REGIONS.inPieces(board);
  }

  @Override
  protected Design<MarkedCells> design(Design<MarkedCells> usual, Board blank, Options options) {
    return usual
        .drawingUnder(REGIONS)
        .marking(0.9)
        .sketchedBy(chance -> blank.with(REGIONS, cell -> Clues.UNTOLD))
        .repairingSolutions()
        .variedBy(
            (board, shaded, cell, chance) ->
                REGIONS.withNewRegion(board, cell, 2 + chance.below(3), chance))
        .furnishedBy(
            (sketch, shaded, chance) ->
                REGIONS.around(
                    shaded.patches().all().stream().filter(patch -> shaded.has(patch[0])).toList(),
                    sketch,
                    chance));
  }
}
