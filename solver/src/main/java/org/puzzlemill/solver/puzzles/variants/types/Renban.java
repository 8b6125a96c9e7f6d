package org.puzzlemill.solver.puzzles.variants.types;

import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** Its digits differ, and make a run in any order. */
public final class Renban extends ConstraintType {
  public static final Renban TYPE = new Renban();

  private Renban() {
    super("renban", "renban line");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    rules.run(it.distinct());
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    int[] sorted = IntStream.of(it.distinct()).map(digits::at).sorted().toArray();
    return IntStream.range(0, sorted.length).allMatch(at -> sorted[at] == sorted[0] + at);
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    drawLine(it, picture);
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return ".Renban" + grid.ids(it.cells());
  }

  /** A closed line must not name its first cell twice. */
  @Override
  public SudokuConstraint tidied(SudokuConstraint it, SudokuGrid grid) {
    return it.withCells(it.distinct()).fromLesserEnd();
  }
}
