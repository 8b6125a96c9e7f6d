package org.puzzlemill.solver.digits;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.notation.NamedRule;
import org.puzzlemill.solver.notation.Text;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * A puzzle in which each cell that is no hole takes a digit. A solution has the digits of those
 * cells, row by row. A subclass checks that its sheet is well formed, and has the checker.
 */
public abstract class DigitPuzzle implements Puzzle {
  /** The place of a cell that takes no digit. */
  public static final int HOLE = -1;

  private final Sheet sheet;
  private final int digits;
  private final int[] places;
  private final int[] cells;
  private final int[] givens;

  protected DigitPuzzle(Sheet sheet, int digits, IntPredicate takesDigit) {
    this.sheet = sheet;
    this.digits = digits;
    cells = IntStream.range(0, sheet.cells()).filter(takesDigit).toArray();
    places = new int[sheet.cells()];
    Arrays.fill(places, HOLE);
    IntStream.range(0, cells.length).forEach(place -> places[cells[place]] = place);
    givens = new int[sheet.cells()];
    for (int cell = 0; cell < sheet.givens().size(); cell++) {
      String text = sheet.givens().get(cell);
      if (!text.equals(Sheet.BLANK)) {
        givens[cell] = (int) Math.min(number(text), digits + 1L);
        if (givens[cell] < 1 || givens[cell] > digits || places[cell] == HOLE) {
          throw new BadInputException(
              Text.quote(text)
                  + " at "
                  + sheet.name(cell)
                  + (places[cell] == HOLE
                      ? " is outside the grids"
                      : " is neither a blank nor a digit from 1 to " + digits));
        }
      }
    }
  }

  /** A square board, with as many digits as rows. */
  protected DigitPuzzle(Sheet sheet, int mostRows) {
    this(sheet, side(sheet, mostRows), cell -> true);
  }

  private static int side(Sheet sheet, int most) {
    if (sheet.width() != sheet.height() || sheet.width() < 2 || sheet.width() > most) {
      throw new BadInputException(
          "the board is "
              + sheet.width()
              + "x"
              + sheet.height()
              + ", where it must be a square from 2x2 to "
              + most
              + "x"
              + most);
    }
    return sheet.width();
  }

  /** A whole number of up to 15 digits, or else -1. */
  public static long number(String text) {
    return text.length() <= 15 && Text.isDigits(text) ? Long.parseLong(text) : -1;
  }

  /** Refuses a sheet that has more than its kind's rules use. */
  protected final void requireOnly(Sheet used) {
    if (!sheet.equals(used)) {
      throw new BadInputException(
          "a "
              + Labels.of(kind())
              + " cannot have "
              + (sheet.isDiagonal() != used.isDiagonal()
                  ? "the diagonal rule"
                  : "such givens, regions or cages"));
    }
  }

  /** Refuses regions that do not each have a cell for every digit. */
  protected final void requireRegions() {
    int outside = sheet.regions().isEmpty() ? 0 : sheet.regions().indexOf(Sheet.BLANK);
    if (outside >= 0) {
      throw new BadInputException(sheet.name(outside) + " is in no region");
    }
    for (int[] region : Sheet.groups(sheet.regions())) {
      if (region.length != digits) {
        throw new BadInputException(
            "the region of "
                + sheet.name(region[0])
                + " has "
                + region.length
                + " cells, not "
                + digits);
      }
    }
  }

  public final Sheet sheet() {
    return sheet;
  }

  /** The highest digit. */
  public final int digits() {
    return digits;
  }

  /** Where in a solution a cell's digit stands, or {@link #HOLE}. */
  public final int place(int cell) {
    return places[cell];
  }

  public final int[] places(int... someCells) {
    int[] chosen = new int[someCells.length];
    Arrays.setAll(chosen, i -> places[someCells[i]]);
    return chosen;
  }

  public final int cell(int place) {
    return cells[place];
  }

  /** A cell's digit, or 0 for a blank. */
  public final int given(int cell) {
    return givens[cell];
  }

  /** What a cell looks like. */
  protected Scene.Cell look(int cell) {
    int width = sheet.width();
    boolean isTinted =
        sheet.isDiagonal()
            && (cell / width == cell % width || cell / width + cell % width == width - 1);
    return new Scene.Cell(
        isTinted ? Scene.Tone.TINTED : Scene.Tone.PLAIN,
        group(sheet.regions(), cell),
        group(sheet.cages(), cell),
        sheet.clues().isEmpty() || sheet.clues().get(cell).equals(Sheet.BLANK)
            ? ""
            : sheet.clues().get(cell));
  }

  /** The first cell with the same label. */
  protected static int group(List<String> labels, int cell) {
    return labels.isEmpty() || labels.get(cell).equals(Sheet.BLANK)
        ? Scene.Cell.NO_CAGE
        : labels.indexOf(labels.get(cell));
  }

  final Scene.Digits scene(List<Solution> solutions) {
    int rows = (int) Math.round(Math.sqrt(digits));
    return new Scene.Digits(
        "digits",
        getClass().getSimpleName(),
        sheet.width(),
        new Scene.Box(rows, (digits + rows - 1) / rows, false),
        Scene.each(places.length, this::look),
        Scene.each(digits + 1, DigitPuzzle::symbol),
        Scene.each(places.length, this::given),
        List.of(),
        List.of(),
        solutions.stream()
            .map(solution -> Scene.each(places.length, cell -> digitAt(solution, cell)))
            .toList());
  }

  private int digitAt(Solution solution, int cell) {
    return places[cell] == HOLE ? 0 : solution.get(places[cell]);
  }

  private static String symbol(int digit) {
    return digit == 0 ? Sheet.BLANK : Sudoku.DIGITS.substring(digit - 1, digit);
  }

  @Override
  public final String line() {
    return sheet.word(kind());
  }

  @Override
  public String ruleName() {
    return sheet.isDiagonal() ? Labels.of(NamedRule.DIAGONAL) : "";
  }

  @Override
  public int clueCount() {
    return (int)
        Stream.concat(sheet.givens().stream(), sheet.clues().stream())
            .filter(text -> !text.equals(Sheet.BLANK))
            .count();
  }

  @Override
  public final int answerSize() {
    return cells.length;
  }

  /** Every cell of the rectangle, with a dot for a hole. */
  @Override
  public final String format(Solution solution) {
    return String.join("", Scene.each(places.length, cell -> symbol(digitAt(solution, cell))));
  }

  @Override
  public final String draw(@Nullable Solution solution) {
    return scene(Stream.ofNullable(solution).toList()).text(0);
  }

  @Override
  public final void pack(Packer out) {
    out.putText(line());
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof DigitPuzzle puzzle
        && kind() == puzzle.kind()
        && sheet.equals(puzzle.sheet);
  }

  @Override
  public final int hashCode() {
    return line().hashCode();
  }

  @Override
  public final String toString() {
    return line();
  }
}
