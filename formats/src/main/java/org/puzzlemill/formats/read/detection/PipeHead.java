package org.puzzlemill.formats.read.detection;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import org.puzzlemill.formats.read.container.Pipe;
import org.puzzlemill.formats.read.layout.text.LineLayout;
import org.puzzlemill.formats.read.vocabulary.Probe;
import org.puzzlemill.solver.puzzles.notation.Text;

/**
 * The start of a pipe, from which its layout is told. That is as much as a file's, unless the
 * writer pauses earlier after a line that is a whole record.
 *
 * @param bytes the whole stream, with its start
 * @param length of the start
 */
public record PipeHead(InputStream bytes, int length, boolean endsInPause) {
  /** With room for a byte-order mark. */
  private static final int MOST_BYTES = TextLayouts.HEAD_BYTES + 4;

  public static PipeHead of(Pipe pipe, Probe probe) throws IOException {
    byte[] head = new byte[MOST_BYTES];
    int length = 0;
    int count = 0;
    boolean endsInPause = false;
    while (count >= 0 && length < MOST_BYTES && !endsInPause) {
      count = pipe.read(head, length, MOST_BYTES - length);
      length += Math.max(count, 0);
      endsInPause =
          count > 0
              && pipe.staysSilent()
              && endsInRecord(new String(head, 0, length, UTF_8), probe);
    }
    PushbackInputStream bytes = new PushbackInputStream(pipe, MOST_BYTES);
    bytes.unread(head, 0, length);
    return new PipeHead(bytes, length, endsInPause);
  }

  /** An archive may hold such a line too, but has a zero byte before it. */
  private static boolean endsInRecord(String text, Probe probe) {
    String lines = text.substring(0, text.lastIndexOf('\n') + 1).stripTrailing();
    String last = Text.trim(lines.substring(lines.lastIndexOf('\n') + 1));
    return text.indexOf(0) < 0
        && ((last.startsWith("{") && last.endsWith("}"))
            || probe.findWord(last).isPresent()
            || LineLayout.isPuzzle(last, probe));
  }
}
