package org.puzzlemill.storage;

import org.jspecify.annotations.Nullable;

/**
 * A location cannot be used. Written for the user. The readers would take an {@code IOException}
 * for damage in a file, so this is none.
 */
public final class StorageException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** What is wrong. */
  public enum Trouble {
    NOT_ALLOWED,
    MISSING,
    /** A file is no longer the one that was listed. */
    CHANGED,
    /** The store does not answer, and may yet. */
    AWAY,
    /** The system or the store has refused, as for a full disk or a missing permission. */
    REFUSED
  }

  private final Trouble trouble;

  StorageException(Trouble trouble, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.trouble = trouble;
  }

  static StorageException missing(String address) {
    return new StorageException(Trouble.MISSING, address + ": no such file or folder", null);
  }

  /** The file has other bytes than when it was first looked at. */
  public static StorageException changed(String name) {
    return new StorageException(Trouble.CHANGED, name + " changed while it was being read", null);
  }

  static StorageException gone(String name) {
    return new StorageException(
        Trouble.CHANGED, name + " disappeared while it was being read", null);
  }

  public Trouble trouble() {
    return trouble;
  }
}
