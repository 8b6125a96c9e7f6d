package org.puzzlemill.solver.audits.duplicates;

import java.io.Closeable;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32C;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.batch.scratch.Scratch;

/**
 * A map of bytes to bytes that takes none of the heap. Its entries are in one temporary file, and a
 * table of their hashes and offsets is mapped from another. Keys are compared in full.
 *
 * <pre>
 *   entry   | key's length: 4 bytes | value's length: 4 bytes | key | value |
 *   slot    | hash, never 0: 8 bytes | offset: 8 bytes |
 * </pre>
 */
public final class KeyIndex implements Closeable {
  private static final int BUFFER_BYTES = 1 << 20;
  private static final int HEAD_BYTES = 8;

  private final FileChannel log = Scratch.open();

  /** The entries after the log's end. */
  private final ByteList pending = new ByteList();

  private long logged;
  private Slots slots = new Slots(1 << 12);
  private long size;

  public KeyIndex() throws IOException {}

  /** A table with linear probing, in pieces that are small enough to be mapped. */
  private static final class Slots implements Closeable {
    private static final int PIECE = 1 << 26;

    final long capacity;
    private final FileChannel file = Scratch.open();
    private final LongBuffer[] pieces;

    /** The zeros are written, as a full disk would otherwise show only as a fault of the memory. */
    Slots(long capacity) throws IOException {
      this.capacity = capacity;
      pieces = new LongBuffer[(int) Math.max(1, capacity / PIECE)];
      OutputStream out = Channels.newOutputStream(file);
      byte[] zeros = new byte[1 << 16];
      for (long left = 16 * capacity; left > 0; left -= zeros.length) {
        out.write(zeros);
      }
      long bytes = 16 * Math.min(capacity, PIECE);
      for (int i = 0; i < pieces.length; i++) {
        pieces[i] = file.map(FileChannel.MapMode.READ_WRITE, i * bytes, bytes).asLongBuffer();
      }
    }

    long hash(long slot) {
      return pieces[(int) (slot / PIECE)].get(2 * (int) (slot % PIECE));
    }

    long offset(long slot) {
      return pieces[(int) (slot / PIECE)].get(2 * (int) (slot % PIECE) + 1);
    }

    long after(long slot) {
      return (slot + 1) & (capacity - 1);
    }

    void add(long hash, long offset) {
      long slot = after(hash);
      while (hash(slot) != 0) {
        slot = after(slot);
      }
      pieces[(int) (slot / PIECE)]
          .put(2 * (int) (slot % PIECE), hash)
          .put(2 * (int) (slot % PIECE) + 1, offset);
    }

    /**
     * A mapping lasts until it is collected, and holds the disk's room. Only Windows cannot cut it.
     */
    @Override
    public void close() throws IOException {
      try (file) {
        if (File.separatorChar == '/') {
          file.truncate(0);
        }
      }
    }
  }

  public Optional<byte[]> get(byte[] key) throws IOException {
    long hash = hash(key);
    for (long slot = slots.after(hash); slots.hash(slot) != 0; slot = slots.after(slot)) {
      if (slots.hash(slot) == hash) {
        ByteBuffer head = ByteBuffer.wrap(read(slots.offset(slot), HEAD_BYTES));
        byte[] entry = read(slots.offset(slot) + HEAD_BYTES, head.getInt(0) + head.getInt(4));
        if (Arrays.equals(key, 0, key.length, entry, 0, head.getInt(0))) {
          return Optional.of(Arrays.copyOfRange(entry, key.length, entry.length));
        }
      }
    }
    return Optional.empty();
  }

  /** Returns the value that the key had, which it then keeps. */
  public Optional<byte[]> putIfAbsent(byte[] key, byte[] value) throws IOException {
    Optional<byte[]> earlier = get(key);
    if (earlier.isEmpty()) {
      if (4 * ++size > 3 * slots.capacity) {
        grow();
      }
      slots.add(hash(key), logged + pending.size());
      pending.add(ByteBuffer.allocate(HEAD_BYTES).putInt(key.length).putInt(value.length).array());
      pending.add(key);
      pending.add(value);
      if (pending.size() >= BUFFER_BYTES) {
        Channels.newOutputStream(log).write(pending.array(), 0, pending.size());
        logged += pending.size();
        pending.clear();
      }
    }
    return earlier;
  }

  private void grow() throws IOException {
    Slots larger = new Slots(2 * slots.capacity);
    try (Slots old = slots) {
      slots = larger;
      for (long slot = 0; slot < old.capacity; slot++) {
        if (old.hash(slot) != 0) {
          larger.add(old.hash(slot), old.offset(slot));
        }
      }
    }
  }

  private byte[] read(long offset, int length) throws IOException {
    if (offset >= logged) {
      return Arrays.copyOfRange(
          pending.array(), (int) (offset - logged), (int) (offset - logged) + length);
    }
    ByteBuffer bytes = ByteBuffer.allocate(length);
    while (bytes.hasRemaining()) {
      if (log.read(bytes, offset + bytes.position()) < 0) {
        throw new EOFException("a temporary file was cut short");
      }
    }
    return bytes.array();
  }

  /** Two checksums, spread over all bits. Keys that share both only cost a comparison more. */
  private static long hash(byte[] key) {
    CRC32C checksum = new CRC32C();
    checksum.update(key);
    long hash =
        (checksum.getValue() << 32 | Integer.toUnsignedLong(Arrays.hashCode(key)))
            * 0x9E3779B97F4A7C15L;
    return (hash ^ hash >>> 32) | Long.MIN_VALUE;
  }

  @Override
  public void close() throws IOException {
    try (log) {
      slots.close();
    }
  }
}
