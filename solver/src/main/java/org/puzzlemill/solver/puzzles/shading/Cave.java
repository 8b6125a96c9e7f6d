package org.puzzlemill.solver.puzzles.shading;

import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.constraints.Connected;
import org.puzzlemill.solver.engine.constraints.Sight;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.expressions.Bools;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.layers.NumberLayer;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.pens.CellPen;
import org.puzzlemill.solver.puzzles.views.MarkedCells;

public final class Cave extends BoardGenre<BoolGrid, MarkedCells> {
  public static final NumberLayer NUMBERS =
      new NumberLayer("numbers", 1, Clues.MAX).orUntold("").inAnyCell();

  public Cave() {
    super(
        new Declaration("Cave", NUMBERS)
            .ruledBy(
                """
                The unshaded cells are one cave, and each shaded cell has a shaded way to the rim.
                A number is in the cave. It counts the cells of the cave that are seen from it
                along its row and its column, with itself.
                """)
            .writtenAs(
                """
                A clue is a number or `?`. A stored solution may mark either the walls or the
                cave.
                """)
            .linkedAs("cave")
            .alsoCalled("Corral")
            .symmetric());
  }

  @Override
  protected CellPen pen(Board board) {
    return CellPen.shading(board);
  }

  @Override
  protected void rules(Board board, BoolGrid walls, Model model) {
    BoolGrid cave = walls.not();
    model.require(cave.at(board.places(NUMBERS)).all());
    for (Clue<Integer> clue : board.clues(NUMBERS)) {
      model.require(Sight.from(clue.place(), cave, clue.value()));
    }
    model.require(Connected.cells(cave));
    model.require(Connected.toRim(walls));
    // In a chequered square, the way between two of its cells would cut one of the others off.
    for (Bools square : walls.windows(2, 2)) {
      int[] corners = square.literalsOn(model);
      model.add(corners[0], -corners[1], -corners[2], corners[3]);
      model.add(-corners[0], corners[1], corners[2], -corners[3]);
    }
  }

  @Override
  protected void check(Board board, MarkedCells walls, Check check) {
    Lattice cells = board.lattice();
    int[] onRim =
        walls
            .patches()
            .holding(
                IntStream.range(0, cells.points())
                    .filter(cell -> cells.neighbours(cell).length < 4)
                    .toArray());
    check.rule("the cave hangs together", walls.not().hangTogether());
    check.everyCell("each wall reaches the rim", cell -> !walls.has(cell) || onRim[cell] > 0);
    check.everyCell(
        "no ? is shaded", cell -> !walls.has(cell) || NUMBERS.at(board, cell) != Clues.UNTOLD);
    check.clues(NUMBERS, cell -> walls.has(cell) ? null : walls.not().seenFrom(cell));
  }

  /** One that marks all clues has marked the cave. */
  @Override
  protected Solution readSolution(Board board, List<String> cells) {
    Solution marked = super.readSolution(board, cells);
    int[] clues = board.places(NUMBERS);
    return clues.length > 0 && IntStream.of(clues).allMatch(marked::isTrue)
        ? Solution.ofTruths(marked.size(), cell -> !marked.isTrue(cell))
        : marked;
  }
}
