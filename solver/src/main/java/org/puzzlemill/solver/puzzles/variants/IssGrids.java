package org.puzzlemill.solver.puzzles.variants;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Look;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Word;
import org.puzzlemill.solver.puzzles.sudoku.Alphabet;
import org.puzzlemill.solver.puzzles.sudoku.SudokuNotation;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;

/**
 * The sections of ISS's text that are grids: givens, pencilmarks, a jigsaw's regions, and two
 * compact forms of a Killer.
 */
final class IssGrids {
  private static final SudokuGrid CLASSIC = SudokuGrid.usual(9);

  /**
   * Each number is 256 times a cage's sum, plus the cage's own number. The d stands for diagonals.
   */
  private static final String LONG_KILLER = "3x3:d?:k:(?:\\d{1,5}:){81}";

  /** A cell has its cage's sum, or points at another cell of the cage. */
  private static final String SHORT_KILLER =
      "(?=\\S{0,80}<)(?=\\S{0,80}\\^)[\\dA-Za-j][\\dA-Za-j<>^v`',.]{80}";

  private static final Pattern KILLER =
      Pattern.compile(
          "(?<![^\\s\",;|])(?:" + LONG_KILLER + "|" + SHORT_KILLER + ")(?![^\\s\",;|])");
  private static final String POINTERS = "`^'< >,v.";
  private static final String SUMS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

  private String solution = "";

  static Optional<Word> findKiller(String text) {
    return text.contains(":k:") || text.indexOf('^') >= 0
        ? Word.find(KILLER, text)
        : Optional.empty();
  }

  /**
   * Whether the text around some items has a grid that belongs to their puzzle. Within one line, a
   * full grid is its solution.
   */
  static boolean mayBeIn(String around, boolean hasLines) {
    Notation sudoku = new SudokuNotation();
    return findKiller(around).isPresent()
        || Stream.of(
                hasLines ? around.split("\\n\\s*\\n|\\p{L}{3,}+", 0) : around.split("[\\s,;]++", 0))
            .map(String::strip)
            .filter(part -> hasLines || Cells.makeGrid(part.length()) || part.length() > 81)
            .map(part -> sudoku.look(part, Options.NONE))
            .anyMatch(look -> look == Look.PUZZLE || (hasLines && look == Look.FULL_GRID));
  }

  /** A full grid among the sections so far; else empty. */
  String solution() {
    return solution;
  }

  String asItems(String section) {
    String text = section.replaceAll("\\s", "");
    int half = text.length() / 2;
    if (text.isEmpty()) {
      return "";
    } else if (text.matches(LONG_KILLER)) {
      return longKiller(text.split(":", 0));
    } else if (text.matches(SHORT_KILLER)) {
      return shortKiller(text);
    } else if (text.length() % 2 == 0 && isLayout(text.substring(half))) {
      return givens(text.substring(0, half)) + regions(text.substring(half));
    } else if (!isLayout(text)) {
      return givens(Text.trim(section).replaceFirst("^=", ""));
    }
    int size = (int) Math.sqrt(text.length());
    boolean isSolution = text.chars().limit(size).distinct().count() == size;
    solution = isSolution ? text : solution;
    return isSolution ? "" : regions(text);
  }

  /** As many labels as rows, each as often. */
  private static boolean isLayout(String text) {
    int size = (int) Math.sqrt(text.length());
    return size > 1
        && size <= SudokuGrid.MOST_ROWS
        && size * size == text.length()
        && text.chars().allMatch(Character::isLetterOrDigit)
        && text.chars()
            .distinct()
            .allMatch(label -> text.chars().filter(other -> other == label).count() == size);
  }

  private static String shape(int size) {
    return ".Shape~" + size + "x" + size;
  }

  private static String regions(String layout) {
    return shape((int) Math.sqrt(layout.length())) + ".NoBoxes.Jigsaw~" + layout;
  }

  private static String givens(String text) {
    List<String> cells = Cells.of(text);
    if (cells.size() == 729) {
      return VariantBuilder.of(new SudokuNotation().read(Source.of(text, Options.NONE)).puzzle())
          .board()
          .line();
    }
    int size = (int) Math.sqrt(cells.size());
    if (size * size != cells.size() || size < 4) {
      throw new BadInputException(
          Text.quote(text) + " is neither a grid nor items such as .Thermo~R1C1~R1C2");
    }
    SudokuGrid grid = SudokuGrid.usual(size);
    Alphabet alphabet = Alphabet.of(size, cells, "", Options.NONE);
    StringBuilder items = new StringBuilder(shape(size) + ".");
    for (int cell = 0; cell < cells.size(); cell++) {
      int digit = alphabet.value(cells.get(cell));
      if (digit < 0) {
        throw Text.badCell(cells.get(cell), grid.lattice(), cell, "is neither a blank nor a digit");
      }
      items.append(digit == 0 ? "" : grid.ids(cell) + "_" + digit);
    }
    return items.toString();
  }

  private static String longKiller(String[] parts) {
    Map<Integer, String> cages = new LinkedHashMap<>();
    for (int cell = 0; cell < 81; cell++) {
      int number = Integer.parseInt(parts[cell + 3]);
      if (number >= 256) {
        cages.put(
            number % 256,
            cages.getOrDefault(number % 256, ".Cage~" + number / 256) + CLASSIC.ids(cell));
      }
    }
    return shape(9)
        + (parts[1].isEmpty() ? "" : ".Diagonal~1.Diagonal~-1")
        + String.join("", cages.values());
  }

  private static String shortKiller(String text) {
    Map<Integer, String> cages = new LinkedHashMap<>();
    for (int cell = 0; cell < 81; cell++) {
      int head = cell;
      for (int steps = 0, way; (way = POINTERS.indexOf(text.charAt(head))) >= 0; steps++) {
        head = CLASSIC.lattice().point(head % 9 + way % 3 - 1, head / 9 + way / 3 - 1);
        if (head == Lattice.NONE || steps == 81) {
          throw new BadInputException(
              "the Killer's pointers from " + CLASSIC.lattice().name(cell) + " lead to no sum");
        }
      }
      cages.put(
          head,
          cages.getOrDefault(head, ".Cage~" + SUMS.indexOf(text.charAt(head))) + CLASSIC.ids(cell));
    }
    return shape(9) + String.join("", cages.values());
  }
}
