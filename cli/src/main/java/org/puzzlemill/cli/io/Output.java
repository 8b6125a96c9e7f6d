package org.puzzlemill.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.formats.select.Choice;
import org.puzzlemill.formats.select.Condition;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.write.Export;
import org.puzzlemill.formats.write.Findings;
import org.puzzlemill.formats.write.Listing;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.formats.write.RowText;
import org.puzzlemill.formats.write.RowWriter;
import org.puzzlemill.formats.write.Subject;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.batch.solving.Heap;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/** Where a command's rows go, which of them, and in what format. */
public final class Output implements Destination, Closeable {
  public static final Option<Path> FILE =
      Option.path(
          "output",
          "FILE",
          null,
          "The file to write, which appears whole or not at all; for svg also a folder.");
  public static final Option<OutputFormat> FORMAT =
      Option.choice(
          "output-format",
          OutputFormat.class,
          null,
          "How rows are written; by default as FILE's ending suggests, or else csv.");
  public static final Option<List<String>> ONLY =
      Condition.option(
          "only",
          "Write only the rows with these verdicts, or in which this holds, as in 'clues<25'.");
  public static final Option<OutputFormat> LISTING_FORMAT =
      new Option<>(
          FORMAT.name(),
          "csv|jsonl|parquet",
          null,
          "How the table is written; by default as FILE's ending suggests.",
          text -> {
            if (!Labels.all(OutputFormat.class).contains(text.strip().toLowerCase(Locale.ROOT))
                || !Labels.parse(OutputFormat.class, text).hasColumns()) {
              throw new BadInputException("expected one of csv, jsonl, parquet");
            }
            return Labels.parse(OutputFormat.class, text);
          });
  public static final List<Option<?>> OPTIONS =
      List.of(FILE, FORMAT, RowWriter.COLUMNS, Subject.OPTION, ONLY);

  /** The name of standard output. */
  public static final Path STANDARD = Path.of("-");

  private final Options options;
  private final FileName name;
  private final OutputFormat format;
  private final @Nullable WholeFile file;
  private final Outlet outlet;
  private final @Nullable PictureFiles pictures;
  private final boolean isOnScreen;

  // For rows that are written as they come.
  private final boolean isStreamed;
  private final RowWriter writer;
  private final RowFilter filter;
  private boolean started;

  /** Whoever read the rows has stopped, as {@code head} does, and needs no telling. */
  public static final class ClosedPipeException extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private Output(
      Options options,
      Columns columns,
      @Nullable FileType ownText,
      Inputs inputs,
      Terminal terminal,
      boolean isWanted)
      throws IOException {
    this.options = options;
    Optional<Path> path = options.find(FILE).filter(given -> !given.equals(STANDARD));
    if (isWanted && path.isEmpty() && options.find(Report.SUMMARY).equals(Optional.of(STANDARD))) {
      throw new BadInputException(
          "--summary - and the rows would share standard output; name a file with --output");
    }
    name = new FileName(path.orElse(STANDARD));
    format = options.find(FORMAT).orElse(name.format());
    if (format == OutputFormat.ORIGINAL) {
      name.require(FileType.OWN_TEXT, FileType.PARQUET);
    } else {
      name.require(requireNonNullElse(ownText, FileType.of(format)));
    }
    isOnScreen = isWanted && path.isEmpty() && Boolean.getBoolean("puzzlemill.screen");
    checkFitsScreen(format.mediaType());
    isStreamed = format.isRowByRow() && !columns.isOpen();
    writer = writer(columns);
    filter = filter(columns);
    if (path.isPresent()) {
      inputs.protect(path.get(), FILE);
    }
    Path folder =
        path.filter(
                given ->
                    format == OutputFormat.SVG
                        && name.format() != OutputFormat.SVG
                        && !given.startsWith("/dev"))
            .orElse(null);
    pictures = isWanted && format == OutputFormat.SVG ? new PictureFiles(folder) : null;
    file = path.isPresent() && folder == null ? new WholeFile(path.get()) : null;
    OutputStream standard = isWanted ? terminal.out() : OutputStream.nullOutputStream();
    boolean mayEndQuietly = Report.OPTIONS.stream().noneMatch(options::has);
    outlet = new Outlet(file != null ? file.stream() : standard, mayEndQuietly);
  }

  /** A job's options, with what its output needs of the reading. */
  public static Options withNeeds(Options options) {
    return options.find(FORMAT).equals(Optional.of(OutputFormat.ORIGINAL))
        ? options.with(ReadOptions.KEEP_ORIGINALS, "true")
        : options;
  }

  /** What is known of a job's columns before its input is read. */
  public static Columns columnsBefore(Options options) {
    return Columns.before(new Plan(options), options.get(ReadOptions.KEEP_COLUMNS));
  }

  /** To {@code --output}, or else to standard output. */
  public static Output open(Options options, Columns columns, Inputs inputs, Terminal terminal)
      throws IOException {
    return new Output(options, columns, null, inputs, terminal, true);
  }

