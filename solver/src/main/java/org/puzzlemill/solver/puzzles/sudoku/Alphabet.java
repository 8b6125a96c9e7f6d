package org.puzzlemill.solver.puzzles.sudoku;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Maps;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * How a Sudoku's cells spell its digits: by symbols in order, or by numbers.
 *
 * @param zeroBased whether numbers run from 0, with some other mark for a blank
 */
@Internal
public record Alphabet(int size, String symbols, boolean zeroBased) {
  public static final Option<String> SYMBOLS =
      new Option<>(
          "symbols",
          "TEXT",
          null,
          "A Sudoku's digits in order, such as 0-F or A-I.",
          Alphabet::parseSymbols);

  public static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

  /** The digits from 1 up, and then the letters. */
  public static Alphabet usual(int size) {
    return new Alphabet(size, Sudoku.DIGITS, false);
  }

  /** The alphabet that the options name, or else the one that the cells and their solution show. */
  public static Alphabet of(int size, List<String> cells, String solution, Options options) {
    String symbols = options.find(Alphabet.SYMBOLS).orElse(null);
    if (symbols != null && symbols.length() == size) {
      return new Alphabet(size, symbols, false);
    }
    if (size <= 9) {
      if (cells.contains("0") && !cells.contains(Integer.toString(size)) && hasOtherBlank(cells)) {
        throw new BadInputException(
            "0 stands beside another blank, and may be a digit; say so with --symbols 0-%s, or else give --symbols 1-%s"
                .formatted(size - 1, size));
      }
      return usual(size);
    }
    Set<String> seen = new HashSet<>();
    Stream.concat(cells.stream(), Maps.cellsOf(solution).stream())
        .forEach(cell -> seen.add(cell.toUpperCase(Locale.ROOT)));
    boolean hasLetters = seen.stream().anyMatch(cell -> cell.matches("[A-W]"));
    if (hasLetters
        && seen.stream().noneMatch(cell -> cell.matches("[1-9]"))
        && size <= LETTERS.length()) {
      boolean fitsDigits =
          seen.stream().allMatch(cell -> Cells.isBlank(cell) || Sudoku.DIGITS.indexOf(cell) < size);
      return new Alphabet(size, fitsDigits ? Sudoku.DIGITS : LETTERS, false);
    }
    // A digit occurs at most once a row, so more zeros than rows are blanks.
    boolean hasTop =
        seen.contains(Integer.toString(size))
            || (size < 36 && seen.contains(Sudoku.DIGITS.substring(size - 1, size)));

    boolean zeroIsDigit =
        seen.contains("0")
            && !hasTop
            && (hasOtherBlank(cells) || Collections.frequency(cells, "0") <= size);
    return new Alphabet(size, zeroIsDigit ? "0" + Sudoku.DIGITS : Sudoku.DIGITS, zeroIsDigit);
  }

  private static boolean hasOtherBlank(List<String> cells) {
    return cells.stream().anyMatch(cell -> Cells.isBlank(cell) && !cell.matches("0+"));
  }

  /** Spells out ranges, which run through the digits and on into the letters. */
  static String parseSymbols(String text) {
    String order = "0" + Sudoku.DIGITS;
    String symbols =
        Pattern.compile("([0-9A-Z])-([0-9A-Z])")
            .matcher(text.toUpperCase(Locale.ROOT))
            .replaceAll(
                range -> {
                  int from = order.indexOf(range.group(1));
                  return order.substring(from, Math.max(from, order.indexOf(range.group(2)) + 1));
                });
    if (symbols.chars().distinct().count() != symbols.length() || !Cells.isSize(symbols.length())) {
      throw new BadInputException("expected as many different symbols as a row has cells");
    }
    return symbols;
  }

  /** The digits as these cells spell them; none where that is as the puzzle does. */
  public List<String> ownSymbols(List<String> cells) {
    boolean areNumbers =
        (zeroBased || cells.stream().anyMatch(cell -> cell.matches("[1-9]\\d(\\.0)?")))
            && cells.stream().noneMatch(cell -> cell.matches("[A-Wa-w]"));
    if (areNumbers && size > 9) {
      return IntStream.range(0, size)
          .mapToObj(i -> Integer.toString(zeroBased ? i : i + 1))
          .toList();
    }
    return Sudoku.DIGITS.startsWith(symbols) || size > symbols.length()
        ? List.of()
        : IntStream.range(0, size).mapToObj(i -> symbols.substring(i, i + 1)).toList();
  }

  byte[] values(List<String> cells) {
    byte[] values = new byte[cells.size()];
    for (int i = 0; i < values.length; i++) {
      int value = value(cells.get(i));
      if (value < 0) {
        String hint =
            Character.isLetter(cells.get(i).charAt(0)) ? "; --symbols names other digits" : "";
        String fault = "is neither a blank nor a digit of a %sx%s Sudoku".formatted(size, size);
        throw Text.badCell(cells.get(i), new Lattice(size, size), i, fault + hint);
      }
      values[i] = (byte) value;
    }
    return values;
  }

  /** A digit from 1 up, 0 for a blank, or else -1. */
  public int value(String cell) {
    int value = -1;
    if (cell.length() == 1) {
      value = symbols.indexOf(Character.toUpperCase(cell.charAt(0))) + 1;
    } else if (cell.matches("\\d\\d(\\.0)?|\\d\\.0")) {
      value = (int) Double.parseDouble(cell) + (zeroBased ? 1 : 0);
      if (value == 0) {
        return 0;
      }
    }
    return value >= 1 && value <= size ? value : Cells.isBlank(cell) ? 0 : -1;
  }
}
