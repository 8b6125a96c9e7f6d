package org.puzzlemill.formats.read;

import java.io.InputStream;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import org.apache.commons.io.input.ProxyInputStream;
import org.puzzlemill.formats.read.layout.Item;
import org.puzzlemill.formats.read.layout.Items;
import org.puzzlemill.formats.read.notation.Values;
import org.puzzlemill.solver.core.BadInputException;

/** Counts the bytes of a corpus, and ends the reading when they are too many. */
final class Allowance {
  /** An archive that gives this much without a record is taken to go on for ever. */
  private static final long MAX_BARREN_BYTES = 64 << 20;

  private final long maxBytes;
  private long bytesRead;
  private long barrenBytes;

  Allowance(long maxBytes) {
    this.maxBytes = maxBytes;
  }

  void onPuzzle() {
    barrenBytes = 0;
  }

  /** For what a layout reads. */
  InputStream counted(InputStream bytes, boolean wasPacked) {
    return watched(
        bytes,
        count -> {
          barrenBytes += wasPacked ? count : 0;
          add(count);
          if (isBarren()) {
            throw new BadInputException(
                "the archive has unpacked past the limit of 64 MB without a puzzle");
          }
        });
  }

  /** For the records of a layout that unpacks by itself. */
  Items counted(Items items) {
    return new Items() {
      @Override
      public void begin(String layout) {
        items.begin(layout);
      }

      @Override
      public boolean wantOriginals() {
        return items.wantOriginals();
      }

      @Override
      public void add(Item item) {
        Allowance.this.add(Values.length(item.value()));
        items.add(item);
      }
    };
  }

  private void add(long bytes) {
    bytesRead += bytes;
    check(bytesRead);
  }

  boolean isBarren() {
    return barrenBytes > MAX_BARREN_BYTES;
  }

  /** For what is copied to disk, and counted once it is read from there. */
  InputStream limited(InputStream bytes) {
    AtomicLong size = new AtomicLong();
    return watched(bytes, count -> check(size.addAndGet(count)));
  }

  private void check(long size) {
    if (size > maxBytes) {
      throw new CorpusReader.TooLargeException(maxBytes);
    }
  }

  private static InputStream watched(InputStream bytes, IntConsumer watcher) {
    return new ProxyInputStream(bytes) {
      @Override
      protected void afterRead(int count) {
        watcher.accept(Math.max(count, 0));
      }
    };
  }

  long maxBytes() {
    return maxBytes;
  }
}
