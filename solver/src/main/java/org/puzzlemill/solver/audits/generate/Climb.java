package org.puzzlemill.solver.audits.generate;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Chance;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.picture.Glyph;

/**
 * Improves a board by small random changes close to where it falls short. A change stays unless it
 * makes things worse. Either one layer is varied, or the solution is redrawn there. Each way is
 * tried as often as it gives a board.
 */
final class Climb {
  /** A board, and a solution of it. */
  record Step(Board board, Solution solution) {}

  /**
   * How far a board is from the goal, and the places of its answer that are to blame, if any are.
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Shortfall(double size, int[] places) {}

  private final Design<?> design;
  private final Chance chance;
  private final Deadline deadline;

  /**
   * By way, of which the last is to redraw: how often it was tried, and how often it gave a board.
   */
  private final int[] tries;

  private final int[] hits;
  private @Nullable RandomSolutions solutions;

  Climb(Design<?> design, Chance chance, Deadline deadline) {
    this.design = design;
    this.chance = chance;
    this.deadline = deadline;
    tries = new int[design.ways() + 1];
    hits = new int[tries.length];
  }

  /** Empty if it gets no closer for a long time. */
  Optional<Step> from(Step start, Function<Step, Shortfall> measure) {
    Step best = start;
    Shortfall least = measure.apply(start);
    int patience = 100 + 4 * start.board().lattice().points();
    for (int idle = 0; least.size() > 0 && idle < patience; idle++) {
      deadline.check();
      int place =
          least.places().length > 0
              ? chance.pick(least.places())
              : chance.below(best.solution().size());
      int way = nextWay();
      Step next = change(best, way, place).orElse(null);
      tries[way]++;
      if (next != null) {
        hits[way]++;
        Shortfall shortfall = measure.apply(next);
        if (shortfall.size() <= least.size()) {
          idle = shortfall.size() < least.size() ? 0 : idle;
          best = next;
          least = shortfall;
          solutions = way == design.ways() ? solutions : null;
        }
      }
    }
    return least.size() == 0 ? Optional.of(best) : Optional.empty();
  }

  private int nextWay() {
    int way;
    do {
      way = chance.below(tries.length);
    } while (!chance.happens((0.5 + 3 * hits[way]) / (1 + tries[way])));
    return way;
  }

  private Optional<Step> change(Step old, int way, int place) {
    Board board = old.board();
    if (way < design.ways()) {
      return design
          .vary(board, old.solution(), way, cellNear(board, place), chance)
          .flatMap(
              other ->
                  solved(other, old.solution())
                      .or(
                          () ->
                              design.repairsSolutions()
                                  ? redrawn(other, solutionsOf(other), old, place)
                                  : Optional.empty()))
          .filter(step -> !step.board().line().equals(board.line()));
    }
    if (solutions == null) {
      solutions = solutionsOf(board);
    }
    return redrawn(board, solutions, old, place);
  }

  private RandomSolutions solutionsOf(Board board) {
    return new RandomSolutions(design.bare(board), design.markShare(), chance, deadline);
  }

  private Optional<Step> redrawn(Board board, RandomSolutions all, Step old, int place) {
    return all.redraw(old.solution(), place).flatMap(solution -> solved(board, solution));
  }

  private Optional<Step> solved(Board board, Solution solution) {
    return design.withAllClues(board, solution).map(full -> new Step(full, solution));
  }

  /** Mostly the cell that a place is in or beside, and sometimes one that touches it. */
  private int cellNear(Board board, int place) {
    Lattice cells = board.lattice();
    Glyph.Spot spot = board.spotOf(place);
    int cell =
        cells.point(
            Math.max(0, Math.min(cells.width() - 1, (spot.x() - chance.below(2)) / 2)),
            Math.max(0, Math.min(cells.height() - 1, (spot.y() - chance.below(2)) / 2)));
    return chance.happens(0.7) ? cell : chance.pick(cells.touching(cell));
  }
}
