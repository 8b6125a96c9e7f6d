package org.puzzlemill.formats.read.container;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spells a workbook's cells, with the help of its shared strings and styles. */
final class CellTexts {
  /** Excel keeps no more digits of a number than these. */
  private static final MathContext DIGITS = new MathContext(15);

  /** Parsing a number takes time by the square of its length. */
  private static final int MAX_NUMBER_LENGTH = 400;

  /** The day after 9999-12-31, which is the last that Excel shows. */
  private static final int END_OF_DAYS = 2_958_466;

  /** How a workbook writes a character that XML does not keep. */
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  private final List<String> strings = new ArrayList<>();
  private final List<TimeFormat> styles = new ArrayList<>();
  private final BitSet borderedStyles = new BitSet();
  private final boolean startsIn1904;

  /** A workbook may lack either part. */
  CellTexts(WorkbookXml xml, String stringsPart, String stylesPart, boolean startsIn1904)
      throws IOException {
    this.startsIn1904 = startsIn1904;
    if (xml.has(stringsPart)) {
      xml.read(
          stringsPart,
          element -> {
            if (element.equals("si")) {
              strings.add(xml.kept(unescaped(xml.text())));
            }
          });
    }
    Map<String, TimeFormat> formats = new HashMap<>();
    if (xml.has(stylesPart)) {
      xml.read(
          stylesPart,
          element -> {
            if (element.equals("numFmts")) {
              xml.forEachInside(
                  format ->
                      formats.put(
                          xml.kept(xml.attribute("numFmtId")),
                          TimeFormat.ofCode(xml.attribute("formatCode"))));
            } else if (element.equals("cellXfs")) {
              xml.forEachInside(
                  style -> {
                    if (style.equals("xf")) {
                      String id = xml.kept(xml.attribute("numFmtId"));
                      borderedStyles.set(styles.size(), !xml.attribute("borderId").matches("0?"));
                      styles.add(formats.computeIfAbsent(id, TimeFormat::ofBuiltIn));
                    }
                  });
            }
          });
    }
  }

  boolean hasBorder(int style) {
    return borderedStyles.get(style);
  }

  /** {@code type} is the cell's attribute {@code t}, and {@code stored} is not empty. */
  String of(String type, int style, String stored) {
    return switch (type) {
      case "s" -> shared(Integer.parseInt(stored));
      case "b" -> stored.equals("1") || stored.equals("true") ? "TRUE" : "FALSE";
      case "", "n" -> number(stored, style < styles.size() ? styles.get(style) : TimeFormat.NONE);
      default -> unescaped(stored);
    };
  }

  private String shared(int index) {
    if (index >= strings.size()) {
      throw WorkbookXml.damaged("a cell's text is missing");
    }
    return strings.get(index);
  }

  /** One with more digits than Excel keeps has lost some, and gets an exponent to show it. */
  private String number(String stored, TimeFormat format) {
    if (stored.length() > MAX_NUMBER_LENGTH) {
      throw WorkbookXml.damaged("a number is longer than any that Excel writes");
    }
    BigDecimal number = new BigDecimal(stored.strip()).round(DIGITS).stripTrailingZeros();
    if (format != TimeFormat.NONE && number.signum() >= 0 && number.doubleValue() < END_OF_DAYS) {
      Duration time = Duration.ofMillis(Math.round(Double.parseDouble(stored) * 86_400_000));
      return format == TimeFormat.ELAPSED ? elapsed(time) : date(time);
    }
    long wholeDigits = (long) number.precision() - number.scale();
    return Math.abs(wholeDigits) > DIGITS.getPrecision()
        ? number.toString()
        : number.toPlainString();
  }

  /** As Excel shows it, with hours that go past 24. */
  private static String elapsed(Duration time) {
    String millis = time.toMillisPart() == 0 ? "" : ".%4$03d";
    return String.format(
        Locale.ROOT,
        "%02d:%02d:%02d" + millis,
        time.toHours(),
        time.toMinutesPart(),
        time.toSecondsPart(),
        time.toMillisPart());
  }

  /** Excel counts a 29 February 1900 as day 60, though there was none. */
  private String date(Duration time) {
    LocalDateTime dayZero =
        startsIn1904
            ? LocalDateTime.of(1904, 1, 1, 0, 0)
            : LocalDateTime.of(1899, 12, time.toDays() > 60 ? 30 : 31, 0, 0);
    LocalDateTime moment = dayZero.plus(time);
    if (time.toDays() == 0) {
      return moment.toLocalTime().toString();
    }
    return moment.toLocalTime().equals(LocalTime.MIDNIGHT)
        ? moment.toLocalDate().toString()
        : moment.toString();
  }

  private static String unescaped(String text) {
    return text.contains("_x") ? ESCAPE.matcher(text).replaceAll(CellTexts::character) : text;
  }

  private static String character(MatchResult escape) {
    return Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16)));
  }
}
