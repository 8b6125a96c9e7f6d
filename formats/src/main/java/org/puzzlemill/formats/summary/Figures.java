package org.puzzlemill.formats.summary;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;

/** Numbers and tables as people read them. */
public final class Figures {
  private Figures() {}

  /** {@link String#format} with the same digits and separators in every locale. */
  @SuppressWarnings("AnnotateFormatMethod")
  public static String format(String template, Object... values) {
    return String.format(Locale.ROOT, template, values);
  }

  public static String count(long number) {
    return format("%,d", number);
  }

  /** Such as "1 file" or "2,000 files". */
  public static String count(long number, String noun) {
    return count(number) + " " + noun + (number == 1 ? "" : "s");
  }

  /** With three significant digits, in seconds, milliseconds or microseconds. */
  public static String time(double seconds) {
    int shift = seconds >= 1 ? 0 : seconds >= 1e-3 || seconds == 0 ? 3 : 6;
    BigDecimal number = BigDecimal.valueOf(seconds).movePointRight(shift).round(new MathContext(3));
    return number.stripTrailingZeros().toPlainString()
        + (shift == 0 ? " s" : shift == 3 ? " ms" : " us");
  }

  /** With one decimal, or as many as it takes not to round a part to all or none. */
  public static String percent(double share) {
    BigDecimal exact = BigDecimal.valueOf(share).movePointRight(2);
    for (int decimals = 1; ; decimals++) {
      BigDecimal rounded = exact.setScale(decimals, RoundingMode.HALF_UP);
      if (share <= 0 || share >= 1 || (rounded.signum() > 0 && rounded.intValue() < 100)) {
        return rounded.toPlainString() + "%";
      }
    }
  }

  /**
   * A table with a line for each row.
   *
   * @param cells each column's heading, and how to get its cell from a row
   * @param flushLeft the number of leading columns that are flush left; the others are flush right
   */
  public static <T> String table(
      Map<String, Function<T, String>> cells, List<T> rows, int flushLeft) {
    List<List<String>> lines = new ArrayList<>(List.of(List.copyOf(cells.keySet())));
    rows.forEach(row -> lines.add(cells.values().stream().map(cell -> cell.apply(row)).toList()));
    StringJoiner format = new StringJoiner("  ");
    for (int column = 0; column < lines.get(0).size(); column++) {
      int width = 1;
      for (List<String> line : lines) {
        width = Math.max(width, line.get(column).length());
      }
      format.add((column < flushLeft ? "%-" : "%") + width + "s");
    }
    return lines.stream()
        .map(line -> format.toString().formatted(line.toArray()).stripTrailing() + "\n")
        .collect(joining());
  }
}
