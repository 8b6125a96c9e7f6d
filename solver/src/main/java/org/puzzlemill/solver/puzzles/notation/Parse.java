package org.puzzlemill.solver.puzzles.notation;

import java.util.List;
import java.util.function.Function;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;

/**
 * What a notation makes of a record.
 *
 * @param symbols the record's own digits in order, where they are not the puzzle's; mostly empty
 * @param solutions reads a stored solution, right or wrong; throws for one that it cannot read
 */
public record Parse(
    Puzzle puzzle, List<String> symbols, AnswerForm form, Function<String, Solution> solutions) {
  public Parse(Puzzle puzzle, AnswerForm form, Function<String, Solution> solutions) {
    this(puzzle, List.of(), form, solutions);
  }

  /** For a puzzle without a board. */
  public Parse(Puzzle puzzle, Function<String, Solution> solutions) {
    this(puzzle, AnswerForm.NO_BOARD, solutions);
  }
}