  /** The same, for a {@link Listing}. */
  public static Output openForListing(Options options, Inputs inputs, Terminal terminal)
      throws IOException {
    return open(options, columnsBefore(Options.NONE), inputs, terminal);
  }

  /** The same, for a command that writes text of its own and no rows. */
  public static Output openForText(Options options, FileType type, Inputs inputs, Terminal terminal)
      throws IOException {
    return new Output(
        options.with(FORMAT, "lines"), columnsBefore(Options.NONE), type, inputs, terminal, true);
  }

  /**
   * For generated puzzles: in the format that is named, or that the file's ending suggests, and
   * else as text of a type. A {@code .csv} file gets that text too, unless a table is preferred.
   */
  public static Output openForCorpus(
      Options options, FileType type, boolean prefersTable, Terminal terminal) throws IOException {
    FileName name = new FileName(options.find(FILE).orElse(STANDARD));
    OutputFormat format =
        options
            .find(FORMAT)
            .orElse(
                name.format() == OutputFormat.CSV && !(prefersTable && name.isCsv())
                    ? OutputFormat.LINES
                    : name.format());
    return format == OutputFormat.LINES
        ? openForText(options, type, Inputs.NONE, terminal)
        : openForListing(options, Inputs.NONE, terminal);
  }

  public OutputFormat format() {
    return format;
  }

  /** To {@code --output}, or else nowhere. */
  public static Output openIfNamed(
      Options options, Columns columns, Inputs inputs, Terminal terminal) throws IOException {
    return new Output(options, columns, null, inputs, terminal, options.has(FILE));
  }

  public RowWriter writer(Columns columns) {
    return RowWriter.of(format, options, columns);
  }

  public RowFilter filter(Columns columns) {
    return RowFilter.only(Condition.given(options, ONLY, columns));
  }

  /** Whether rows would get in the way of a progress bar. */
  public boolean isOnScreen() {
    return isOnScreen;
  }

  private void checkFitsScreen(String mediaType) {
    if (isOnScreen && mediaType.equals(OutputFormat.PARQUET.mediaType())) {
      throw new BadInputException("Parquet is not for a terminal; name a file with --output");
    }
  }

  /**
   * Whether blocks can be rendered and written as they come. If not, their rows must all be there,
   * and be {@linkplain #export exported}.
   */
  public boolean isStreamed() {
    return isStreamed;
  }

  /**
   * Whether a row can be read as soon as it is written, unlike one in a file that appears whole.
   */
  public boolean isLive() {
    return isStreamed && (file == null || file.folder().isEmpty());
  }

  /** Room for rows that must wait: beside the file, where room is needed anyway. */
  public BlockSpool spool() throws IOException {
    return new BlockSpool(
        Optional.ofNullable(file)
            .flatMap(WholeFile::folder)
            .orElse(Path.of(System.getProperty("java.io.tmpdir"))));
  }

  @Override
  public ByteList render(Block block, ByteList text) {
    text.clear();
    writer.write(block, filter.select(block), text);
    return text;
  }

  /** Writes rendered rows, after the header if they are the first. */
  @Override
  public void write(ByteList text) {
    write(text.array(), text.size());
  }

  @Override
  public void write(Block block, ByteList strip) {
    RowText rest = Heap.shareOrRetry(() -> writer.text(block, filter.select(block)));
    while (!rest.isAtEnd()) {
      write(
          Heap.shareOrRetry(
              () -> {
                strip.clear();
                rest.addTo(strip, RowText.STRIP_BYTES);
                return strip;
              }));
    }
  }

  public void write(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    write(bytes, bytes.length);
  }

  private void write(byte[] text, int length) {
    if (!started) {
      started = true;
      write(writer.header());
    }
    outlet.write(text, 0, length);
  }

  /** Writes the wanted rows of a job, as the whole content. */
  public void export(Findings findings) throws IOException {
    Columns columns = findings.columns();
    write(new Export(writer(columns), findings, Choice.all(filter(columns))));
  }

  /** That of a {@link Listing}. */
  public OutputFormat listingFormat() {
    return format.hasColumns() ? format : OutputFormat.CSV;
  }

  /** Writes a table that is not one of puzzles, as the whole content. */
  public void list(List<String> firstColumns, List<Map<String, Object>> rows) throws IOException {
    write(Listing.export(firstColumns, rows, listingFormat()));
  }

  /** Writes the whole content. */
  public void write(Export export) throws IOException {
    export.writeTo(whole(export.mediaType()));
  }

  /** The stream, for content that brings its own header. */
  public OutputStream whole(String mediaType) {
    checkFitsScreen(mediaType);
    if (format == OutputFormat.ORIGINAL) {
      name.require(FileType.ofOriginals(mediaType));
    }
    started = true;
    return pictures != null ? pictures.stream() : outlet;
  }

  public void commit() throws IOException {
    write("");
    if (pictures != null) {
      pictures.unpack(outlet);
    }
    if (file != null) {
      file.commit();
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(file, pictures);
  }
}
