package org.puzzlemill.solver.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Writes the compact binary form that {@link Unpacker} reads. Messages and the store keep it. */
public final class Packer {
  /**
   * Views eight bytes of an array as a long, the first of them lowest. It must not fill an array
   * that has just been made: JDK 17's optimising compiler can drop those stores.
   */
  public static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private byte[] bytes;
  private int size;

  public Packer(int expectedBytes) {
    bytes = new byte[expectedBytes];
  }

  /** Writes seven bits a byte, so that small non-negative numbers are short. */
  public Packer putNumber(long number) {
    reserve(10);
    for (; (number & ~0x7FL) != 0; number >>>= 7) {
      bytes[size++] = (byte) (number | 0x80);
    }
    bytes[size++] = (byte) number;
    return this;
  }

  public Packer putEnum(@Nullable Enum<?> constant) {
    return putNumber(constant == null ? 0 : constant.ordinal() + 1);
  }

  public Packer putText(String text) {
    return text.isEmpty() ? putNumber(0) : putBytes(text.getBytes(UTF_8));
  }

  public Packer putBytes(byte[] values) {
    putNumber(values.length).reserve(values.length);
    System.arraycopy(values, 0, bytes, size, values.length);
    size += values.length;
    return this;
  }

  /**
   * Writes values from 0 to 127. If all are below 16, each sixteen share eight bytes, the first
   * eight in the low halves, and only the remainder takes a byte each.
   */
  public Packer putSmallValues(byte[] values) {
    int all = 0;
    for (byte value : values) {
      all |= value;
    }
    int halved = all < 16 ? values.length & ~15 : 0;
    putNumber(2L * values.length + (halved > 0 ? 1 : 0)).reserve(values.length);
    for (int i = 0; i < halved; i += 16, size += 8) {
      LONGS.set(bytes, size, (long) LONGS.get(values, i) | (long) LONGS.get(values, i + 8) << 4);
    }
    for (int i = halved; i < values.length; i++) {
      bytes[size++] = values[i];
    }
    return this;
  }

  public int size() {
    return size;
  }

  public byte[] toBytes() {
    return Arrays.copyOf(bytes, size);
  }

  private void reserve(int more) {
    if (size + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, size + more));
    }
  }
}
