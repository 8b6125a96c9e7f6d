package org.puzzlemill.formats;

/** Puts names from a file into a message of one line. */
public final class Excerpts {
  private static final int MAX_LENGTH = 40;

  private Excerpts() {}

  public static String quote(String name) {
    String start = name.length() > MAX_LENGTH ? name.substring(0, MAX_LENGTH) + "..." : name;
    return "'" + start.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", "?") + "'";
  }
}
