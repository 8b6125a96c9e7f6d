package org.puzzlemill.solver.puzzles.variants.types;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.views.FilledDigits;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;

import java.util.List;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Set;
import java.util.HashSet;
import java.util.BitSet;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.Map;
import java.util.TreeMap;
import static java.util.stream.Collectors.joining;

/** Its cells, each times a weight, add up to a total. Its numbers are the total, and then the weights. */
public final class GeneralSum extends ConstraintType {
public static final GeneralSum TYPE = new GeneralSum();

private GeneralSum() {
super("sum", "sum");
}

@Override
public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
rules.sum(it.cells(), weights(it), it.number());
}

@Override
public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
return IntStream.range(0, it.cells().length).mapToLong(at -> (long) it.numbers()[at + 1] * digits.at(it.cells()[at])).sum() == it.number();
}

@Override
public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
int[] cells = isFromRim(it.cells(), grid) ? it.cells() : IntStream.of(it.cells()).map(cell -> it.first() + it.last() - cell).toArray();
if (isPlain(it) && isFromRim(cells, grid) && Arrays.equals(it.withCells(cells).asSet().cells(), it.cells())) {
picture.ornaments().before("outside", Integer.toString(it.number()), cells);
picture.ornaments().key("", "outside: sum of the first " + cells.length + " cells");
} else {
picture.add(Form.CAGE, "", it.cells());
picture.add(Form.NOTE, "Σ" + it.number(), it.first());
picture.ornaments().key("", "Σ: a sum in which digits may repeat");
for (int at = 0; at < cells.length && !isPlain(it); at++) {
picture.ornaments().sign("weight", 9, "×" + weights(it)[at], it.cells()[at]);
}
}
}

@Override
public String text(SudokuConstraint it, SudokuGrid grid) {
return ".Sum~" + it.number() + (isPlain(it) ? "" : IntStream.of(weights(it)).mapToObj(Integer::toString).collect(joining("_", "_=_", ""))) + grid.ids(it.cells());
}

/** A cell may be named several times. */
public static SudokuConstraint of(int[] cells, int[] weights, int total) {
Map<Integer, Integer> merged = new TreeMap<>();
IntStream.range(0, cells.length).forEach(at -> merged.merge(cells[at], weights[at], Integer::sum));
return TYPE.on(merged.keySet().stream().mapToInt(cell -> cell).toArray(), IntStream.concat(IntStream.of(total), merged.values().stream().mapToInt(weight -> weight)).toArray());
}

public static SudokuConstraint plain(int[] cells, int total) {
return of(cells, IntStream.of(cells).map(any -> 1).toArray(), total);
}

private static int[] weights(SudokuConstraint it) {
return Arrays.copyOfRange(it.numbers(), 1, it.numbers().length);
}

private static boolean isPlain(SudokuConstraint it) {
return IntStream.of(weights(it)).allMatch(weight -> weight == 1);
}

/** Whether some cells are the first of a row or a column, from either end. */
private static boolean isFromRim(int[] cells, SudokuGrid grid) {
if (cells.length < 2 || cells.length >= grid.size() || IntStream.of(cells).anyMatch(cell -> cell < 0) || !grid.areNeighbours(cells[0], cells[1])) { return false; }
int[] line = grid.line(cells[0], grid.column(cells[1]) - grid.column(cells[0]), grid.row(cells[1]) - grid.row(cells[0]));
return line.length == grid.size() && Arrays.equals(Arrays.copyOf(line, cells.length), cells);
}

@Override
public SudokuConstraint tidied(SudokuConstraint it, SudokuGrid grid) {
return of(it.cells(), weights(it), it.number());
}

@Override
public boolean isIdle(SudokuConstraint it) {
return it.cells().length == 0;
}

@Override
public String nameOf(SudokuConstraint it, SudokuGrid grid) {
return "the " + noun() + " at " + grid.lattice().name(it.first());
}

}
