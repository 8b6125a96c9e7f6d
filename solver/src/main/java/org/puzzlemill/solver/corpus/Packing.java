package org.puzzlemill.solver.corpus;

import java.util.List;
import java.util.function.Consumer;
import org.puzzlemill.solver.block.Block;
import org.puzzlemill.solver.block.Boards;
import org.puzzlemill.solver.block.Words;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.registry.Genres;
import org.puzzlemill.solver.sudoku.Classics;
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
      kinds.set(row, puzzle.kind());
      put(puzzle, column, row);
    }
    return block;
  }

  static void put(Puzzle puzzle, Boards column, int row) {
    if (puzzle instanceof Sudoku sudoku && sudoku.boxes().isClassic()) {
      Classics.put(sudoku, column, row);
    } else {
      put(puzzle::pack, column, row);
    }
  }

  /** In the same form as the puzzle that it solves. */
  static void put(Solution solution, Boards puzzles, Boards column, int row) {
    if (puzzles.hasGrid(row)) {
      Classics.put(solution, column, row);
    } else {
      put(solution::pack, column, row);
    }
  }

  private static void put(Consumer<Packer> content, Boards column, int row) {
    Packer out = new Packer(64);
    content.accept(out);
    column.bytes().set(row, out.toBytes());
  }

  static Puzzle puzzle(Kind kind, Boards column, int row, Runnable step) {
    return column.hasGrid(row)
        ? Classics.puzzle(column, row)
        : Genres.of(kind).unpack(bytes(column, row), step);
  }

  static Solution solution(Boards column, int row) {
    return column.hasGrid(row)
        ? Classics.solution(column, row)
        : Solution.unpack(bytes(column, row));
  }

  private static Unpacker bytes(Boards column, int row) {
    return new Unpacker(column.bytes().bytes(row), 0);
  }
}
