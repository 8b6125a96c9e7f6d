package org.puzzlemill.solver.puzzles.variants.types;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** Each of its stretches within one box has the same sum. */
public final class RegionSumLine extends ConstraintType {
  public static final RegionSumLine TYPE = new RegionSumLine();

  private RegionSumLine() {
    super("regionsumline", "region sum line");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    List<int[]> stretches = new ArrayList<>();
    int[] cells = it.cells();
    for (int start = 0, end = 1; end <= cells.length; end++) {
      if (end == cells.length || grid.regions()[cells[end]] != grid.regions()[cells[start]]) {
        stretches.add(it.slice(start, end));
        start = end;
      }
    }
    EqualSums.state(stretches, rules);
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    List<Integer> sums = new ArrayList<>();
    for (int at = 0; at < it.cells().length; at++) {
      boolean goesOn =
          at > 0 && grid.regions()[it.cells()[at]] == grid.regions()[it.cells()[at - 1]];
      sums.add(digits.at(it.cells()[at]) + (goesOn ? sums.remove(sums.size() - 1) : 0));
    }
    return Set.copyOf(sums).size() == 1;
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    drawLine(it, picture);
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return ".RegionSumLine" + grid.ids(it.cells());
  }

  @Override
  public SudokuConstraint tidied(SudokuConstraint it, SudokuGrid grid) {
    if (IntStream.of(it.cells()).anyMatch(cell -> grid.regions()[cell] < 0)) {
      throw BadInputException.unsupported(
          label(), "a region sum line through a cell that is in no box is not supported");
    }
    return it.fromLesserEnd();
  }
}
