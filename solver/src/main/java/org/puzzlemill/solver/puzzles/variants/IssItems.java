package org.puzzlemill.solver.puzzles.variants;

import static java.util.Map.entry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.variants.types.Arrow;
import org.puzzlemill.solver.puzzles.variants.types.BetweenLine;
import org.puzzlemill.solver.puzzles.variants.types.ChessRule;
import org.puzzlemill.solver.puzzles.variants.types.Clone;
import org.puzzlemill.solver.puzzles.variants.types.DisjointGroups;
import org.puzzlemill.solver.puzzles.variants.types.DoubleArrow;
import org.puzzlemill.solver.puzzles.variants.types.EntropicLine;
import org.puzzlemill.solver.puzzles.variants.types.ExtraRegion;
import org.puzzlemill.solver.puzzles.variants.types.GeneralSum;
import org.puzzlemill.solver.puzzles.variants.types.GreaterThan;
import org.puzzlemill.solver.puzzles.variants.types.Indexer;
import org.puzzlemill.solver.puzzles.variants.types.KillerCage;
import org.puzzlemill.solver.puzzles.variants.types.KropkiDot;
import org.puzzlemill.solver.puzzles.variants.types.LittleKiller;
import org.puzzlemill.solver.puzzles.variants.types.LockoutLine;
import org.puzzlemill.solver.puzzles.variants.types.MainDiagonal;
import org.puzzlemill.solver.puzzles.variants.types.ModularLine;
import org.puzzlemill.solver.puzzles.variants.types.NegativeRule;
import org.puzzlemill.solver.puzzles.variants.types.Palindrome;
import org.puzzlemill.solver.puzzles.variants.types.Quadruple;
import org.puzzlemill.solver.puzzles.variants.types.RegionSumLine;
import org.puzzlemill.solver.puzzles.variants.types.Renban;
import org.puzzlemill.solver.puzzles.variants.types.Sandwich;
import org.puzzlemill.solver.puzzles.variants.types.Skyscraper;
import org.puzzlemill.solver.puzzles.variants.types.SumLetter;
import org.puzzlemill.solver.puzzles.variants.types.Thermometer;
import org.puzzlemill.solver.puzzles.variants.types.Whispers;
import org.puzzlemill.solver.puzzles.variants.types.XSum;
import org.puzzlemill.solver.puzzles.variants.types.ZipperLine;
import org.puzzlemill.solver.sudoku.Boxes;

/** What each of ISS's types means, as constraints of ours. */
final class IssItems {
  private static final Map<String, ConstraintType> OF_CELLS =
      Map.ofEntries(
          entry("Thermo", Thermometer.TYPE),
          entry("Renban", Renban.TYPE),
          entry("Palindrome", Palindrome.TYPE),
          entry("Between", BetweenLine.TYPE),
          entry("Entropic", EntropicLine.TYPE),
          entry("Zipper", ZipperLine.TYPE),
          entry("RegionSumLine", RegionSumLine.TYPE),
          entry("DoubleArrow", DoubleArrow.TYPE),
          entry("AllDifferent", ExtraRegion.TYPE));

  private final SudokuGrid grid;
  private final VariantBuilder builder;

  private IssItems(SudokuGrid grid) {
    this.grid = grid;
    builder = new VariantBuilder(grid);
  }

  static VariantBuilder read(List<IssItem> items) {
    // Other items may name its extra cells before it.
    if (IssBoard.has(items, "Var")) {
      throw IssBoard.unsupported("Var");
    }
    IssItems reader = new IssItems(IssBoard.of(items));

    items.forEach(reader::add);
    if (IssBoard.has(items, "StrictKropki")) {
      reader.builder.addNegative(NegativeRule.CONSECUTIVE);
      reader.builder.addNegative(NegativeRule.RATIO);
    }
    if (IssBoard.has(items, "StrictXV")) {
      reader.builder.addNegative(NegativeRule.XV);
    }
    // Only now, as a pair is no exception to a strict rule even if it stands for a dot.
    new IssPairs(items, reader.grid).constraints().forEach(reader.builder::add);
    IssBoard.extraRegions(items, reader.grid.size())
        .forEach(cells -> reader.builder.add(ExtraRegion.TYPE.on(cells)));
    return reader.builder;
  }

