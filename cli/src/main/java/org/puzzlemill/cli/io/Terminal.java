package org.puzzlemill.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import org.puzzlemill.formats.write.Prose;

/**
 * A command's standard streams.
 *
 * @param isInteractive whether standard error is a screen, on which a line can be redrawn
 */
public record Terminal(InputStream in, OutputStream out, PrintStream err, boolean isInteractive) {
  /** The start script knows what Java cannot find out: which streams are a terminal. */
  public static Terminal ofProcess() {
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    return new Terminal(
        System.in,
        Boolean.getBoolean("puzzlemill.screen") ? Screen.before(out) : out,
        System.err,
        Boolean.getBoolean("puzzlemill.terminal"));
  }

  /** Writes to standard output. */
  public void print(String text) throws IOException {
    out.write(text.getBytes(UTF_8));
  }

  /** Writes a line to standard error. */
  public void say(String line) {
    err.println(Prose.printableLines(line));
  }

  /** The text as one word of a command that can be pasted into a shell. */
  public static String shellWord(String text) {
    return text.matches("[\\w./:=-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }
}
