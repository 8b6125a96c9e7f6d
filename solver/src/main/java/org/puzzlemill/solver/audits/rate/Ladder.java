package org.puzzlemill.solver.audits.rate;

import java.util.Optional;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.limits.Meter;
import org.puzzlemill.solver.puzzles.sudoku.cover.Candidates;
import org.puzzlemill.solver.puzzles.sudoku.cover.Cover;

/** Climbs the {@link Technique}s on one 9×9 Sudoku, until it is solved. */
public final class Ladder {
  private final byte[] givens;
  private final Candidates board;
  private final Patterns patterns;

  /** How many steps or rounds the highest level so far has taken. */
  private int steps;

  public Ladder(byte[] givens) {
    this.givens = givens;
    board = new Candidates(givens);
    patterns = new Patterns(board);
  }

  /**
   * The first level at which the puzzle is solved, and hence unique; empty if that is none up to a
   * limit, or up to the wings. For a puzzle that has a solution. It may be called once.
   */
  public Optional<Technique> climbPatterns(Technique limit) {
    Technique highest = Technique.HIDDEN_SINGLES;
    placeInRounds(Cover.FIRST_OF_ROWS);
    if (!board.isSolved() && limit.isAbove(highest)) {
      highest = Technique.SINGLES;
      placeInRounds(0);
    }
    while (!board.isSolved()) {
      Technique used = patterns.step(limit).orElse(null);
      if (used == null) {
        return Optional.empty();
      }
      steps = used.isAbove(highest) ? 1 : steps + (used == highest ? 1 : 0);
      highest = used.isAbove(highest) ? used : highest;
    }
    return Optional.of(highest);
  }

  /** A round places the singles that can be seen at its start, in the rules from one on. */
  private void placeInRounds(int firstRule) {
    int[] singles = new int[Cover.RULES];
    for (int count = 1; count > 0; steps += Math.min(1, count)) {
      count = 0;
      for (int rule = firstRule; rule < Cover.RULES; rule++) {
        if (Integer.bitCount(board.open(rule)) == 1) {
          singles[count++] = Cover.member(rule, board.open(rule));
        }
      }
      for (int i = 0; i < count; i++) {
        if (board.isOpen(singles[i])) {
          board.place(singles[i]);
        }
      }
    }
  }

  /** Whether trials of depth 1 solve it, with singles alone between them. */
  public boolean yieldsToChains(Solution solution, Meter meter) {
    return new TrialAndError(solution, meter).solves(new Candidates(givens), 1);
  }

  /** Of a unique puzzle. It may be called once, and throws when the meter's time is over. */
  public Rating rate(Solution solution, Meter meter) {
    Optional<Technique> pattern = climbPatterns(Technique.WINGS);
    if (pattern.isPresent()) {
      return Rating.of(pattern.get(), 100 * steps / (steps + 10));
    }
    if (yieldsToChains(solution, meter)) {
      return Rating.of(Technique.CHAINS, dearestRefutation(solution));
    }
    Candidates fresh = new Candidates(givens);
    TrialAndError trials = new TrialAndError(solution, meter);
    return trials.solves(fresh, 2)
        ? Rating.of(Technique.NESTED_CHAINS, 100 * trials.removals / (trials.removals + 20))
        : Rating.of(Technique.DEEPLY_NESTED_CHAINS, fresh.blanks());
  }

  /** The dearest of the cheapest refutations that are needed, with all patterns in between. */
  private int dearestRefutation(Solution solution) {
    Refutations refutations = new Refutations(board);
    int allowed = 0;
    while (!board.isSolved()) {
      int cheapest =
          refuteWithin(allowed, allowed >= Refutations.FIRST_OF_NETS, refutations, solution);
      cheapest =
          cheapest == Refutations.NONE
              ? refuteWithin(allowed, true, refutations, solution)
              : cheapest;
      boolean goesOn = cheapest <= allowed;
      while (goesOn && !board.isSolved()) {
        goesOn = patterns.step(Technique.WINGS).isPresent();
      }
      allowed = Math.max(allowed, cheapest);
    }
    return allowed;
  }

  /**
   * Removes the candidates that cost no more than is allowed, and returns the least cost of any.
   */
  private int refuteWithin(
      int allowed, boolean areNets, Refutations refutations, Solution solution) {
    int cheapest = Refutations.NONE;
    refutations.look();
    for (int candidate = 0; candidate < Cover.CANDIDATES; candidate++) {
      if (board.isOpen(candidate) && solution.get(candidate / 9) != candidate % 9 + 1) {
        int cost = refutations.cost(candidate, areNets);
        cheapest = Math.min(cheapest, cost);
        if (cost <= allowed) {
          board.remove(candidate);
          board.settle();
          refutations.look();
        }
      }
    }
    return cheapest;
  }
}
