package org.puzzlemill.formats.parquet;

import org.apache.parquet.io.api.Binary;
import org.puzzlemill.formats.parquet.ParquetSchema.Leaf;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Unpacker;

/**
 * One row's entries as bytes, so that it can be written again without loss. Stores keep these.
 *
 * <pre>
 * row    | entry | ... | 0 |
 * entry  | column, from 1 | repetition * (the column's definition + 1) + definition | value, if any |
 * </pre>
 */
public final class PackedRow implements Entries {
  private final Packer out = new Packer(256);

  @Override
  public void addAbsent(Leaf leaf, int repetition, int definition) {
    start(leaf, repetition, definition);
  }

  @Override
  public void addNumber(Leaf leaf, int repetition, long bits) {
    start(leaf, repetition, leaf.definition());
    out.putNumber(bits);
  }

  @Override
  public void addBytes(Leaf leaf, int repetition, Binary bytes) {
    start(leaf, repetition, leaf.definition());
    out.putBytes(bytes.getBytes());
  }

  private void start(Leaf leaf, int repetition, int definition) {
    out.putNumber(leaf.index() + 1L).putNumber(repetition * (leaf.definition() + 1L) + definition);
  }

  public byte[] finish() {
    return out.putNumber(0).toBytes();
  }

  /** Gives the entries of a finished row, in the order in which they came. */
  public static void replay(byte[] row, ParquetSchema schema, Entries entries) {
    Unpacker in = new Unpacker(row, 0);
    for (int column = in.getInt(); column != 0; column = in.getInt()) {
      Leaf leaf = schema.leaves().get(column - 1);
      int levels = in.getInt();
      int repetition = levels / (leaf.definition() + 1);
      int definition = levels % (leaf.definition() + 1);
      if (definition < leaf.definition()) {
        entries.addAbsent(leaf, repetition, definition);
      } else if (leaf.holdsBytes()) {
        entries.addBytes(leaf, repetition, Binary.fromConstantByteArray(in.getBytes()));
      } else {
        entries.addNumber(leaf, repetition, in.getNumber());
      }
    }
  }
}
