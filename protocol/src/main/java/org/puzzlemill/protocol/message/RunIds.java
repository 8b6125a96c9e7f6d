package org.puzzlemill.protocol.message;

import java.security.SecureRandom;
import java.util.HexFormat;

/** A run's id is twelve hexadecimal digits. */
public final class RunIds {
  private static final SecureRandom RANDOM = new SecureRandom();

  private RunIds() {}

  public static String random() {
    return HexFormat.of().toHexDigits(RANDOM.nextLong(), 12);
  }

  public static boolean isOne(String text) {
    return text.matches("[0-9a-f]{12}");
  }
}
