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
import org.puzzlemill.formats.select.Condition;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.formats.write.RowWriter;
import org.puzzlemill.solver.analysis.Plan;
import org.puzzlemill.solver.block.Block;
import org.puzzlemill.solver.block.ByteList;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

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
  public static final Option<List<Condition>> ONLY =
      Condition.option(
          "only",
          "Write only the rows with these verdicts, or in which this holds, as in 'clues<25'.");
  public static final List<Option<?>> OPTIONS = List.of(FILE, FORMAT, RowWriter.COLUMNS, ONLY);

  /** A larger write makes the JVM allocate a buffer outside the heap, every time. */
  private static final int PIECE_BYTES = 1 << 16;

  private final @Nullable WholeFile file;
  private final OutputStream stream;
  private final RowWriter writer;
  private final RowFilter filter;
  private boolean started;

  /** Whoever read standard output has stopped, as {@code head} does. That is no failure. */
  public static final class ClosedPipeException extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private Output(
      Options options, Plan plan, Inputs inputs, Terminal terminal, OutputStream otherwise)
      throws IOException {
    Optional<Path> path = options.find(FILE).filter(name -> !name.toString().equals("-"));
    OutputFormat format =
        options.find(FORMAT).orElse(OutputFormat.forFile(path.map(Path::toString).orElse("")));
    writer = RowWriter.of(format, options, plan);
    filter = RowFilter.only(options.find(ONLY).orElse(List.of())).checkedAgainst(plan);
    if (path.isPresent()) {
      inputs.protect(path.get(), FILE);
    }
    file = path.isPresent() ? new WholeFile(path.get()) : null;
    stream = file != null ? file.stream() : options.has(FILE) ? terminal.out() : otherwise;
  }

  /** To {@code --output}, or else to standard output. */
  public static Output open(Options options, Plan plan, Inputs inputs, Terminal terminal)
      throws IOException {
    return new Output(options, plan, inputs, terminal, terminal.out());
  }

  /** The same, for a command that writes text of its own and no rows. */
  public static Output openForText(Options options, Inputs inputs, Terminal terminal)
      throws IOException {
    return open(options.with(FORMAT, "lines"), new Plan(Options.NONE), inputs, terminal);
  }

  /** To {@code --output}, or else nowhere. */
  public static Output openIfNamed(Options options, Plan plan, Inputs inputs, Terminal terminal)
      throws IOException {
    return new Output(options, plan, inputs, terminal, OutputStream.nullOutputStream());
  }

  public RowWriter writer() {
    return writer;
  }

  public RowFilter filter() {
    return filter;
  }

  /** Whether rows would get in the way of a progress bar. */
  public boolean isOnScreen() {
    return file == null && Boolean.getBoolean("puzzlemill.screen");
  }

  /** Puts the text of a block's wanted rows in place of what a list holds. For any thread. */
  public ByteList render(Block block, ByteList text) {
    text.clear();
    writer.write(block, filter.select(block), text);
    return text;
  }

  /** Writes rendered rows, after the header if they are the first. */
  public void write(ByteList text) {
    write(text.array(), text.size());
  }

  public void write(byte[] text) {
    write(text, text.length);
  }

  private void write(byte[] text, int length) {
    try {
      if (!started) {
        started = true;
        stream.write(writer.header().getBytes(UTF_8));
      }
      for (int at = 0; at < length; at += PIECE_BYTES) {
        stream.write(text, at, Math.min(PIECE_BYTES, length - at));
      }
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
