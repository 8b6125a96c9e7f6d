package org.puzzlemill.solver.puzzles.notation;

import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.puzzlemill.solver.engine.lattice.Lattice;

/** Writes an address of puzz.link, in the parts that a {@link LinkReader} reads. */
public final class LinkWriter {
  private final Lattice lattice;
  private final StringBuilder text = new StringBuilder();
  private String genre;

  /** For a board with this lattice of cells. */
  public LinkWriter(String genre, Lattice lattice) {
    this.lattice = lattice;
    this.genre = genre;
  }

  public void flag(String letter) {
    genre += "/" + letter;
  }

  public LinkWriter numbers(int[] clues) {
    return clues(clues, 'g', place -> put(number(clues[place])));
  }

  /** In a code that only one genre has. The function gives it for a place that is not blank. */
  public LinkWriter coded(int[] clues, char firstRun, IntFunction<String> code) {
    return clues(clues, firstRun, place -> put(code.apply(place)));
  }

  /** A clue's character also stands for up to two blanks after it, even past the end. */
  public LinkWriter smallNumbers(int[] clues) {
    IntPredicate isBlank = place -> place >= clues.length || clues[place] == Clues.BLANK;
    return clues(
        clues,
        'g',
        place -> {
          if (clues[place] == Clues.UNTOLD) {
            return put(".");
          }
          int blanks = !isBlank.test(place + 1) ? 0 : isBlank.test(place + 2) ? 2 : 1;
          return put(Integer.toHexString(clues[place] + 5 * blanks)) + blanks;
        });
  }

  /** Each is a blank, or below 16 × 36. */
  public LinkWriter denseNumbers(int[] clues) {
    for (int clue : clues) {
      text.append(clue < 0 ? "." : (clue < 36 ? "" : "-") + Integer.toString(clue, 36));
    }
    return this;
  }

  /** The number is below 16³. */
  public static String arrowNumber(int clue, int arrow) {
    String number = clue == Clues.UNTOLD ? "." : Integer.toHexString(clue);
    return (number.length() == 3 ? "-" : "") + (arrow + (number.length() == 2 ? 5 : 0)) + number;
  }

  /** For a codec that only one genre has. */
  public LinkWriter append(String code) {
    text.append(code);
    return this;
  }

  public LinkWriter bits(int[] values) {
    return packed(values, 0, values.length, 2, 5);
  }

  public LinkWriter triples(int[] values) {
    return packed(values, 0, values.length, 3, 3);
  }

  public LinkWriter borders(int[] borders) {
    int upright = lattice.horizontalEdges();
    return packed(borders, 0, upright, 2, 5).packed(borders, upright, borders.length, 2, 5);
  }

  public LinkWriter count(int count) {
    text.append(count).append('/');
    return this;
  }

  public String finish() {
    String size = lattice.width() + "/" + lattice.height();
    return "https://puzz.link/p?" + genre + "/" + size + "/" + text;
  }

  /** The codec writes the clue at a place, and returns how many places its code stands for. */
  private LinkWriter clues(int[] clues, char firstRun, IntUnaryOperator codec) {
    String runs = LinkReader.DIGITS_OF_RUNS.substring(LinkReader.DIGITS_OF_RUNS.indexOf(firstRun));
    for (int place = 0; place < clues.length; ) {
      int blanks = 0;
      while (place + blanks < clues.length
          && clues[place + blanks] == Clues.BLANK
          && blanks < runs.length()) {
        blanks++;
      }
      text.append(blanks == 0 ? "" : runs.substring(blanks - 1, blanks));
      place += blanks == 0 ? codec.applyAsInt(place) : blanks;
    }
    return this;
  }

  private int put(String code) {
    text.append(code);
    return 1;
  }

  public static String number(int clue) {
    if (clue < 16) {
      return clue == Clues.UNTOLD ? "." : Integer.toHexString(clue);
    }
    int form = 0;
    while (clue - LinkReader.OFFSETS[form] >= 1 << (4 * LinkReader.DIGITS[form])) {
      form++;
    }
    String digits = Integer.toHexString(clue - LinkReader.OFFSETS[form]);
    return LinkReader.PREFIXES.charAt(form)
        + "0".repeat(LinkReader.DIGITS[form] - digits.length())
        + digits;
  }

  private LinkWriter packed(int[] values, int from, int to, int base, int each) {
    for (int first = from; first < to; first += each) {
      int code = 0;
      for (int i = first; i < first + each; i++) {
        code = code * base + (i < to ? values[i] : 0);
      }
      text.append(Character.forDigit(code, Character.MAX_RADIX));
    }
    return this;
  }
}
