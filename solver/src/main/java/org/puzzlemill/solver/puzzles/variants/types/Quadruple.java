package org.puzzlemill.solver.puzzles.variants.types;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.tables.Diagram;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.PlacedType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/**
 * Its cells, mostly four around a corner, hold each of its numbers at least as often as it is
 * listed.
 */
public final class Quadruple extends PlacedType {
  public static final Quadruple TYPE = new Quadruple();

  private Quadruple() {
    super("quadruple", "quadruple");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    rules.table(
        it.cells(), new Missing(IntStream.of(it.numbers()).boxed().toList(), it.cells().length));
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    List<Integer> missing = new ArrayList<>(IntStream.of(it.numbers()).boxed().toList());
    IntStream.of(it.cells()).mapToObj(digits::at).forEach(digit -> missing.remove((Object) digit));
    return missing.isEmpty();
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    String list = list(it, grid.size() > 9 ? " " : "");
    if (isSquare(it, grid)) {
      picture.ornaments().circle("white", 12, it.cells());
      picture.ornaments().sign("on-white", Math.min(11, 36 / list.length()), list, it.cells());
    } else {
      picture.add(Form.CAGE, "", it.cells());
      picture.add(Form.NOTE, "has " + list, it.first());
    }
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return isSquare(it, grid)
        ? ".Quad" + grid.ids(it.first()) + "~" + list(it, "~")
        : ".ContainAtLeast~" + list(it, "_") + grid.ids(it.cells());
  }

  /** The state has a bit for each of the listed digits that has been found. */
  private record Missing(List<Integer> wanted, int cells) implements Diagram.Reader {
    @Override
    public long next(long state, int place, int digit) {
      int at = 0;
      while (at < wanted.size() && (wanted.get(at) != digit || (state >> at & 1) == 1)) {
        at++;
      }
      long found = at < wanted.size() ? state | 1L << at : state;
      return wanted.size() - Long.bitCount(found) < cells - place ? found : Diagram.DEAD;
    }
  }

  private static boolean isSquare(SudokuConstraint it, SudokuGrid grid) {
    return grid.column(it.first()) + 1 < grid.size()
        && Arrays.equals(it.cells(), grid.lattice().window(it.first(), 2, 2));
  }

  private static String list(SudokuConstraint it, String gap) {
    return IntStream.of(it.numbers()).mapToObj(Integer::toString).collect(joining(gap));
  }

  @Override
  public SudokuConstraint tidied(SudokuConstraint it, SudokuGrid grid) {
    if (it.numbers().length > SudokuGrid.MOST_ROWS) {
      throw new BadInputException("a quadruple is over the limit of 16 digits");
    }
    return on(it.asSet().cells(), IntStream.of(it.numbers()).sorted().toArray());
  }

  @Override
  public Stream<SudokuConstraint> retyped(SudokuConstraint it, SudokuGrid grid) {
    int[] digits = it.numbers();
    return IntStream.range(0, digits.length)
        .boxed()
        .flatMap(
            wrong ->
                IntStream.rangeClosed(1, grid.size())
                    .mapToObj(
                        digit ->
                            on(
                                it.cells(),
                                IntStream.range(0, digits.length)
                                    .map(at -> at == wrong ? digit : digits[at])
                                    .toArray())));
  }

  @Override
  public boolean isIdle(SudokuConstraint it) {
    return it.numbers().length == 0 || it.cells().length == 0;
  }
}
