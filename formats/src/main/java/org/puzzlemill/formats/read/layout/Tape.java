package org.puzzlemill.formats.read.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import org.puzzlemill.solver.batch.corpus.Original;
import org.puzzlemill.solver.puzzles.notation.Text;

/** The latest lines of a text, byte for byte, from which the originals of its records are cut. */
public final class Tape {
  /** Older lines than this are comments, or belong to a record that is over the limit. */
  private static final int MAX_BYTES = 3 * Text.MAX_LENGTH;

  private final Deque<byte[]> lines = new ArrayDeque<>();
  private long firstLine = 1;
  private long size;
  private byte[] head;

  /** {@code mark} is the byte-order mark that the text had, or nothing. */
  public Tape(byte[] mark) {
    head = mark.clone();
  }

  void add(long number, byte[] line) {
    firstLine = lines.isEmpty() ? number : firstLine;
    lines.add(line);
    size += line.length + 32;
    while (size > MAX_BYTES) {
      take();
    }
  }

  void makeHead(long first, long last) {
    ByteArrayOutputStream both = new ByteArrayOutputStream();
    both.writeBytes(head);
    both.writeBytes(cut(first, last, "").bytes());
    head = both.toByteArray();
  }

  Original cut(long first, long last, String after) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(128);
    while (firstLine <= last && !lines.isEmpty()) {
      boolean isWanted = firstLine >= first;
      byte[] line = take();
      bytes.write(line, 0, isWanted ? line.length : 0);
    }
    bytes.writeBytes(after.getBytes(UTF_8));
    return new Original(Original.Frame.LINES, head, bytes.toByteArray());
  }

  private byte[] take() {
    byte[] line = lines.remove();
    firstLine++;
    size -= line.length + 32;
    return line;
  }
}
