package org.puzzlemill.solver.puzzles.variants.types;

import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.digits.DigitRelation;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.PairText;
import org.puzzlemill.solver.puzzles.variants.base.PlacedType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** Its first cell is less, or greater, than each of the others, which are its neighbours. */
public final class Extreme extends PlacedType {
  public static final Extreme MINIMUM = new Extreme("minimum", (own, other) -> own < other);
  public static final Extreme MAXIMUM = new Extreme("maximum", (own, other) -> own > other);

  private final DigitRelation.Test test;

  private Extreme(String label, DigitRelation.Test test) {
    super(label, label);
    this.test = test;
  }

  private static List<int[]> pairs(SudokuConstraint it) {
    return IntStream.of(it.cells())
        .skip(1)
        .mapToObj(other -> new int[] {it.first(), other})
        .toList();
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    pairs(it).forEach(pair -> rules.successive(pair, rules.relation(test)));
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    return IntStream.of(it.cells())
        .skip(1)
        .allMatch(
            other ->
                Integer.signum(digits.at(it.first()) - digits.at(other))
                    == (equals(MAXIMUM) ? 1 : -1));
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    picture.ornaments().square("region", 20, it.first());
    for (int[] pair : pairs(it)) {
      int lesser = equals(MINIMUM) ? 0 : 1;
      GreaterThan.drawSign(pair[1 - lesser], pair[lesser], grid, picture);
    }
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return new PairText(it, grid).successive(test, pairs(it));
  }

  @Override
  public SudokuConstraint ofGroups(List<int[]> groups, int[] numbers, SudokuGrid grid) {
    return on(
        IntStream.concat(
                IntStream.of(groups.get(0)[0]),
                groups.stream().mapToInt(pair -> pair[pair.length - 1]))
            .toArray());
  }

  @Override
  public SudokuConstraint tidied(SudokuConstraint it, SudokuGrid grid) {
    return it.withCells(
        IntStream.concat(IntStream.of(it.first()), IntStream.of(it.cells()).skip(1).sorted())
            .toArray());
  }
}