  private void add(IssItem item) {
    switch (item.type()) {
      // These concern the whole board, or other items.
      case "Shape",
          "NoBoxes",
          "Jigsaw",
          "RegionSize",
          "StrictKropki",
          "StrictXV",
          "Pair",
          "PairX" -> {}
      case "" -> item.arguments().forEach(given -> addGiven(given.split("_", -1), item));
      case "Diagonal" -> add(MainDiagonal.of(grid, isOneOf(item, "1", "-1")));
      case "AntiKnight" -> add(ChessRule.KNIGHT.on(new int[0]));
      case "AntiKing" -> add(ChessRule.KING.on(new int[0]));
      case "AntiConsecutive" -> add(NegativeRule.CONSECUTIVE.on(new int[0]));
      case "DisjointSets" -> {
        usualBoxes(item);
        add(DisjointGroups.TYPE.on(new int[0]));
      }
      case "Windoku" -> GlobalRules.addWindows(usualBoxes(item), builder);
      case "WhiteDot" -> addBetweenNeighbours(item, KropkiDot.WHITE, KropkiDot.WHITE.usual());
      case "BlackDot" -> addBetweenNeighbours(item, KropkiDot.BLACK, KropkiDot.BLACK.usual());
      case "X" -> addBetweenNeighbours(item, SumLetter.TYPE, 10);
      case "V" -> addBetweenNeighbours(item, SumLetter.TYPE, 5);
      case "GreaterThan" -> addBetweenNeighbours(item, GreaterThan.TYPE);
      case "Cage" -> addCage(item.cells(1, grid), item.argument(0).isEmpty() ? 0 : item.number(0));
      case "Sum" -> addSum(item);
      case "EqualSum" -> addEqualSums(item);
      case "Arrow" -> add(Arrow.TYPE.on(item.cells(0, grid), 1));
      case "PillArrow" -> addPillArrow(item);
      case "Whisper" ->
          add(
              Text.isDigits(item.argument(0))
                  ? numbered(item, Whispers.TYPE)
                  : Whispers.TYPE.on(item.cells(0, grid), 5));
      case "Modular" -> add(numbered(item, ModularLine.TYPE));
      case "Lockout" -> add(numbered(item, LockoutLine.TYPE));
      case "SameValues" -> addClones(item);
      case "Quad" -> addQuadruple(item, square(item), item.arguments().stream().skip(1));
      case "ContainAtLeast" ->
          addQuadruple(item, item.cells(1, grid), Stream.of(item.argument(0).split("_", -1)));
      case "Indexing" -> {
        Indexer type = isOneOf(item, "R", "C") ? Indexer.ROW : Indexer.COLUMN;
        IntStream.of(item.cells(1, grid)).forEach(cell -> add(type.on(new int[] {cell})));
      }
      case "LittleKiller" -> addLittleKiller(item);
      case "Sandwich" -> add(Sandwich.TYPE.on(item.line(1, true, grid), item.number(0)));
      case "XSum" -> addAtBothEnds(item, XSum.TYPE);
      case "Skyscraper" -> addAtBothEnds(item, Skyscraper.TYPE);
      default -> add(typeOfCells(item).on(item.cells(0, grid)));
    }
  }

  private void add(SudokuConstraint constraint) {
    builder.add(constraint);
  }

  private static ConstraintType typeOfCells(IssItem item) {
    ConstraintType type = OF_CELLS.get(item.type());
    if (type == null) {
      throw item.type().matches("\\p{L}++")
          ? IssBoard.unsupported(item.type())
          : item.fault("is no item such as .Thermo~R1C1~R1C2");
    }
    return type;
  }

  private SudokuConstraint numbered(IssItem item, ConstraintType type) {
    return type.on(item.cells(1, grid), item.number(0));
  }

  /** Whether the first argument is the first of two choices. */
  private static boolean isOneOf(IssItem item, String first, String second) {
    if (!Set.of(first, second).contains(item.argument(0))) {
      throw item.fault("must have " + first + " or " + second + " first");
    }
    return item.argument(0).equals(first);
  }

  private Boxes usualBoxes(IssItem item) {
    return Boxes.usual(grid.size()).orElseThrow(() -> item.fault("needs a size that has boxes"));
  }

  private void addGiven(String[] parts, IssItem item) {
    builder.allow(
        item.cell(parts[0], grid),
        Stream.of(parts)
            .skip(1)
            .mapToInt(digit -> grid.bit(item.number(digit)))
            .reduce(0, (a, b) -> a | b));
  }

