package org.puzzlemill.solver.engine.limits;

import java.lang.ref.SoftReference;

/**
 * Makes the thread that fills the heap the one that runs out of it, and not some other that cannot
 * start again, such as one that reads a pipe.
 *
 * <p>Once the heap is half full, a reserve is held softly. The JVM frees it before it fails any
 * allocation, so whoever meets the full heap first goes on. The next search to call {@link #keep}
 * takes the reserve back, and fails in that if the heap is still full.
 */
final class Headroom {
  private static final Runtime RUNTIME = Runtime.getRuntime();
  private static final long HEAP_BYTES = RUNTIME.maxMemory();

  /** In pieces, as a collector may have no long stretch free. */
  private static final int PIECE_BYTES = 1 << 16;

  private static final int PIECES = (int) (Math.min(HEAP_BYTES / 8, 64 << 20) / PIECE_BYTES);

  /** Renewed by whichever solving thread misses it. */
  private static volatile SoftReference<byte[][]> reserve = new SoftReference<>(null);

  private Headroom() {}

  /** Throws {@link OutOfMemoryError} if the heap has no room for the reserve. */
  static void keep() {
    if (reserve.get() == null && RUNTIME.totalMemory() - RUNTIME.freeMemory() > HEAP_BYTES / 2) {
      renew();
    }
  }

  private static synchronized void renew() {
    if (reserve.get() == null) {
      reserve = new SoftReference<>(new byte[PIECES][PIECE_BYTES]);
    }
  }
}
