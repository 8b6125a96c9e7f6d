package org.puzzlemill.solver.audits.generate;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.puzzlemill.solver.audits.trials.BoardTrials;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.IntVar;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Chance;
import org.puzzlemill.solver.puzzles.picture.Glyph;

/** Draws random solutions of one board, which has few clues or none. */
final class RandomSolutions {
  private static final int DESCENTS = 4;

  /** The random values that the solver starts from, where no descent has reached a solution. */
  private static final int HINTS = 4;

  private final Board board;
  private final double markShare;
  private final Chance chance;
  private final Domains domains;
  private final Answers answers;
  private final List<Glyph.Spot> spots;

  RandomSolutions(Board board, double markShare, Chance chance, Deadline deadline) {
    this.board = board;
    this.markShare = markShare;
    this.chance = chance;
    domains = board.rules().domains(deadline);
    answers = domains.model().answers();
    spots = IntStream.range(0, answers.size()).mapToObj(board::spotOf).toList();
  }

  /**
   * Empty if the board has none. Marks are redrawn many times over, which lets a loop grow across
   * the board.
   */
  Optional<Solution> draw() {
    if (answers.size() == 0 || !domains.start()) {
      return Optional.empty();
    }
    Optional<Solution> found = Optional.empty();
    for (int descent = 0; descent < DESCENTS && found.isEmpty(); descent++) {
      found = undoing(() -> descend(chance.shuffled(answers.size())));
    }
    found = found.or(() -> search(HINTS)).or(() -> search(0));
    for (int round = 0; round < answers.size() && answers instanceof Answers.Truths; round++) {
      found = found.map(old -> redraw(old, chance.below(answers.size())).orElse(old));
    }
    return found;
  }

  private Optional<Solution> search(int hints) {
    return undoing(
        () ->
            IntStream.of(chance.shuffled(answers.size())).limit(hints).allMatch(this::choose)
                ? new BoardTrials(domains.deadline()).within(board, domains)
                : Optional.empty());
  }

  /**
   * Another solution, which differs from this one only close to a place; empty if this try finds
   * none.
   */
  Optional<Solution> redraw(Solution old, int centre) {
    int reach = answers instanceof Answers.Truths ? 2 + chance.below(3) : 2 * chance.below(2);
    IntPredicate isClose =
        place ->
            Math.max(
                    Math.abs(spots.get(place).x() - spots.get(centre).x()),
                    Math.abs(spots.get(place).y() - spots.get(centre).y()))
                <= reach;
    int[] literals = answers.literalsOf(old);
    return !domains.start()
        ? Optional.empty()
        : undoing(
                () -> {
                  int[] kept =
                      IntStream.range(0, literals.length)
                          .filter(isClose.negate())
                          .map(place -> literals[place])
                          .toArray();
                  return IntStream.of(kept).allMatch(domains::require)
                          && (kept.length == 0 || domains.assume(kept[0]))
                      ? descend(
                          chance.shuffled(
                              IntStream.range(0, literals.length).filter(isClose).toArray()))
                      : Optional.empty();
                })
            .filter(other -> !other.equals(old));
  }

  private Optional<Solution> undoing(Supplier<Optional<Solution>> work) {
    long mark = domains.mark();
    Optional<Solution> found = work.get();
    domains.undo(mark);
    return found;
  }

  /**
   * Gives each place a value, and gives up at a dead end. Among digits, the place with the fewest
   * goes first.
   */
  private Optional<Solution> descend(int[] places) {
    for (int done = 0; done < places.length; done++) {
      int next = answers instanceof Answers.Truths ? done : withFewest(places, done);
      int place = places[next];
      places[next] = places[done];
      if (!choose(place)) {
        return Optional.empty();
      }
    }
    return domains.answer().filter(board::isSolvedBy);
  }

  private int withFewest(int[] places, int from) {
    int best = from;
    for (int at = from, fewest = Integer.MAX_VALUE; at < places.length && fewest > 1; at++) {
      IntVar number = domains.model().answerAt(places[at]);
      int count = 0;
      for (int word = 0; word < number.words(); word++) {
        count += Long.bitCount(domains.candidates(number, word));
      }
      best = count < fewest ? at : best;
      fewest = Math.min(fewest, count);
    }
    return best;
  }

  /** Returns false if no value is possible. */
  private boolean choose(int place) {
    int first = answers instanceof Answers.Truths && chance.happens(markShare) ? 1 : 0;
    for (int value :
        answers instanceof Answers.Truths
            ? new int[] {first, 1 - first}
            : chance.shuffled(answers.values())) {
      int literal = answers.literal(place, value);
      long mark = domains.mark();
      if (domains.holds(literal) || domains.assume(literal)) {
        return true;
      }
      domains.undo(mark);
    }
    return false;
  }
}
