package org.puzzlemill.cli.io;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.BitSet;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.select.RowSource;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.scratch.Scratch;

/**
 * A job's blocks in a temporary file, for results that can only be written once all are known.
 * Where the system allows it the file has no name, so that not even a killed process leaves it.
 *
 * <pre>
 *   | rows: 4 bytes | length: 4 bytes | block | ...
 * </pre>
 */
public final class BlockSpool implements Destination, RowSource, Closeable {
  private static final int BUFFER_BYTES = 1 << 16;

  private final Path folder;
  private final FileChannel file;
  private final OutputStream out;
  private long blocks;

  BlockSpool(Path folder) throws IOException {
    this.folder = folder;
    file = Scratch.open(folder);
    out = Channels.newOutputStream(file);
  }

  @Override
  public ByteList render(Block block, ByteList bytes) {
    byte[] packed = Fields.CODEC.pack(block);
    bytes.clear();
    bytes.add(ByteBuffer.allocate(8).putInt(block.size()).putInt(packed.length).array());
    bytes.add(packed);
    return bytes;
  }

  /** All writing comes before the first scan. */
  @Override
  public void write(ByteList bytes) {
    try {
      out.write(bytes.array(), 0, bytes.size());
      blocks++;
    } catch (IOException e) {
      throw failure(e);
    }
  }

  @Override
  public void scan(RowFilter filter, long from, long limit, Visitor visitor) {
    try {
      DataInputStream in =
          new DataInputStream(
              new BufferedInputStream(Channels.newInputStream(file.position(0)), BUFFER_BYTES));
      Block block = new Block();
      long left = limit;
      for (long number = 0; number < blocks && left > 0; number++) {
        int size = in.readInt();
        byte[] packed = new byte[in.readInt()];
        in.readFully(packed);
        Fields.CODEC.unpack(packed, size, block.reset(block.firstIndex() + block.size()));
        BitSet rows = filter.select(block, from, left);
        left -= rows.cardinality();
        visitor.visit(block, rows);
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  private UncheckedIOException failure(IOException cause) {
    return new UncheckedIOException(
        new IOException(
            "the results cannot be kept in " + folder + " meanwhile: " + cause.getMessage(),
            cause));
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
