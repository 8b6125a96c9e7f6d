package org.puzzlemill.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.output.WriterOutputStream;
import org.puzzlemill.formats.write.Prose;

/** Passes text on to a terminal, without the characters that the terminal would act on. */
final class Screen extends Writer {
  private final OutputStream terminal;

  private Screen(OutputStream terminal) {
    this.terminal = terminal;
  }

  /** Takes UTF-8, in pieces that may end within a character. */
  static OutputStream before(OutputStream terminal) {
    return Uncheck.get(
        WriterOutputStream.builder()
                .setWriter(new Screen(terminal))
                .setCharset(UTF_8)
                .setWriteImmediately(true)
            ::get);
  }

  @Override
  public void write(char[] text, int start, int length) throws IOException {
    terminal.write(Prose.printableLines(new String(text, start, length)).getBytes(UTF_8));
  }

  @Override
  public void flush() throws IOException {
    terminal.flush();
  }

  @Override
  public void close() throws IOException {
    terminal.close();
  }
}
