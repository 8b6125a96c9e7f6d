package org.puzzlemill.solver.puzzles.variants.types;

import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** Cells equally far from its middle have one sum, which is the middle digit if there is one. */
public final class ZipperLine extends ConstraintType {
  public static final ZipperLine TYPE = new ZipperLine();

  private ZipperLine() {
    super("zipperline", "zipper line");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    int[] cells = it.cells();
    EqualSums.state(
        IntStream.range(0, (cells.length + 1) / 2)
            .mapToObj(
                at ->
                    IntStream.of(at, cells.length - 1 - at)
                        .distinct()
                        .map(place -> cells[place])
                        .toArray())
            .toList(),
        rules);
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    int[] cells = it.cells();
    int sum = digits.sum(it.first(), it.last());
    return IntStream.range(0, cells.length)
        .allMatch(
            at ->
                digits.sum(cells[at], cells[cells.length - 1 - at])
                    == (2 * at + 1 == cells.length ? 2 * sum : sum));
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    drawLine(it, picture);
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return ".Zipper" + grid.ids(it.cells());
  }
}
