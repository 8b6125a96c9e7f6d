package org.puzzlemill.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Packer;

/**
 * The lines of a text in UTF-8, with their numbers. A line stays bytes until its text is asked for,
 * and one over the limit is refused before it fills the heap.
 */
final class Lines {
  static final int MAX_TEXT = 8 << 20;
  private static final long BYTES = 0x0101010101010101L;

  private final InputStream source;
  private final Deque<String> givenBack = new ArrayDeque<>();
  private long number;

  // What has been read, of which the part from unread to filled has not been handed out.
  private byte[] buffer = new byte[1 << 16];
  private int unread;
  private int filled;
  private boolean isAfterReturn;

  // The current line.
  private byte[] bytes = buffer;
  private int start;
  private int end;

  Lines(InputStream utf8) {
    source = utf8;
  }

  static void checkPuzzleLength(long length) {
    if (length > MAX_TEXT) {
      throw new BadInputException("the puzzle's text is longer than the limit of 8 MB");
    }
  }

  /** The next line, or null at the end. */
  @Nullable String next() throws IOException {
    return advance() ? text() : null;
  }

  /** Moves to the next line, if there is one. A line ends in LF, CR or both. */
  boolean advance() throws IOException {
    if (!givenBack.isEmpty()) {
      byte[] line = givenBack.pop().getBytes(UTF_8);
      return hand(line, 0, line.length);
    }
    if (isAfterReturn && (unread < filled || refill()) && buffer[unread] == '\n') {
      unread++;
    }
    int length = lineEnd(unread) - unread;
    while (unread + length == filled && length <= MAX_TEXT && refill()) {
      length = lineEnd(unread + length) - unread;
    }
    if (length > MAX_TEXT) {
      throw new BadInputException("line " + (number + 1) + " is longer than the limit of 8 MB");
    }
    int first = unread;
    isAfterReturn = first + length < filled && buffer[first + length] == '\r';
    unread = Math.min(filled, first + length + 1);
    return first < filled && hand(buffer, first, first + length);
  }

  private boolean hand(byte[] array, int from, int to) {
    bytes = array;
    start = from;
    end = to;
    number++;
    return true;
  }

  /**
   * Passes over eight bytes at a time for as long as none of them is below 14, as both ends are.
   */
  private int lineEnd(int from) {
    int at = from;
    while (at < filled) {
      if (at + 8 <= filled) {
        long eight = (long) Packer.LONGS.get(buffer, at);
        long low = (eight - 14 * BYTES) & ~eight & (BYTES << 7);
        if (low == 0) {
          at += 8;
          continue;
        }
        at += Long.numberOfTrailingZeros(low) >> 3;
      }
      if (buffer[at] == '\n' || buffer[at] == '\r') {
        break;
      }
      at++;
    }
    return at;
  }

  /** Reads on, behind what is unread; false at the end. */
  private boolean refill() throws IOException {
    if (filled == buffer.length) {
      byte[] room = 2 * unread < filled ? new byte[2 * filled] : buffer;
      System.arraycopy(buffer, unread, room, 0, filled - unread);
      buffer = room;
      filled -= unread;
      unread = 0;
    }
    int count = source.read(buffer, filled, buffer.length - filled);
    filled += Math.max(count, 0);
    return count > 0;
  }

  /** The array that holds the current line, until the next. */
  byte[] bytes() {
    return bytes;
  }

  int start() {
    return start;
  }

  int end() {
    return end;
  }

  String text() {
    return new String(bytes, start, end - start, UTF_8);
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
