package org.puzzlemill.solver.audits.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.puzzlemill.solver.audits.trials.BoardTrials;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.ListLayer;
import org.puzzlemill.solver.puzzles.board.Variations;

/** Finds a unique board close to one that is not, in any genre. It is greedy. */
record Mender(BoardTrials trials) {
  /** Of the changes that may do, so many are solved to see whether one is enough. */
  private static final int TRIED = 24;

  /**
   * A board whose only solution is this one, which must keep the rules of the whole board. Empty if
   * the clues cannot single it out.
   */
  Optional<Board> towards(Board board, Solution goal) {
    return (board.isSolvedBy(goal)
            ? Optional.of(board)
            : best(new Variations(board, goal).corrected()))
        .flatMap(fixed -> singledOut(fixed, goal));
  }

  /** The first that is unique, or else the first. */
  private Optional<Board> best(Stream<Board> boards) {
    List<Board> seen = new ArrayList<>();
    return boards
        .peek(any -> trials.deadline().check())
        .limit(TRIED)
        .filter(board -> seen.add(board) && trials.isUnique(board))
        .findFirst()
        .or(() -> seen.stream().findFirst());
  }

  /** Each step must rule out all rivals so far, so the steps come to an end. */
  private Optional<Board> singledOut(Board start, Solution goal) {
    List<Solution> rivals = new ArrayList<>();
    Optional<Board> board = Optional.of(start);
    Optional<Solution> rival = trials.rival(start, goal);
    while (rival.isPresent()) {
      rivals.add(rival.get());
      board =
          best(
              new Variations(board.orElseThrow(), goal)
                  .against(rival.get())
                  .filter(each -> rivals.stream().noneMatch(each::isSolvedBy)));
      rival = board.flatMap(each -> trials.rival(each, goal));
    }
    return board.map(unique -> rivals.size() > 1 ? withoutNeedless(unique, start) : unique);
  }

  private Board withoutNeedless(Board unique, Board start) {
    Board board = unique;
    for (Clue<?> clue : unique.clues()) {
      boolean isNew =
          !(clue.layer() instanceof ListLayer) && !start.has(clue.layer(), clue.place());
      Board fewer = isNew ? board.without(clue) : board;
      board =
          isNew && !fewer.has(clue.layer(), clue.place()) && trials.isUnique(fewer) ? fewer : board;
    }
    return board;
  }

  /**
   * A clue that can be at fault alone is in every conflict, so each clue of one is dropped, and
   * worked out again from what then solves the board. Failing that, conflicts are broken one by
   * one.
   */
  Optional<Board> ofImpossible(Board board, List<Clue<?>> conflict) {
    List<Solution> goals = new ArrayList<>();
    for (Clue<?> suspect : conflict) {
      for (Solution goal : trials.solve(board.without(suspect), 2)) {
        goals.add(goal);
        Optional<Board> fixed =
            new Variations(board, goal).corrected().findFirst().filter(trials::isUnique);
        if (fixed.isPresent()) {
          return fixed;
        }
      }
    }
    Board loose = board;
    for (List<Clue<?>> next = conflict;
        goals.isEmpty() && !next.isEmpty();
        next = goals.isEmpty() ? trials.conflict(loose) : next) {
      loose = loose.without(next.get(0));
      goals.addAll(trials.solve(loose, 2));
    }
    return towardsAny(board, goals);
  }

  Optional<Board> towardsAny(Board board, List<Solution> goals) {
    return goals.stream().limit(TRIED).flatMap(goal -> towards(board, goal).stream()).findFirst();
  }
}
