package org.puzzlemill.solver.batch.corpus;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** The digest, without the exception that no JVM throws. */
public final class Sha256 {
  private Sha256() {}

  public static MessageDigest create() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JVM has SHA-256", e);
    }
  }
}
