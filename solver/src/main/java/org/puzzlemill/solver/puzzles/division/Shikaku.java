package org.puzzlemill.solver.puzzles.division;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.constraints.Rectangles;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.NumberLayer;
import org.puzzlemill.solver.puzzles.layers.RandomRooms;
import org.puzzlemill.solver.puzzles.layers.Rooms;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.pens.EdgePen;
import org.puzzlemill.solver.puzzles.views.DrawnEdges;
import org.puzzlemill.solver.puzzles.views.Patches;

public final class Shikaku extends BoardGenre<Edges, DrawnEdges> {
  public static final NumberLayer AREAS = new NumberLayer("areas", 1, Clues.MAX).orUntold("");

  public Shikaku() {
    super(
        new Declaration("Shikaku", AREAS)
            .ruledBy("The board is cut into rectangles. Each holds one number, which is its area.")
            .writtenAs("A clue is a number or `?`.")
            .linkedAs("shikaku")
            .alsoCalled("Sikaku")
            .symmetric());
  }

  @Override
  protected EdgePen pen(Board board) {
    return new EdgePen(board.lattice(), EdgePen.Style.BORDERS);
  }

  @Override
  protected void rules(Board board, Edges borders, Model model) {
    model.require(Rectangles.around(AREAS.seeds(board), borders));
    model.promiseMinimalAnswers();
  }

  @Override
  protected Design<DrawnEdges> design(Design<DrawnEdges> usual, Board blank, Options options) {
    return usual
        .keeping(AREAS)
        .sketchedBy(
            chance -> {
              Map<Integer, Integer> areas = new HashMap<>();
              Rooms.cells(
                      new RandomRooms(blank.lattice(), chance).rectangles(chance.between(18, 4)))
                  .forEach(room -> areas.put(chance.pick(room), room.length));
              return blank.with(AREAS, areas::get);
            });
  }

  @Override
  protected Optional<String> imbalance(Board board) {
    long stated = AREAS.seeds(board).total();
    return AREAS.tellsAll(board) && stated != board.lattice().points()
        ? Optional.of("the areas add up to " + stated + ", not " + board.lattice().points())
        : Optional.empty();
  }

  @Override
  protected void check(Board board, DrawnEdges borders, Check check) {
    Lattice cells = board.lattice();
    Patches regions = borders.parted();
    int[] clues = regions.holding(board.places(AREAS));
    check.everyCell("each region holds one clue", cell -> clues[cell] == 1);
    // Regions are rectangles exactly if no border ends or turns at a corner within the board.
    check.everyCell(
        "each region is a rectangle",
        cell -> {
          int x = cell % cells.width();
          int y = cell / cells.width();
          int[] arms = cells.square(x, y);
          int count = borders.count(arms);
          return cells.point(x + 1, y + 1) == Lattice.NONE
              || count == 0
              || count > 2
              || (count == 2 && borders.on(arms[0]) == borders.on(arms[3]));
        });
    check.clues(AREAS, regions::size);
  }
}
