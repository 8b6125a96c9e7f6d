package org.puzzlemill.solver.puzzles.digits;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Chance;
import org.puzzlemill.solver.puzzles.views.MarkedCells;

/**
 * A random pattern of blocks, the same after a half turn. Its white cells hang together, and no run
 * has just one.
 */
final class KakuroPattern {
  private final Lattice cells;
  private BitSet blocks = new BitSet();

  private KakuroPattern(Lattice cells) {
    this.cells = cells;
    IntStream.range(0, cells.points())
        .filter(cell -> cell < cells.width() || cell % cells.width() == 0)
        .forEach(blocks::set);
  }

  /** Blocks are added to the runs that are too long. */
  static BitSet blocks(Lattice cells, Chance chance) {
    if (Math.min(cells.width(), cells.height()) < 3) {
      throw new BadInputException(
          "a Kakuro needs at least 3x3 cells, with its first row and column");
    }
    KakuroPattern pattern = new KakuroPattern(cells);
    for (int longest : new int[] {9, (int) Math.round(chance.between(6.4, 3.2))}) {
      for (int cell : chance.shuffled(cells.points())) {
        if (!pattern.blocks.get(cell)
            && IntStream.of(pattern.runs(pattern.blocks, cell)).anyMatch(run -> run > longest)) {
          pattern.tryBlock(cell);
        }
      }
    }
    return pattern.blocks;
  }

  /** The lengths of a white cell's two runs. */
  private int[] runs(BitSet some, int cell) {
    return Stream.of(Direction.RIGHT, Direction.DOWN)
        .mapToInt(
            way ->
                1
                    + cells.ray(cell, way, some::get).length
                    + cells.ray(cell, way.opposite(), some::get).length)
        .toArray();
  }

  /**
   * A cell that is left alone in a run becomes a block too. Nothing changes if that goes too far.
   */
  private void tryBlock(int first) {
    BitSet more = (BitSet) blocks.clone();
    Deque<Integer> waiting = new ArrayDeque<>(List.of(first));
    while (!waiting.isEmpty()) {
      int next = waiting.pop();
      for (int cell : new int[] {next, cells.points() + cells.width() - next}) {
        more.set(cell);
        IntStream.of(cells.neighbours(cell))
            .filter(
                other ->
                    !more.get(other) && IntStream.of(runs(more, other)).anyMatch(run -> run == 1))
            .forEach(waiting::push);
      }
    }
    if (more.cardinality() <= blocks.cardinality() + 8
        && more.cardinality() < cells.points()
        && new MarkedCells(cells, more::get).not().hangTogether()) {
      blocks = more;
    }
  }
}
