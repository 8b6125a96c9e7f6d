package org.puzzlemill.formats.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.PuzzleText.Look;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.corpus.Entry;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Sudoku;

/** A Sudoku of any size as text: one run of symbols, separated cells, or rows. */
final class SudokuText {
  private static final Pattern NUMBER = Pattern.compile("\\d([.,]\\d+)?[eE]\\+?\\d{2,3}");
  private static final int SHORTEST = 12;

  /** By Latin-1 character: a 9×9 cell's value, or -1. */
  private static final byte[] CLASSIC = new byte[256];

  static {
    for (char c = 0; c < CLASSIC.length; c++) {
      CLASSIC[c] = (byte) (Cells.isBlank(c) ? 0 : c >= '1' && c <= '9' ? c - '0' : -1);
    }
  }

  private SudokuText() {}

  /** The commonest text by far: exactly 81 digits and blanks. Null for anything else. */
  static @Nullable Sudoku classic(String text, ReadOptions options) {
    byte[] cells = classicCells(text, options);
    return cells == null ? null : Sudoku.of(Boxes.CLASSIC, cells);
  }

  private static byte @Nullable [] classicCells(String text, ReadOptions options) {
    if (text.length() != 81 || options.symbols() != null) {
      return null;
    }
    byte[] cells = text.getBytes(ISO_8859_1);
    if (cells.length != 81) {
      return null;
    }
    int all = 0;
    for (int cell = 0; cell < 81; cell++) {
      cells[cell] = CLASSIC[cells[cell] & 0xFF];
      all |= cells[cell];
    }
    return all < 0 ? null : cells;
  }

  static Look look(String text, ReadOptions options) {
    if (text.length() < SHORTEST) {
      return NUMBER.matcher(text).matches() && text.contains("+") ? Look.PUZZLE : Look.OTHER;
    }
    int digits = 0;
    int blanks = 0;
    int letters = 0;
    int others = 0;
    int separators = 0;
    String symbols = options.symbols();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if ((c >= '1' && c <= '9')
          || (symbols != null && symbols.indexOf(Character.toUpperCase(c)) >= 0)) {
        digits++;
      } else if (Cells.isBlank(c)) {
        // In spaced numbers, the 0 of 10 is no blank.
        boolean endsNumber =
            c == '0'
                && separators > 0
                && Character.isDigit(text.charAt(i - 1))
                && text.length() > 250;
        blanks += endsNumber ? 0 : 1;
      } else if (Cells.isSeparator(c)) {
        separators++;
      } else if (Character.isLetter(c)) {
        letters++;
      } else {
        others++;
      }
    }
    int all = digits + blanks + letters + others;
    boolean large =
        all >= 100
            && (separators == 0 || 2 * separators >= letters || text.contains("\n"))
            && 20 * others < all;
    if (all < SHORTEST || !(large || 6 * (digits + blanks) >= 5 * all)) {
      return Look.OTHER;
    }
    return blanks > 0 ? Look.PUZZLE : Look.FULL_GRID;
  }

  static Entry.Parsed parse(String text, String solution, ReadOptions options) {
    Sudoku classic = classic(text, options);
    byte[] classicSolution = classic == null ? null : classicCells(solution, options);
    if (classic != null && (classicSolution != null || solution.isEmpty())) {
      return PuzzleText.withSolution(
          classic, solution, () -> new Solution(requireNonNull(classicSolution)));
    }
    if (NUMBER.matcher(text).matches()) {
      throw new BadInputException(
          "a spreadsheet has turned this puzzle into the number "
              + text
              + "; import the column as text");
    }
    return parse(Cells.of(text), text.contains("\n"), solution, options);
  }

  static Entry.Parsed parse(
      List<String> cells, boolean areRows, String solution, ReadOptions options) {
    if (arePencilmarks(cells)) {
      return PuzzleText.withSolution(
          pencilmarks(cells),
          solution,
          () -> new Solution(new Alphabet(9, Sudoku.DIGITS, false).values(Cells.of(solution))));
    }
    Boxes boxes = boxes(cells, areRows, options);
    Alphabet alphabet = Alphabet.of(boxes.size(), cells, solution, options);
    Sudoku puzzle = Sudoku.of(boxes, alphabet.values(cells));
    if (areRows && options.kind() == null && mayBeSlitherlink(puzzle, cells)) {
      throw new BadInputException(
          "this grid looks more like a Slitherlink than a Sudoku; say which with --kind");
    }
    return PuzzleText.withSolution(
        puzzle, solution, () -> new Solution(alphabet.values(Cells.of(solution))));
  }

  /**
   * No clue is above 4, and either 0 stands beside another blank, or a large grid's few digits
   * clash.
   */
  private static boolean mayBeSlitherlink(Sudoku puzzle, List<String> cells) {
    return cells.stream().allMatch(cell -> cell.matches("[0-4._-]"))
        && ((cells.contains("0") && cells.stream().anyMatch(cell -> cell.matches("[._-]")))
            || (puzzle.boxes().size() > 4 && puzzle.clash().isPresent()));
  }

  private static Boxes boxes(List<String> cells, boolean areRows, ReadOptions options) {
    int size = (int) Math.sqrt(cells.size());
    if (size * size == cells.size()) {
      Boxes box = options.box();
      if (box != null && box.size() == size) {
        return box;
      }
      if (size > Boxes.MAX_SIZE) {
        throw new BadInputException(
            "a " + size + "x" + size + " Sudoku is over the limit of 36x36");
      }
      Optional<Boxes> usual = Boxes.usual(size);
      if (usual.isPresent()) {
        return usual.get();
      }
    }
    boolean isNumber =
        cells.size() < 81
            && cells.stream().allMatch(cell -> cell.matches("\\d"))
            && cells.indexOf("0") > 0;
    throw new BadInputException(
        "found "
            + cells.size()
            + " cells, where a 9x9 Sudoku has 81"
            + (areRows
                ? Cells.OTHER_KIND
                : isNumber ? "; a spreadsheet may have dropped its leading zeros" : ""));
  }

  /** In 729 characters of pencilmarks, every digit stands at its own place among a cell's nine. */
  private static boolean arePencilmarks(List<String> cells) {
    return cells.size() == 729
        && IntStream.range(0, 729)
            .allMatch(
                i ->
                    Cells.isBlank(cells.get(i))
                        || cells.get(i).equals(Integer.toString(i % 9 + 1)));
  }

  private static Sudoku pencilmarks(List<String> marks) {
    long[] candidates = new long[81];
    for (int i = 0; i < 729; i++) {
      candidates[i / 9] |= Cells.isBlank(marks.get(i)) ? 0 : 1L << (i % 9);
    }
    return Sudoku.ofCandidates(Boxes.CLASSIC, candidates);
  }
}
