package org.puzzlemill.solver.sudoku;

import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.sat.Sat4j;

/**
 * Whether a unique Sudoku needs every clue. A clue is needed exactly when the other clues allow a
 * solution with a different digit in its cell, so each clue gives one trial.
 */
final class Minimality {
  private final Attempt<Sudoku> attempt;
  private final List<Attempt<Sudoku>> classicTrials;

  Minimality(Attempt<Sudoku> attempt) {
    this.attempt = attempt;
    classicTrials = attempt.puzzle().boxes().isClassic() ? trials().toList() : List.of();
  }

  static boolean applies(Attempt<Sudoku> attempt) {
    return attempt.isUnique() && !attempt.puzzle().hasPencilmarks();
  }

  /** The trials that the kernel should search before {@link #conclude} is called. */
  List<Attempt<Sudoku>> classicTrials() {
    return classicTrials;
  }

  /** Gives the trials that are still open to Sat4j, in the time that the puzzle has left. */
  void conclude() {
    Iterator<Attempt<Sudoku>> trials =
        classicTrials.isEmpty() ? trials().iterator() : classicTrials.iterator();
    while (trials.hasNext()) {
      Attempt<Sudoku> trial = trials.next();
      Sudoku puzzle = trial.puzzle();
      if (trial.isOpen()) {
        attempt.lendTime(
            trial,
            () ->
                Sat4j.search(
                    trial,
                    clauses -> new Candidates(puzzle.boxes(), puzzle.candidates(), clauses)));
      }
      Verdict verdict = trial.result(0).verdict();
      if (verdict == Verdict.UNKNOWN) {
        attempt.say("the time limit ran out before minimality was known");
        return;
      }
      if (verdict == Verdict.UNSAT) {
        attempt.setMinimal(false);
        return;
      }
    }
    attempt.setMinimal(true);
  }

  private Stream<Attempt<Sudoku>> trials() {
    Sudoku puzzle = attempt.puzzle();
    return IntStream.range(0, puzzle.boxes().cells())
        .filter(cell -> puzzle.given(cell) != 0)
        .mapToObj(
            cell -> {
              long[] candidates = puzzle.candidates();
              candidates[cell] ^= (1L << puzzle.boxes().size()) - 1;
              return attempt.trial(Sudoku.ofCandidates(puzzle.boxes(), candidates));
            });
  }
}
