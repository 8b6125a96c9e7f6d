package org.puzzlemill.solver.puzzles.placement;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.expressions.Placements;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Count;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Chance;

/** The places where a fleet's ships can lie. */
final class Berths {
  private Berths() {}

  private static List<int[]> of(int length, Lattice cells) {
    return Stream.concat(
            cells.windows(length, 1).stream(),
            length == 1 ? Stream.of() : cells.windows(1, length).stream())
        .toList();
  }

  /** The marked cells are exactly the fleet's ships, and no ship goes on into another. */
  static void require(Board board, BoolGrid ships, Model model) {
    Lattice cells = board.lattice();
    List<Integer> fleet = Battleships.FLEET.of(board);
    int[] counts = Battleships.COUNTS.values(board);
    Placements berths = new Placements(cells.points(), model);
    for (int length : new TreeSet<>(fleet)) {
      IntStream.Builder all = IntStream.builder();
      for (int[] ship : of(length, cells)) {
        boolean isUpright = length > 1 && ship[0] % cells.width() == ship[1] % cells.width();
        int count =
            counts[isUpright ? ship[0] % cells.width() : cells.width() + ship[0] / cells.width()];
        if (count < 0 || count >= length) {
          int laid = berths.add(ship);
          all.add(laid);
          for (Direction way :
              length == 1
                  ? List.of(Direction.DOWN, Direction.RIGHT)
                  : List.of(isUpright ? Direction.DOWN : Direction.RIGHT)) {
            for (int beyond :
                Lattice.existing(
                    cells.step(ship[0], way.opposite(), 1), cells.step(ship[0], way, length))) {
              model.add(-laid, -ships.at(beyond).literalOn(model));
            }
          }
        }
      }
      int wanted = Collections.frequency(fleet, length);
      model.require(new Count(wanted, wanted, all.build().toArray()));
    }
    berths.cover(ships::at);
  }

  /**
   * The cells of a fleet that is laid at random, from its longest ship down. A ship that finds no
   * room is left out.
   */
  static BitSet random(Lattice cells, List<Integer> fleet, Chance chance) {
    BitSet ships = new BitSet();
    for (int at = fleet.size() - 1; at >= 0; at--) {
      List<int[]> free =
          of(fleet.get(at), cells).stream()
              .filter(
                  ship ->
                      IntStream.of(ship)
                          .noneMatch(
                              cell ->
                                  ships.get(cell)
                                      || IntStream.of(cells.touching(cell)).anyMatch(ships::get)))
              .toList();
      IntStream.of(free.isEmpty() ? new int[0] : chance.pick(free)).forEach(ships::set);
    }
    return ships;
  }
}
