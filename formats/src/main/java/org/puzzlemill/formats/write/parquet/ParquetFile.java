package org.puzzlemill.formats.write.parquet;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Util;
import org.puzzlemill.formats.parquet.ParquetHead;
import org.puzzlemill.formats.parquet.ParquetSchema.Leaf;
import org.puzzlemill.solver.batch.scratch.NativeLibraries;

/** Writes a file front to back, holding one row group at a time. For one thread at a time. */
final class ParquetFile<C extends Chunk> {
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
  private final Function<Leaf, C> newChunk;
  private List<C> chunks;
  private long position = MAGIC.length;
  private long pageBytes;
  private long groupBytes;
  private long groupRows;
  private boolean isFinished;

  ParquetFile(OutputStream out, ParquetHead head, Function<Leaf, C> newChunk) {
    NativeLibraries.prepareFolder();
    this.newChunk = newChunk;
    this.out = out;
    this.head = head;
    addedCategories = new long[head.schema().leaves().size()];
    chunks = head.schema().leaves().stream().map(newChunk).toList();
  }

  /** It is good until rows are ended. */
  C chunk(Leaf leaf) {
    return chunks.get(leaf.index());
  }

  /** Follows once every column has its entries for so many more rows, which take so many bytes. */
  void endRows(int count, long bytes) throws IOException {
    pageBytes += bytes;
    groupRows += count;
    if (pageBytes >= PAGE_BYTES) {
      endPages();
      long categories = chunks.stream().mapToLong(Chunk::addedCategories).sum();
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
    for (Chunk chunk : chunks) {
      chunk.endPage();
    }
    groupBytes += pageBytes;
    pageBytes = 0;
  }

  private void endGroup() throws IOException {
    startIfNew();
    List<ColumnChunk> columns = new ArrayList<>();
    long plainBytes = 0;
    for (int i = 0; i < chunks.size(); i++) {
      addedCategories[i] += chunks.get(i).addedCategories();
      ColumnChunk column = chunks.get(i).writeTo(out, position);
      position += column.getMeta_data().getTotal_compressed_size();
      plainBytes += column.getMeta_data().getTotal_uncompressed_size();
      columns.add(column);
    }
    groups.add(new RowGroup(columns, plainBytes, groupRows));
    chunks = head.schema().leaves().stream().map(newChunk).toList();
    groupBytes = 0;
    groupRows = 0;
  }

  private void startIfNew() throws IOException {
    if (groups.isEmpty()) {
      out.write(MAGIC);
    }
  }
}
