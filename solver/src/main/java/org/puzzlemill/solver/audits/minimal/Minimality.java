package org.puzzlemill.solver.audits.minimal;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.batch.block.Boards;
import org.puzzlemill.solver.batch.classic.ClassicEngine;
import org.puzzlemill.solver.batch.classic.Classics;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.evidence.Evidence;
import org.puzzlemill.solver.engine.evidence.StageClock;
import org.puzzlemill.solver.engine.stages.StageRunner;
import org.puzzlemill.solver.engine.vectors.Twins;
import org.puzzlemill.solver.puzzles.sudoku.SudokuRules;
import org.puzzlemill.solver.puzzles.sudoku.kernel.GridBatch;
import org.puzzlemill.solver.puzzles.sudoku.kernel.Lanes;
import org.puzzlemill.solver.sudoku.Grids;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * Whether unique Sudokus need every clue. A clue is needed exactly when the other clues allow a
 * solution with a different digit in its cell, so each clue gives one trial. The kernel searches
 * the trials of 9×9 puzzles together, and what is left goes the way of any puzzle.
 */
@Internal
public final class Minimality {

  private final Twins<Lanes>.Holder lanes = Lanes.TWINS.new Holder();
  private final Evidence evidence = new Evidence();
  private final GridBatch batch = new GridBatch(evidence, (solution, row) -> {});

  /**
   * The cells of a puzzle's needless givens. They may be only some if its attempt's time ran out,
   * or a trial was rejected.
   */
  public record Finding(List<Integer> redundant, boolean isWhole) {}

  public List<Finding> judge(List<Attempt<Sudoku>> puzzles) {
    List<List<Attempt<Sudoku>>> searched = new ArrayList<>();
    for (Attempt<Sudoku> attempt : puzzles) {
      searched.add(isClassic(attempt) && attempt.isOpen() ? trials(attempt).toList() : List.of());
    }
    search(searched.stream().flatMap(List::stream).toList());
    List<Finding> answers = new ArrayList<>();

    for (Attempt<Sudoku> attempt : puzzles) {
      Stream<Attempt<Sudoku>> trials =
          isClassic(attempt) ? searched.get(answers.size()).stream() : trials(attempt);
      answers.add(
          attempt.isOpen() ? conclude(attempt, trials.iterator()) : new Finding(List.of(), false));
    }
    return answers;
  }

  private static boolean isClassic(Attempt<Sudoku> attempt) {
    return attempt.puzzle().boxes().isClassic();
  }

  private void search(List<Attempt<Sudoku>> trials) {
    var columns =
        new ClassicEngine.Columns(trials.size(), new Boards(), new Boards(), new Boards());
    evidence.reset(trials.size(), 1, 0);
    for (int row = 0; row < trials.size(); row++) {
      Classics.put(trials.get(row).puzzle(), columns.puzzles(), row);
      evidence.setNanosLeft(row, trials.get(row).nanosLeft());
    }
    batch.reset(trials.size(), columns.puzzles(), columns.firsts(), columns.seconds());
    lanes.use(batch::load);
    lanes.use(batch::search);
    for (int row = 0; row < trials.size(); row++) {
      ClassicEngine.reportSearch(columns, evidence, row, trials.get(row));
    }
  }

  /** Solves the trials that are still open, in the time that the puzzle has left. */
  private Finding conclude(Attempt<Sudoku> attempt, Iterator<Attempt<Sudoku>> trials) {
    List<Integer> redundant = new ArrayList<>();
    for (int cell : Grids.filled(Grids.of(attempt.puzzle()))) {
      Attempt<Sudoku> trial = trials.next();
      if (trial.isOpen()) {
        attempt.lendTime(
            trial,
            new StageRunner(
                    Settings.DEFAULT, new StageClock(), trial, new SudokuRules(trial.puzzle()))
                ::run);
      }
      Result result = trial.result();
      attempt.share(trial.setback());
      Verdict verdict = result.verdict();
      if (verdict == Verdict.UNKNOWN) {
        return new Finding(redundant, false);
      } else if (verdict == Verdict.UNSAT) {
        redundant.add(cell);
      }
    }
    return new Finding(redundant, true);
  }

  private static Stream<Attempt<Sudoku>> trials(Attempt<Sudoku> attempt) {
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
