package org.puzzlemill.formats;

import java.util.regex.Pattern;

/** Tells the texts that spell a number. */
public final class Numerals {
  /** The bounds keep what matches quick to parse, exactly too. */
  private static final Pattern ANY =
      Pattern.compile("[+-]?(\\d{1,400}+(\\.\\d{0,400}+)?|\\.\\d{1,400}+)([eE][+-]?\\d{1,4})?");

  private static final Pattern JSON =
      Pattern.compile("-?(0|[1-9]\\d*+)(\\.\\d++)?([eE][+-]?\\d++)?");

  private Numerals() {}

  /** As people and spreadsheets write them: 5, +5, -.5 and 1e3. */
  public static boolean isNumber(String text) {
    return ANY.matcher(text).matches();
  }

  public static boolean isJsonNumber(String text) {
    return JSON.matcher(text).matches();
  }
}
