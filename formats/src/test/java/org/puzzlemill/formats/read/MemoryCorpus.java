package org.puzzlemill.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveOutputStream;
import org.apache.commons.compress.archivers.ArchiveStreamFactory;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.batching.Batcher;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.solving.BlockSolver;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;

/** Reads corpora from memory. */
final class MemoryCorpus {
  static final Path FIXTURES = Path.of("../fixtures/formats");

  private MemoryCorpus() {}

  /** The options are names and values in turn. */
  static List<Entry> read(InputStream bytes, String... options) {
    Map<String, String> given = new HashMap<>();
    for (int i = 0; i < options.length; i += 2) {
      given.put(options[i], options[i + 1]);
    }
    List<Entry> entries = new ArrayList<>();
    try {
      new CorpusReader(ReadOptions.of(new Options(given)))
          .read(Corpus.of("in", bytes), entries::add);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return entries;
  }

  static List<Entry> read(byte[] bytes, String... options) {
    return read(new ByteArrayInputStream(bytes), options);
  }

  static List<Entry> read(String text, String... options) {
    return read(text.getBytes(UTF_8), options);
  }

  /** Why a file is refused, or else why its records are; it must have none that is read. */
  static String complaint(byte[] bytes) {
    try {
      List<Entry> entries = read(bytes);
      assertThat(entries).allMatch(entry -> entry.puzzle() == null);
      return ((Entry.Unreadable) entries.get(0).content()).cause();
    } catch (BadInputException e) {
      return e.getMessage();
    }
  }

  /** Read, solved and audited as a command does. */
  static List<Row> rows(Corpus corpus, Options options) throws IOException {
    Plan plan = new Plan(options);
    List<Row> rows = new ArrayList<>();
    Batcher batcher =
        new Batcher(
            plan.classicCost(),
            plan.needsStoredSolutions(),
            (one, other) -> false,
            block -> {
              new BlockSolver(plan).solve(block);
              rows.addAll(Row.allOf(block).toList());
              return new Block();
            });
    new CorpusReader(ReadOptions.of(options)).read(corpus, batcher);
    batcher.finish();
    return rows;
  }

  static Block solved(List<Entry> entries) {
    Block block = new Block();
    entries.forEach(entry -> Row.add(block, entry));
    new BlockSolver(new Plan(Options.NONE)).solve(block);
    return block;
  }

  /** Each record's puzzle as a line, or why it has none. */
  static List<String> lines(String text, String... options) {
    return read(text, options).stream()
        .map(
            entry ->
                entry.content() instanceof Entry.Unreadable bad
                    ? bad.cause()
                    : entry.puzzle().line())
        .toList();
  }

  static byte[] compress(String format, byte[] bytes) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    if (format.equals("zip") || format.equals("tar")) {
      return archive(format, List.of(Map.entry("puzzles", bytes)));
    }
    try (OutputStream out =
        new CompressorStreamFactory().createCompressorOutputStream(format, packed)) {
      out.write(bytes);
    }
    return packed.toByteArray();
  }

  static byte[] archive(String format, List<Map.Entry<String, byte[]>> files) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (ArchiveOutputStream<ArchiveEntry> out =
        new ArchiveStreamFactory().createArchiveOutputStream(format, packed)) {
      for (Map.Entry<String, byte[]> file : files) {
        TarArchiveEntry sized = new TarArchiveEntry(file.getKey());
        sized.setSize(file.getValue().length);
        out.putArchiveEntry(format.equals("tar") ? sized : new ZipArchiveEntry(file.getKey()));
        out.write(file.getValue());
        out.closeArchiveEntry();
      }
    }
    return packed.toByteArray();
  }
}
