package org.puzzlemill.solver.puzzles.variants.types;

import java.util.stream.Stream;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;

/** A number outside a row or a column. Its cells are that line, from the number on. */
abstract class OutsideClue extends ConstraintType {
  /** Up to so many digits, a reader can afford to remember those that it has seen. */
  static final int FEW_DIGITS = 9;

  OutsideClue(String label, String noun) {
    super(label, noun);
  }

  /** As {@code ~R1} or {@code ~C1}. */
  static String lineId(SudokuConstraint it, SudokuGrid grid) {
    String id = grid.ids(it.first());
    return "~"
        + (grid.row(it.first()) == grid.row(it.last()) ? id.substring(1, 3) : id.substring(3));
  }

  /** The line, and its clues from its start and from its end. */
  static String bothEnds(SudokuConstraint it, SudokuGrid grid) {
    return lineId(it, grid)
        + (it.first() < it.last() ? "~" + it.number() + "~" : "~~" + it.number());
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    picture.ornaments().before("outside " + label(), Integer.toString(it.number()), it.cells());
    picture.ornaments().key(label(), "outside: " + noun());
  }

  @Override
  public Stream<SudokuConstraint> retyped(SudokuConstraint it, SudokuGrid grid) {
    return renumbered(it, 0, grid.size() * (grid.size() + 1) / 2);
  }

  @Override
  public SudokuConstraint tidied(SudokuConstraint it, SudokuGrid grid) {
    return it;
  }
}
