package org.puzzlemill.system;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.digits.CageClues;
import org.puzzlemill.solver.puzzles.layers.ArrowLayer;
import org.puzzlemill.solver.puzzles.layers.ClueRegions;
import org.puzzlemill.solver.puzzles.layers.EndLayer;
import org.puzzlemill.solver.puzzles.variants.Variant;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;

/** Mistypes one clue of a puzzle, as a person copying it might. */
final class Typos {
  private Typos() {}

  /** Empty if the typo drawn makes the board malformed, or changes nothing. */
  static Optional<Puzzle> of(Puzzle puzzle, SplittableRandom random) {
    Board board = Genres.boardOf(puzzle).orElseThrow();
    List<Clue<?>> clues = board.clues();
    if (clues.isEmpty()) {
      return Optional.empty();
    }
    try {
      Board mistyped = mistyped(board, clues.get(random.nextInt(clues.size())), random).checked();
      return Optional.of(Puzzle.parse(Genres.puzzleOf(mistyped).line()))
          .filter(other -> other.kind() == puzzle.kind() && !other.equals(puzzle));
    } catch (BadInputException e) {
      return Optional.empty();
    }
  }

  /**
   * Mostly the clue gets the value of another. A region's cell gets its neighbour's label, and two
   * ends change places.
   */
  private static <C> Board mistyped(Board board, Clue<C> clue, SplittableRandom random) {
    Layer<C> layer = clue.layer();
    Clue<C> other = board.clues(layer).get(random.nextInt(board.clues(layer).size()));
    if (layer instanceof ClueRegions) {
      int edge = random.nextInt(board.lattice().edges());
      return board.with(
          layer, board.lattice().start(edge), board.get(layer, board.lattice().end(edge)));
    } else if (layer instanceof EndLayer) {
      return board
          .with(layer, clue.place(), other.value())
          .with(layer, other.place(), clue.value());
    } else if (clue.value() instanceof SudokuConstraint constraint) {
      List<SudokuConstraint> all =
          constraint.type().retyped(constraint, Variant.gridOf(board)).toList();
      return board.with(
          Variant.CONSTRAINTS,
          clue.place(),
          all.isEmpty() ? constraint : all.get(random.nextInt(all.size())));
    } else if (clue.value() instanceof ArrowLayer.Arrow arrow
        && layer instanceof ArrowLayer arrows) {
      return board.with(arrows, clue.place(), new ArrowLayer.Arrow(random.nextInt(5), arrow.way()));
    } else if (clue.value() instanceof CageClues.Target target
        && layer instanceof CageClues cages) {
      return board.with(
          cages,
          clue.place(),
          new CageClues.Target(target.number() + random.nextInt(1, 4), target.operation()));
    }
    return board.with(layer, clue.place(), other.value());
  }
}
