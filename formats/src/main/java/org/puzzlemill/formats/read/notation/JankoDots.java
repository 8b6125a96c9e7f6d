package org.puzzlemill.formats.read.notation;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.layers.RegionLayer;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Maps;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;
import org.puzzlemill.solver.puzzles.sudoku.Alphabet;
import org.puzzlemill.solver.puzzles.variants.VariantBuilder;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.variants.types.KropkiDot;
import org.puzzlemill.solver.puzzles.variants.types.NegativeRule;
import org.puzzlemill.solver.sudoku.Boxes;

/**
 * janko.at's Kropki and Consecutive Sudokus. Their records store no dots, but every possible dot is
 * given, so the dots follow from the solution. Between 1 and 2 the dot is white. A board has boxes
 * only if its record states their shape.
 */
final class JankoDots {
  private static final Set<String> NAMES = Set.of("kropki", "konsekutiv", "consecutive");
  private static final Set<String> USED =
      Format.keys("kind variant size rows cols patternx patterny problem");

  private JankoDots() {}

  /**
   * The record with a variant's line as its problem, if it is one of these; else as it is. The file
   * is its path on the site, or empty.
   */
  static Value.Members added(Value.Members record, String file) {
    List<String> words =
        Text.words(Values.textOf(record, "kind") + " " + Values.textOf(record, "variant")).stream()
            .filter(word -> !word.equals("sudoku"))
            .toList();
    if (words.isEmpty() && Text.words(file).contains("wolkenkratzer")) {
      throw BadInputException.unsupported(
          "wolkenkratzer",
          "the record is a Skyscraper Sudoku, and does not store its clues outside the grid");
    }
    Optional<String> name =
        Stream.concat(words.stream(), Text.words(file).stream())
            .filter(NAMES::contains)
            .findFirst();
    if (name.isEmpty() || !NAMES.containsAll(words) || !Values.textOf(record, "areas").isEmpty()) {
      return record;
    }
    List<String> solution = Maps.cellsOf(Values.textOf(record, "solution"));
    int size = (int) Math.sqrt(solution.size());
    if (solution.isEmpty()
        || size * size != solution.size()
        || !solution.stream().allMatch(cell -> cell.matches("[1-9]\\d?"))) {
      throw BadInputException.unsupported(
          name.get(),
          "the record stores no dots, and has no whole solution from which they follow");
    }
    VariantBuilder builder = new VariantBuilder(grid(size, record));
    String problem = Values.textOf(record, "problem");
    List<String> givens = problem.isBlank() ? List.of() : Cells.of(problem);
    if (!givens.isEmpty() && givens.size() != solution.size()) {
      throw new BadInputException(
          "the problem has " + givens.size() + " cells, and the solution " + solution.size());
    }
    IntStream.range(0, givens.size()).forEach(cell -> give(cell, givens.get(cell), builder));
    addDots(
        solution.stream().mapToInt(Integer::parseInt).toArray(),
        name.get().equals("kropki"),
        builder);
    return Values.joined(
        Values.members("kind", "variant", "problem", builder.board().line()),
        Values.where(record, key -> !USED.contains(key)));
  }

  private static SudokuGrid grid(int size, Value.Members record) {
    String shape = Values.textOf(record, "patterny") + "x" + Values.textOf(record, "patternx");
    if (shape.equals("x")) {
      return SudokuGrid.latin(size);
    }
    Boxes boxes = Boxes.parse(shape);
    if (boxes.size() != size) {
      throw new BadInputException("the record's boxes of " + shape + " do not fit its grid");
    }
    return new SudokuGrid(size, RegionLayer.labels(boxes));
  }

  /** From a cell of the site's grids, which puzzlekit's are too. */
  static void give(int cell, String text, VariantBuilder builder) {
    int digit = Alphabet.usual(builder.grid().size()).value(text);
    if (digit < 0) {
      throw Text.badCell(text, builder.grid().lattice(), cell, "is neither a blank nor a digit");
    } else if (digit > 0) {
      builder.give(cell, digit);
    }
  }

  private static void addDots(int[] digits, boolean hasBlack, VariantBuilder builder) {
    Lattice cells = builder.grid().lattice();
    for (int edge = 0; edge < cells.edges(); edge++) {
      int[] pair = {cells.start(edge), cells.end(edge)};
      int lesser = Math.min(digits[pair[0]], digits[pair[1]]);
      int greater = Math.max(digits[pair[0]], digits[pair[1]]);
      if (greater == lesser + 1) {
        builder.add(KropkiDot.WHITE.on(pair, KropkiDot.WHITE.usual()));
      } else if (hasBlack && greater == 2 * lesser) {
        builder.add(KropkiDot.BLACK.on(pair, KropkiDot.BLACK.usual()));
      }
    }
    builder.addNegative(NegativeRule.CONSECUTIVE);
    if (hasBlack) {
      builder.addNegative(NegativeRule.RATIO);
    }
  }
}
