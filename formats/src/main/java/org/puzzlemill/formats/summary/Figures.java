package org.puzzlemill.formats.summary;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Numbers and tables as people read them. */
public final class Figures {
  private Figures() {}

  public static String count(long number) {
    return String.format(Locale.ROOT, "%,d", number);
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

  /** Lines in columns, of which so many are flush left, and the others flush right. */
  public static String table(
      Collection<String> headings, Stream<List<String>> rows, int flushLeft) {
    List<List<String>> lines = Stream.concat(Stream.of(List.copyOf(headings)), rows).toList();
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
