package org.puzzlemill.formats.read.container;

import java.util.regex.Pattern;

/** What a cell's number format makes of a number of days. */
enum TimeFormat {
  /** The number is no time. */
  NONE,
  /** A date, a time of day or both, as under {@code mmm} or {@code mm:ss}. */
  MOMENT,
  /** A length of time, as under {@code [h]:mm}. */
  ELAPSED;

  private static final int MAX_LENGTH = 255;
  private static final Pattern LITERAL = Pattern.compile("\"[^\"]*\"|[\\\\_*].");
  private static final Pattern ELAPSED_PART = Pattern.compile("(?i)\\[(h+|m+|s+)]");

  /** A colour, a locale or a condition. */
  private static final Pattern BRACKETED = Pattern.compile("\\[[^]]*]");

  private static final Pattern MOMENT_PART = Pattern.compile("(?i)[ymdhs]");

  /** Of a format that a workbook names by its number alone. */
  static TimeFormat ofBuiltIn(String id) {
    return id.equals("46")
        ? ELAPSED
        : id.matches("1[4-9]|2[0-27-9]|3[0-6]|4[57]|5[0-8]") ? MOMENT : NONE;
  }

  static TimeFormat ofCode(String code) {
    if (code.length() > MAX_LENGTH) {
      return NONE;
    }
    String parts = LITERAL.matcher(code).replaceAll("");
    if (ELAPSED_PART.matcher(parts).find()) {
      return ELAPSED;
    }
    return MOMENT_PART.matcher(BRACKETED.matcher(parts).replaceAll("")).find() ? MOMENT : NONE;
  }
}
