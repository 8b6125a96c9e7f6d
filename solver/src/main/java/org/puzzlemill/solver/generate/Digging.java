package org.puzzlemill.solver.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.candidates.Guessing;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.Deadline;
import org.puzzlemill.solver.engine.Meter;
import org.puzzlemill.solver.rating.Ladder;
import org.puzzlemill.solver.rating.Technique;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Grids;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * Unique 9×9 Sudokus. Givens leave a full grid for as long as the puzzle stays unique and no harder
 * than was ordered; if too few are left then, some return that keep it as hard.
 */
public record Digging(Mirroring mirroring, Optional<Clues> clues, Optional<Technique> technique)
    implements Recipe {
  private static final ThreadLocal<Solver> SOLVERS =
      ThreadLocal.withInitial(() -> new Solver(Settings.DEFAULT));

  /** The least and the most givens. */
  public record Clues(int least, int most) {
    public Clues {
      if (least > most || most < 17 || least > 81) {
        throw new BadInputException("a unique 9x9 Sudoku has from 17 to 81 givens");
      }
    }
  }

  public Digging {
    if (technique.filter(rung -> rung.isAbove(Technique.CHAINS)).isPresent()) {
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
    if (!isAsOrdered(givens, solution)) {
      return Optional.empty();
    }
    if (clues.isPresent()) {
      int wanted = random.nextInt(clues.get().least, clues.get().most + 1);
      for (int[] orbit : dug) {
        byte[] more = with(givens, orbit, solution::get);
        givens =
            count(givens) < wanted && count(more) <= clues.get().most && isAsOrdered(more, solution)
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
    return technique
        .filter(
            rung -> rung != Technique.CHAINS && new Ladder(givens).climbPatterns(rung).isEmpty())
        .isPresent();
  }

  private boolean isAsOrdered(byte[] givens, Solution solution) {
    if (technique.isEmpty()) {
      return true;
    }
    Ladder ladder = new Ladder(givens);
    Optional<Technique> pattern = ladder.climbPatterns(Technique.WINGS);
    return technique.get() == Technique.CHAINS
        ? pattern.isEmpty() && ladder.yieldsToChains(solution, new Meter(Deadline.never()))
        : pattern.equals(technique);
  }

  /** By the solver that classifies, and its checker. */
  private static boolean isProven(Sudoku puzzle) {
    return SOLVERS.get().solve(puzzle).verdict() == Verdict.UNIQUE;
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
