package org.puzzlemill.formats.write.parquet;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import org.puzzlemill.formats.parquet.PackedRow;
import org.puzzlemill.formats.parquet.ParquetHead;
import org.puzzlemill.formats.parquet.ParquetSchema;
import org.puzzlemill.solver.batch.corpus.Original;

/**
 * Writes rows that were read from Parquet as they came, under their file's schema. For one thread
 * at a time.
 */
public final class ParquetOriginals implements Closeable {
  private final ParquetSchema schema;
  private final ParquetFile file;

  /** {@code head} is the {@link Original#head} of the rows. */
  public ParquetOriginals(OutputStream out, byte[] head) {
    ParquetHead parsed = ParquetHead.of(head);
    schema = parsed.schema();
    file = new ParquetFile(out, parsed);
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
    PackedRow.replay(row, schema, file);
    file.endRows(1);
  }

  /** Completes the file, and leaves the stream open. */
  @Override
  public void close() throws IOException {
    file.finish();
  }
}
