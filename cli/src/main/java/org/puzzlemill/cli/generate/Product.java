package org.puzzlemill.cli.generate;

import java.util.HexFormat;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.UUID;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;

/**
 * A generated puzzle, with what is known of it.
 *
 * @param key that of its canonical form; empty where duplicates are not looked for
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Product(
    Puzzle puzzle, Optional<Solution> solution, byte[] key, OptionalDouble difficulty) {
  /** Its kind and a hash of its canonical form, so that a puzzle has one id in every corpus. */
  String id() {
    UUID hash = UUID.nameUUIDFromBytes(key);
    return puzzle.kind().label()
        + "-"
        + HexFormat.of()
            .toHexDigits(hash.getMostSignificantBits() ^ hash.getLeastSignificantBits());
  }
}
