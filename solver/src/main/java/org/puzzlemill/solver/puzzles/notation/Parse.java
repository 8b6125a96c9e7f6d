package org.puzzlemill.solver.puzzles.notation;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;

/**
 * What a notation makes of a record.
 *
 * @param symbols the record's own digits in order, where they are not the puzzle's; mostly empty
 * @param solutions reads a stored solution, right or wrong; throws for one that it cannot read
 * @param extras null unless the puzzle's format lists all of its rules
 */
public record Parse(
    Puzzle puzzle,
    List<String> symbols,
    AnswerForm form,
    Function<String, Solution> solutions,
    @Nullable Extras extras) {
  /**
   * What a format that lists all of a puzzle's rules holds besides them.
   *
   * @param hasProse whether it has words or drawings that may state further rules
   * @param solution the stored one, or empty
   */
  public record Extras(boolean hasProse, String solution) {}

  public Parse(
      Puzzle puzzle, List<String> symbols, AnswerForm form, Function<String, Solution> solutions) {
    this(puzzle, symbols, form, solutions, null);
  }

  public Parse(Puzzle puzzle, AnswerForm form, Function<String, Solution> solutions) {
    this(puzzle, List.of(), form, solutions);
  }

  /** For a puzzle without a board. */
  public Parse(Puzzle puzzle, Function<String, Solution> solutions) {
    this(puzzle, AnswerForm.NO_BOARD, solutions);
  }

  /**
   * Whether the puzzle's format lists all of its rules, so that no words around it are needed to
   * tell them.
   */
  public boolean listsRules() {
    return extras != null;
  }

  /** For a puzzle whose solutions are written as this one's. */
  public Parse with(Puzzle other) {
    return new Parse(other, symbols, form, solutions, extras);
  }
}
