package org.puzzlemill.formats.read.notation;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;
import org.puzzlemill.solver.puzzles.variants.VariantBuilder;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.variants.types.GeneralSum;
import org.puzzlemill.solver.puzzles.variants.types.Parity;
import org.puzzlemill.solver.puzzles.variants.types.Skyscraper;

/** puzzlekit's variant Sudokus. Each starts with a line of its size. */
enum PuzzlekitSudoku {
  /** A cell is a given, an E or an O. */
  EVEN_ODD,

  /**
   * Four lines of clues come first: above, below, to the left and to the right. The givens follow.
   */
  SKYSCRAPER,

  /** The same, where a clue is the sum of the cells in the nearest box. */
  MARGIN;

  static Optional<PuzzlekitSudoku> of(Value.Members collection) {
    return switch (Text.plain(Values.textOf(collection, "name"))) {
      case "evenoddsudoku", "oddevensudoku" -> Optional.of(EVEN_ODD);
      case "skyscrapersudoku" -> Optional.of(SKYSCRAPER);
      case "marginsudoku" -> Optional.of(MARGIN);
      default -> Optional.empty();
    };
  }

  /** A record's problem as a variant's line. */
  String lineOf(String problem) {
    List<List<String>> lines =
        Text.lines(problem, 100).stream().map(line -> List.of(line.split("\\s++", 0))).toList();
    List<String> header = lines.isEmpty() ? List.of() : lines.get(0);
    if (header.size() < 2
        || header.size() > 3
        || header.stream().distinct().count() > 1
        || !header.get(0).matches("\\d{1,3}")) {
      throw new BadInputException("the problem does not start with the size of a square board");
    }
    int size = Integer.parseInt(header.get(0));
    VariantBuilder builder = new VariantBuilder(SudokuGrid.usual(size));
    int sides = this == EVEN_ODD ? 0 : 4;
    List<List<String>> rows = lines.subList(1, lines.size());
    boolean isWhole = rows.size() == sides + size || (sides > 0 && rows.size() == sides);
    if (!isWhole || rows.stream().anyMatch(row -> row.size() != size)) {
      throw new BadInputException(
          "expected %s lines of %s entries below the size".formatted(sides + size, size));
    }
    for (int side = 0; side < sides; side++) {
      addClues(side, rows.get(side), builder);
    }
    List<String> cells = rows.stream().skip(sides).flatMap(List::stream).toList();
    IntStream.range(0, cells.size()).forEach(cell -> addCell(cell, cells.get(cell), builder));
    return builder.board().line();
  }

  private void addCell(int cell, String text, VariantBuilder builder) {
    if (this == EVEN_ODD && text.matches("[EOeo]")) {
      builder.allow(
          cell, (text.equalsIgnoreCase("O") ? Parity.ODD : Parity.EVEN).digits(builder.grid()));
    } else {
      JankoDots.give(cell, text, builder);
    }
  }

  private void addClues(int side, List<String> clues, VariantBuilder builder) {
    SudokuGrid grid = builder.grid();
    boolean isColumn = side < 2;
    int start = side % 2 == 0 ? 0 : grid.size() - 1;
    int step = side % 2 == 0 ? 1 : -1;
    int boxRows = SudokuGrid.boxRows(grid.size());
    for (int at = 0; at < clues.size(); at++) {
      int[] line =
          isColumn
              ? grid.line(grid.lattice().point(at, start), 0, step)
              : grid.line(grid.lattice().point(start, at), step, 0);
      String clue = clues.get(at);
      if (clue.matches("[1-9]\\d{0,2}")) {
        int number = Integer.parseInt(clue);
        builder.add(
            this == SKYSCRAPER
                ? Skyscraper.TYPE.on(line, number)
                : GeneralSum.plain(
                    Arrays.copyOf(line, isColumn ? boxRows : grid.size() / boxRows), number));
      } else if (!Cells.isBlank(clue)) {
        throw new BadInputException(
            "the clue %s beside %s is no number"
                .formatted(Text.quote(clue), grid.lattice().name(line[0])));
      }
    }
  }
}
