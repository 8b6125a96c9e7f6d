package org.puzzlemill.protocol.message;

import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.core.Unpacker;

/** A run's statistics as the store keeps them: in an envelope, like a message. */
public final class StoredTally {
  /** Format 1 has no envelope, and starts with its number of facets. No version may have it. */
  private static final int FORMAT_ONE = 14;

  private StoredTally() {}

  public static byte[] encode(Tally tally) {
    return Envelope.seal(Envelope.VERSION, 4096, tally::pack);
  }

  /** Null stands for a run without results. */
  public static Tally decode(byte @Nullable [] blob) {
    if (blob == null) {
      return new Tally();
    }
    return blob.length > 0 && blob[0] == FORMAT_ONE
        ? Envelope.decoding(() -> Tally.unpack(new Unpacker(blob, 0)))
        : Envelope.open(blob, (version, in) -> Tally.unpack(in));
  }
}
