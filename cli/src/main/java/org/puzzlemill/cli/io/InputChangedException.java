package org.puzzlemill.cli.io;

import java.nio.file.Path;

/**
 * A file is not what it was when its digest was taken. The readers would take an {@code
 * IOException} or a {@code BadInputException} for damage in the file, so this is neither.
 */
public final class InputChangedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  InputChangedException(Path file) {
    super(file + " changed while it was being read");
  }
}
