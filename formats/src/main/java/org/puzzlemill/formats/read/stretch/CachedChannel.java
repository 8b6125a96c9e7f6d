package org.puzzlemill.formats.read.stretch;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;
import java.util.LinkedHashMap;
import java.util.Map;

/** A {@link RangedFile} as a channel. Each request may be slow, so it asks for large blocks. */
final class CachedChannel implements SeekableByteChannel {
  private static final int BLOCK_BYTES = 1 << 20;
  private static final int MOST_BLOCKS = 16;

  private final RangedFile file;

  /** By number, with the least recently used first. */
  private final Map<Long, byte[]> blocks = new LinkedHashMap<>(MOST_BLOCKS, 1, true);

  private long position;

  CachedChannel(RangedFile file) {
    this.file = file;
  }

  @Override
  public int read(ByteBuffer into) throws IOException {
    long number = position / BLOCK_BYTES;
    byte[] block = blocks.get(number);
    if (block == null) {
      if (blocks.size() == MOST_BLOCKS) {
        blocks.remove(blocks.keySet().iterator().next());
      }
      block = file.bytes(Math.min(number * BLOCK_BYTES, size()), BLOCK_BYTES);
      blocks.put(number, block);
    }
    int start = (int) (position % BLOCK_BYTES);
    if (start >= block.length) {
      return -1;
    }
    int count = Math.min(into.remaining(), block.length - start);
    into.put(block, start, count);
    position += count;
    return count;
  }

  @Override
  public long position() {
    return position;
  }

  @Override
  public SeekableByteChannel position(long newPosition) {
    position = newPosition;
    return this;
  }

  @Override
  public long size() {
    return file.size();
  }

  @Override
  public int write(ByteBuffer from) {
    throw new NonWritableChannelException();
  }

  @Override
  public SeekableByteChannel truncate(long size) {
    throw new NonWritableChannelException();
  }

  @Override
  public boolean isOpen() {
    return true;
  }

  @Override
  public void close() {}
}
