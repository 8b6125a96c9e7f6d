package org.puzzlemill.solver.puzzles.variants.types;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.digits.DigitRelation;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.PairText;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/**
 * Any three successive cells have a low, a middle and a high digit. The low and the high ones are
 * equally many.
 */
public final class EntropicLine extends ConstraintType {
  public static final EntropicLine TYPE = new EntropicLine();

  private EntropicLine() {
    super("entropicline", "entropic line");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    DigitRelation apart = rules.relation(test(grid));
    DigitRelation alike = rules.relation((a, b) -> !apart.allows(a, b));
    int[] cells = it.cells();
    for (int second = 1; second < cells.length; second++) {
      for (int gap = 1; gap <= Math.min(second, 3); gap++) {
        rules.pair(cells[second - gap], cells[second], gap == 3 ? alike : apart);
      }
    }
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    int outer = Math.round(grid.size() / 3f);
    DigitTest differ =
        (a, b) ->
            (a <= outer) != (b <= outer) || (a > grid.size() - outer) != (b > grid.size() - outer);
    return everyStep(it.cells(), 1, digits, differ) && everyStep(it.cells(), 2, digits, differ);
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    drawLine(it, picture);
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    int length = Math.min(3, it.cells().length);
    return grid.size() == 9
        ? ".Entropic" + grid.ids(it.cells())
        : new PairText(it, grid)
            .pairwise(
                test(grid),
                IntStream.rangeClosed(length, it.cells().length)
                    .mapToObj(end -> it.slice(end - length, end))
                    .toList());
  }

  private static DigitRelation.Test test(SudokuGrid grid) {
    int outer = (grid.size() + 1) / 3;
    IntUnaryOperator band = digit -> digit <= outer ? 0 : digit <= grid.size() - outer ? 1 : 2;
    return (a, b) -> band.applyAsInt(a) != band.applyAsInt(b);
  }

  @Override
  public SudokuConstraint ofGroups(List<int[]> groups, int[] numbers, SudokuGrid grid) {
    return on(
        IntStream.concat(
                IntStream.of(groups.get(0)),
                groups.stream().skip(1).mapToInt(group -> group[group.length - 1]))
            .toArray());
  }
}
