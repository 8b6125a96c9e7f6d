package org.puzzlemill.solver.puzzles.variants.types;

import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/**
 * Its first cells, as many as its number, are the bulb: a decimal number, to which the others add
 * up.
 */
public final class Arrow extends ConstraintType {
  public static final Arrow TYPE = new Arrow();

  private Arrow() {
    super("arrow", "arrow");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    rules.sum(it.cells(), weights(it), 0);
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    int bulb =
        IntStream.of(it.slice(0, it.number()))
            .reduce(0, (number, cell) -> 10 * number + digits.at(cell));
    return bulb == digits.sum(it.slice(it.number(), it.cells().length));
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    int[] bulb = it.slice(0, it.number());
    int[] shaft = it.slice(it.number() - 1, it.cells().length);
    shaft[0] =
        IntStream.of(bulb)
            .boxed()
            .min(
                Comparator.comparingDouble(
                    cell ->
                        Math.hypot(
                            grid.row(cell) - grid.row(shaft[1]),
                            grid.column(cell) - grid.column(shaft[1]))))
            .orElseThrow();
    picture.ornaments().arrow(shaft);
    picture.ornaments().line("pill", bulb);
    picture.ornaments().line("pill inside", bulb);
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return (it.number() == 1 ? ".Arrow" : ".PillArrow~" + it.number()) + grid.ids(it.cells());
  }

  @Override
  public String caption(SudokuConstraint it, SudokuGrid grid) {
    return noun()
        + (it.number() == 1 ? "" : " with a bulb of " + it.number() + " cells")
        + namesOfCells(it, grid);
  }

  private static int[] weights(SudokuConstraint it) {
    return IntStream.range(0, it.cells().length)
        .map(at -> at < it.number() ? (int) Math.pow(10, it.number() - 1 - at) : -1)
        .toArray();
  }

  /** A bulb that does not read to the right or down, as ISS has it, makes a general sum. */
  @Override
  public SudokuConstraint tidied(SudokuConstraint it, SudokuGrid grid) {
    if (it.number() > 1 && (grid.size() > 9 || it.number() > 3)) {
      throw BadInputException.unsupported(
          "pill arrow", "a bulb of several cells is supported only up to 3 cells and 9x9");
    }
    int[] cells = it.cells();
    boolean isReadable =
        IntStream.range(1, Math.min(it.number(), cells.length))
            .allMatch(
                at -> cells[at] > cells[at - 1] && grid.areNeighbours(cells[at], cells[at - 1]));
    return isReadable ? it : GeneralSum.of(cells, weights(it), 0);
  }

  @Override
  public Stream<SudokuConstraint> retyped(SudokuConstraint it, SudokuGrid grid) {
    return it.number() == 1 ? super.retyped(it, grid) : Stream.of();
  }

  /** A bulb of several cells must still read to the right or down. */
  @Override
  public boolean allows(SudokuConstraint it, Turn turn, SudokuGrid grid) {
    return it.number() == 1 || !(turn.flipsX() || turn.flipsY());
  }

  @Override
  public boolean isIdle(SudokuConstraint it) {
    return it.cells().length <= it.number();
  }
}
