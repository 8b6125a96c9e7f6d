package org.puzzlemill.formats.read.container;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * A stream whose writer may stop and wait for the answers to what it has written. Java can tell
 * such a pause from the stream's end only by reading, so that is done on a second thread.
 */
public final class Pipe extends InputStream {
  /** A writer of bulk that is silent for less has only been slower than the reader. */
  private static final long PATIENCE_MILLIS = 20;

  /** One that has written less since its last pause is in a dialogue, and gets no patience. */
  private static final int BULK_BYTES = 1 << 15;

  private final InputStream source;
  private final ExecutorService listener =
      Executors.newSingleThreadExecutor(
          work -> {
            Thread thread = new Thread(work, "pipe");
            thread.setDaemon(true);
            return thread;
          });

  /** The next byte or the end, once the listener has been asked for it. */
  private @Nullable Future<Integer> next;

  private long sincePause = BULK_BYTES;

  public Pipe(InputStream source) {
    this.source = source;
  }

  /** Whether a read would wait, and the writer may be waiting too. */
  public boolean isPaused() throws IOException {
    boolean isPaused = sincePause < BULK_BYTES ? available() == 0 : staysSilent();
    sincePause = isPaused ? 0 : sincePause;
    return isPaused;
  }

  /** Whether neither a byte nor the end comes within a moment. */
  public boolean staysSilent() throws IOException {
    if (available() == 0) {
      // A writer that a full pipe has held up needs only a turn, which costs less than the
      // listener.
      Thread.yield();
    }
    if (available() > 0) {
      return false;
    }
    Future<Integer> coming = next != null ? next : listener.submit(() -> source.read());
    next = coming;
    try {
      await(coming, PATIENCE_MILLIS);
      return false;
    } catch (TimeoutException e) {
      return true;
    }
  }

  private static int await(Future<Integer> coming, long millis)
      throws IOException, TimeoutException {
    try {
      return coming.get(millis, TimeUnit.MILLISECONDS);
    } catch (ExecutionException e) {
      throw new IOException(String.valueOf(e.getCause()), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the reading was stopped");
    }
  }

  @Override
  public int available() throws IOException {
    return next == null ? source.available() : next.isDone() ? 1 : 0;
  }

  @Override
  public int read() throws IOException {
    sincePause++;
    if (next == null) {
      return source.read();
    }
    try {
      int value = await(next, Long.MAX_VALUE);
      next = value < 0 ? next : null;
      return value;
    } catch (TimeoutException e) {
      throw new AssertionError(e);
    }
  }

  @Override
  public int read(byte[] into, int start, int length) throws IOException {
    if (next != null) {
      return super.read(into, start, Math.min(length, 1));
    }
    int count = source.read(into, start, length);
    sincePause += Math.max(count, 0);
    return count;
  }

  /** Leaves the source open. */
  @Override
  public void close() {
    listener.shutdownNow();
  }
}
