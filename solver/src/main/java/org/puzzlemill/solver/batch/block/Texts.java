package org.puzzlemill.solver.batch.block;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.function.Consumer;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Unpacker;

/**
 * Some bytes for each row, which for a text are its UTF-8.
 *
 * <pre>
 *   | the lengths, as numbers | all bytes, in the order of the rows |
 * </pre>
 */
public final class Texts extends Column {
  private final Numbers starts = new Numbers();
  private final Numbers lengths = new Numbers();
  private final ByteList heap = new ByteList();

  Texts() {}

  /** Where {@link #start} points into. It is good until the next change. */
  public byte[] array() {
    return heap.array();
  }

  public int start(int row) {
    return isEmpty(row) ? 0 : (int) starts.get(row);
  }

  public int length(int row) {
    return (int) Math.max(lengths.get(row), 0);
  }

  public String get(int row) {
    return new String(array(), start(row), length(row), UTF_8);
  }

  public byte[] bytes(int row) {
    return Arrays.copyOfRange(array(), start(row), start(row) + length(row));
  }

  /** Reads what {@link #setPacked} wrote. */
  public Unpacker unpacker(int row) {
    return new Unpacker(bytes(row), 0);
  }

  /** Returns the number of bytes that the content takes. */
  public int setPacked(int row, Consumer<Packer> content) {
    Packer out = new Packer(64);
    content.accept(out);
    set(row, out.toBytes());
    return out.size();
  }

  public void set(int row, String text) {
    set(row, text.getBytes(UTF_8));
  }

  public void set(int row, byte[] bytes) {
    set(row, bytes, 0, bytes.length);
  }

  /** No bytes leave the row as it is. */
  public void set(int row, byte[] bytes, int start, int length) {
    if (length > 0) {
      starts.set(row, heap.size());
      lengths.set(row, length);
      heap.add(bytes, start, length);
    }
  }

  @Override
  Type type() {
    return Type.TEXT;
  }

  @Override
  public boolean isEmpty(int row) {
    return lengths.isEmpty(row);
  }

  @Override
  int capacity() {
    return lengths.capacity();
  }

  @Override
  public void clear() {
    lengths.clear();
    heap.clear();
  }

  @Override
  void copy(Column source, int from, int to) {
    Texts texts = (Texts) source;
    set(to, texts.array(), texts.start(from), texts.length(from));
  }

  @Override
  void pack(Packer out, int rows) {
    lengths.pack(out, rows);
    ByteList inOrder = new ByteList();
    inOrder.reserve(heap.size());
    for (int row = 0; row < Math.min(rows, capacity()); row++) {
      inOrder.add(array(), start(row), length(row));
    }
    out.putBytes(inOrder.toBytes());
  }

  @Override
  void unpack(Unpacker in, int rows) {
    lengths.unpack(in, rows);
    heap.add(in.getBytes());
    long start = 0;
    for (int row = 0; row < Math.min(rows, capacity()); row++) {
      if (!isEmpty(row)) {
        if (lengths.get(row) <= 0 || lengths.get(row) > heap.size() - start) {
          throw new IllegalArgumentException("a text runs past the end of its column");
        }
        starts.set(row, start);
        start += lengths.get(row);
      }
    }
  }
}
