package org.puzzlemill.solver.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what {@link Packer} wrote. Damaged bytes end in an unchecked exception. */
public final class Unpacker {

  private final byte[] bytes;
  private int position;

  public Unpacker(byte[] bytes, int start) {
    this.bytes = bytes;
    this.position = start;
  }

  public long getNumber() {
    long number = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = bytes[position++];
      number |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return number;
      }
    }
  }

  /** Whether the next number is this one, which is below 128. It is not yet read. */
  public boolean isNext(int number) {
    return bytes[position] == number;
  }

  public int getInt() {
    return Math.toIntExact(getNumber());
  }

  /** Reads the number of items that follow, refusing more than the remaining bytes could hold. */
  public int getCount() {
    return fitting(getInt(), 1);
  }

  public @Nullable Long getOptional() {
    long number = getNumber();
    return number == 0 ? null : number - 1;
  }

  public <E> @Nullable E getOptionalEnum(List<E> constants) {
    int number = getInt();
    return number == 0 ? null : constants.get(number - 1);
  }

  public <E extends Enum<E>> E getEnum(List<E> constants) {
    return constants.get(getInt() - 1);
  }

  public String getText() {
    int length = getCount();
    position += length;
    return length == 0 ? "" : new String(bytes, position - length, length, UTF_8);
  }

  public byte[] getBytes() {
    int length = getCount();
    position += length;
    return Arrays.copyOfRange(bytes, position - length, position);
  }

  /** Passes over a text, or what {@link #getBytes} would read. */
  public void skipBytes() {
    int length = getCount();
    position += length;
  }

  public byte[] getSmallValues() {
    int header = getInt();
    byte[] values = new byte[fitting(header / 2, 2)];
    int halved = header % 2 == 1 ? values.length & ~15 : 0;
    for (int i = 0; i < halved; i++) {
      values[i] = (byte) ((bytes[position + i / 16 * 8 + i % 8] >> ((i & 8) >> 1)) & 15);
    }
    position += halved / 2;
    for (int i = halved; i < values.length; i++) {
      values[i] = bytes[position++];
    }
    return values;
  }

  private int fitting(int count, int perByte) {
    if (count < 0 || count / perByte > bytes.length - position) {
      throw new IllegalArgumentException("a length runs past the end of the data");
    }
    return count;
  }
}
