package org.puzzlemill.storage;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.function.Function;
import org.apache.commons.io.function.IORunnable;

/** A file that appears whole or not at all. Closing it without a commit leaves nothing. */
public final class NewFile implements AutoCloseable {
  /** A larger write makes the JVM allocate a buffer outside the heap. */
  private static final int PIECE_BYTES = 1 << 18;

  private final FileChannel draft;
  private final IORunnable commit;
  private final IORunnable discard;
  private final Function<IOException, StorageException> explain;
  private final Bytes stream = new Bytes();

  /** Its failures are a {@link StorageException}. */
  public final class Bytes extends OutputStream {
    private long size;

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) {
      attempt(
          () -> {
            for (int at = 0; at < length; ) {
              at +=
                  draft.write(
                      ByteBuffer.wrap(bytes, start + at, Math.min(PIECE_BYTES, length - at)));
            }
          });
      size += length;
    }
  }

  NewFile(
      FileChannel draft,
      IORunnable commit,
      IORunnable discard,
      Function<IOException, StorageException> explain) {
    this.draft = draft;
    this.commit = commit;
    this.discard = discard;
    this.explain = explain;
  }

  /** It has no buffer, and needs no closing. */
  public Bytes stream() {
    return stream;
  }

  public long size() {
    return stream.size;
  }

  /** Puts the file in the place of any older one. On return it would outlast a power cut. */
  public void commit() {
    attempt(commit);
  }

  @Override
  public void close() {
    attempt(draft::close);
    attempt(discard);
  }

  private void attempt(IORunnable step) {
    try {
      step.run();
    } catch (IOException e) {
      throw explain.apply(e);
    }
  }
}
