package org.puzzlemill.solver.batch.batching;

import java.util.List;
import org.puzzlemill.solver.batch.block.Boards;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.batch.classic.Classics;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * A record with a 9×9 Sudoku, in the form that a block keeps it in. A reader fills the same one
 * again for every line, so whoever is handed it must copy what it needs.
 */
public final class ClassicRecord {
  public String source = "";
  public long line;
  public final ByteList label = new ByteList();

  /** As {@link Nibbles}. */
  public final long[] givens = new long[Nibbles.WORDS];

  /** As {@link Classics} has them. */
  public final byte[] pencilmarks = new byte[Classics.MARK_BYTES];

  public boolean hasPencilmarks;

  /** The solution that came with the puzzle, not yet checked. */
  public final long[] solution = new long[Nibbles.WORDS];

  public boolean hasSolution;

  void putPuzzle(Boards column, int row) {
    column.setGrid(row, givens, 0);
    if (hasPencilmarks) {
      column.bytes().set(row, pencilmarks);
    }
  }

  public Entry toEntry() {
    Boards column = new Boards();
    putPuzzle(column, 0);
    Sudoku puzzle = Classics.puzzle(column, 0);
    Solution values = hasSolution ? new Solution(Nibbles.toCells(solution, 0)) : null;
    Entry.StoredSolution stored =
        values == null ? null : Entry.StoredSolution.of(puzzle.isSolvedBy(values));
    return new Entry(
        source,
        line,
        label.toString(),
        new Entry.Parsed(puzzle, stored, "", List.of(), values, List.of(), false));
  }
}
