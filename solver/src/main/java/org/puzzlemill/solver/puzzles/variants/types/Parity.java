package org.puzzlemill.solver.puzzles.variants.types;

import java.util.stream.Stream;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.PlacedType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** A cell's digit is odd, or even. */
public final class Parity extends PlacedType {
  public static final Parity ODD = new Parity("odd", 0x5555);
  public static final Parity EVEN = new Parity("even", 0xAAAA);

  private final int set;

  private Parity(String label, int set) {
    super(label, label + " mark");
    this.set = set;
  }

  /** Its digits on a board, with bit 0 for the digit 1. */
  public int digits(SudokuGrid grid) {
    return set & ((1 << grid.size()) - 1);
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    rules.allow(it.first(), set);
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    return (digits.at(it.first()) % 2 == 1) == equals(ODD);
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    if (equals(ODD)) {
      picture.ornaments().circle("grey", 15, it.first());
    } else {
      picture.ornaments().square("grey", 14, it.first());
    }
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return GivenCandidates.TYPE.text(GivenCandidates.TYPE.on(it.cells(), digits(grid)), grid);
  }

  @Override
  public Stream<SudokuConstraint> retyped(SudokuConstraint it, SudokuGrid grid) {
    return Stream.of((equals(ODD) ? EVEN : ODD).on(it.cells()));
  }

  @Override
  public boolean isIdle(SudokuConstraint it) {
    return false;
  }
}
