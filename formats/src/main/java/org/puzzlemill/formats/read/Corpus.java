package org.puzzlemill.formats.read;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** Named streams of bytes that together make a corpus: files, standard input or an upload. */
@FunctionalInterface
public interface Corpus {
  /**
   * Hands over each stream in turn. The visitor reads it, and need not close it. Of a {@code Pipe},
   * the records so far are handed over at each pause.
   */
  void forEach(Visitor visitor) throws IOException;

  /** Takes one stream. */
  @FunctionalInterface
  interface Visitor {
    void visit(String name, InputStream bytes) throws IOException;
  }

  static Corpus of(String name, InputStream bytes) {
    return visitor -> visitor.visit(name, bytes);
  }

  /** What this corpus is compared with, if it comes with any. That is read first. */
  default Optional<Corpus> others() {
    return Optional.empty();
  }
}
