package org.puzzlemill.solver.audits.trials;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.evidence.Setback;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.search.Strategy;
import org.puzzlemill.solver.engine.stages.Rules;
import org.puzzlemill.solver.engine.stages.StageRunner;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Clue;

/**
 * Solves variations of a board, all on one clock. Each method throws {@link Deadline.Expired} if
 * the time is too short.
 */
public record BoardTrials(Deadline deadline) {
  /** None, one, or two if so many are wanted. The checker has passed them. */
  public List<Solution> solve(Board board, int most) {
    return solve(board, board.rules(), most);
  }

  private List<Solution> solve(Board board, Rules rules, int most) {
    deadline.check();
    Attempt<Board> attempt = StageRunner.settle(board, rules, most, deadline);
    Result result = attempt.result();
    if (attempt.setback() == Setback.REJECTED) {
      throw new IllegalStateException(result.message());
    }
    return result.solutions();
  }

  public boolean isPossible(Board board) {
    return !solve(board, 1).isEmpty();
  }

  public boolean isUnique(Board board) {
    return solve(board, 2).size() == 1;
  }

  /** A solution besides one that is known. */
  public Optional<Solution> rival(Board board, Solution known) {
    return solve(board, 2).stream().filter(other -> !other.equals(known)).findFirst();
  }

  /** A solution within some domains of the board's model. */
  public Optional<Solution> within(Board board, Domains domains) {
    Rules plain = board.rules();
    Rules narrowed =
        new Rules() {
          @Override
          public Domains domains(Deadline left) {
            return domains.copy(left);
          }

          @Override
          public Strategy strategy() {
            return plain.strategy().withoutShortCuts();
          }

          @Override
          public Stream<String> legend() {
            return plain.legend();
          }

          @Override
          public String nameOf(int place) {
            return plain.nameOf(place);
          }
        };
    return solve(board, narrowed, 1).stream().findFirst();
  }

  /**
   * Of a board without a solution: clues that have none together, but have one without any one of
   * them. They are dropped in halves, after Junker's QuickXplain.
   */
  public List<Clue<?>> conflict(Board board) {
    List<Clue<?>> dropped = new ArrayList<>();
    drop(board, board.clues(), dropped);
    Set<Clue<?>> gone = Set.copyOf(dropped);
    return board.clues().stream().filter(clue -> !gone.contains(clue)).toList();
  }

  private void drop(Board board, List<Clue<?>> some, List<Clue<?>> dropped) {
    if (!isPossible(board.without(Stream.concat(dropped.stream(), some.stream()).toList()))) {
      dropped.addAll(some);
    } else if (some.size() > 1) {
      drop(board, some.subList(0, some.size() / 2), dropped);
      drop(board, some.subList(some.size() / 2, some.size()), dropped);
    }
  }
}
