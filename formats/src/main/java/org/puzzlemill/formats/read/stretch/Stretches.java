package org.puzzlemill.formats.read.stretch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import org.puzzlemill.formats.read.container.Archives;
import org.puzzlemill.formats.read.layout.Lines;
import org.puzzlemill.formats.read.layout.parquet.ParquetLayout;
import org.puzzlemill.formats.read.roles.Choices;
import org.puzzlemill.solver.batch.batching.RecordSink;
import org.puzzlemill.solver.core.BadInputException;

/**
 * Cuts a file into stretches for readers that share nothing, and reads one. What they read is the
 * file's records only where no two neighbours' {@link Ends} join; such ones must be read again as
 * one.
 */
public record Stretches(RangedFile file, Choices choices) {
  private static final int FIRST_HEAD_BYTES = 2 * TextReplica.LEAST_HEAD_BYTES;
  private static final int MOST_HEAD_BYTES = 4 << 20;

  /** Enough to hold the end of nearly any line. */
  private static final int PROBE_BYTES = 1 << 14;

  /**
   * Dictionaries can pack a row into a few bits, so its reading counts as so many bytes at least.
   */
  private static final int BYTES_OF_A_ROW = 80;

  /** Stretches of about so many bytes; none if the file must be read whole. */
  public List<Stretch> cut(long bytes) throws IOException {
    byte[] start = file.bytes(0, FIRST_HEAD_BYTES);
    if (Archives.isPacked(start)) {
      return List.of();
    }
    List<Stretch> all = ParquetLayout.recognises(start) ? cutRows(bytes) : cutLines(start, bytes);
    return all.size() > 1 ? all : List.of();
  }

  private List<Stretch> cutLines(byte[] start, long bytes) throws IOException {
    byte[] text = start;
    byte[] head = Arrays.copyOf(text, TextPieces.wholeLines(text, text.length));
    while (TextReplica.of(file.name(), choices, head).isEmpty()) {
      if (text.length >= Math.min(MOST_HEAD_BYTES, file.size())) {
        return List.of();
      }
      text = file.bytes(0, 4 * text.length);
      head = Arrays.copyOf(text, TextPieces.wholeLines(text, text.length));
    }
    long count = (file.size() - 1) / Math.max(bytes, 2L * head.length) + 1;
    long step = file.size() / count;
    List<Stretch> all = new ArrayList<>();
    for (long i = 0; i < count; i++) {
      boolean isLast = i == count - 1;
      all.add(
          new Stretch.OfLines(
              head.length, i * step, isLast ? file.size() : (i + 1) * step, isLast));
    }
    return all;
  }

  private List<Stretch> cutRows(long bytes) throws IOException {
    CachedChannel channel = new CachedChannel(file);
    List<ParquetLayout.Group> groups;
    try {
      boolean isSettled = ParquetReplica.of(file.name(), choices, channel).isPresent();
      groups = isSettled ? groups(channel, 0, Long.MAX_VALUE) : List.of();
    } catch (BadInputException e) {
      // Reading it whole gives the row that says so.
      return List.of();
    }
    List<Stretch> all = new ArrayList<>();
    long from = 0;
    long size = 0;
    for (int i = 0; i < groups.size(); i++) {
      ParquetLayout.Group group = groups.get(i);
      long to = group.rowsBefore() + group.rows();
      size += Math.max(group.bytes(), BYTES_OF_A_ROW * group.rows());
      boolean isLast = i == groups.size() - 1;
      if (isLast || (size >= bytes && to >= ParquetReplica.ROWS_OF_HEAD)) {
        all.add(new Stretch.OfRows(from, to, isLast));
        from = to;
        size = 0;
      }
    }
    return all;
  }

  private List<ParquetLayout.Group> groups(SeekableByteChannel channel, long from, long to)
      throws IOException {
    ParquetLayout layout = ParquetLayout.open(channel, new Replica(file.name(), choices).roles());
    List<ParquetLayout.Group> groups = new ArrayList<>();
    for (var group = layout.nextGroup();
        group != null && group.rowsBefore() < to;
        group = layout.nextGroup()) {
      if (group.rowsBefore() >= from) {
        groups.add(group);
      }
    }
    return groups;
  }

  /**
   * Reads one of the stretches.
   *
   * @param linesBefore those of the earlier stretches; if they are not known, the records' lines
   *     are junk
   */
  public Extent read(Stretch stretch, OptionalLong linesBefore, RecordSink sink)
      throws IOException {
    try {
      return stretch instanceof Stretch.OfLines lines
          ? readLines(lines, linesBefore, sink)
          : readRows(stretch, sink);
    } catch (BadInputException e) {
      String cause = String.valueOf(e.getMessage());
      boolean knowsLines = linesBefore.isPresent() || stretch.from() == 0;
      String place = "a line after byte " + stretch.from();
      throw new BadInputException(
          file.name() + ": " + (knowsLines ? cause : cause.replaceFirst("^line \\d+", place)));
    }
  }

  private Extent readLines(Stretch.OfLines stretch, OptionalLong linesBefore, RecordSink sink)
      throws IOException {
    TextReplica text =
        TextReplica.of(file.name(), choices, file.bytes(0, stretch.head()))
            .orElseThrow(Stretches::readOtherwise);
    try (InputStream bytes = file.open(lineStart(stretch.from()), lineStart(stretch.to()))) {
      return stretch.from() == 0
          ? text.readFirst(bytes, sink, stretch.isLast())
          : text.read(
              new Lines(bytes, null),
              linesBefore.orElse(text.linesOfHead()),
              sink,
              stretch.isLast());
    }
  }

  /** The first position from this one on at which a line starts, or the file ends. */
  private long lineStart(long from) throws IOException {
    if (from == 0) {
      return 0;
    }
    for (long at = from - 1, size = PROBE_BYTES;
        at < file.size();
        at += size, size = Math.min(4 * size, MOST_HEAD_BYTES)) {
      int end = new String(file.bytes(at, (int) size), ISO_8859_1).indexOf('\n');
      if (end >= 0) {
        return at + end + 1;
      }
    }
    return file.size();
  }

  private Extent readRows(Stretch stretch, RecordSink sink) throws IOException {
    CachedChannel channel = new CachedChannel(file);
    ParquetReplica parquet =
        ParquetReplica.of(file.name(), choices, channel).orElseThrow(Stretches::readOtherwise);
    return stretch.from() == 0
        ? parquet.readFirst(stretch.to(), sink, stretch.isLast())
        : parquet.read(groups(channel, stretch.from(), stretch.to()), sink, stretch.isLast());
  }

  private static BadInputException readOtherwise() {
    return new BadInputException(
        "its start reads otherwise than when it was cut; give all services the same plugins");
  }
}
