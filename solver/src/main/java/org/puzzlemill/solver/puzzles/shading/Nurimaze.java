package org.puzzlemill.solver.puzzles.shading;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.constraints.Connected;
import org.puzzlemill.solver.engine.constraints.Forest;
import org.puzzlemill.solver.engine.expressions.Bool;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.BorderLayer;
import org.puzzlemill.solver.puzzles.layers.RandomRooms;
import org.puzzlemill.solver.puzzles.pens.CellPen;
import org.puzzlemill.solver.puzzles.shading.MazeMarks.Mark;
import org.puzzlemill.solver.puzzles.views.MarkedCells;

public final class Nurimaze extends BoardGenre<BoolGrid, MarkedCells> {
  public static final BorderLayer ROOMS =
      new BorderLayer().ofAnyShape(4).filedAsRoomsBefore(Integer.MAX_VALUE);
  static final MazeMarks MARKS = new MazeMarks();

  public Nurimaze() {
    super(
        new Declaration("Nurimaze", ROOMS, MARKS)
            .ruledBy(
                """
                Each room is all shaded or all unshaded, and no 2×2 square is all of one colour.
                The unshaded cells are connected, close no loop, and hold all marks. The way from
                S to G passes every circle and no triangle.
                """)
            .writtenAs(
                """
                The marks are `s`, `g`, `o` for a circle and `t` for a triangle. Under them stands
                each cell's room.
                """)
            .linkedAs("nurimaze")
            .symmetric());
  }

  @Override
  protected CellPen pen(Board board) {
    return CellPen.shading(board);
  }

  @Override
  protected void rules(Board board, BoolGrid shaded, Model model) {
    Lattice cells = board.lattice();
    BoolGrid clear = shaded.not();
    for (int[] room : ROOMS.rooms(board)) {
      for (int at = 1; at < room.length; at++) {
        model.require(shaded.at(room[at]).is(shaded.at(room[0])));
      }
    }
    model.require(shaded.withoutPools());
    model.require(clear.withoutPools());
    model.require(Connected.cells(clear));
    model.require(Forest.cells(clear));
    // In a tree, a way cannot touch itself, and no loop can lie apart from it.
    BoolGrid way = BoolGrid.of(cells, cell -> new Bool.Literal(model.newVariable()));
    for (int cell = 0; cell < cells.points(); cell++) {
      Mark mark = board.get(MARKS, cell);
      model.require(way.at(cell).implies(clear.at(cell)));
      model.require(
          way.at(cell)
              .implies(way.neighbours(cell).count().is(mark != null && mark.isEnd() ? 1 : 2)));
      model.require(way.at(cell).or(shaded.at(cell)).or(way.neighbours(cell).count().atMost(1)));
      if (mark != null) {
        model.require(
            mark == Mark.TRIANGLE ? clear.at(cell).and(way.at(cell).not()) : way.at(cell));
      }
    }
  }

  @Override
  protected void check(Board board, MarkedCells shaded, Check check) {
    Lattice cells = board.lattice();
    MarkedCells clear = shaded.not();
    int[] ends = {MARKS.cellOf(Mark.START, board), MARKS.cellOf(Mark.GOAL, board)};
    check.every(
        "each room is of one colour",
        ROOMS.rooms(board),
        room -> shaded.count(room) % room.length == 0);
    check.every(
        "no square is of one colour", cells.windows(2, 2), square -> shaded.count(square) % 4 != 0);
    check.rule("the start and the goal are not shaded", shaded.count(ends) == 0);
    check.rule("the unshaded cells hang together", clear.hangTogether());
    // Dead ends are filled in until only the way is left, and any loop.
    BitSet way = new BitSet();
    IntStream.range(0, cells.points()).filter(clear::has).forEach(way::set);
    MarkedCells left = new MarkedCells(cells, way::get);
    for (Deque<Integer> open = new ArrayDeque<>(way.stream().boxed().toList()); !open.isEmpty(); ) {
      int cell = open.pop();
      if (way.get(cell)
          && cell != ends[0]
          && cell != ends[1]
          && left.count(cells.neighbours(cell)) < 2) {
        way.clear(cell);
        IntStream.of(cells.neighbours(cell)).forEach(open::push);
      }
    }
    check.everyCell(
        "the unshaded cells close no loop",
        cell ->
            !way.get(cell)
                || left.count(cells.neighbours(cell))
                    <= (cell == ends[0] || cell == ends[1] ? 1 : 2));
    check.clues(
        MARKS,
        cell ->
            cell == ends[0] || cell == ends[1]
                ? board.get(MARKS, cell)
                : shaded.has(cell) ? null : way.get(cell) ? Mark.CIRCLE : Mark.TRIANGLE);
  }

  /** A maze is drawn on rooms of one cell, and cells of one colour are then joined. */
  @Override
  protected Design<MarkedCells> design(Design<MarkedCells> usual, Board blank, Options options) {
    Lattice cells = blank.lattice();
    return usual
        .sketchedBy(
            chance -> {
              int[] order = chance.shuffled(cells.points());
              return ROOMS
                  .withRooms(blank, order)
                  .with(MARKS, order[0], Mark.START)
                  .with(MARKS, order[1], Mark.GOAL);
            })
        .furnishedBy(
            (sketch, shaded, chance) ->
                ROOMS.withRooms(
                    sketch,
                    new RandomRooms(cells, chance)
                        .grown(2, room -> shaded.count(room) % room.length == 0)));
  }
}
