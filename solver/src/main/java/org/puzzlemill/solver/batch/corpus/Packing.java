package org.puzzlemill.solver.batch.corpus;

import java.util.List;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Boards;
import org.puzzlemill.solver.batch.block.Words;
import org.puzzlemill.solver.batch.classic.Classics;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.sudoku.Sudoku;

/** Puzzles and solutions as rows of {@link Boards}: a 9×9 as a grid, and all else as bytes. */
public final class Packing {
  private Packing() {}

  /** Adds a row for each puzzle, with nothing but its kind beside it. */
  public static Block addAll(List<? extends Puzzle> puzzles, Block block) {
    Words kinds = block.get(Fields.KIND);
    Boards column = block.get(Fields.PUZZLE);
    for (Puzzle puzzle : puzzles) {
      int row = block.addRows(1);
      kinds.set(row, puzzle.kind().label());
      put(puzzle, column, row);
    }
    return block;
  }

  static void put(Puzzle puzzle, Boards column, int row) {
    if (puzzle instanceof Sudoku sudoku && sudoku.boxes().isClassic()) {
      Classics.put(sudoku, column, row);
    } else {
      column.bytes().setPacked(row, puzzle::pack);
    }
  }

  /** In the same form as the puzzle that it solves. */
  static void put(Solution solution, Boards puzzles, Boards column, int row) {
    if (puzzles.hasGrid(row)) {
      Classics.put(solution, column, row);
    } else {
      column.bytes().setPacked(row, solution::pack);
    }
  }

  static Puzzle puzzle(Kind kind, Boards column, int row, Runnable step) {
    return column.hasGrid(row)
        ? Classics.puzzle(column, row)
        : Genres.unpack(kind, column.bytes().unpacker(row), step);
  }

  static Solution solution(Boards column, int row) {
    return column.hasGrid(row)
        ? Classics.solution(column, row)
        : Solution.unpack(column.bytes().unpacker(row));
  }
}
