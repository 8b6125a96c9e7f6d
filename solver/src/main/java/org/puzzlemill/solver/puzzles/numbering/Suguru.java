package org.puzzlemill.solver.puzzles.numbering;

import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.expressions.IntGrid;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

public final class Suguru extends RoomNumbering {
  public Suguru() {
    super(
        new Declaration("Suguru", ROOMS, NUMBERS, HOLES)
            .ruledBy(
                """
                A room of n cells holds the numbers from 1 to n. Equal numbers do not touch, even
                by a corner.
                """)
            .writtenAs("Under the numbers stands each cell's room, or `#` for a hole.")
            .linkedAs("suguru")
            .alsoCalled("Tectonic", "Number Blocks"));
  }

  @Override
  int[] rivals(Lattice cells, int cell, int number) {
    return cells.touching(cell);
  }

  @Override
  void keepApart(Board board, IntGrid numbers, Model model) {
    for (int[] room : HOLES.rooms(board)) {
      for (int cell : room) {
        for (int other : board.lattice().touching(cell)) {
          int[] theirs = ROOMS.roomAt(board, other);
          for (int number = 1;
              number <= Math.min(room.length, theirs.length)
                  && theirs[0] > room[0]
                  && !board.has(HOLES, other);
              number++) {
            model.add(-numbers.literal(cell, number), -numbers.literal(other, number));
          }
        }
      }
    }
  }

  @Override
  protected void checkDigits(Board board, FilledDigits numbers, Check check) {
    super.checkDigits(board, numbers, check);
    check.everyCell(
        "equal numbers do not touch",
        cell ->
            IntStream.of(board.lattice().touching(cell))
                .allMatch(other -> numbers.differ(cell, other)));
  }
}
