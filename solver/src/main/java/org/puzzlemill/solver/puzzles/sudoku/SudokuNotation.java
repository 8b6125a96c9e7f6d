package org.puzzlemill.solver.puzzles.sudoku;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.notation.AnswerForm;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Framing;
import org.puzzlemill.solver.puzzles.notation.Look;
import org.puzzlemill.solver.puzzles.notation.Maps;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.notation.PuzzLink;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Word;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Sudoku;

/** A Sudoku of any size as text: one run of symbols, separated cells, rows, or candidates. */
public final class SudokuNotation implements Notation {

  private static final int SHORTEST = 12;

  @Override
  public Framing framing(String startOfFile) {
    return Framing.Plain.LINES_OR_GRIDS;
  }

  @Override
  public Set<String> fields() {
    return StatedRules.FIELDS;
  }

  @Override
  public Optional<Word> findWord(String text, boolean isNamed) {
    return SudokuWords.find(text);
  }

  @Override
  public Look look(String text, Options options) {
    if (text.length() < SHORTEST) {
      return Text.isRoundedNumber(text) && text.contains("+") ? Look.PUZZLE : Look.OTHER;
    }
    int digits = 0;
    int blanks = 0;
    int capitals = 0;
    int smallLetters = 0;
    int others = 0;
    int separators = 0;
    String symbols = options.find(Alphabet.SYMBOLS).orElse("");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if ((c >= '1' && c <= '9') || symbols.indexOf(Character.toUpperCase(c)) >= 0) {
        digits++;
      } else if (Cells.isBlank(c)) {
        // In spaced numbers, the 0 of 10 is no blank.
        boolean endsNumber =
            c == '0'
                && separators > 0
                && Character.isDigit(text.charAt(i - 1))
                && text.length() > 250;
        blanks += endsNumber ? 0 : 1;
      } else if (Cells.isSeparator(c) || c == '+') {
        separators++;
      } else if (Character.isLetter(c)) {
        capitals += Character.isUpperCase(c) ? 1 : 0;
        smallLetters += Character.isUpperCase(c) ? 0 : 1;
      } else {
        others++;
      }
    }
    int letters = capitals + smallLetters;
    int all = digits + blanks + letters + others;
    // Letters of both cases are words, or some encoding.
    boolean large =
        all >= 100
            && (separators == 0 || 2 * separators >= letters)
            && 20 * (others + Math.min(capitals, smallLetters)) < all;
    boolean largeRows = all >= 100 && text.contains("\n") && 20 * (others + smallLetters) < all;
    if (all < SHORTEST || !(large || largeRows || 6 * (digits + blanks) >= 5 * all)) {
      return Look.OTHER;
    }
    return blanks > 0 || (digits > 90 && areCandidates(Maps.cellsOf(text)))
        ? Look.PUZZLE
        : Look.FULL_GRID;
  }

  @Override
  public Parse read(PuzzLink link, Source source) {
    link.allowFlags("");
    if (link.width() != link.height()) {
      throw new BadInputException("the link's board is not square");
    }
    return read(link.numbers(), StatedRules.boxes(link.width(), source), source);
  }

  @Override
  public Parse read(Source source) {
    String text = source.text();
    byte[] classic = source.options().has(Alphabet.SYMBOLS) ? null : classicCells(text);
    if (classic != null) {
      return ofDigits(Sudoku.of(Boxes.CLASSIC, classic), source);
    }
    if (Text.isRoundedNumber(text)) {
      throw new BadInputException(
          "a spreadsheet has turned this puzzle into the number "
              + text
              + "; import the column as text");
    }
    Optional<Sudoku> word = SudokuWords.read(text);
    if (word.isPresent()) {
      return ofDigits(word.get(), source);
    }
    List<String> cells = Cells.of(SudokuWords.withoutPlacements(text));
    if (arePencilmarks(cells)) {
      return ofDigits(
          ofCandidates(cell -> String.join("", cells.subList(9 * cell, 9 * cell + 9))), source);
    }
    if (areCandidates(cells)) {
      return ofDigits(ofCandidates(cells::get), source);
    }
    return read(cells, StatedRules.boxes(size(cells, text), source), source);
  }

  private static Parse read(List<String> cells, Boxes boxes, Source source) {
    if (boxes.size() > 9
        && cells.stream()
            .allMatch(cell -> cell.length() == 1 && (Cells.isBlank(cell) || cell.charAt(0) <= '9'))
        && cells.stream().filter(cell -> !Cells.isBlank(cell)).count() > 2L * boxes.size()
        && Maps.isMap(cells)) {
      throw BadInputException.ambiguous(
          "a grid of %s rows has many repeats and no digit above 9, as grids side by side do%s"
              .formatted(boxes.size(), Cells.OTHER_KIND));
    }
    Alphabet alphabet = Alphabet.of(boxes.size(), cells, source.solution(), source.options());
    return checked(
        Sudoku.of(boxes, alphabet.values(cells)), alphabet.ownSymbols(cells), alphabet, source);
  }

  private static Parse ofDigits(Sudoku puzzle, Source source) {
    return checked(puzzle, List.of(), Alphabet.usual(puzzle.boxes().size()), source);
  }

  private static Parse checked(
      Sudoku puzzle, List<String> symbols, Alphabet alphabet, Source source) {
    StatedRules.check(puzzle, source);
    Lattice cells = new Lattice(puzzle.boxes().size(), puzzle.boxes().size());
    return new Parse(
        puzzle,
        symbols,
        new AnswerForm(cells, AnswerForm.Marks.DIGITS, puzzle::given),
        text -> {
          byte[] classic = symbols.isEmpty() ? classicCells(text) : null;
          return new Solution(classic != null ? classic : alphabet.values(Cells.of(text)));
        });
  }

  /**
   * The commonest texts by far: 81 digits and blanks of one sort, in a run or with one space
   * between them and perhaps a line for each row. Null for anything else.
   */
  private static byte @Nullable [] classicCells(String text) {
    if (text.length() != 81 && text.length() != 161) {
      return null;
    }
    int step = text.length() == 81 ? 1 : 2;
    byte[] cells = new byte[81];
    char blank = 0;
    for (int cell = 0; cell < 81; cell++) {
      char c = text.charAt(step * cell);
      if (c >= '1' && c <= '9') {
        cells[cell] = (byte) (c - '0');
      } else if (c == blank || (blank == 0 && Cells.isBlank(c))) {
        blank = c;
      } else {
        return null;
      }
    }
    for (int gap = 1; step == 2 && gap < 161; gap += 2) {
      if (text.charAt(gap) != (gap % 18 == 17 && text.charAt(17) == '\n' ? '\n' : ' ')) {
        return null;
      }
    }
    return cells;
  }

  private static int size(List<String> cells, String text) {
    int size = (int) Math.sqrt(cells.size());
    if (size * size == cells.size() && (size > Boxes.MAX_SIZE || Cells.isSize(size))) {
      return size;
    }
    boolean isNumber =
        cells.size() < 81
            && cells.stream().allMatch(cell -> cell.matches("\\d"))
            && cells.indexOf("0") > 0;
    String hint = isNumber ? "; a spreadsheet may have dropped its leading zeros" : "";
    throw new BadInputException(
        "found %s cells, where a 9x9 Sudoku has 81%s"
            .formatted(cells.size(), text.contains("\n") ? Cells.OTHER_KIND : hint));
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

  /** Whether each cell lists the digits that it may hold, and some cell several. */
  private static boolean areCandidates(List<String> cells) {
    return cells.size() == 81
        && cells.stream().filter(cell -> cell.length() > 1).count() > 1
        && cells.stream().allMatch(Cells::isCandidates);
  }

  private static Sudoku ofCandidates(IntFunction<String> digits) {
    long[] candidates = new long[81];
    for (int cell = 0; cell < 81; cell++) {
      for (char c : digits.apply(cell).toCharArray()) {
        candidates[cell] |= c >= '1' && c <= '9' ? 1L << (c - '1') : 0;
      }
    }
    return Sudoku.ofCandidates(Boxes.CLASSIC, candidates);
  }
}
