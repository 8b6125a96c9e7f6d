package org.puzzlemill.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.corpus.Row;
import org.puzzlemill.solver.corpus.RowFilter;

/** Where a command's rows go, which of them, and in what format. */
public final class Output implements Closeable {
  public static final Option<Path> FILE =
      Option.path("output", "FILE", null, "The file to write; it appears whole or not at all.");
  public static final Option<OutputFormat> FORMAT =
      Option.choice(
          "output-format",
          OutputFormat.class,
          null,
          "How rows are written; by default as FILE's ending suggests, or else csv.");
  public static final Option<RowFilter> ONLY =
      new Option<>(
          "only",
          "VERDICT,...",
          null,
          "Write only the rows with these verdicts.",
          RowFilter::parse);
  public static final List<Option<?>> OPTIONS = List.of(FILE, FORMAT, ONLY);

  private final @Nullable WholeFile file;
  private final OutputStream stream;
  private final OutputFormat format;
  private final RowFilter filter;
  private boolean started;

  /** Whoever read standard output has stopped, as {@code head} does. That is no failure. */
  public static final class ClosedPipeException extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private Output(Options options, Inputs inputs, Terminal terminal, OutputStream otherwise)
      throws IOException {
    Optional<Path> path = options.find(FILE).filter(name -> !name.toString().equals("-"));
    if (path.isPresent()) {
      inputs.protect(path.get(), FILE);
    }
    file = path.isPresent() ? new WholeFile(path.get()) : null;
    stream = file != null ? file.stream() : options.has(FILE) ? terminal.out() : otherwise;
    format = options.find(FORMAT).orElse(OutputFormat.forFile(path.map(Path::toString).orElse("")));
    filter = options.find(ONLY).orElse(RowFilter.ALL);
  }

  /** To {@code --output}, or else to standard output. */
  public static Output open(Options options, Inputs inputs, Terminal terminal) throws IOException {
    return new Output(options, inputs, terminal, terminal.out());
  }

  /** To {@code --output}, or else nowhere. */
  public static Output openIfNamed(Options options, Inputs inputs, Terminal terminal)
      throws IOException {
    return new Output(options, inputs, terminal, OutputStream.nullOutputStream());
  }

  public OutputFormat format() {
    return format;
  }

  public RowFilter filter() {
    return filter;
  }

  /** Whether rows would get in the way of a progress bar. */
  public boolean isOnScreen() {
    return file == null && Boolean.getBoolean("puzzlemill.screen");
  }

  /** The text of the wanted rows. For any thread. */
  public byte[] render(List<Row> rows) {
    return format.write(rows, filter);
  }

  /** Writes rendered rows, after the header if they are the first. */
  public void write(byte[] text) {
    try {
      if (!started) {
        started = true;
        stream.write(format.header().getBytes(UTF_8));
      }
      stream.write(text);
    } catch (IOException e) {
      if (String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT).contains("pipe")) {
        throw new ClosedPipeException();
      }
      throw new UncheckedIOException(
          new IOException("the results cannot be written: " + e.getMessage(), e));
    }
  }

  public void commit() throws IOException {
    write(new byte[0]);
    if (file != null) {
      file.commit();
    }
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    }
  }
}
