package org.puzzlemill.solver.puzzles.lines;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.constraints.Loop;
import org.puzzlemill.solver.engine.expressions.Bool;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.BorderLayer;
import org.puzzlemill.solver.puzzles.layers.HoleLayer;
import org.puzzlemill.solver.puzzles.layers.RoomNumbers;
import org.puzzlemill.solver.puzzles.pens.EdgePen;
import org.puzzlemill.solver.puzzles.views.DrawnEdges;
import org.puzzlemill.solver.puzzles.views.MarkedCells;
import org.puzzlemill.solver.puzzles.views.Patches;

public final class CountryRoad extends BoardGenre<Edges, DrawnEdges> {
  public static final BorderLayer ROOMS = new BorderLayer().ofAnyShape(8).filedAsRoomsBefore(2);
  public static final RoomNumbers COUNTS = new RoomNumbers("counts", ROOMS);
  public static final HoleLayer HOLES = new HoleLayer(ROOMS);

  public CountryRoad() {
    super(
        new Declaration("Country", ROOMS, COUNTS, HOLES)
            .titled("Country Road")
            .ruledBy(
                """
                One loop visits each room exactly once, and a number counts the cells that it
                passes there. Two cells that it leaves out do not meet across a border.
                """)
            .writtenAs(
                """
                Under the clues stands each cell's room, or `#` or `@` for a hole. Each piece of a
                label is a room, and a clue may be anywhere in it.
                """)
            .linkedAs("country")
            .symmetric());
  }

  @Override
  protected EdgePen pen(Board board) {
    return new EdgePen(board.lattice(), EdgePen.Style.LOOP);
  }

  /** The edges that lead out of a room, and to no hole. */
  private static int[] exits(int[] room, Board board) {
    Lattice cells = board.lattice();
    return IntStream.of(room)
        .flatMap(
            cell ->
                IntStream.of(cells.edgesAt(cell))
                    .filter(
                        edge ->
                            ROOMS.at(board, edge) == 1
                                && !board.has(HOLES, cells.across(edge, cell))))
        .toArray();
  }

  @Override
  protected void rules(Board board, Edges loop, Model model) {
    Lattice cells = board.lattice();
    BoolGrid visited =
        BoolGrid.of(
            cells,
            cell ->
                board.has(HOLES, cell) ? Bool.of(false) : new Bool.Literal(model.newVariable()));
    model.require(new Loop(loop, visited));
    List<int[]> rooms = HOLES.rooms(board);
    for (int[] room : rooms) {
      int[] exits = exits(room, board);
      model.require(loop.at(exits).count().is(rooms.size() == 1 ? 0 : 2));
      for (int edge : exits) {
        if (Arrays.binarySearch(room, cells.start(edge)) >= 0) {
          model.require(visited.at(cells.start(edge)).or(visited.at(cells.end(edge))));
        }
      }
    }
    for (Clue<Integer> clue : board.clues(COUNTS)) {
      model.require(visited.at(ROOMS.roomAt(board, clue.place())).count().is(clue.value()));
    }
    model.promiseMinimalAnswers();
  }

  @Override
  protected void check(Board board, DrawnEdges loop, Check check) {
    Lattice cells = board.lattice();
    MarkedCells visited = new MarkedCells(cells, cell -> loop.at(cell) > 0);
    check.rule("the lines are one loop", loop.areOneLoop());
    check.everyCell(
        "the loop passes no hole", cell -> !visited.has(cell) || !board.has(HOLES, cell));
    Patches visits = new Patches(cells, edge -> loop.on(edge) == 1 && ROOMS.at(board, edge) == 0);
    check.every(
        "the loop visits each room once",
        HOLES.rooms(board),
        room -> IntStream.of(room).filter(visited::has).map(visits::first).distinct().count() == 1);
    IntPredicate isLeftOut = cell -> !visited.has(cell) && !board.has(HOLES, cell);
    check.everyCell(
        "no two cells that it leaves out meet across a border",
        cell ->
            !isLeftOut.test(cell)
                || IntStream.of(cells.neighbours(cell))
                    .filter(isLeftOut)
                    .noneMatch(other -> ROOMS.parts(board, cell, other)));
    check.clues(COUNTS, cell -> visited.count(ROOMS.roomAt(board, cell)));
  }

  /**
   * Some of a loop's edges get a border. Each patch that the loop leaves out joins a room beside
   * it.
   */
  @Override
  protected Design<DrawnEdges> design(Design<DrawnEdges> usual, Board blank, Options options) {
    Lattice cells = blank.lattice();
    return usual
        .marking(0.8)
        .sketchedBy(chance -> blank.checked())
        .furnishedBy(
            (sketch, loop, chance) -> {
              MarkedCells unvisited = new MarkedCells(cells, cell -> loop.at(cell) == 0);
              BitSet joins = new BitSet();
              for (int edge = 0; edge < cells.edges(); edge++) {
                joins.set(
                    edge,
                    unvisited.count(cells.start(edge), cells.end(edge)) == 2
                        || (loop.on(edge) == 1 && chance.happens(chance.between(0.8, 0.6))));
              }
              unvisited.patches().all().stream()
                  .filter(patch -> unvisited.has(patch[0]))
                  .forEach(
                      patch ->
                          joins.set(
                              chance.pick(
                                  IntStream.of(patch)
                                      .flatMap(cell -> IntStream.of(cells.edgesAt(cell)))
                                      .filter(edge -> !joins.get(edge))
                                      .toArray())));
              Patches rooms = new Patches(cells, joins::get);
              return ROOMS.withRooms(
                  sketch, IntStream.range(0, cells.points()).map(rooms::first).toArray());
            });
  }
}
