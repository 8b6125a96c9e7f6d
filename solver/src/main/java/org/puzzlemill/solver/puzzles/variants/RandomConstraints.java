package org.puzzlemill.solver.puzzles.variants;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Chance;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.variants.types.Arrow;
import org.puzzlemill.solver.puzzles.variants.types.BetweenLine;
import org.puzzlemill.solver.puzzles.variants.types.ConstraintTypes;
import org.puzzlemill.solver.puzzles.variants.types.DoubleArrow;
import org.puzzlemill.solver.puzzles.variants.types.GreaterThan;
import org.puzzlemill.solver.puzzles.variants.types.KillerCage;
import org.puzzlemill.solver.puzzles.variants.types.KropkiDot;
import org.puzzlemill.solver.puzzles.variants.types.LittleKiller;
import org.puzzlemill.solver.puzzles.variants.types.Nabner;
import org.puzzlemill.solver.puzzles.variants.types.Palindrome;
import org.puzzlemill.solver.puzzles.variants.types.Parity;
import org.puzzlemill.solver.puzzles.variants.types.Quadruple;
import org.puzzlemill.solver.puzzles.variants.types.Renban;
import org.puzzlemill.solver.puzzles.variants.types.Sandwich;
import org.puzzlemill.solver.puzzles.variants.types.Skyscraper;
import org.puzzlemill.solver.puzzles.variants.types.SlowThermometer;
import org.puzzlemill.solver.puzzles.variants.types.SumLetter;
import org.puzzlemill.solver.puzzles.variants.types.Thermometer;
import org.puzzlemill.solver.puzzles.variants.types.Whispers;
import org.puzzlemill.solver.puzzles.variants.types.XSum;
import org.puzzlemill.solver.puzzles.variants.types.ZipperLine;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/**
 * Lays random constraints on a solved grid. It proposes them blindly, and keeps those that hold.
 */
final class RandomConstraints {
  private static final int TRIES = 3_000;

  /** Some cells, and any numbers that are fixed. The length is for types that have a choice. */
  private interface Shape {
    SudokuConstraint propose(RandomConstraints on, ConstraintType type, int length);
  }

  private static final Shape LINE = (on, type, length) -> type.on(on.path(length, false));
  private static final Shape CELL = (on, type, length) -> type.on(on.path(1, false));
  private static final Shape DOT =
      (on, type, length) -> type.on(on.path(2, false), ((KropkiDot) type).usual());
  private static final Shape OUTSIDE =
      (on, type, length) -> on.numbered(type.on(on.wholeLine(), 0));

  private static final Map<ConstraintType, Shape> SHAPES =
      Map.ofEntries(
          entry(Thermometer.TYPE, LINE),
          entry(SlowThermometer.TYPE, LINE),
          entry(Renban.TYPE, LINE),
          entry(Nabner.TYPE, LINE),
          entry(BetweenLine.TYPE, LINE),
          entry(DoubleArrow.TYPE, LINE),
          entry(ZipperLine.TYPE, LINE),
          entry(Palindrome.TYPE, (on, type, length) -> type.on(on.path(length, true))),
          entry(
              Whispers.TYPE,
              (on, type, length) -> type.on(on.path(length, false), (on.grid.size() + 1) / 2)),
          entry(Arrow.TYPE, (on, type, length) -> type.on(on.path(Math.min(4, length), false), 1)),
          entry(
              KillerCage.TYPE,
              (on, type, length) -> on.numbered(type.on(on.path(length - 1, false), 1))),
          entry(Parity.ODD, CELL),
          entry(Parity.EVEN, CELL),
          entry(KropkiDot.WHITE, DOT),
          entry(KropkiDot.BLACK, DOT),
          entry(
              SumLetter.TYPE,
              (on, type, length) -> type.on(on.path(2, false), on.chance.happens(0.5) ? 5 : 10)),
          entry(GreaterThan.TYPE, (on, type, length) -> type.on(on.path(2, false))),
          entry(Quadruple.TYPE, (on, type, length) -> on.quadruple(Math.min(4, length - 1))),
          entry(LittleKiller.TYPE, (on, type, length) -> on.numbered(type.on(on.diagonal(), 1))),
          entry(Sandwich.TYPE, OUTSIDE),
          entry(XSum.TYPE, OUTSIDE),
          entry(Skyscraper.TYPE, OUTSIDE));

  /** Those that can be generated. */
  static final List<ConstraintType> TYPES =
      ConstraintTypes.ALL.stream().filter(SHAPES::containsKey).toList();

  private final SudokuGrid grid;
  private final FilledDigits digits;
  private final Chance chance;

  /**
   * The cells that have a constraint drawn in them, and those at the rim that have a clue outside.
   */
  private final BitSet taken = new BitSet();

  private final BitSet takenOutside = new BitSet();

  RandomConstraints(SudokuGrid grid, FilledDigits digits, Chance chance) {
    this.grid = grid;
    this.digits = digits;
    this.chance = chance;
  }

  /** At least one of each type; empty if the grid has no room for that. */
  Optional<List<SudokuConstraint>> of(List<ConstraintType> types) {
    List<SudokuConstraint> all = new ArrayList<>();
    double wanted =
        types.isEmpty()
            ? 0
            : Math.max(types.size(), chance.between(0.06, 0.2) * grid.lattice().points());
    for (int at = 0; at < wanted; at++) {
      ConstraintType type = types.get(at % types.size());
      Optional<SudokuConstraint> next =
          find(type, 3 + chance.below(Math.max(1, grid.size() / 3))).or(() -> find(type, 3));
      if (next.isEmpty() && at < types.size()) {
        return Optional.empty();
      }
      next.ifPresent(all::add);
    }
    return Optional.of(all);
  }

  private Optional<SudokuConstraint> find(ConstraintType type, int length) {
    Shape shape = requireNonNull(SHAPES.get(type));
    boolean isOutside = shape == OUTSIDE || type == LittleKiller.TYPE;
    for (int tries = 0; tries < TRIES; tries++) {
      SudokuConstraint it = shape.propose(this, type, length);
      int[] claimed = isOutside ? new int[] {it.first(), it.last()} : it.cells();
      BitSet claims = isOutside ? takenOutside : taken;
      if (it.distinct().length == it.cells().length
          && IntStream.of(claimed).noneMatch(claims::get)
          && type.holds(it, grid, digits)
          && type.tidied(it, grid).type() == type) {
        IntStream.of(claimed).forEach(claims::set);
        return Optional.of(it);
      }
    }
    return Optional.empty();
  }

  /** With the number that holds, if one does. */
  private SudokuConstraint numbered(SudokuConstraint it) {
    return it.type()
        .retyped(it, grid)
        .filter(each -> each.type().holds(each, grid, digits))
        .findFirst()
        .orElse(it);
  }

  /** It may come back to a cell. */
  private int[] path(int length, boolean byCorners) {
    Lattice cells = grid.lattice();
    return IntStream.iterate(
            chance.below(cells.points()),
            cell -> chance.pick(byCorners ? cells.touching(cell) : cells.neighbours(cell)))
        .limit(length)
        .toArray();
  }

  private int[] wholeLine() {
    return chance.pick(grid.lattice().lines());
  }

  private int[] diagonal() {
    int[] cells = LittleKiller.cellsFrom(chance.below(grid.lattice().points()), grid);
    return cells.length > 1 ? cells : diagonal();
  }

  private SudokuConstraint quadruple(int shown) {
    int[] square = chance.pick(grid.lattice().windows(2, 2));
    return Quadruple.TYPE.on(
        square, IntStream.of(chance.shuffled(square)).limit(shown).map(digits::at).toArray());
  }
}
