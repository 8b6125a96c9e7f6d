package org.puzzlemill.formats.write.parquet;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Util;
import org.apache.parquet.io.api.Binary;
import org.puzzlemill.formats.parquet.Entries;
import org.puzzlemill.formats.parquet.ParquetHead;
import org.puzzlemill.formats.parquet.ParquetSchema.Leaf;
import org.puzzlemill.solver.batch.scratch.NativeLibraries;

/** Writes a file front to back, holding one row group at a time. For one thread at a time. */
final class ParquetFile implements Entries {
  private static final byte[] MAGIC = "PAR1".getBytes(US_ASCII);

  /** These count the entries of all columns, as they are before encoding. */
  private static final int PAGE_BYTES = 2 << 20;

  private static final int GROUP_BYTES = 32 << 20;

  /** What an entry of a dictionary takes in memory, beside its bytes. */
  private static final int CATEGORY_BYTES = 100;

  private final OutputStream out;
  private final ParquetHead head;

  /** By column, summed over the row groups. */
  private final long[] addedCategories;

  private final List<RowGroup> groups = new ArrayList<>();
  private ChunkWriter[] chunks;
  private long position = MAGIC.length;
  private long pageBytes;
  private long groupBytes;
  private long groupRows;
  private boolean isFinished;

  ParquetFile(OutputStream out, ParquetHead head) {
    NativeLibraries.prepareFolder();
    this.out = out;
    this.head = head;
    addedCategories = new long[head.schema().leaves().size()];
    chunks = newChunks(head);
  }

  private static ChunkWriter[] newChunks(ParquetHead head) {
    return head.schema().leaves().stream()
        .map(leaf -> new ChunkWriter(head, leaf))
        .toArray(ChunkWriter[]::new);
  }

  @Override
  public void addAbsent(Leaf leaf, int repetition, int definition) {
    chunks[leaf.index()].addLevels(repetition, definition);
    pageBytes++;
  }

  @Override
  public void addNumber(Leaf leaf, int repetition, long bits) {
    chunks[leaf.index()].addNumber(repetition, bits);
    pageBytes += Long.BYTES;
  }

  @Override
  public void addBytes(Leaf leaf, int repetition, Binary bytes) {
    chunks[leaf.index()].addBytes(repetition, bytes);
    pageBytes += Integer.BYTES + bytes.length();
  }

  /** Follows once every column has its entries for so many more rows. */
  void endRows(int count) throws IOException {
    groupRows += count;
    if (pageBytes >= PAGE_BYTES) {
      endPages();
      long categories = Arrays.stream(chunks).mapToLong(ChunkWriter::addedCategories).sum();
      if (groupBytes + categories * CATEGORY_BYTES >= GROUP_BYTES) {
        endGroup();
      }
    }
  }

  /** Writes what is left and the footer, once, and flushes the stream. */
  void finish() throws IOException {
    if (isFinished) {
      return;
    }
    isFinished = true;
    if (pageBytes > 0) {
      endPages();
    }
    if (groupRows > 0) {
      endGroup();
    }
    startIfNew();
    ByteArrayOutputStream end = new ByteArrayOutputStream();
    FileMetaData footer =
        head.footer(groups, leaf -> head.categories(leaf).size() + addedCategories[leaf.index()]);
    Util.writeFileMetaData(footer.setCreated_by("puzzlemill"), end);
    BytesUtils.writeIntLittleEndian(end, end.size());
    end.write(MAGIC);
    end.writeTo(out);
    out.flush();
  }

  private void endPages() throws IOException {
    for (ChunkWriter chunk : chunks) {
      chunk.endPage();
    }
    groupBytes += pageBytes;
    pageBytes = 0;
  }

  private void endGroup() throws IOException {
    startIfNew();
    List<ColumnChunk> columns = new ArrayList<>();
    long plainBytes = 0;
    for (int i = 0; i < chunks.length; i++) {
      addedCategories[i] += chunks[i].addedCategories();
      ColumnChunk column = chunks[i].writeTo(out, position);
      position += column.getMeta_data().getTotal_compressed_size();
      plainBytes += column.getMeta_data().getTotal_uncompressed_size();
      columns.add(column);
    }
    groups.add(new RowGroup(columns, plainBytes, groupRows));
    chunks = newChunks(head);
    groupBytes = 0;
    groupRows = 0;
  }

  private void startIfNew() throws IOException {
    if (groups.isEmpty()) {
      out.write(MAGIC);
    }
  }
}
