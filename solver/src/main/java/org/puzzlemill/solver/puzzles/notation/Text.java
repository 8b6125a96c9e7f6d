package org.puzzlemill.solver.puzzles.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Lattice;

/** Users' text, as every reader treats it. */
public final class Text {
  /** The most characters that a line or one puzzle may have. */
  public static final int MAX_LENGTH = 8 << 20;

  private static final Pattern ROUNDED_NUMBER =
      Pattern.compile("\\d([.,]\\d+)?[eE]\\+?[1-9]\\d\\d?");

  /** A cell that starts like a comment. */
  private static final Pattern SPREADSHEET_ERROR =
      Pattern.compile("#(N/A|NAME\\?|(DIV/0|VALUE|REF|NUM|NULL)!)");

  private Text() {}

  /** Whether it is what a spreadsheet makes of many digits, such as 5.3E+80. */
  public static boolean isRoundedNumber(String text) {
    return ROUNDED_NUMBER.matcher(text).matches();
  }

  /**
   * Whether a line holds no record: it is empty, a comment, a code fence, or a spreadsheet's empty
   * row.
   */
  public static boolean isFiller(String line) {
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (!isSpace(c) && c != ',' && c != ';' && c != '"') {
        return (c == '#' && !SPREADSHEET_ERROR.matcher(line).region(i, line.length()).lookingAt())
            || line.startsWith("//", i)
            || line.startsWith("```", i);
      }
    }
    return true;
  }

  /** Two small letters in a row make a word, unless one is the x of a blank. */
  public static boolean hasWords(String text) {
    for (int i = 2; i < text.length(); i++) {
      if (isOfWord(text.charAt(i)) && isOfWord(text.charAt(i - 1))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isOfWord(char c) {
    return c >= 'a' && c != 'x' && Character.isLetter(c);
  }

  public static void checkLength(long length) {
    if (length > MAX_LENGTH) {
      throw new BadInputException("the puzzle's text is longer than the limit of 8 MB");
    }
  }

  /** Includes the no-break and zero-width spaces that come with text from web pages. */
  public static boolean isSpace(char c) {
    return c <= ' ' || (c >= 0xA0 && (Character.isSpaceChar(c) || c == '\uFEFF' || c == '\u200B'));
  }

  /** Whether it has the digits 0 to 9 alone, and one at least. */
  public static boolean isDigits(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < '0' || text.charAt(i) > '9') {
        return false;
      }
    }
    return !text.isEmpty();
  }

  /** The text without the characters at either end that pass the test. */
  public static String trim(String text, IntPredicate unwanted) {
    int start = 0;
    int end = text.length();
    while (start < end && unwanted.test(text.charAt(start))) {
      start++;
    }
    while (start < end && unwanted.test(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  public static String trim(String text) {
    return trim(text, c -> isSpace((char) c));
  }

  /** The first lines that are not empty, trimmed. */
  public static List<String> lines(String text, int most) {
    return text.lines().map(Text::trim).filter(line -> !line.isEmpty()).limit(most).toList();
  }

  /** Each code point as a text of its own. */
  public static List<String> characters(String text) {
    return text.codePoints().mapToObj(Character::toString).toList();
  }

  /** The start of a user's text, fit for a message. */
  public static String quote(String text) {
    String start = text.length() > 40 ? text.substring(0, 40) + "..." : text;
    return "'" + start.replaceAll("\\p{Cc}", " ") + "'";
  }

  /** The refusal of a cell's text, such as "'x' at r1c2 is no digit". */
  public static BadInputException badCell(String text, Lattice cells, int cell, String fault) {
    return new BadInputException(quote(text) + " at " + cells.name(cell) + " " + fault);
  }

  /** A name without its case, punctuation and plural. */
  public static String plain(String name) {
    StringBuilder letters = new StringBuilder();
    name.chars()
        .limit(100)
        .filter(Character::isLetterOrDigit)
        .forEach(c -> letters.append((char) Character.toLowerCase(c)));
    String plain = letters.toString();
    return plain.endsWith("s") ? plain.substring(0, plain.length() - 1) : plain;
  }

  /** The runs of letters, each made {@link #plain}. A capital inside one starts the next. */
  public static List<String> words(String text) {
    List<String> words = new ArrayList<>();
    for (int start = 0, end = 0; end <= text.length(); end++) {
      boolean isLetter = end < text.length() && Character.isLetter(text.charAt(end));
      boolean isHump =
          isLetter
              && end > start
              && Character.isUpperCase(text.charAt(end))
              && Character.isLowerCase(text.charAt(end - 1));
      if (!isLetter || isHump) {
        if (end > start) {
          words.add(plain(text.substring(start, end)));
        }
        start = isLetter ? end : end + 1;
      }
    }
    return words;
  }
}
