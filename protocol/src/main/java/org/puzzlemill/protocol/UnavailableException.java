package org.puzzlemill.protocol;

import java.util.Objects;

/** Something that a job needs cannot be had: a broker, a port, the store. Written for the user. */
public final class UnavailableException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UnavailableException(String message) {
    super(message);
  }

  /** The message gains the words of the innermost cause. */
  public UnavailableException(String message, Throwable cause) {
    super(message + ": " + innermostMessage(cause), cause);
  }

  public boolean isFrom(Class<? extends Throwable> type) {
    return type.isInstance(getCause());
  }

  private static String innermostMessage(Throwable cause) {
    Throwable inner = cause.getCause();
    return inner != null
        ? innermostMessage(inner)
        : Objects.requireNonNullElse(cause.getMessage(), cause.toString());
  }
}
