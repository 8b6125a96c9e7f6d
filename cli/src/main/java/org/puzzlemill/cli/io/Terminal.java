package org.puzzlemill.cli.io;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/**
 * A command's standard streams.
 *
 * @param isInteractive whether standard error is a screen, on which a line can be redrawn
 */
public record Terminal(InputStream in, OutputStream out, PrintStream err, boolean isInteractive) {
  /** The start script knows what Java cannot find out: whether standard error is a terminal. */
  public static Terminal ofProcess() {
    return new Terminal(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        System.err,
        Boolean.getBoolean("puzzlemill.terminal"));
  }

  /** Writes a line to standard error. */
  public void say(String line) {
    err.println(line);
  }

  /** The text as one word of a command that can be pasted into a shell. */
  public static String shellWord(String text) {
    return text.matches("[\\w./:=-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }
}
