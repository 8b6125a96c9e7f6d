package org.puzzlemill.formats.write.parquet;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.parquet.io.api.Binary;
import org.puzzlemill.formats.parquet.Entries;
import org.puzzlemill.formats.parquet.PackedRow;
import org.puzzlemill.formats.parquet.ParquetHead;
import org.puzzlemill.formats.parquet.ParquetSchema;
import org.puzzlemill.formats.parquet.ParquetSchema.Leaf;
import org.puzzlemill.solver.batch.corpus.Original;

/**
 * Writes rows that were read from Parquet as they came, under their file's schema. For one thread
 * at a time.
 */
public final class ParquetOriginals implements Closeable {
  private final ParquetSchema schema;
  private final ParquetFile<ChunkWriter> file;
  private final Counting entries = new Counting();

  /** Passes a row's entries on, and counts their bytes. */
  private final class Counting implements Entries {
    long bytes;

    @Override
    public void addAbsent(Leaf leaf, int repetition, int definition) {
      file.chunk(leaf).addLevels(repetition, definition);
      bytes++;
    }

    @Override
    public void addNumber(Leaf leaf, int repetition, long bits) {
      file.chunk(leaf).addNumber(repetition, bits);
      bytes += Long.BYTES;
    }

    @Override
    public void addBytes(Leaf leaf, int repetition, Binary value) {
      file.chunk(leaf).addBytes(repetition, value);
      bytes += Integer.BYTES + value.length();
    }
  }

  /** {@code head} is the {@link Original#head} of the rows. */
  public ParquetOriginals(OutputStream out, byte[] head) {
    ParquetHead parsed = ParquetHead.of(head);
    schema = parsed.schema();
    file = new ParquetFile<>(out, parsed, leaf -> new ChunkWriter(parsed, leaf));
  }

  /**
   * Whether the rows under another head can go into a file with this one. The heads of a dataset's
   * shards often differ, if only in the number of rows that pandas notes.
   */
  public static boolean haveSameFields(byte[] head, byte[] other) {
    return ParquetHead.of(head).accepts(ParquetHead.of(other));
  }

  /** Adds the {@link Original#bytes} of a row. */
  public void add(byte[] row) throws IOException {
    entries.bytes = 0;
    PackedRow.replay(row, schema, entries);
    file.endRows(1, entries.bytes);
  }

  /** Completes the file, and leaves the stream open. */
  @Override
  public void close() throws IOException {
    file.finish();
  }
}
