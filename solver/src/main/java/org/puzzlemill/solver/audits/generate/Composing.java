package org.puzzlemill.solver.audits.generate;

import java.util.Optional;
import java.util.SplittableRandom;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.stages.StageRunner;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Chance;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.catalog.Genres;

/**
 * Makes unique puzzles of any genre, in the steps that its {@link Design} describes.
 *
 * @param subject the kind, the size and the rules, for the recipe's name
 */
public record Composing(String subject, Design<?> design, Order order) implements Recipe {
  public Composing {
    if (order.difficulty().least() >= 5) {
      throw new BadInputException("only a 9x9 Sudoku has a difficulty of 5 or more");
    }
    if (order.mirroring() != Mirroring.NONE && !design.allowsSymmetry()) {
      throw new BadInputException(
          "--symmetry is for genres in which any cell can have a clue, and any clue can be left out");
    }
  }

  @Override
  public String name() {
    return String.join(
        " ",
        subject,
        Labels.of(order.mirroring()),
        order.clues().label(),
        order.difficulty().label());
  }

  @Override
  public Optional<Made> attempt(SplittableRandom random, Deadline deadline) {
    boolean isPlain = order.clues().isAny() && order.difficulty().isAny();
    Chance chance = new Chance(random, isPlain ? random.nextDouble(0.3, 0.7) : random.nextDouble());
    Assessor assessor = new Assessor(order, design, deadline);
    Board sketch = design.sketch(chance);
    return new RandomSolutions(sketch, design.markShare(), chance, deadline)
        .draw()
        .flatMap(
            solution ->
                design
                    .finish(sketch, solution, chance)
                    .map(board -> new Climb.Step(board, solution)))
        .flatMap(
            start ->
                design.needsSearch()
                    ? Optional.of(start).filter(assessor::isFair)
                    : new Climb(design, chance, deadline).from(start, assessor::shortOfUnique))
        .flatMap(full -> asOrdered(full, assessor, chance))
        .map(board -> proven(Assessor.asRead(board), deadline));
  }

  private Optional<Board> asOrdered(Climb.Step full, Assessor assessor, Chance chance) {
    if (!design.optionalClues(full.board()).isEmpty()) {
      return Optional.of(new Thinning(assessor, chance).thin(full))
          .filter(board -> assessor.distance(board) == 0);
    }
    return design.needsSearch() || order.difficulty().isAny()
        ? Optional.of(full.board()).filter(board -> assessor.distance(board) == 0)
        : new Climb(design, chance, assessor.deadline())
            .from(full, assessor::shortOfOrder)
            .map(Climb.Step::board);
  }

  /** By the usual stages and the checker, without the solution that it was made from. */
  private static Made proven(Puzzle puzzle, Deadline deadline) {
    Result result = StageRunner.settle(puzzle, Genres.rulesOf(puzzle), 2, deadline).result();
    if (result.verdict() != Verdict.UNIQUE) {
      throw new IllegalStateException("a generated puzzle is not unique: " + puzzle.line());
    }
    return new Made(puzzle, Optional.of(result.solutions().get(0)));
  }
}
