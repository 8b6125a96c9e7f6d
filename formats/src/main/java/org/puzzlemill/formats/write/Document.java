package org.puzzlemill.formats.write;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.BitSet;
import org.puzzlemill.solver.batch.block.Block;

/** How rows become one file. */
public interface Document {
  String mediaType();

  /** For the file's name: letters and digits. */
  String ending();

  /** Begins the file. Neither this nor the result closes the stream. */
  Body open(OutputStream out) throws IOException;

  /** Takes some rows of a block. */
  @FunctionalInterface
  interface Rows {
    void add(Block block, BitSet rows) throws IOException;
  }

  /**
   * A file that has been begun.
   *
   * @param end completes it; after a failure it is not called, so that a part never looks whole
   */
  record Body(Rows rows, Closeable end) {}
}
