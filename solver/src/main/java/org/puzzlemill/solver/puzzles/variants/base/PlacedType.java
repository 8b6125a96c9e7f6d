package org.puzzlemill.solver.puzzles.variants.base;

/** A type whose constraints are no lines, and so are named by their first cell alone. */
public abstract class PlacedType extends ConstraintType {
  protected PlacedType(String label, String noun) {
    super(label, noun);
  }

  @Override
  public final String nameOf(SudokuConstraint it, SudokuGrid grid) {
    return "the " + noun() + " at " + grid.lattice().name(it.first());
  }
}
