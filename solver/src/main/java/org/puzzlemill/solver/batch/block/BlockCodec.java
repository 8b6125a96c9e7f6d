package org.puzzlemill.solver.batch.block;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Unpacker;

/**
 * A block's bytes, which serve in messages and in the store alike. A column without a value is left
 * out. The class of each type of column draws its body.
 *
 * <pre>
 *   | rows | columns | for each column: name | type | length | body |
 * </pre>
 *
 * @param masked a column of boards that may be masks, and is therefore written last
 * @param base the column that they are masks over
 */
public record BlockCodec(Field<Boards> masked, Field<Boards> base) {
  public static final int MAX_ROWS = 1 << 20;

  /** A column may take no bytes, so the length of a message does not bound what it unpacks to. */
  private static final long MAX_CELLS = 1 << 23;

  public byte[] pack(Block block) {
    int rows = block.size();
    Boards last = block.get(masked);
    Boards under = block.get(base);
    Map<String, Column> columns = new TreeMap<>(block.storedColumns());
    columns.remove(masked.name());
    columns.values().removeIf(column -> column.isBlank(rows));
    Packer out = new Packer(64 * rows).putNumber(rows).putNumber(columns.size() + 1);
    columns.forEach((name, column) -> frame(out, name, column, body -> column.pack(body, rows)));
    frame(out, masked.name(), last, body -> last.pack(body, rows, under));
    return out.toBytes();
  }

  private static void frame(Packer out, String name, Column column, Consumer<Packer> content) {
    Packer body = new Packer(64);
    content.accept(body);
    out.putText(name).putText(Labels.of(column.type())).putBytes(body.toBytes());
  }

  /** Fills an empty block. Bytes that are not a block of so many rows end in an exception. */
  public Block unpack(byte[] bytes, int rows, Block block) {
    Unpacker in = new Unpacker(bytes, 0);
    int columns = header(in, rows);
    block.addRows(rows);
    Set<String> names = new HashSet<>();
    for (int i = 0; i < columns; i++) {
      String name = in.getText();
      Column column = block.column(name, Labels.parse(Type.class, in.getText()));
      Unpacker body = new Unpacker(in.getBytes(), 0);
      if (!names.add(name)) {
        throw new IllegalArgumentException("the column " + name + " stands twice");
      }
      if (name.equals(masked.name())) {
        block.get(masked).unpack(body, rows, block.get(base));
      } else {
        column.unpack(body, rows);
      }
    }
    return block;
  }

  /** Checks, without unpacking a row, that the bytes hold all the columns of so many rows. */
  public void checkFrames(byte[] bytes, int rows) {
    Unpacker in = new Unpacker(bytes, 0);
    for (int columns = header(in, rows); columns > 0; columns--) {
      in.skipBytes();
      Labels.parse(Type.class, in.getText());
      in.skipBytes();
    }
  }

  /** Returns the number of columns. */
  private static int header(Unpacker in, int rows) {
    if (in.getNumber() != rows) {
      throw new IllegalArgumentException("the block does not have " + rows + " rows");
    }
    int columns = in.getCount();
    if (rows > MAX_ROWS || (long) rows * columns > MAX_CELLS) {
      throw new IllegalArgumentException("the block is too large");
    }
    return columns;
  }
}
