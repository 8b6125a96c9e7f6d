package org.puzzlemill.formats.read.stretch;

import java.io.IOException;
import java.util.Optional;
import org.apache.commons.io.function.IOBiFunction;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.batching.RecordSink;

/** The rest of a file, as its main reader offers it to {@link Helpers}. */
interface Pieces<P> {
  /** A {@link Replica} with its layout. It belongs to one thread at a time. */
  record Helper<P>(Replica replica, IOBiFunction<P, RecordSink, Extent> read) {}

  /** Cuts off the next piece; null at the end. */
  @Nullable P cut() throws IOException;

  /** Whether a piece starts and ends where a stretch can. */
  boolean standsAlone(P piece);

  /** For any thread. Empty if the file turns out to be none that can be read in stretches. */
  Optional<Helper<P>> newHelper() throws IOException;

  /**
   * Has the main reader read the next piece, and any further ones that its last record runs into.
   */
  void readHere(IOSupplier<@Nullable P> next) throws IOException;

  /** Has the main reader pass over a piece. Returns what must be added to its records' lines. */
  long passOver(P piece, long lines);
}
