package org.puzzlemill.formats.read.container;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import org.puzzlemill.solver.batch.scratch.Scratch;

/** Temporary files for what cannot be read from start to end. Each is gone once it is closed. */
public final class Spool {
  private Spool() {}

  public static FileChannel copyOf(InputStream bytes) throws IOException {
    FileChannel copy = Scratch.open();
    try {
      bytes.transferTo(Channels.newOutputStream(copy));
      return copy.position(0);
    } catch (IOException | RuntimeException e) {
      copy.close();
      throw e;
    }
  }
}
