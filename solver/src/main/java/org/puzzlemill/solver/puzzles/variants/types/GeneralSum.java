package org.puzzlemill.solver.puzzles.variants.types;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.PlacedType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/**
 * Its cells, each times a weight, add up to a total. Its numbers are the total, and then the
 * weights.
 */
public final class GeneralSum extends PlacedType {
  public static final GeneralSum TYPE = new GeneralSum();

  private static final int MOST_WEIGHT = 1_000;

  private GeneralSum() {
    super("sum", "sum");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    rules.sum(it.cells(), weights(it), it.number());
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    return IntStream.range(0, it.cells().length)
            .mapToLong(at -> (long) it.numbers()[at + 1] * digits.at(it.cells()[at]))
            .sum()
        == it.number();
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    Optional<int[]> fromRim = isPlain(it) ? lineFromRim(it, grid) : Optional.empty();
    if (fromRim.isPresent()) {
      picture.ornaments().before("outside", Integer.toString(it.number()), fromRim.get());
      picture.ornaments().key("", "outside: sum within the nearest box");
    } else {
      picture.add(Form.CAGE, "", it.cells());
      picture.add(Form.NOTE, "Σ" + it.number(), it.first());
      picture.ornaments().key("", "Σ: a sum in which digits may repeat");
      for (int at = 0; at < it.cells().length && !isPlain(it); at++) {
        picture.ornaments().sign("weight", 9, "×" + weights(it)[at], it.cells()[at]);
      }
    }
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return ".Sum~"
        + it.number()
        + (isPlain(it)
            ? ""
            : IntStream.of(weights(it))
                .mapToObj(Integer::toString)
                .collect(joining("_", "_=_", "")))
        + grid.ids(it.cells());
  }

  @Override
  public String caption(SudokuConstraint it, SudokuGrid grid) {
    return IntStream.range(0, it.cells().length)
        .mapToObj(
            at ->
                (weights(it)[at] == 1 ? "" : weights(it)[at] + "×")
                    + grid.lattice().name(it.cells()[at]))
        .collect(joining(" + ", "", " = " + it.number()));
  }

  /** A cell may be named several times. */
  public static SudokuConstraint of(int[] cells, int[] weights, int total) {
    Map<Integer, Integer> merged = new TreeMap<>();
    IntStream.range(0, cells.length)
        .forEach(at -> merged.merge(cells[at], weights[at], Integer::sum));
    return TYPE.on(
        merged.keySet().stream().mapToInt(cell -> cell).toArray(),
        IntStream.concat(IntStream.of(total), merged.values().stream().mapToInt(weight -> weight))
            .toArray());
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

  /** The row or column, from either end, whose cells within its first box are just these. */
  private static Optional<int[]> lineFromRim(SudokuConstraint it, SudokuGrid grid) {
    return Stream.of(
            grid.line(it.first(), 1, 0),
            grid.line(it.first(), 0, 1),
            grid.line(it.last(), -1, 0),
            grid.line(it.last(), 0, -1))
        .filter(line -> line.length == grid.size())
        .filter(
            line ->
                Arrays.equals(
                    it.cells(),
                    IntStream.of(line)
                        .filter(cell -> grid.regions()[cell] == grid.regions()[line[0]])
                        .sorted()
                        .toArray()))
        .filter(line -> grid.regions()[line[0]] >= 0)
        .findFirst();
  }

  @Override
  public SudokuConstraint tidied(SudokuConstraint it, SudokuGrid grid) {
    SudokuConstraint merged = of(it.cells(), weights(it), it.number());
    if (IntStream.of(weights(merged)).anyMatch(weight -> Math.abs(weight) > MOST_WEIGHT)) {
      throw new BadInputException("a coefficient of a sum is over the limit of 1,000");
    }
    return merged;
  }

  @Override
  public Stream<SudokuConstraint> retyped(SudokuConstraint it, SudokuGrid grid) {
    int reach = Math.min(1_000, IntStream.of(weights(it)).map(Math::abs).sum() * grid.size());
    return renumbered(it, isPlain(it) ? 1 : -reach, reach);
  }

  @Override
  public boolean isIdle(SudokuConstraint it) {
    return it.cells().length == 0;
  }
}