  /** On every two of the item's cells that share a side, in their order. */
  private void addBetweenNeighbours(IssItem item, ConstraintType type, int... numbers) {
    int[] cells = IntStream.of(item.cells(0, grid)).distinct().toArray();
    List<int[]> pairs = new ArrayList<>();
    for (int second = 1; second < cells.length; second++) {
      for (int first = 0; first < second; first++) {
        if (grid.areNeighbours(cells[first], cells[second])) {
          pairs.add(new int[] {cells[first], cells[second]});
        }
      }
    }
    if (pairs.isEmpty()) {
      throw item.fault("has no two cells that share a side");
    }
    pairs.forEach(pair -> add(type.on(pair, numbers)));
  }

  /** A cell that is named twice counts twice in the sum. */
  private void addCage(int[] cells, int sum) {
    boolean hasRepeats = IntStream.of(cells).distinct().count() < cells.length;
    add(KillerCage.TYPE.on(cells, hasRepeats ? 0 : sum));
    if (hasRepeats && sum > 0) {
      add(GeneralSum.plain(cells, sum));
    }
  }

  private void addSum(IssItem item) {
    String[] parts = item.argument(0).split("_=_", 2);
    int[] cells = item.cells(1, grid);
    int[] weights =
        parts.length == 1
            ? IntStream.of(cells).map(any -> 1).toArray()
            : Stream.of(parts[1].split("_", -1)).mapToInt(item::signedNumber).toArray();
    if (weights.length != cells.length) {
      throw item.fault("has " + weights.length + " coefficients for " + cells.length + " cells");
    }
    add(
        GeneralSum.TYPE.on(
            cells,
            IntStream.concat(IntStream.of(item.signedNumber(parts[0])), IntStream.of(weights))
                .toArray()));
  }

  private void addEqualSums(IssItem item) {
    List<int[]> groups =
        Stream.of(String.join("~", item.arguments()).split("~-~", -1))
            .map(group -> new IssItem(item.type(), List.of(group.split("~", -1))).cells(0, grid))
            .toList();
    for (int at = 1; at < groups.size(); at++) {
      int added = groups.get(at - 1).length;
      int[] cells =
          IntStream.concat(IntStream.of(groups.get(at - 1)), IntStream.of(groups.get(at)))
              .toArray();
      add(
          GeneralSum.of(
              cells,
              IntStream.range(0, cells.length).map(place -> place < added ? 1 : -1).toArray(),
              0));
    }
  }

  /** The bulb is read in the board's order. */
  private void addPillArrow(IssItem item) {
    int[] cells = item.cells(1, grid);
    int bulb = isOneOf(item, "2", "3") ? 2 : 3;
    if (cells.length <= bulb) {
      throw item.fault("has no cell beyond its bulb");
    }
    Arrays.sort(cells, 0, bulb);
    add(Arrow.TYPE.on(cells, bulb));
  }

  private void addClones(IssItem item) {
    int[] cells = item.cells(1, grid);
    if (item.number(0) != cells.length) {
      throw BadInputException.unsupported(
          item.type(), "ISS's SameValues is supported only for sets of one cell");
    }
    add(
        Clone.TYPE.on(
            IntStream.range(1, cells.length)
                .flatMap(at -> IntStream.of(cells[at - 1], cells[at]))
                .toArray()));
  }

  private int[] square(IssItem item) {
    int corner = item.cell(item.argument(0), grid);
    if (Math.max(grid.row(corner), grid.column(corner)) == grid.size() - 1) {
      throw item.fault("reaches beyond the board");
    }
    return grid.lattice().window(corner, 2, 2);
  }

  private void addQuadruple(IssItem item, int[] cells, Stream<String> digits) {
    if (IntStream.of(cells).distinct().count() < cells.length) {
      throw item.fault("names a cell twice");
    }
    add(Quadruple.TYPE.on(cells, digits.mapToInt(item::number).toArray()));
  }

  private void addLittleKiller(IssItem item) {
    int[] cells = LittleKiller.cellsFrom(item.cell(item.argument(1), grid), grid);
    if (cells.length == 0 || item.arguments().size() > 2) {
      throw item.fault("must have one cell, at which a diagonal starts");
    }
    add(LittleKiller.TYPE.on(cells, item.number(0)));
  }

  private void addAtBothEnds(IssItem item, ConstraintType type) {
    for (int end = 1; end <= 2; end++) {
      int[] line = item.line(0, end == 1, grid);
      if (!item.argument(end).isEmpty()) {
        add(type.on(line, item.number(end)));
      }
    }
  }
}
