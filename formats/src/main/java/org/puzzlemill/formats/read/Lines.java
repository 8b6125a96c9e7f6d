package org.puzzlemill.formats.read;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;

/** A text's lines with their numbers. A line over the limit is refused before it fills the heap. */
final class Lines {
  static final int MAX_TEXT = 8 << 20;

  private final LimitedReader limited;
  private final BufferedReader reader;
  private final Deque<String> givenBack = new ArrayDeque<>();
  private long number;

  Lines(Reader text) {
    limited = new LimitedReader(text, () -> "line " + (number + 1));
    reader = new BufferedReader(limited, LimitedReader.SLACK);
  }

  static void checkPuzzleLength(long length) {
    if (length > MAX_TEXT) {
      throw new BadInputException("the puzzle's text is longer than the limit of 8 MB");
    }
  }

  /** The next line, or null at the end. */
  @Nullable String next() throws IOException {
    limited.startPiece();
    String line = givenBack.isEmpty() ? reader.readLine() : givenBack.pop();
    if (line != null) {
      number++;
    }
    return line;
  }

  /** Undoes the last {@link #next} that has not been undone. */
  void giveBack(String line) {
    givenBack.push(line);
    number--;
  }

  /** The number of the line that was read last, from 1. */
  long number() {
    return number;
  }

  /**
   * Whether a line holds no record: it is empty, a comment, a code fence, or a spreadsheet's empty
   * row.
   */
  static boolean isFiller(String line) {
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (!isSpace(c) && c != ',' && c != ';' && c != '"') {
        return c == '#' || line.startsWith("//", i) || line.startsWith("```", i);
      }
    }
    return true;
  }

  /** Includes the no-break and zero-width spaces that come with text from web pages. */
  static boolean isSpace(char c) {
    return c <= ' ' || (c >= 0xA0 && (Character.isSpaceChar(c) || c == '\uFEFF' || c == '\u200B'));
  }

  /** The text without the characters at either end that pass the test. */
  static String trim(String text, IntPredicate unwanted) {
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

  static String trim(String text) {
    return trim(text, c -> isSpace((char) c));
  }
}
