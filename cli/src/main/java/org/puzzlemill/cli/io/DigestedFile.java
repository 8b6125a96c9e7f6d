package org.puzzlemill.cli.io;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.security.MessageDigest;
import java.util.stream.LongStream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.apache.commons.io.function.IOConsumer;
import org.puzzlemill.formats.read.container.ChunkedStream;
import org.puzzlemill.solver.batch.corpus.Sha256;
import org.puzzlemill.storage.StorageException;

/**
 * A file with a digest of its bytes, which can be read again only as those same bytes.
 *
 * <p>The first pass takes the SHA-256 of the file and a checksum of each chunk. A later pass checks
 * each chunk before it hands over any of it. So no changed byte becomes a row, even if the process
 * is killed before the file's end. The checksum is a CRC-32 beside a CRC-32C: they have 64 bits
 * together, and cost far less than a second SHA-256.
 */
final class DigestedFile {
  private static final int MIN_CHUNK = 1 << 12;
  private static final int MAX_CHUNK = 1 << 18;

  private final Path file;
  private final Stamp stamp;
  private final int chunkSize;
  private final byte[] digest;

  /** The last chunk is the first that is not full, and may be empty. */
  private final long[] checksums;

  private final int lastChunkSize;

  private record Stamp(long size, FileTime modified) {
    static Stamp of(Path file) throws IOException {
      BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
      return new Stamp(attributes.size(), attributes.lastModifiedTime());
    }
  }

  DigestedFile(Path file) throws IOException {
    this.file = file;
    stamp = Stamp.of(file);
    chunkSize = (int) Math.min(MAX_CHUNK, stamp.size() + MIN_CHUNK);
    MessageDigest whole = Sha256.create();
    LongStream.Builder sums = LongStream.builder();
    byte[] chunk = new byte[chunkSize];
    int size;
    try (InputStream in = new FileInputStream(file.toFile())) {
      do {
        size = in.readNBytes(chunk, 0, chunkSize);
        whole.update(chunk, 0, size);
        sums.add(checksum(chunk, size));
      } while (size == chunkSize);
    }
    digest = whole.digest();
    checksums = sums.build().toArray();
    lastChunkSize = size;
  }

  byte[] digest() {
    return digest.clone();
  }

  /**
   * Gives a reader the digested bytes.
   *
   * @throws StorageException if the file is gone, or has other bytes
   */
  void read(IOConsumer<InputStream> reader) throws IOException {
    readChecked(reader);
    // An edit of a part that was already read spoils no row, but leaves the results out of date.
    if (!Files.exists(file) || !Stamp.of(file).equals(stamp)) {
      readChecked(in -> in.transferTo(OutputStream.nullOutputStream()));
    }
  }

  private void readChecked(IOConsumer<InputStream> reader) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw StorageException.changed(file.toString());
    }
    try (InputStream in = new FileInputStream(file.toFile())) {
      CheckedChunks chunks = new CheckedChunks(in);
      try {
        reader.accept(chunks);
      } finally {
        // The reader may have caught the exception, or wrapped it.
        chunks.requireUnchanged();
      }
    }
  }

  private static long checksum(byte[] chunk, int size) {
    CRC32 high = new CRC32();
    CRC32C low = new CRC32C();
    high.update(chunk, 0, size);
    low.update(chunk, 0, size);
    return (high.getValue() << Integer.SIZE) | low.getValue();
  }

  private final class CheckedChunks extends ChunkedStream {
    private final InputStream in;
    private final byte[] chunk = new byte[chunkSize];
    private final ByteBuffer unread = ByteBuffer.wrap(chunk).limit(0);
    private int chunksRead;
    private boolean hasChanged;

    CheckedChunks(InputStream in) {
      this.in = in;
    }

    @Override
    protected ByteBuffer unread() throws IOException {
      requireUnchanged();
      if (!unread.hasRemaining() && chunksRead < checksums.length) {
        int size = in.readNBytes(chunk, 0, chunkSize);
        int expectedSize = chunksRead == checksums.length - 1 ? lastChunkSize : chunkSize;
        hasChanged = size != expectedSize || checksum(chunk, size) != checksums[chunksRead];
        requireUnchanged();
        chunksRead++;
        unread.clear().limit(size);
      }
      return unread;
    }

    void requireUnchanged() {
      if (hasChanged) {
        throw StorageException.changed(file.toString());
      }
    }
  }
}
