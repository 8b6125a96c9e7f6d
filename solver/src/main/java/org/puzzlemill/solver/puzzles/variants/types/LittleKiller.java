package org.puzzlemill.solver.puzzles.variants.types;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** Its cells, a diagonal from rim to rim, add up to its number. Digits may repeat. */
public final class LittleKiller extends ConstraintType {
  public static final LittleKiller TYPE = new LittleKiller();

  private LittleKiller() {
    super("littlekillersum", "little killer");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    rules.sum(it.cells(), it.number());
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    return digits.sum(it.cells()) == it.number();
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    picture.ornaments().before("given", Integer.toString(it.number()), it.cells());
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return ".LittleKiller~" + it.number() + grid.ids(it.first());
  }

  /** The diagonal that ISS means by a cell at the rim; none for any other cell. */
  public static int[] cellsFrom(int first, SudokuGrid grid) {
    int last = grid.size() - 1;
    int x = grid.column(first);
    int y = grid.row(first);
    return x == 0 && y < last
        ? grid.line(first, 1, 1)
        : y == 0
            ? grid.line(first, -1, 1)
            : x == last && y < last
                ? grid.line(first, -1, -1)
                : y == last && x > 0 && x < last ? grid.line(first, 1, -1) : new int[0];
  }

  /** It starts where ISS has it start. A corner alone is a general sum. */
  @Override
  public SudokuConstraint tidied(SudokuConstraint it, SudokuGrid grid) {
    List<int[]> ways = List.of(cellsFrom(it.first(), grid), cellsFrom(it.last(), grid));
    return ways.stream()
        .filter(cells -> Arrays.equals(it.withCells(cells).asSet().cells(), it.asSet().cells()))
        .findFirst()
        .map(it::withCells)
        .orElseGet(() -> GeneralSum.plain(it.cells(), it.number()));
  }

  @Override
  public Stream<SudokuConstraint> retyped(SudokuConstraint it, SudokuGrid grid) {
    return renumbered(it, 1, it.cells().length * grid.size());
  }

  @Override
  public boolean isIdle(SudokuConstraint it) {
    return it.cells().length == 0;
  }
}
