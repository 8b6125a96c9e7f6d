package org.puzzlemill.solver.puzzles.shading;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.constraints.Connected;
import org.puzzlemill.solver.engine.constraints.Region;
import org.puzzlemill.solver.engine.expressions.Bool;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.expressions.Bools;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.BorderLayer;
import org.puzzlemill.solver.puzzles.layers.RandomRooms;
import org.puzzlemill.solver.puzzles.layers.RoomNumbers;
import org.puzzlemill.solver.puzzles.pens.CellPen;
import org.puzzlemill.solver.puzzles.views.MarkedCells;
import org.puzzlemill.solver.puzzles.views.Patches;

public final class Shimaguni extends BoardGenre<BoolGrid, MarkedCells> {
  public static final BorderLayer ROOMS = new BorderLayer().ofAnyShape(12);
  public static final RoomNumbers SIZES = new RoomNumbers("sizes", ROOMS);

  public Shimaguni() {
    super(
        new Declaration("Shimaguni", ROOMS, SIZES)
            .ruledBy(
                """
                Each room has one island of connected shaded cells, and a number is its size.
                Islands share no side. The islands of two rooms that share a side differ in size.
                """)
            .writtenAs(
                """
                Under the clues stands each cell's room. Each piece of a label is a room, and a
                clue may be anywhere in it.
                """)
            .linkedAs("shimaguni")
            .symmetric());
  }

  @Override
  protected CellPen pen(Board board) {
    return CellPen.shading(board);
  }

  @Override
  protected void rules(Board board, BoolGrid shaded, Model model) {
    Lattice cells = board.lattice();
    int[] labels = ROOMS.labels(board);
    List<Bools> sizes =
        ROOMS.rooms(board).stream()
            .map(room -> island(room, board.get(SIZES, room[0]), shaded, model))
            .toList();
    Set<List<Integer>> met = new HashSet<>();
    for (int edge = 0; edge < cells.edges(); edge++) {
      int one = labels[cells.start(edge)];
      int other = labels[cells.end(edge)];
      if (one != other) {
        model.require(shaded.at(cells.start(edge)).and(shaded.at(cells.end(edge))).not());
      }
      if (one != other && met.add(List.of(Math.min(one, other), Math.max(one, other)))) {
        for (int size = 0;
            size < Math.min(sizes.get(one).size(), sizes.get(other).size());
            size++) {
          model.require(sizes.get(one).get(size).and(sizes.get(other).get(size)).not());
        }
      }
    }
  }

  /** States a room's island, and returns whether it has each size from 1 up. */
  private static Bools island(int[] room, @Nullable Integer told, BoolGrid shaded, Model model) {
    model.require(shaded.at(room).any());
    if (told != null) {
      model.require(told > 0 ? Region.within(room, shaded, told) : Bool.of(false));
      model.require(shaded.at(room).count().is(told));
      return Bools.of(room.length, size -> Bool.of(size + 1 == told));
    }
    model.require(Connected.within(room, shaded));
    return shaded.at(room).counts(model);
  }

  @Override
  protected void check(Board board, MarkedCells shaded, Check check) {
    Lattice cells = board.lattice();
    int[] labels = ROOMS.labels(board);
    int[] sizes = ROOMS.rooms(board).stream().mapToInt(shaded::count).toArray();
    Patches islands = shaded.patches();
    check.every(
        "each room has one island",
        ROOMS.rooms(board),
        room -> IntStream.of(room).filter(shaded::has).map(islands::first).distinct().count() == 1);
    check.everyCell(
        "islands share no side",
        cell -> !shaded.has(cell) || labels[islands.first(cell)] == labels[cell]);
    check.everyCell(
        "the islands of neighbouring rooms differ in size",
        cell ->
            IntStream.of(cells.neighbours(cell))
                .allMatch(
                    other ->
                        labels[other] == labels[cell]
                            || sizes[labels[other]] != sizes[labels[cell]]));
    check.clues(SIZES, cell -> sizes[labels[cell]]);
  }

  @Override
  protected Design<MarkedCells> design(Design<MarkedCells> usual, Board blank, Options options) {
    return usual
        .marking(0.8)
        .repairingSolutions()
        .sketchedBy(
            chance ->
                ROOMS.withRooms(
                    blank,
                    new RandomRooms(blank.lattice(), chance)
                        .grown(chance.between(9, 6), room -> true)));
  }
}
