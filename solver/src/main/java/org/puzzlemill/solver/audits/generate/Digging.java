package org.puzzlemill.solver.audits.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import org.puzzlemill.solver.audits.rate.Ladder;
import org.puzzlemill.solver.audits.rate.Rate;
import org.puzzlemill.solver.audits.rate.Technique;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.lattice.Lattice;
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
public record Digging(Order order, Optional<Technique> technique) implements Recipe {
  private static final List<Technique> LEVELS = List.of(Technique.values());

  public Digging {
    if (order.clues().most() < 17 || order.clues().least() > 81) {
      throw new BadInputException("a unique 9x9 Sudoku has from 17 to 81 givens");
    }
    if (technique.orElse(levelOf(order.difficulty().least())).isAbove(Technique.CHAINS)) {
      throw new BadInputException(
          "puzzles beyond chains, of difficulty 9 or more, are too rare to be found by chance");
    }
  }

  private static Technique levelOf(double difficulty) {
    return LEVELS.get(Math.max(1, Math.min(LEVELS.size(), (int) difficulty)) - 1);
  }

  @Override
  public String name() {
    return String.join(
            " ",
            "unique",
            Labels.of(order.mirroring()),
            order.clues().label(),
            technique.map(Labels::of).orElse("any"))
        + (order.difficulty().isAny() ? "" : " " + order.difficulty().label());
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
  public Optional<Made> attempt(SplittableRandom random, Deadline deadline) {
    byte[] full = FullGrid.of(Boxes.CLASSIC, random);
    Solution solution = new Solution(full);
    Guessing guessing = new Guessing();
    byte[] givens = full;
    List<int[]> dug = new ArrayList<>();
    for (int[] orbit : order.mirroring().orbits(new Lattice(9, 9), random)) {
      byte[] fewer = with(givens, orbit, cell -> 0);
      if (isUnique(fewer, guessing) && !isTooHard(fewer)) {
        givens = fewer;
        dug.add(orbit);
      }
    }
    for (int last = dug.size() - 1;
        last >= 0
            && !order.difficulty().isAny()
            && difficultyOf(givens) > order.difficulty().most();
        last--) {
      givens = with(givens, dug.get(last), solution::get);
    }
    if (!isAsAsked(givens, solution)) {
      return Optional.empty();
    }
    int wanted = order.drawClues(random);
    for (int[] orbit : dug) {
      byte[] more = with(givens, orbit, solution::get);
      givens =
          count(givens) < wanted && count(more) <= order.clues().most() && isAsAsked(more, solution)
              ? more
              : givens;
    }
    if (!order.clues().has(count(givens))) {
      return Optional.empty();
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
    Technique level = technique.orElse(levelOf(order.difficulty().most()));
    return Technique.CHAINS.isAbove(level) && new Ladder(givens).climbPatterns(level).isEmpty();
  }

  private static double difficultyOf(byte[] givens) {
    return Rate.difficultyOf(Sudoku.of(Boxes.CLASSIC, givens), Deadline.never());
  }

  private boolean isAsAsked(byte[] givens, Solution solution) {
    if (!order.difficulty().isAny() && !order.difficulty().has(difficultyOf(givens))) {
      return false;
    }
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
