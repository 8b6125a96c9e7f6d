package org.puzzlemill.formats.read.layout.numpy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.notation.Value.Scalar;

/** One array's elements in C's order, taken from a stream that it reads no further than its end. */
final class Array {
  private static final int MAX_PREVIEW_BYTES = 1 << 20;

  final Header header;
  private InputStream elements;
  private boolean isTransposed;

  Array(InputStream in) throws IOException {
    header = Header.read(in);
    elements = in;
  }

  /** Fills the buffer with the next elements. */
  void read(ByteBuffer target) throws IOException {
    if (header.isFortran() && header.shape().size() > 1 && !isTransposed) {
      elements = new Transposed(header, elements);
      isTransposed = true;
    }
    if (elements.readNBytes(target.array(), target.arrayOffset(), target.capacity())
        < target.capacity()) {
      throw endsEarly();
    }
  }

  /** All elements of a small array, which can still be read afterwards; none of a large one. */
  List<Scalar> preview() throws IOException {
    return preview(Header.count(header.shape()));
  }

  /** The first elements, which can still be read afterwards; none if they are too many. */
  List<Scalar> preview(long count) throws IOException {
    if (count > MAX_PREVIEW_BYTES / header.type().bytes()) {
      return List.of();
    }
    ByteBuffer all = buffer((int) count);
    read(all);
    elements = new SequenceInputStream(new ByteArrayInputStream(all.array()), elements);
    return IntStream.range(0, (int) count).mapToObj(at -> header.type().get(all, at)).toList();
  }

  ByteBuffer buffer(int count) {
    return ByteBuffer.allocate(count * header.type().bytes()).order(header.type().order());
  }

  static BadInputException endsEarly() {
    return Header.damaged("it has fewer elements than its shape says");
  }
}
