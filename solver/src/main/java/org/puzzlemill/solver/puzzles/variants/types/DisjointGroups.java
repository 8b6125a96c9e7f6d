package org.puzzlemill.solver.puzzles.variants.types;

import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;
import org.puzzlemill.solver.sudoku.Boxes;

/** No digit repeats among the cells that have the same place in the usual boxes. */
public final class DisjointGroups extends GlobalRule {
  public static final DisjointGroups TYPE = new DisjointGroups();

  private DisjointGroups() {
    super("disjointgroups", "disjoint groups");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    int rows = SudokuGrid.boxRows(grid.size());
    groups(new Boxes(rows, grid.size() / rows)).forEach(rules::different);
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    int rows = SudokuGrid.boxRows(grid.size());
    int columns = grid.size() / rows;
    return IntStream.range(0, grid.size() * grid.size())
            .mapToObj(
                cell ->
                    List.of(grid.row(cell) % rows, grid.column(cell) % columns, digits.at(cell)))
            .distinct()
            .count()
        == (long) grid.size() * grid.size();
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return ".DisjointSets";
  }

  /** The cells of each place in some boxes. */
  public static List<int[]> groups(Boxes boxes) {
    List<int[]> all = List.of(boxes.units()).subList(2 * boxes.size(), 3 * boxes.size());
    return IntStream.range(0, boxes.size())
        .mapToObj(place -> all.stream().mapToInt(box -> box[place]).toArray())
        .toList();
  }

  @Override
  public boolean allows(SudokuConstraint it, Turn turn, SudokuGrid grid) {
    return !turn.transposes()
        || SudokuGrid.boxRows(grid.size()) * SudokuGrid.boxRows(grid.size()) == grid.size();
  }

  @Override
  public boolean allowsRenaming() {
    return true;
  }
}
