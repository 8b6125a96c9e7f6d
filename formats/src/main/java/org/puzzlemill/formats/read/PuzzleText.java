package org.puzzlemill.formats.read;

import java.util.function.Supplier;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.corpus.Entry;

/** The text of one puzzle, as it stands in a line, a table's cell or a JSON field. */
final class PuzzleText {
  /** How much a text looks like a puzzle, from least to most. It may yet be a damaged one. */
  enum Look {
    OTHER,
    FULL_GRID,
    PUZZLE
  }

  private PuzzleText() {}

  static Look look(String text, ReadOptions options) {
    return SudokuText.look(text, options);
  }

  static Entry.Parsed parse(String puzzle, String solution, ReadOptions options) {
    if (puzzle.isEmpty()) {
      throw new BadInputException("the record has no puzzle");
    }
    return SudokuText.parse(puzzle, solution, options);
  }

  /** A puzzle with the checker's word on its stored solution; one that cannot be read is wrong. */
  static Entry.Parsed withSolution(Puzzle puzzle, String text, Supplier<Solution> parser) {
    if (text.isEmpty()) {
      return new Entry.Parsed(puzzle, null);
    }
    boolean valid;
    try {
      valid = puzzle.isSolvedBy(parser.get());
    } catch (BadInputException e) {
      valid = false;
    }
    return new Entry.Parsed(
        puzzle, valid ? Entry.StoredSolution.VALID : Entry.StoredSolution.WRONG);
  }
}
