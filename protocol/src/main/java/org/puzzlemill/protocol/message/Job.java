package org.puzzlemill.protocol.message;

import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.core.Options;

/**
 * A block of records to solve, and the options that say how.
 *
 * @param options all that were sent, whether or not this version knows them
 */
public record Job(Options options, PackedBlock records) {

  public static byte[] encode(Options options, Block block) {
    return PackedBlock.of(block).seal(out -> Envelope.putOptions(out, options.given()));
  }

  public static Job decode(byte @Nullable [] message) {
    return Envelope.open(
        message, (version, in) -> new Job(Envelope.getOptions(in), PackedBlock.read(version, in)));
  }

  /** Puts the records in place of whatever a block holds. */
  public Block unpack(BatchId id, Block block) {
    return records.unpack(id.count(), block.reset(id.firstIndex()), FormatOne::records);
  }
}
