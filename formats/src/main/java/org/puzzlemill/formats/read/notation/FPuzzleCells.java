package org.puzzlemill.formats.read.notation;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.puzzles.layers.Rooms;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;
import org.puzzlemill.solver.puzzles.variants.VariantBuilder;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.variants.types.ExtraRegion;
import org.puzzlemill.solver.puzzles.variants.types.Parity;

/**
 * The grid of an {@link FPuzzle}: its regions, givens and given pencilmarks. What a player has
 * entered is passed over.
 */
final class FPuzzleCells {
  static final Set<String> KEYS =
      Format.keys(
          "value given region givenPencilMarks parity centerPencilMarks cornerPencilMarks highlight highlightArray c cArray");

  private final Value.Members puzzle;
  private final SudokuGrid usual;
  private final List<Value> cells;

  FPuzzleCells(Value.Members puzzle, Options options) {
    this.puzzle = puzzle;
    String size = Cells.ofField(Values.textOf(puzzle, "size"));
    if (!size.matches("\\d{1,6}")) {
      throw new BadInputException("the puzzle's size " + Text.quote(size) + " is no number");
    }
    usual = SudokuGrid.usual(Integer.parseInt(size));
    List<Value> rows = Values.parts(Values.member(puzzle, "grid").orElse(Value.MISSING));
    cells = rows.stream().flatMap(row -> Values.parts(row).stream()).toList();
    if (rows.size() != usual.size()
        || rows.stream().anyMatch(row -> Values.parts(row).size() != usual.size())
        || !cells.stream().allMatch(Value.Members.class::isInstance)) {
      throw new BadInputException(
          "the puzzle's grid does not have %s rows of %1$s objects".formatted(size));
    }
    cells.forEach(cell -> FPuzzleRules.refuseUnknown("grid", cell, KEYS, options));
  }

  /** Whether the setter has coloured a cell, as players' highlights do not count. */
  boolean hasColours() {
    return cells.stream()
        .flatMap(cell -> Stream.of("c", "cArray").flatMap(key -> Values.member(cell, key).stream()))
        .flatMap(Values::leaves)
        .anyMatch(colour -> !colour.matches("(?i)|0|#FFF(FFF)?"));
  }

  /** Setters misuse them as clues. */
  boolean hasCentreMarks() {
    return cells.stream().anyMatch(cell -> !Values.textOf(cell, "centerPencilMarks").isEmpty());
  }

  /** A region of too few cells is an extra region, in which no digit repeats. */
  VariantBuilder builder() {
    int size = usual.size();
    // A table with fixed columns turns every key that a cell lacks into a null.
    boolean hasFixedColumns =
        cells.stream()
            .anyMatch(cell -> Values.member(cell, "given").equals(Optional.of(Value.MISSING)));
    int[] labels =
        new SudokuGrid(
                size,
                IntStream.range(0, cells.size())
                    .map(cell -> region(cell, hasFixedColumns))
                    .toArray())
            .regions();
    List<int[]> small =
        Rooms.cells(labels).stream().filter(region -> region.length < size).toList();
    small.forEach(region -> IntStream.of(region).forEach(cell -> labels[cell] = -1));
    boolean areIdleRows =
        IntStream.range(0, labels.length).allMatch(cell -> labels[cell] == cell / size)
            && Values.member(puzzle, "regionsumline", "boxindexer").isEmpty();
    VariantBuilder builder =
        new VariantBuilder(areIdleRows ? SudokuGrid.latin(size) : new SudokuGrid(size, labels));
    small.forEach(region -> builder.add(ExtraRegion.TYPE.on(region)));
    IntStream.range(0, cells.size()).forEach(cell -> addClues(cell, builder));
    return builder;
  }

  private int region(int cell, boolean isNullUsual) {
    Value stated = Values.member(cells.get(cell), "region").orElse(null);
    if (stated == null || (isNullUsual && stated.equals(Value.MISSING))) {
      return usual.regions()[cell] < 0 ? usual.row(cell) : usual.regions()[cell];
    }
    return stated.equals(Value.MISSING) ? -1 : number(stated, cell, "is no region");
  }

  private void addClues(int cell, VariantBuilder builder) {
    Value own = cells.get(cell);
    Value value = Values.member(own, "value").orElse(Value.MISSING);
    if (Values.textOf(own, "given").equalsIgnoreCase("true")
        && !Cells.isBlank(Cells.ofField(Values.text(value)))) {
      builder.allow(cell, digit(value, cell));
    }
    Values.parts(Values.member(own, "givenPencilMarks").orElse(Value.MISSING)).stream()
        .mapToInt(mark -> digit(mark, cell))
        .reduce((a, b) -> a | b)
        .ifPresent(digits -> builder.allow(cell, digits));
    String parity = Values.textOf(own, "parity");
    if (parity.matches("(?i)odd|even")) {
      builder.allow(cell, (parity.length() == 3 ? Parity.ODD : Parity.EVEN).digits(usual));
    } else if (!parity.isEmpty()) {
      throw Text.badCell(parity, usual.lattice(), cell, "is no parity");
    }
  }

  private int digit(Value value, int cell) {
    String fault = "is no digit from 1 to " + usual.size();
    int digit = number(value, cell, fault);
    if (digit < 1 || digit > usual.size()) {
      throw Text.badCell(Values.text(value), usual.lattice(), cell, fault);
    }
    return usual.bit(digit);
  }

  private int number(Value value, int cell, String fault) {
    String text = Cells.ofField(Values.text(value));
    if (!text.matches("-?\\d{1,6}")) {
      throw Text.badCell(text, usual.lattice(), cell, fault);
    }
    return Integer.parseInt(text);
  }
}
