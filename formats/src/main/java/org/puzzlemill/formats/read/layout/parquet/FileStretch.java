package org.puzzlemill.formats.read.layout.parquet;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import org.puzzlemill.solver.core.BadInputException;
import shaded.parquet.org.apache.thrift.TBase;
import shaded.parquet.org.apache.thrift.TException;
import shaded.parquet.org.apache.thrift.protocol.TCompactProtocol;
import shaded.parquet.org.apache.thrift.protocol.TProtocol;
import shaded.parquet.org.apache.thrift.transport.TIOStreamTransport;

/**
 * Reads a stretch of the file from front to back; several can take turns on one channel. To read
 * past its end is damage. A failure of the channel is an {@link UncheckedIOException}, which the
 * library does not take for damage.
 */
final class FileStretch extends InputStream {
  private static final int MAX_METADATA_BYTES = 4 << 20;
  private static final int MAX_LIST_LENGTH = 1 << 20;

  /** A channel copies through a native buffer as large as the request. */
  private static final int MAX_REQUEST = 256 << 10;

  private final SeekableByteChannel file;
  private final long end;
  private final ByteBuffer buffer = ByteBuffer.allocate(2048).limit(0);
  private long position;
  private long metadataEnd;

  FileStretch(SeekableByteChannel file, long start, long end) {
    this.file = file;
    this.end = end;
    position = start;
  }

  long position() {
    return position;
  }

  long remaining() {
    return end - position;
  }

  /** Starts on a piece of metadata, whose lists and texts cannot then claim much memory. */
  TProtocol metadata() throws TException {
    metadataEnd = position + MAX_METADATA_BYTES;
    return new TCompactProtocol(new TIOStreamTransport(this), MAX_METADATA_BYTES, MAX_LIST_LENGTH);
  }

  <T extends TBase<?, ?>> T fill(T struct) throws TException {
    struct.read(metadata());
    return struct;
  }

  /** The next bytes, which are not metadata. */
  byte[] take(int length) {
    require(length);
    byte[] bytes = new byte[length];
    copy(bytes, 0, length);
    return bytes;
  }

  @Override
  public int read() {
    byte[] one = new byte[1];
    read(one, 0, 1);
    return one[0] & 0xFF;
  }

  @Override
  public int read(byte[] target, int start, int length) {
    require(length);
    if (position + length > metadataEnd) {
      throw new BadInputException("a part of its metadata is over the limit of 4 MB");
    }
    copy(target, start, length);
    return length;
  }

  void require(int length) {
    Damage.unless(length >= 0 && length <= remaining(), "a part runs past its end");
  }

  private void copy(byte[] target, int start, int length) {
    for (int done = 0; done < length; ) {
      int count = Math.min(length - done, MAX_REQUEST);
      if (!buffer.hasRemaining() && count >= buffer.capacity()) {
        load(ByteBuffer.wrap(target, start + done, count));
      } else {
        if (!buffer.hasRemaining()) {
          load(buffer.clear().limit((int) Math.min(buffer.capacity(), remaining())));
          buffer.flip();
        }
        count = Math.min(count, buffer.remaining());
        buffer.get(target, start + done, count);
      }
      done += count;
      position += count;
    }
  }

  private void load(ByteBuffer target) {
    try {
      synchronized (file) {
        file.position(position);
        while (target.hasRemaining()) {
          Damage.unless(file.read(target) >= 0, "it ends early");
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
