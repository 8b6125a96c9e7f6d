package org.puzzlemill.protocol.message;

import org.jspecify.annotations.Nullable;

/** A message or stored batch is damaged, or of a newer format. */
public final class UndecodableException extends RuntimeException {
  private static final long serialVersionUID = 1;

  UndecodableException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
