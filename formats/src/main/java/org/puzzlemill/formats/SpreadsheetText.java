package org.puzzlemill.formats;

/** Keeps a user's text from being run as a formula when a CSV file is opened in a spreadsheet. */
public final class SpreadsheetText {
  private static final String FORMULA = "=+-@\t\r";

  private SpreadsheetText() {}

  /** Puts an apostrophe before a text that a spreadsheet would evaluate. */
  public static String guard(String text) {
    return startsFormula(text, 0) ? "'" + text : text;
  }

  public static String unguard(String text) {
    return text.startsWith("'") && startsFormula(text, 1) ? text.substring(1) : text;
  }

  /** False only if {@link #guard} leaves every text alone that starts like this. */
  public static boolean mayStartFormula(char first) {
    return isPassedOver(first) || FORMULA.indexOf(first) >= 0;
  }

  /** Some spreadsheets drop white space and control characters before they look for a formula. */
  private static boolean isPassedOver(char c) {
    return c == '\'' || c <= ' ';
  }

  private static boolean startsFormula(String text, int from) {
    int at = from;
    while (at < text.length()
        && isPassedOver(text.charAt(at))
        && FORMULA.indexOf(text.charAt(at)) < 0) {
      at++;
    }
    return at < text.length() && FORMULA.indexOf(text.charAt(at)) >= 0;
  }
}
