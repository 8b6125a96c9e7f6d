package org.puzzlemill.solver.puzzles.variants.types;

import static java.util.stream.Collectors.joining;

import java.util.BitSet;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.PlacedType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** A cell has one of some digits: the bits of its number, from bit 0 for the digit 1. */
public final class GivenCandidates extends PlacedType {
  public static final GivenCandidates TYPE = new GivenCandidates();

  private GivenCandidates() {
    super("pencilmarks", "pencilmarks");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    rules.allow(it.first(), it.number());
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    return (it.number() & 1 << (digits.at(it.first()) - 1)) != 0;
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    picture.add(Form.CANDIDATES, list(it, " "), it.first());
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return "." + grid.ids(it.cells()) + (it.number() == 0 ? "" : "_") + list(it, "_");
  }

  @Override
  public String caption(SudokuConstraint it, SudokuGrid grid) {
    return noun() + " " + list(it, " ") + namesOfCells(it, grid);
  }

  private static String list(SudokuConstraint it, String gap) {
    return BitSet.valueOf(new long[] {2L * it.number()}).stream()
        .mapToObj(Integer::toString)
        .collect(joining(gap));
  }

  @Override
  public boolean isIdle(SudokuConstraint it) {
    return false;
  }
}
