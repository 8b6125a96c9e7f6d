package org.puzzlemill.solver.batch.block;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.function.Consumer;

/** Bytes in an array that grows, and is kept when they are cleared. */
public final class ByteList {
  private byte[] bytes = {};
  private int size;

  /** The bytes are its first {@link #size}. It is good until the next change. */
  public byte[] array() {
    return bytes;
  }

  public int size() {
    return size;
  }

  public void clear() {
    size = 0;
  }

  /** The array, with room for so many more bytes. Whoever fills them in calls {@link #advance}. */
  public byte[] reserve(int more) {
    if (more > bytes.length - size) {
      bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, Math.addExact(size, more)));
    }
    return bytes;
  }

  /**
   * Lets some work add many small things. It gets a new list over the same bytes: the collector
   * puts lists that are kept side by side, and two threads that count in one cache line slow each
   * other.
   */
  public void addBy(Consumer<ByteList> work) {
    ByteList own = new ByteList();
    own.bytes = bytes;
    own.size = size;
    work.accept(own);
    bytes = own.bytes;
    size = own.size;
  }

  public void advance(int count) {
    size += count;
  }

  public void add(char ascii) {
    reserve(1)[size++] = (byte) ascii;
  }

  public void add(byte[] more) {
    add(more, 0, more.length);
  }

  public void add(byte[] more, int start, int length) {
    System.arraycopy(more, start, reserve(length), size, length);
    size += length;
  }

  public void add(String text) {
    add(text.getBytes(UTF_8));
  }

  public byte[] toBytes() {
    return Arrays.copyOf(bytes, size);
  }

  @Override
  public String toString() {
    return new String(bytes, 0, size, UTF_8);
  }
}
