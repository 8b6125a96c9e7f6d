package org.puzzlemill.cli.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.FilenameUtils;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.solver.batch.scratch.NativeLibraries;
import org.puzzlemill.solver.core.BadInputException;

/** What the name of a file to be written promises: a format, and perhaps a compression. */
public final class FileName {
  private static final Map<String, String> COMPRESSORS =
      Map.of(
          "gz", CompressorStreamFactory.GZIP,
          "bz2", CompressorStreamFactory.BZIP2,
          "xz", CompressorStreamFactory.XZ,
          "zst", CompressorStreamFactory.ZSTANDARD);

  /** The endings of formats that no command writes, as a regular expression. */
  private static final String NEVER_WRITTEN =
      "pdf|png|jpg|jpeg|gif|webp|doc|docx|xls|xlsx|xlsm|xlsb|ods|npy|npz|arrow|feather|avro|orc"
          + "|pkl|pickle|h5|hdf5|duckdb|zip|tar|tgz|7z|rar|lz4|br";

  private final Path path;
  private final Optional<String> compressor;
  private final String ending;

  public FileName(Path path) {
    this.path = path;
    String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    compressor = Optional.ofNullable(COMPRESSORS.get(FilenameUtils.getExtension(name)));
    ending =
        FilenameUtils.getExtension(
            compressor.isPresent() ? FilenameUtils.removeExtension(name) : name);
  }

  /** The format for rows, unless the user names one. */
  OutputFormat format() {
    return switch (ending) {
      case "jsonl", "ndjson", "json" -> OutputFormat.JSONL;
      case "txt", "sdm", "lines" -> OutputFormat.LINES;
      case "grid" -> OutputFormat.GRID;
      case "svg" -> OutputFormat.SVG;
      case "html", "htm" -> OutputFormat.HTML;
      case "parquet", "pq" -> OutputFormat.PARQUET;
      default -> OutputFormat.CSV;
    };
  }

  /** Whether the ending itself says CSV. */
  boolean isCsv() {
    return ending.equals("csv");
  }

  /** An ending that names no known format promises nothing. */
  private Set<FileType> allowed() {
    return switch (ending) {
      case "csv" -> EnumSet.of(FileType.CSV, FileType.PUZZLE_LINES, FileType.OWN_TEXT);
      case "jsonl", "ndjson" -> EnumSet.of(FileType.JSON_LINES, FileType.OWN_TEXT);
      case "json" -> EnumSet.of(FileType.JSON, FileType.JSON_LINES, FileType.OWN_TEXT);
      case "parquet", "pq" -> EnumSet.of(FileType.PARQUET);
      case "svg" -> EnumSet.of(FileType.SVG);
      case "cnf", "dimacs" -> EnumSet.of(FileType.DIMACS, FileType.OWN_TEXT);
      case "db", "sqlite", "sqlite3" -> EnumSet.of(FileType.DATABASE);
      case "html", "htm" -> EnumSet.of(FileType.HTML, FileType.OWN_TEXT);
      case "tsv", "xml", "yaml", "yml", "ipuz" -> EnumSet.of(FileType.OWN_TEXT);
      case "txt", "sdm", "lines", "grid" ->
          EnumSet.complementOf(EnumSet.of(FileType.PARQUET, FileType.DATABASE));
      default -> ending.matches(NEVER_WRITTEN) ? Set.of() : EnumSet.allOf(FileType.class);
    };
  }

  /**
   * Refuses the name unless it fits one of the contents that may go there; the first is the
   * likeliest.
   */
  public void require(FileType first, FileType... others) {
    if (Collections.disjoint(allowed(), EnumSet.of(first, others))) {
      throw new BadInputException(
          "%s would hold %s, which its ending .%s does not say; choose another name"
              .formatted(path, first.title(), ending));
    }
    if (first == FileType.DATABASE && compressor.isPresent()) {
      throw new BadInputException(
          path + " would not be compressed, as its ending says; choose another name");
    }
  }

  OutputStream compressing(OutputStream out) throws IOException {
    if (compressor.isEmpty()) {
      return out;
    }
    NativeLibraries.prepareFolder();
    return CompressorStreamFactory.getSingleton()
        .createCompressorOutputStream(compressor.get(), new BufferedOutputStream(out));
  }
}
