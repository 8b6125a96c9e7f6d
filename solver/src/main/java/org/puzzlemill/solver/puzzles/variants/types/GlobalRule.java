package org.puzzlemill.solver.puzzles.variants.types;

import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;

/** A rule of the whole board, which has no cells unless it has exceptions. */
abstract class GlobalRule extends ConstraintType {
  GlobalRule(String label, String noun) {
    super(label, noun);
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    picture.ornaments().key("", noun());
  }

  @Override
  public String caption(SudokuConstraint it, SudokuGrid grid) {
    return noun();
  }

  @Override
  public boolean isIdle(SudokuConstraint it) {
    return false;
  }

  @Override
  public String nameOf(SudokuConstraint it, SudokuGrid grid) {
    return "the " + noun() + " rule";
  }
}
