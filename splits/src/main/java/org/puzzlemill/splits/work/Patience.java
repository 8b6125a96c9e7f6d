package org.puzzlemill.splits.work;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.protocol.ServiceLoop;
import org.puzzlemill.storage.StorageException;

/**
 * Says how long a failure that may pass is waited out: a store that is away, or a heap that is
 * full.
 */
public final class Patience {
  public static final Duration PAUSE = Duration.ofSeconds(2);
  private static final Duration LIMIT = Duration.ofSeconds(30);

  private @Nullable Instant firstFailure;

  /** Whether the work that has failed is worth another try. */
  public boolean allowsRetryAfter(Throwable failure) {
    firstFailure = firstFailure == null ? Instant.now() : firstFailure;
    boolean mayPass =
        failure instanceof OutOfMemoryError
            || (failure instanceof StorageException known
                && known.trouble() == StorageException.Trouble.AWAY);
    return mayPass && Instant.now().isBefore(firstFailure.plus(LIMIT));
  }

  /** Does work that can be repeated, until it succeeds or is not worth another try. */
  static void persist(Runnable work, Runnable checkWanted) {
    for (Patience patience = new Patience(); ; ServiceLoop.pause(PAUSE)) {
      checkWanted.run();
      try {
        work.run();
        return;
      } catch (StorageException | OutOfMemoryError e) {
        if (!patience.allowsRetryAfter(e)) {
          throw e;
        }
      }
    }
  }
}
