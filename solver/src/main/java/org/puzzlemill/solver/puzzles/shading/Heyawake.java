package org.puzzlemill.solver.puzzles.shading;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.constraints.Scattered;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.BorderLayer;
import org.puzzlemill.solver.puzzles.layers.RandomRooms;
import org.puzzlemill.solver.puzzles.layers.RoomNumbers;
import org.puzzlemill.solver.puzzles.layers.Rooms;
import org.puzzlemill.solver.puzzles.pens.CellPen;
import org.puzzlemill.solver.puzzles.views.MarkedCells;

public final class Heyawake extends BoardGenre<BoolGrid, MarkedCells> {
  public static final BorderLayer ROOMS = new BorderLayer();
  public static final RoomNumbers COUNTS = new RoomNumbers("counts", ROOMS);

  public Heyawake() {
    super(
        new Declaration("Heyawake", ROOMS, COUNTS)
            .ruledBy(
                """
                A number counts the shaded cells of its room. Shaded cells share no side, and the
                other cells are connected. No straight run of unshaded cells crosses two borders.
                """)
            .writtenAs(
                """
                Under the clues stands each cell's room. Each piece of a label is a room, and a
                clue may be anywhere in it.
                """)
            .linkedAs("heyawake")
            .alsoCalled("Heyawacky")
            .symmetric());
  }

  @Override
  protected CellPen pen(Board board) {
    return CellPen.shading(board);
  }

  @Override
  protected void rules(Board board, BoolGrid shaded, Model model) {
    for (Clue<Integer> clue : board.clues(COUNTS)) {
      model.require(shaded.at(ROOMS.roomAt(board, clue.place())).count().is(clue.value()));
    }
    model.require(new Scattered(shaded));
    for (int[] line : board.lattice().lines()) {
      for (int i = 1, lastBorder = 0; i < line.length; i++) {
        if (ROOMS.parts(board, line[i - 1], line[i])) {
          if (lastBorder > 0) {
            model.require(shaded.at(Arrays.copyOfRange(line, lastBorder - 1, i + 1)).any());
          }
          lastBorder = i;
        }
      }
    }
  }

  @Override
  protected Design<MarkedCells> design(Design<MarkedCells> usual, Board blank, Options options) {
    Lattice cells = blank.lattice();
    return usual.sketchedBy(
        chance ->
            ROOMS.with(
                blank,
                Rooms.borders(
                    cells, new RandomRooms(cells, chance).rectangles(chance.between(14, 4)))));
  }

  @Override
  protected void check(Board board, MarkedCells shaded, Check check) {
    check.everyCell("shaded cells share no side", shaded::isAlone);
    check.rule("the unshaded cells hang together", shaded.not().hangTogether());
    for (int[] line : board.lattice().lines()) {
      check.every(
          "no unshaded run crosses two borders",
          Lattice.stretches(line, shaded::has),
          run ->
              IntStream.range(1, run.length)
                      .filter(i -> ROOMS.parts(board, run[i - 1], run[i]))
                      .count()
                  < 2);
    }
    check.clues(COUNTS, cell -> shaded.count(ROOMS.roomAt(board, cell)));
  }
}
