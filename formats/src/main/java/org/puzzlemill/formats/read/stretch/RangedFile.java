package org.puzzlemill.formats.read.stretch;

import java.io.IOException;
import java.io.InputStream;

/** A file of which any range of bytes can be read, be it on a disk or far away. */
public interface RangedFile {
  /** What its records give as their source. */
  String name();

  long size();

  /** The bytes from one position up to another. The caller closes the stream. */
  InputStream open(long from, long to) throws IOException;

  default byte[] bytes(long from, int most) throws IOException {
    try (InputStream in = open(from, Math.min(size(), from + most))) {
      return in.readAllBytes();
    }
  }
}
