package org.puzzlemill.solver.puzzles.variants.types;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.puzzlemill.solver.engine.digits.DigitRelation;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.PairText;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/**
 * At a white dot, two digits differ by its number. At a black one, one digit is its number times
 * the other.
 */
public final class KropkiDot extends ConstraintType {
  public static final KropkiDot WHITE = new KropkiDot("difference", "White", 1);
  public static final KropkiDot BLACK = new KropkiDot("ratio", "Black", 2);

  private final String colour;
  private final int usual;

  private KropkiDot(String label, String colour, int usual) {
    super(label, colour.toLowerCase(Locale.ROOT) + " dot");
    this.colour = colour;
    this.usual = usual;
  }

  /** The number of a dot that shows none. */
  public int usual() {
    return usual;
  }

  private DigitRelation.Test test(int number) {
    return equals(WHITE)
        ? (a, b) -> a == b + number || b == a + number
        : (a, b) -> a == b * number || b == a * number;
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    rules.successive(it.cells(), rules.relation(test(it.number())));
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    return everyStep(
        it.cells(),
        1,
        digits,
        (a, b) ->
            equals(WHITE)
                ? Math.abs(a - b) == it.number()
                : Math.max(a, b) == it.number() * Math.min(a, b));
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    String style = colour.toLowerCase(Locale.ROOT);
    picture.ornaments().circle(style, 5, it.cells());
    if (it.number() != usual) {
      picture.ornaments().sign("on-" + style, 8, Integer.toString(it.number()), it.cells());
    }
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return it.number() == usual
            && it.cells().length == 2
            && grid.areNeighbours(it.first(), it.last())
        ? "." + colour + "Dot" + grid.ids(it.cells())
        : new PairText(it, grid).successive(test(it.number()), List.of(it.cells()));
  }

  /** A dot without a number most likely has the wrong colour. */
  @Override
  public Stream<SudokuConstraint> retyped(SudokuConstraint it, SudokuGrid grid) {
    KropkiDot other = equals(WHITE) ? BLACK : WHITE;
    return it.number() == usual
        ? Stream.of(other.on(it.cells(), other.usual))
        : renumbered(it, 1, grid.size());
  }

  @Override
  public String nameOf(SudokuConstraint it, SudokuGrid grid) {
    return "the "
        + noun()
        + " between "
        + grid.lattice().name(it.first())
        + " and "
        + grid.lattice().name(it.last());
  }
}
