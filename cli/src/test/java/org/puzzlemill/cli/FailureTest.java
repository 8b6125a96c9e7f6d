package org.puzzlemill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.output.BrokenOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.puzzlemill.cli.io.Terminal;

class FailureTest {
  private static Cli.Exit solveInto(OutputStream out, String options) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Main.run(
            Cli.words("solve", Cli.fixture("standard-9x9.sdk"), List.of(options.split(" "))),
            Map.of(),
            new Terminal(
                InputStream.nullInputStream(), out, new PrintStream(err, true, UTF_8), false));
    return new Cli.Exit(status, "", err.toString(UTF_8));
  }

  static List<Throwable> failures() {
    return List.of(
        new StackOverflowError(),
        new NoClassDefFoundError("a/B"),
        new OutOfMemoryError(),
        new AssertionError("two\nlines"),
        new IllegalStateException(),
        new IOException("a pipe dream"));
  }

  @ParameterizedTest
  @MethodSource("failures")
  void whateverIsThrownGivesOneLineAndStatusTwo(Throwable failure) {
    Cli.Exit exit = solveInto(new BrokenOutputStream(failure), "--threads 1");

    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.err()).startsWith("puzzlemill: ").hasLineCount(1);
  }

  @ParameterizedTest
  @CsvSource({
    "--output-format csv, 141, 0",
    "--output-format parquet, 141, 0",
    "--expect unique, 2, 1",
    "--summary /dev/null, 2, 1"
  })
  void aReaderThatHasGoneIsNoSuccess(String options, int status, int lines) throws IOException {
    Pipe pipe = Pipe.open();
    pipe.source().close();
    try (OutputStream out = Channels.newOutputStream(pipe.sink())) {
      Cli.Exit exit = solveInto(out, options);

      assertThat(exit.status()).isEqualTo(status);
      assertThat(exit.err().lines()).hasSize(lines);
    }
  }

  @Test
  void aFullDeviceGivesOneLineAndStatusTwo() {
    Cli.Exit exit = solveInto(OutputStream.nullOutputStream(), "--output /dev/full");

    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.err()).contains("cannot be written").hasLineCount(1);
  }
}
