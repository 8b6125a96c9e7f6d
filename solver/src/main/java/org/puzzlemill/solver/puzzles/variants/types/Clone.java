package org.puzzlemill.solver.puzzles.variants.types;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.PairText;
import org.puzzlemill.solver.puzzles.variants.base.PlacedType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** Its cells are pairs, each of equal digits. */
public final class Clone extends PlacedType {
  public static final Clone TYPE = new Clone();

  private Clone() {
    super("clone", "clone");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    pairs(it).forEach(pair -> rules.successive(pair, rules.relation((a, b) -> a == b)));
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    return IntStream.range(0, it.cells().length / 2)
        .allMatch(pair -> digits.at(it.cells()[2 * pair]) == digits.at(it.cells()[2 * pair + 1]));
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    IntStream.of(it.distinct()).forEach(cell -> picture.ornaments().square("region", 20, cell));
    picture.ornaments().line(label(), it.slice(0, 2));
    picture.ornaments().key(label(), "clones");
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return new PairText(it, grid).successive((a, b) -> a == b, pairs(it));
  }

  private static List<int[]> pairs(SudokuConstraint it) {
    return IntStream.range(0, it.cells().length / 2)
        .mapToObj(pair -> it.slice(2 * pair, 2 * pair + 2))
        .toList();
  }

  @Override
  public SudokuConstraint ofGroups(List<int[]> groups, int[] numbers, SudokuGrid grid) {
    return on(groups.stream().flatMapToInt(IntStream::of).toArray());
  }

  @Override
  public SudokuConstraint tidied(SudokuConstraint it, SudokuGrid grid) {
    return it.withCells(
        pairs(it).stream()
            .map(pair -> IntStream.of(pair).sorted().toArray())
            .sorted(Arrays::compare)
            .flatMapToInt(IntStream::of)
            .toArray());
  }

  @Override
  public boolean allowsRenaming() {
    return true;
  }
}
