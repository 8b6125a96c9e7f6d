package org.puzzlemill.solver.audits.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import org.puzzlemill.solver.audits.rate.Ladder;
import org.puzzlemill.solver.audits.rate.Technique;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.limits.Meter;
import org.puzzlemill.solver.puzzles.sudoku.SudokuRules;
import org.puzzlemill.solver.puzzles.sudoku.cover.Guessing;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Grids;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * Makes unique 9×9 Sudokus. It starts from a full grid and removes givens. It keeps a given if
 * removing it would allow a second solution, or make the puzzle too hard. If too few givens are
 * left, it puts back some that leave the level as it is.
 */
public record Digging(Mirroring mirroring, Optional<Clues> clues, Optional<Technique> technique)
    implements Recipe {

  /** The least and the most givens. */
  public record Clues(int least, int most) {
    public Clues {
      if (least > most || most < 17 || least > 81) {
        throw new BadInputException("a unique 9x9 Sudoku has from 17 to 81 givens");
      }
    }
  }

  public Digging {
    if (technique.filter(level -> level.isAbove(Technique.CHAINS)).isPresent()) {
      throw new BadInputException("puzzles beyond chains are too rare to be found by chance");
    }
  }

  @Override
  public String name() {
    return String.join(
        " ",
        "unique",
        Labels.of(mirroring),
        clues.map(range -> range.least + "-" + range.most).orElse("any"),
        technique.map(Labels::of).orElse("any"));
  }

  @Override
  public int triesAtOnce() {
    return 16;
  }

  @Override
  public int patience() {
    return 20_000;
  }

  @Override
  public Optional<Made> attempt(SplittableRandom random) {
    byte[] full = FullGrid.of(Boxes.CLASSIC, random);
    Solution solution = new Solution(full);
    Guessing guessing = new Guessing();
    byte[] givens = full;
    List<int[]> dug = new ArrayList<>();
    for (int[] orbit : mirroring.orbits(9, random)) {
      byte[] fewer = with(givens, orbit, cell -> 0);
      if (isUnique(fewer, guessing) && !isTooHard(fewer)) {
        givens = fewer;
        dug.add(orbit);
      }
    }
    if (!isAsAsked(givens, solution)) {
      return Optional.empty();
    }
    if (clues.isPresent()) {
      int wanted = random.nextInt(clues.get().least, clues.get().most + 1);
      for (int[] orbit : dug) {
        byte[] more = with(givens, orbit, solution::get);
        givens =
            count(givens) < wanted && count(more) <= clues.get().most && isAsAsked(more, solution)
                ? more
                : givens;
      }
      if (count(givens) < clues.get().least || count(givens) > clues.get().most) {
        return Optional.empty();
      }
    }
    return Optional.of(Sudoku.of(Boxes.CLASSIC, givens))
        .filter(Digging::isProven)
        .map(puzzle -> new Made(puzzle, Optional.of(solution)));
  }

  private static boolean isUnique(byte[] givens, Guessing guessing) {
    return guessing.solve(givens, 2).filter(solutions -> solutions.size() == 1).isPresent();
  }

  /** Hardly any puzzle is beyond chains, so that is asked only at the end. */
  private boolean isTooHard(byte[] givens) {
    Technique level = technique.orElse(Technique.CHAINS);
    return level != Technique.CHAINS && new Ladder(givens).climbPatterns(level).isEmpty();
  }

  private boolean isAsAsked(byte[] givens, Solution solution) {
    if (technique.isEmpty()) {
      return true;
    }
    Ladder ladder = new Ladder(givens);
    Optional<Technique> pattern = ladder.climbPatterns(Technique.WINGS);
    return technique.get() == Technique.CHAINS
        ? pattern.isEmpty() && ladder.yieldsToChains(solution, new Meter(Deadline.never()))
        : pattern.equals(technique);
  }

  /** By the model, and the checker. */
  private static boolean isProven(Sudoku puzzle) {
    return SudokuRules.settle(puzzle, 2, Deadline.never()).result().verdict() == Verdict.UNIQUE;
  }

  private static int count(byte[] givens) {
    return Grids.filled(givens).length;
  }

  private static byte[] with(byte[] givens, int[] cells, IntUnaryOperator digit) {
    byte[] changed = givens.clone();
    for (int cell : cells) {
      changed[cell] = (byte) digit.applyAsInt(cell);
    }
    return changed;
  }
}
