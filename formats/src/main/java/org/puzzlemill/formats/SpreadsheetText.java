package org.puzzlemill.formats;

/** Keeps a user's text from being run as a formula when a CSV file is opened in a spreadsheet. */
public final class SpreadsheetText {
  private SpreadsheetText() {}

  /** Puts an apostrophe before a text that a spreadsheet would evaluate. */
  public static String guard(String text) {
    return startsFormula(text, 0) ? "'" + text : text;
  }

  public static String unguard(String text) {
    return text.startsWith("'") && startsFormula(text, 1) ? text.substring(1) : text;
  }

  private static boolean startsFormula(String text, int from) {
    int at = from;
    while (at < text.length() && (text.charAt(at) == '\'' || text.charAt(at) == ' ')) {
      at++;
    }
    return at < text.length() && "=+-@\t\r".indexOf(text.charAt(at)) >= 0;
  }
}
