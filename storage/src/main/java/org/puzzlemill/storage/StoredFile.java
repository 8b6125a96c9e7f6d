package org.puzzlemill.storage;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.stretch.RangedFile;

/** One version of a file, under the name that its records give as their source. */
public record StoredFile(String name, Location location, Stamp stamp) {
  /**
   * Gives a reader the file. If its storage fails, that failure is thrown, whatever the reader has
   * made of it.
   */
  public <T> T read(IOFunction<RangedFile, T> reader) throws IOException {
    Watched file = new Watched(this);
    try {
      return reader.apply(file);
    } finally {
      file.throwFailure();
    }
  }

  /** The same, for all of its bytes in order. */
  public void stream(IOConsumer<InputStream> reader) throws IOException {
    read(
        file -> {
          try (InputStream bytes = file.open(0, file.size())) {
            reader.accept(bytes);
            return true;
          }
        });
  }

  private static final class Watched implements RangedFile {
    private final StoredFile file;
    private @Nullable StorageException failure;

    Watched(StoredFile file) {
      this.file = file;
    }

    @Override
    public String name() {
      return file.name;
    }

    @Override
    public long size() {
      return file.stamp.size();
    }

    @Override
    public InputStream open(long from, long to) throws IOException {
      return new ProxyInputStream(watch(() -> file.location.open(file.stamp, from, to))) {
        @Override
        public int read() throws IOException {
          return watch(super::read);
        }

        @Override
        public int read(byte[] into) throws IOException {
          return read(into, 0, into.length);
        }

        @Override
        public int read(byte[] into, int start, int length) throws IOException {
          return watch(() -> super.read(into, start, length));
        }
      };
    }

    private <T> T watch(IOSupplier<T> step) throws IOException {
      try {
        return step.get();
      } catch (StorageException e) {
        failure = e;
        throw e;
      }
    }

    void throwFailure() {
      if (failure != null) {
        throw failure;
      }
    }
  }
}
