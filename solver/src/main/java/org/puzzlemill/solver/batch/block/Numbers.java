package org.puzzlemill.solver.batch.block;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Unpacker;

/**
 * Whole numbers, or decimals by their bits. Packed, a value takes as many bits as the column's
 * range needs, so a constant column takes none, and neither does one that counts up.
 *
 * <pre>
 *   | present | a bit a row, unless all or none are | slope | base | width | width bits a value |
 *
 *   value = base + slope * row + bits
 * </pre>
 */
public final class Numbers extends Column {
  /** What an empty row holds. */
  public static final long NONE = Long.MIN_VALUE;

  private final Type type;
  private long[] values = {};

  Numbers(Type type) {
    this.type = type;
  }

  Numbers() {
    this(Type.WHOLE);
  }

  public long get(int row) {
    return row < values.length ? values[row] : NONE;
  }

  public void set(int row, long value) {
    if (row >= values.length) {
      grow(row);
    }
    values[row] = value;
  }

  /** Gives some rows values that start with one, and rise by a step. */
  public void fill(int first, int count, long value, int step) {
    if (first + count > values.length) {
      grow(first + count - 1);
    }
    for (int place = 0; place < count; place++) {
      values[first + place] = value + (long) step * place;
    }
  }

  private void grow(int row) {
    int old = values.length;
    values = Arrays.copyOf(values, roomFor(row));
    Arrays.fill(values, old, values.length, NONE);
  }

  /** Adding zero turns a negative zero, whose bits are {@link #NONE}, into a positive one. */
  public void set(int row, @Nullable Number value) {
    if (value != null) {
      set(
          row,
          type == Type.WHOLE
              ? value.longValue()
              : Double.doubleToLongBits(value.doubleValue() + 0.0));
    }
  }

  /** The value of a row that has one, whichever the type. */
  public double decimal(int row) {
    return type == Type.WHOLE ? (double) get(row) : Double.longBitsToDouble(get(row));
  }

  /** A Long or a Double, as the type says. */
  public @Nullable Number boxed(int row) {
    if (isEmpty(row)) {
      return null;
    }
    return type == Type.WHOLE ? (Number) get(row) : (Number) decimal(row);
  }

  /** Whether the first rows are all the same, be it empty. */
  public boolean isConstant(int rows) {
    long first = get(0);
    for (int row = 1; row < Math.min(rows, values.length + 1); row++) {
      if (get(row) != first) {
        return false;
      }
    }
    return true;
  }

  @Override
  Type type() {
    return type;
  }

  @Override
  public boolean isEmpty(int row) {
    return get(row) == NONE;
  }

  @Override
  int capacity() {
    return values.length;
  }

  @Override
  public void clear() {
    Arrays.fill(values, NONE);
  }

  @Override
  void copy(Column source, int from, int to) {
    set(to, ((Numbers) source).get(from));
  }

  @Override
  void pack(Packer out, int rows) {
    if (isConstant(rows)) {
      out.putNumber(isEmpty(0) ? 0 : rows).putNumber(0).putNumber(isEmpty(0) ? 0 : get(0));
      out.putNumber(0).putNumber(0);
      return;
    }
    Span level = span(rows, 0);
    Span rising = level.width() > 8 ? span(rows, 1) : level;
    Span span = rising.width() < level.width() ? rising : level;
    out.putNumber(span.present());
    if (span.present() < rows) {
      out.putBytes(presence(rows).toBytes());
    }
    out.putNumber(span.slope()).putNumber(span.least()).putNumber(span.width());
    out.putBytes(bits(rows, span).toBytes());
  }

  /** The range of the values, after taking off so much for each row. */
  private record Span(int present, int slope, long least, long greatest) {
    int width() {
      return 64 - Long.numberOfLeadingZeros(greatest - least);
    }
  }

  private Span span(int rows, int slope) {
    int present = 0;
    long least = Long.MAX_VALUE;
    long greatest = Long.MIN_VALUE;
    for (int row = 0; row < Math.min(rows, values.length); row++) {
      if (values[row] != NONE) {
        long value = values[row] - (long) slope * row;
        present++;
        least = Math.min(least, value);
        greatest = Math.max(greatest, value);
      }
    }
    return new Span(present, slope, least, greatest);
  }

  private Bits presence(int rows) {
    Bits bits = new Bits(rows, 1);
    for (int row = 0; row < rows; row++) {
      bits.put(isEmpty(row) ? 0 : 1);
    }
    return bits;
  }

  private Bits bits(int rows, Span span) {
    Bits bits = new Bits(span.present(), span.width());
    for (int row = 0; row < Math.min(rows, values.length) && span.width() > 0; row++) {
      if (values[row] != NONE) {
        bits.put(values[row] - (long) span.slope() * row - span.least());
      }
    }
    return bits;
  }

  @Override
  void unpack(Unpacker in, int rows) {
    int present = in.getInt();
    Bits presence = present == 0 || present == rows ? null : new Bits(rows, 1).fill(in.getBytes());
    long slope = in.getNumber();
    long base = in.getNumber();
    int width = in.getInt();
    if (present < 0 || present > rows || width < 0 || width > 64) {
      throw new IllegalArgumentException("a column of numbers does not fit its block");
    }
    Bits bits = new Bits(present, width).fill(in.getBytes());
    for (int row = 0; row < rows && present > 0; row++) {
      if (presence == null || presence.take() == 1) {
        set(row, base + slope * row + bits.take());
      }
    }
  }
}
