package org.puzzlemill.solver.puzzles.numbering;

import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.expressions.IntGrid;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

public final class Ripple extends RoomNumbering {
  public Ripple() {
    super(
        new Declaration("Ripple", ROOMS, NUMBERS, HOLES)
            .titled("Ripple Effect")
            .ruledBy(
                """
                A room of n cells holds the numbers from 1 to n. Two equal numbers in a row or a column have at
                least that many cells between them.
                """)
            .writtenAs("Under the numbers stands each cell's room, or `#` for a hole.")
            .linkedAs("ripple")
            .alsoCalled("Hakyuu", "Seismic"));
  }

  @Override
  int[] rivals(Lattice cells, int cell, int number) {
    return Direction.ALL.stream()
        .flatMapToInt(way -> IntStream.of(cells.ray(cell, way, any -> false)).limit(number))
        .toArray();
  }

  @Override
  void keepApart(Board board, IntGrid numbers, Model model) {
    int[] sizes = new int[board.lattice().points()];
    HOLES
        .rooms(board)
        .forEach(room -> IntStream.of(room).forEach(cell -> sizes[cell] = room.length));
    int[] rooms = ROOMS.labels(board);
    for (int[] line : board.lattice().lines()) {
      for (int first = 0; first < line.length; first++) {
        for (int gap = 1; gap <= sizes[line[first]] && first + gap < line.length; gap++) {
          int one = line[first];
          int other = line[first + gap];
          for (int number = gap;
              number <= Math.min(sizes[one], sizes[other]) && rooms[one] != rooms[other];
              number++) {
            model.add(-numbers.literal(one, number), -numbers.literal(other, number));
          }
        }
      }
    }
  }

  @Override
  protected void checkDigits(Board board, FilledDigits numbers, Check check) {
    super.checkDigits(board, numbers, check);
    check.everyCell(
        "equal numbers are at least that many cells apart",
        cell -> {
          boolean isApart = true;
          for (int steps = 1; steps <= numbers.at(cell); steps++) {
            for (Direction way : List.of(Direction.RIGHT, Direction.DOWN)) {
              int other = board.lattice().step(cell, way, steps);
              isApart &= other == Lattice.NONE || numbers.at(other) != numbers.at(cell);
            }
          }
          return isApart;
        });
  }
}
