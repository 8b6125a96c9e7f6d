package org.puzzlemill.formats.read.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.corpus.Original;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.puzzles.notation.Text;

/**
 * The lines of a text in UTF-8, with their numbers. A line stays bytes until its text is asked for,
 * and one over the limit is refused before it fills the heap.
 */
public final class Lines {

  private static final long BYTES = 0x0101010101010101L;

  private final InputStream source;
  private final @Nullable Tape tape;
  private final Deque<String> givenBack = new ArrayDeque<>();
  private long number;
  private boolean hasLookedPastEnd;
  private ObjLongConsumer<String> onComment = (text, line) -> {};

  // What has been read, of which the part from unread to filled has not been handed out.
  private byte[] buffer;
  private int unread;
  private int filled;
  private boolean isAfterReturn;

  // The current line.
  private byte[] bytes;
  private int start;
  private int end;

  /** {@code tape} gets every line as it came; null if nobody wants that. */
  public Lines(InputStream utf8, @Nullable Tape tape) {
    this(utf8, tape, new byte[1 << 16]);
  }

  private Lines(InputStream utf8, @Nullable Tape tape, byte[] buffer) {
    source = utf8;
    this.tape = tape;
    this.buffer = buffer;
    bytes = buffer;
  }

  /**
   * The lines in the first bytes of an array, which is not copied and must have a byte to spare.
   */
  public static Lines of(byte[] utf8, int length) {
    Lines lines = new Lines(InputStream.nullInputStream(), null, utf8);
    lines.filled = length;
    return lines;
  }

  public static Lines of(String text) {
    byte[] utf8 = text.getBytes(UTF_8);
    return of(Arrays.copyOf(utf8, utf8.length + 1), utf8.length);
  }

  /** The listener gets each line that starts like a comment, and its number. */
  public void onComment(ObjLongConsumer<String> listener) {
    onComment = listener;
  }

  /** The next line, or null at the end. */
  public @Nullable String next() throws IOException {
    boolean hasNext = advance();
    hasLookedPastEnd |= !hasNext;
    return hasNext ? text() : null;
  }

  /**
   * Whether {@link #next} has met the end, so that a longer text might have been read otherwise.
   */
  public boolean hasLookedPastEnd() {
    return hasLookedPastEnd;
  }

  /** Whether every byte that has been taken from the source is in a line that has been read. */
  public boolean isDrained() {
    boolean isAtLineFeed = isAfterReturn && unread < filled && buffer[unread] == '\n';
    return givenBack.isEmpty() && unread + (isAtLineFeed ? 1 : 0) == filled;
  }

  /**
   * How many bytes in {@link #bytes} follow the current line; 0 if they must be read a line at a
   * time.
   */
  public int fetchedAfterLine() {
    return tape == null && givenBack.isEmpty() && bytes == buffer ? filled - end : 0;
  }

  /**
   * Passes over lines that have been fetched, and have the length and the end of the current one.
   */
  public void passOver(int lines, int bytesOfEach) {
    unread += lines * bytesOfEach;
    number += lines;
  }

  /** Counts lines that were read elsewhere. */
  public void countAsRead(long lines) {
    number += lines;
  }

  /** The next line, which stays unread; null at the end. */
  public @Nullable String peek() throws IOException {
    String line = next();
    if (line != null) {
      giveBack(line);
    }
    return line;
  }

  /** Moves to the next line, if there is one. A line ends in LF, CR or both. */
  public boolean advance() throws IOException {
    if (!givenBack.isEmpty()) {
      byte[] line = givenBack.pop().getBytes(UTF_8);
      return hand(line, 0, line.length);
    }
    if (isAfterReturn && (unread < filled || refill()) && buffer[unread] == '\n') {
      unread++;
    }
    int length = lineEnd(unread) - unread;
    while (unread + length == filled && length <= Text.MAX_LENGTH && refill()) {
      length = lineEnd(unread + length) - unread;
    }
    if (length > Text.MAX_LENGTH) {
      throw new BadInputException("line " + (number + 1) + " is longer than the limit of 8 MB");
    }
    int first = unread;
    if (length > 2 && (buffer[first] == '#' || buffer[first] == '/')) {
      onComment.accept(new String(buffer, first, length, UTF_8), number + 1);
    }
    isAfterReturn = first + length < filled && buffer[first + length] == '\r';
    unread = Math.min(filled, first + length + 1);
    if (first < filled && tape != null) {
      byte[] line = record(first, tape);
      return hand(line, 0, length);
    }
    return first < filled && hand(buffer, first, first + length);
  }

  /** Returns a copy of the line with its end, of which an LF may still be unread. */
  private byte[] record(int first, Tape onto) throws IOException {
    byte[] line = Arrays.copyOfRange(buffer, first, unread);
    if (isAfterReturn && (unread < filled || refill()) && buffer[unread] == '\n') {
      line = Arrays.copyOf(line, line.length + 1);
      line[line.length - 1] = '\n';
    }
    onto.add(number + 1, line);
    return line;
  }

  /** Makes these lines the head of all originals. */
  public void makeHead(long first, long last) {
    if (tape != null) {
      tape.makeHead(first, last);
    }
  }

  /** These lines as they came. Earlier ones can no longer be asked for. */
  public @Nullable Original original(long first, long last) {
    return tape == null ? null : tape.cut(first, last, "");
  }

  /** Like {@link #original}, with an empty line to set it apart from the next. */
  public @Nullable Original paragraph(long first, long last) {
    return tape == null ? null : tape.cut(first, last, "\n");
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
  public byte[] bytes() {
    return bytes;
  }

  public int start() {
    return start;
  }

  public int end() {
    return end;
  }

  public String text() {
    return new String(bytes, start, end - start, UTF_8);
  }

  /** Undoes the last {@link #next} that has not been undone. */
  public void giveBack(String line) {
    givenBack.push(line);
    number--;
  }

  /** The number of the line that was read last, from 1. */
  public long number() {
    return number;
  }

  /** The text without the separators at either end. */
  public static String trimmed(String text) {
    return Text.trim(text, c -> isSeparator((char) c));
  }

  /** What stands between the words of a line. */
  public static boolean isSeparator(char c) {
    return Text.isSpace(c) || ",;:|\"'#".indexOf(c) >= 0;
  }
}
