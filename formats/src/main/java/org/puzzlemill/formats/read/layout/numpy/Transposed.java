package org.puzzlemill.formats.read.layout.numpy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.List;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.scratch.Scratch;

/**
 * The elements of an array in Fortran's order, in C's. There the first axis runs fastest, so each
 * row is spread over the whole array: it is copied to disk, and gathered a block of rows at a time.
 */
final class Transposed extends InputStream {
  private static final long MAX_BYTES = 2L << 30;
  private static final int BLOCK_BYTES = 256 << 10;

  private final FileChannel copy;
  private final List<Long> inner;
  private final long rows;
  private final int cells;
  private final int width;
  private final ByteBuffer block;
  private long nextRow;

  /** The array has two axes or more, and its rows are within the limit of a record. */
  Transposed(Header header) throws IOException {
    rows = header.shape().get(0);
    inner = header.shape().subList(1, header.shape().size());
    cells = Math.toIntExact(Header.count(inner));
    width = header.type().bytes();
    if (rows > MAX_BYTES / cells / width) {
      throw new BadInputException(
          "an array in Fortran order is over the limit of 2 GB; save numpy.ascontiguousarray of it");
    }
    block = ByteBuffer.allocate(Math.max(BLOCK_BYTES, cells * width)).limit(0);
    copy = Scratch.open();
  }

  /** Takes all of the array's elements. */
  void fill(InputStream in) throws IOException {
    for (long left = rows * cells * width; left > 0; ) {
      int count = in.readNBytes(block.array(), 0, (int) Math.min(left, block.capacity()));
      if (count == 0) {
        throw Array.endsEarly();
      }
      for (ByteBuffer part = ByteBuffer.wrap(block.array(), 0, count); part.hasRemaining(); ) {
        left -= copy.write(part);
      }
    }
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] target, int start, int length) throws IOException {
    if (!block.hasRemaining()) {
      if (nextRow == rows) {
        return -1;
      }
      gather((int) Math.min(rows - nextRow, block.capacity() / cells / width));
    }
    int count = Math.min(length, block.remaining());
    block.get(target, start, count);
    return count;
  }

  @Override
  public void close() throws IOException {
    copy.close();
  }

  private void gather(int count) throws IOException {
    ByteBuffer strip = ByteBuffer.allocate(count * width);
    for (int cell = 0; cell < cells; cell++) {
      long position = (stored(cell) * rows + nextRow) * width;
      for (strip.clear(); strip.hasRemaining(); ) {
        if (copy.read(strip, position + strip.position()) < 0) {
          throw new IOException("a temporary file has shrunk");
        }
      }
      for (int row = 0; row < count; row++) {
        System.arraycopy(
            strip.array(), row * width, block.array(), (row * cells + cell) * width, width);
      }
    }
    nextRow += count;
    block.position(0).limit(count * cells * width);
  }

  /** Where a row's cell comes in Fortran's order: its indices count the other way round. */
  private long stored(int cell) {
    long rest = cell;
    long place = 0;
    for (int axis = inner.size() - 1; axis >= 0; axis--) {
      long length = inner.get(axis);
      place = place * length + rest % length;
      rest /= length;
    }
    return place;
  }
}
