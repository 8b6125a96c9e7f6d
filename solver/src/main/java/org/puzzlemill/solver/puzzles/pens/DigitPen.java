package org.puzzlemill.solver.puzzles.pens;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.expressions.IntGrid;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.board.Pen;
import org.puzzlemill.solver.puzzles.notation.AnswerForm;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Glyph;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.sudoku.Alphabet;
import org.puzzlemill.solver.puzzles.views.FilledDigits;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * Writes a digit from 1 up into each cell that is no hole. A solution has those digits, row by row.
 */
public final class DigitPen implements Pen<IntGrid, FilledDigits> {
  private static final int HOLE = -1;

  private final Lattice lattice;
  private final int digits;

  /** By place its cell, and by cell its place. */
  private final int[] cells;

  private final int[] places;

  /** How the digits are written, from 1 up; empty for the symbols of a Sudoku. */
  private List<String> symbols = List.of();

  public DigitPen(Lattice lattice, int digits, IntPredicate takesDigit) {
    this.lattice = lattice;
    this.digits = digits;
    cells = IntStream.range(0, lattice.points()).filter(takesDigit).toArray();
    places = new int[lattice.points()];
    Arrays.fill(places, HOLE);
    for (int place = 0; place < cells.length; place++) {
      places[cells[place]] = place;
    }
  }

  /** For numbers that are written in decimal, however large. */
  public static DigitPen ofNumbers(Lattice lattice, int most, IntPredicate takesDigit) {
    return ofSymbols(
        lattice, IntStream.rangeClosed(1, most).mapToObj(Integer::toString).toList(), takesDigit);
  }

  /** A last symbol that is 0 or a dash stands for an empty cell, and any blank is read as it. */
  public static DigitPen ofSymbols(Lattice lattice, List<String> symbols, IntPredicate takesDigit) {
    DigitPen pen = new DigitPen(lattice, symbols.size(), takesDigit);
    pen.symbols = symbols;
    return pen;
  }

  private boolean hasEmpty() {
    return !symbols.isEmpty() && symbols.get(digits - 1).matches("[0-]");
  }

  /** Negative if the text is no digit. A blank is 0, unless cells may be empty. */
  private int digitOf(String text) {
    return Cells.isBlank(text)
        ? (hasEmpty() ? digits : 0)
        : Clues.parseLetter(text) == digits && hasEmpty() ? digits + 1 : Clues.parseLetter(text);
  }

  public int digits() {
    return digits;
  }

  public boolean isHole(int cell) {
    return places[cell] == HOLE;
  }

  @Override
  public Answers answers() {
    return new Answers.Digits(cells.length, 1, digits);
  }

  @Override
  public IntGrid variables(Model model) {
    return new IntGrid(lattice, cell -> isHole(cell) ? null : model.answerAt(places[cell]));
  }

  @Override
  public boolean fits(Solution solution) {
    return solution.size() == cells.length
        && IntStream.range(0, cells.length)
            .allMatch(place -> solution.get(place) >= 1 && solution.get(place) <= digits);
  }

  @Override
  public FilledDigits view(Solution solution) {
    return new FilledDigits(cell -> isHole(cell) ? 0 : solution.get(places[cell]));
  }

  @Override
  public Glyph glyph(int place) {
    return Glyph.in(Form.DIGIT, lattice, "", cells[place]);
  }

  @Override
  public void draw(Picture picture) {
    picture.setSymbols(
        IntStream.rangeClosed(1, digits)
            .mapToObj(digit -> digit == digits && hasEmpty() ? "×" : symbol(digit))
            .toList());
  }

  private String symbol(int digit) {
    return digit == 0
        ? Layer.BLANK
        : !symbols.isEmpty()
            ? symbols.get(digit - 1)
            : digits > Sudoku.DIGITS.length()
                ? "" + digit
                : Sudoku.DIGITS.substring(digit - 1, digit);
  }

  @Override
  public String nameOf(int place) {
    return lattice.name(cells[place]);
  }

  @Override
  public String meaning(int variable) {
    return nameOf(variable / digits)
        + " holds "
        + (symbols.isEmpty() ? "" + (variable % digits + 1) : symbols.get(variable % digits));
  }

  @Override
  public AnswerForm.Marks marks() {
    return AnswerForm.Marks.DIGITS;
  }

  /** Every cell of the rectangle, with a dot for a hole. */
  @Override
  public String format(Solution solution) {
    return IntStream.range(0, places.length)
        .map(view(solution)::at)
        .mapToObj(this::symbol)
        .collect(
            joining(
                IntStream.rangeClosed(1, digits).anyMatch(digit -> symbol(digit).length() > 1)
                    ? " "
                    : ""));
  }

  @Override
  public Solution parse(String text) {
    return read(List.of(text.split("", 0)));
  }

  @Override
  public Solution read(List<String> texts) {
    return read(texts, symbols.isEmpty() ? Alphabet.usual(digits)::value : this::digitOf);
  }

  /** The function gives a text's digit, or else a negative number. A hole may have any text. */
  public Solution read(List<String> texts, ToIntFunction<String> digitOf) {
    if (texts.size() != places.length) {
      throw new BadInputException(
          "it has " + texts.size() + " cells, where the board has " + places.length);
    }
    int[] values = new int[cells.length];
    for (int place = 0; place < cells.length; place++) {
      values[place] = digitOf.applyAsInt(texts.get(cells[place]));
      if (values[place] < 0) {
        throw Text.badCell(texts.get(cells[place]), lattice, cells[place], "is no digit");
      }
    }
    return Solution.of(values);
  }

  @Override
  public void writeBlank(PzprWriter file) {
    file.cells(Collections.nCopies(places.length, Layer.BLANK));
  }
}
