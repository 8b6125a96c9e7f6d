package org.puzzlemill.protocol.message;

import java.util.function.Consumer;
import org.puzzlemill.solver.audits.plan.Schema;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Boards;
import org.puzzlemill.solver.batch.classic.Classics;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Unpacker;

/** A block's bytes as a message holds them, in the format of that message's version. */
final class PackedBlock {

  private final int version;
  private final byte[] bytes;

  private PackedBlock(int version, byte[] bytes) {
    this.version = version;
    this.bytes = bytes;
  }

  static PackedBlock of(Block block) {
    return new PackedBlock(Envelope.VERSION, Fields.CODEC.pack(block));
  }

  static PackedBlock read(int version, Unpacker in) {
    return new PackedBlock(version, in.getBytes());
  }

  /** A whole message: some header, and then this block. */
  byte[] seal(Consumer<Packer> header) {
    return Envelope.seal(
        version,
        bytes.length + 4096,
        out -> {
          header.accept(out);
          out.putBytes(bytes);
        });
  }

  /** Refuses a block that is cut off, without unpacking it. */
  PackedBlock checked(int rows) {
    if (version > 1) {
      Fields.CODEC.checkFrames(bytes, rows);
    }
    return this;
  }

  /** Fills an empty block; {@code formatOne} reads the older layout of this sort of message. */
  Block unpack(int rows, Block block, FormatOne.Layout formatOne) {
    return Envelope.decoding(
        () ->
            version == 1
                ? formatOne.unpack(bytes, rows, block)
                : usable(Fields.CODEC.unpack(bytes, rows, block)));
  }

  /** Refuses what is a block, but none that readers of its columns could rely on. */
  private static Block usable(Block block) {
    Schema.ALL.stream().filter(field -> field.derivation() == null).forEach(block::get);
    Boards puzzles = block.get(Fields.PUZZLE);
    for (int row = 0; row < block.size(); row++) {
      int length = puzzles.bytes().length(row);
      if (puzzles.hasGrid(row) && length != 0 && length != Classics.MARK_BYTES) {
        throw new IllegalArgumentException("a puzzle's pencilmarks are cut off");
      }
    }
    return block;
  }
}
