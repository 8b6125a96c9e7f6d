package org.puzzlemill.formats.read.layout.numpy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.List;
import org.apache.commons.io.input.BoundedInputStream;
import org.puzzlemill.formats.read.container.Spool;
import org.puzzlemill.solver.core.BadInputException;

/**
 * The elements of an array in Fortran's order, in C's. There the first axis runs fastest, so each
 * row is spread over the whole array, which is therefore mapped from a temporary file.
 */
final class Transposed extends InputStream {
  private final ByteBuffer stored;
  private final List<Long> shape;
  private final int width;
  private int position;
  private int elementStart;

  /** Takes all of the array's elements. */
  Transposed(Header header, InputStream in) throws IOException {
    shape = header.shape();
    width = header.type().bytes();
    if (Header.count(shape) > Integer.MAX_VALUE / width) {
      throw new BadInputException(
          "an array in Fortran order is over the limit of 2 GB; save numpy.ascontiguousarray of it");
    }
    long size = Header.count(shape) * width;
    try (FileChannel copy =
        Spool.copyOf(BoundedInputStream.builder().setInputStream(in).setMaxCount(size).get())) {
      if (copy.size() < size) {
        throw Array.endsEarly();
      }
      stored = copy.map(FileChannel.MapMode.READ_ONLY, 0, size);
    }
  }

  @Override
  public int read() {
    if (position == stored.capacity()) {
      return -1;
    } else if (position % width == 0) {
      // An element's indices count the other way round.
      int place = 0;
      for (int axis = shape.size() - 1, rest = position / width; axis >= 0; axis--) {
        int length = shape.get(axis).intValue();
        place = place * length + rest % length;
        rest /= length;
      }
      elementStart = place * width;
    }
    return stored.get(elementStart + position++ % width) & 0xFF;
  }

  @Override
  public int read(byte[] target, int start, int length) {
    int count = Math.min(length, stored.capacity() - position);
    for (int i = 0; i < count; i++) {
      target[start + i] = (byte) read();
    }
    return count == 0 && length > 0 ? -1 : count;
  }
}
