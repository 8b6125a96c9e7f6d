package org.puzzlemill.solver.puzzles.variants.base;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/**
 * One type of constraint on a Sudoku: its rule, its check, its picture, its symmetries and its
 * text.
 */
public abstract class ConstraintType {
  private final String label;
  private final String noun;

  /**
   * The label stands in the column {@code rules} and in stored bytes. It is f-puzzles' key, where
   * there is one. The noun is a player's word.
   */
  protected ConstraintType(String label, String noun) {
    this.label = label;
    this.noun = noun;
  }

  public final String label() {
    return label;
  }

  public final String noun() {
    return noun;
  }

  public final SudokuConstraint on(int[] cells, int... numbers) {
    return new SudokuConstraint(this, numbers, cells);
  }

  public abstract void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules);

  /** States the rule afresh. It uses nothing of {@link #state}. */
  public abstract boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits);

  public abstract void draw(SudokuConstraint it, SudokuGrid grid, Picture picture);

  /** As ISS reads it. A type that ISS lacks is written with {@link PairText}. */
  public abstract String text(SudokuConstraint it, SudokuGrid grid);

  /**
   * The constraint that {@link PairText} may have written as these groups, under this type's label
   * and number.
   */
  public SudokuConstraint ofGroups(List<int[]> groups, int[] numbers, SudokuGrid grid) {
    return on(groups.get(0), numbers);
  }

  /**
   * The one way of giving a constraint that can be given in several. By default, a line is the same
   * from both ends.
   */
  public SudokuConstraint tidied(SudokuConstraint it, SudokuGrid grid) {
    return it.fromLesserEnd();
  }

  /**
   * What a setter may have meant, if this constraint is mistyped. By default that is the line from
   * its other end.
   */
  public Stream<SudokuConstraint> retyped(SudokuConstraint it, SudokuGrid grid) {
    return Stream.of(
        it.withCells(
            IntStream.range(0, it.cells().length)
                .map(at -> it.cells()[it.cells().length - 1 - at])
                .toArray()));
  }

  /** The constraint with each first number in a range. */
  protected static Stream<SudokuConstraint> renumbered(SudokuConstraint it, int least, int most) {
    return IntStream.rangeClosed(least, most)
        .mapToObj(
            number ->
                it.type()
                    .on(
                        it.cells(),
                        IntStream.concat(IntStream.of(number), IntStream.of(it.numbers()).skip(1))
                            .toArray()));
  }

  /** Whether it says nothing, as a line of one cell may. */
  public boolean isIdle(SudokuConstraint it) {
    return it.cells().length < 2;
  }

  /** Whether it is still a constraint of this type once its cells have been turned. */
  public boolean allows(SudokuConstraint it, Turn turn, SudokuGrid grid) {
    return true;
  }

  /** Whether it asks only which digits are equal, so that they can be renamed. */
  public boolean allowsRenaming() {
    return false;
  }

  /** In a player's words. */
  public String nameOf(SudokuConstraint it, SudokuGrid grid) {
    return "the "
        + noun
        + " from "
        + grid.lattice().name(it.first())
        + " to "
        + grid.lattice().name(it.last());
  }

  /** What a terminal prints in place of its picture, such as "little killer 20: r1c2 r2c1". */
  public String caption(SudokuConstraint it, SudokuGrid grid) {
    return noun
        + IntStream.of(it.numbers()).mapToObj(number -> " " + number).collect(joining())
        + namesOfCells(it, grid);
  }

  protected static String namesOfCells(SudokuConstraint it, SudokuGrid grid) {
    return IntStream.of(it.cells()).mapToObj(grid.lattice()::name).collect(joining(" ", ": ", ""));
  }

  /** A line in the type's own colour, which the picture's key names. */
  protected final void drawLine(SudokuConstraint it, Picture picture) {
    picture.ornaments().line(label, it.cells());
    picture.ornaments().key(label, noun);
  }

  /** For checkers: whether each cell and the one so many further on pass a test of their digits. */
  protected static boolean everyStep(int[] cells, int step, FilledDigits digits, DigitTest test) {
    return IntStream.range(step, cells.length)
        .allMatch(at -> test.holds(digits.at(cells[at - step]), digits.at(cells[at])));
  }

  /** A checker's test of two digits. */
  protected interface DigitTest {
    boolean holds(int one, int other);
  }
}
