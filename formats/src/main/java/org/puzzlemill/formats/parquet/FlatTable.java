package org.puzzlemill.formats.parquet;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A table in the FlatBuffers format, whose fields are known by number. Unlike Arrow's generated
 * classes, it can change a field in place. Bad bytes cause an unchecked exception.
 *
 * <pre>
 *   table    | distance back to its vtable: 4 bytes | fields |
 *   vtable   | its size: 2 bytes | the table's size: 2 bytes | each field's offset, or 0: 2 bytes |
 *   vector   | length: 4 bytes | elements |
 * </pre>
 *
 * <p>A field or element that is a table, a vector or a string holds the distance to it in 4 bytes.
 */
record FlatTable(ByteBuffer bytes, int start) {
  /** The table that the four bytes at a position lead to. */
  static FlatTable root(byte[] bytes, int position) {
    ByteBuffer buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    return new FlatTable(buffer, position + buffer.getInt(position));
  }

  /** A boolean or an enum of one byte; 0 if it is absent. */
  int getByte(int field) {
    return position(field).map(bytes::get).orElse((byte) 0);
  }

  /** 0 if it is absent. */
  int getInt(int field) {
    return position(field).map(bytes::getInt).orElse(0);
  }

  /** Changes a field that is present. */
  void setInt(int field, int value) {
    bytes.putInt(position(field).orElseThrow(), value);
  }

  Optional<FlatTable> table(int field) {
    return position(field).map(this::tableAt);
  }

  /** The first tables of a vector. */
  List<FlatTable> tables(int field, int limit) {
    return position(field).map(this::follow).stream()
        .flatMap(
            vector ->
                IntStream.range(0, Math.min(bytes.getInt(vector), limit))
                    .mapToObj(index -> tableAt(vector + Integer.BYTES * (index + 1))))
        .toList();
  }

  /** A view of a string's bytes. */
  ByteBuffer string(int field) {
    return position(field)
        .map(this::follow)
        .map(string -> bytes.slice(string + Integer.BYTES, bytes.getInt(string)))
        .orElse(ByteBuffer.allocate(0));
  }

  private Optional<Integer> position(int field) {
    int vtable = start - bytes.getInt(start);
    int entry = Short.BYTES * (2 + field);
    int offset = entry < bytes.getChar(vtable) ? bytes.getChar(vtable + entry) : 0;
    return offset == 0 ? Optional.empty() : Optional.of(start + offset);
  }

  private FlatTable tableAt(int position) {
    return new FlatTable(bytes, follow(position));
  }

  private int follow(int position) {
    return position + bytes.getInt(position);
  }
}
