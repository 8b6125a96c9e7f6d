package org.puzzlemill.formats.read.container;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;

/** Temporary files for what cannot be read from start to end. Each is gone once it is closed. */
public final class Spool {
  private Spool() {}

  public static FileChannel open() throws IOException {
    return FileChannel.open(
        Files.createTempFile("puzzlemill", ".part"),
        StandardOpenOption.READ,
        StandardOpenOption.WRITE,
        StandardOpenOption.DELETE_ON_CLOSE);
  }

  public static FileChannel copyOf(InputStream bytes) throws IOException {
    FileChannel copy = open();
    try {
      bytes.transferTo(Channels.newOutputStream(copy));
      return copy.position(0);
    } catch (IOException | RuntimeException e) {
      copy.close();
      throw e;
    }
  }
}
