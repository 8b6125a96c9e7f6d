package org.puzzlemill.solver.puzzles.variants.types;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.digits.DigitRelation;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.PairText;
import org.puzzlemill.solver.puzzles.variants.base.PlacedType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** A digit V at the place I of a column, a row or a box puts the digit I at its place V. */
public final class Indexer extends PlacedType {
  /** Its digit names a row. */
  public static final Indexer ROW = new Indexer("rowindexer", "row indexer");

  public static final Indexer COLUMN = new Indexer("columnindexer", "column indexer");
  public static final Indexer BOX = new Indexer("boxindexer", "box indexer");

  private Indexer(String label, String noun) {
    super(label, noun);
  }

  /** The cells that its digit counts along. */
  private int[] unit(int cell, SudokuGrid grid) {
    return equals(BOX)
        ? grid.regionOf(cell)
        : equals(ROW)
            ? grid.line(grid.column(cell), 0, 1)
            : grid.line(cell - grid.column(cell), 1, 0);
  }

  /** The digit I stands once in the unit, so the rule holds in both directions. */
  private DigitRelation.Test test(int cell, int place, int[] unit) {
    int own = Arrays.binarySearch(unit, cell) + 1;
    return (index, digit) -> (index == place + 1) == (digit == own);
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    int[] unit = unit(it.first(), grid);
    for (int place = 0; place < unit.length; place++) {
      rules.pair(it.first(), unit[place], rules.relation(test(it.first(), place, unit)));
    }
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    IntUnaryOperator unitOf =
        cell ->
            equals(BOX) ? grid.regions()[cell] : equals(ROW) ? grid.column(cell) : grid.row(cell);
    int[] unit =
        IntStream.range(0, grid.size() * grid.size())
            .filter(cell -> unitOf.applyAsInt(cell) == unitOf.applyAsInt(it.first()))
            .toArray();
    return unit[digits.at(unit[digits.at(it.first()) - 1]) - 1] == it.first();
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    picture.ornaments().square("indexer " + label(), 20, it.first());
    picture.ornaments().key(label(), noun());
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    if (!equals(BOX)) {
      return (equals(ROW) ? ".Indexing~R" : ".Indexing~C") + grid.ids(it.first());
    }
    int[] unit = unit(it.first(), grid);
    return IntStream.range(0, unit.length)
        .filter(place -> unit[place] != it.first())
        .mapToObj(
            place ->
                new PairText(it, grid)
                    .successive(
                        test(it.first(), place, unit),
                        List.of(new int[] {it.first(), unit[place]})))
        .collect(joining());
  }

  @Override
  public SudokuConstraint ofGroups(List<int[]> groups, int[] numbers, SudokuGrid grid) {
    return on(new int[] {groups.get(0)[0]});
  }

  @Override
  public SudokuConstraint tidied(SudokuConstraint it, SudokuGrid grid) {
    if (unit(it.first(), grid).length != grid.size()) {
      throw new BadInputException(nameOf(it, grid) + " is in no box");
    }
    return it;
  }

  @Override
  public boolean isIdle(SudokuConstraint it) {
    return false;
  }

  @Override
  public boolean allows(SudokuConstraint it, Turn turn, SudokuGrid grid) {
    return turn.equals(Turn.NONE);
  }
}
