package org.puzzlemill.formats.read.container;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.jspecify.annotations.Nullable;

/** Spells a workbook's cells. */
final class CellTexts {
  /** Excel keeps no more digits of a number than these. */
  private static final MathContext DIGITS = new MathContext(15);

  /** The day after 9999-12-31, which is the last that Excel shows. */
  private static final BigDecimal END_OF_DAYS = BigDecimal.valueOf(2_958_466);

  private static final double DAY_MILLIS = 86_400_000;

  /** How a workbook writes a character that XML does not keep. */
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  private final boolean lacksResults;
  private final Map<String, TimeFormat> formats = new HashMap<>();

  /** {@code lacksResults} tells a formula that was never calculated from one that gives nothing. */
  CellTexts(boolean lacksResults) {
    this.lacksResults = lacksResults;
  }

  boolean isEmpty(@Nullable Cell cell) {
    return cell == null || (!hasValue(cell) && !isUncalculated(cell));
  }

  /** Of a cell that is not empty. */
  String of(Cell cell) {
    Object value = cell.getValue();
    if (!hasValue(cell)) {
      return "=" + cell.getFormula();
    } else if (value instanceof BigDecimal number) {
      return switch (timeFormat(cell, number)) {
        case NONE -> number(number);
        case MOMENT -> date(cell.asDate(), number);
        case ELAPSED -> elapsed(Duration.ofMillis(Math.round(number.doubleValue() * DAY_MILLIS)));
      };
    } else if (value instanceof Boolean flag) {
      return flag ? "TRUE" : "FALSE";
    }
    String text = value.toString();
    return text.contains("_x") ? ESCAPE.matcher(text).replaceAll(CellTexts::unescaped) : text;
  }

  private static boolean hasValue(Cell cell) {
    return cell.getValue() != null && !cell.getValue().equals("");
  }

  private boolean isUncalculated(Cell cell) {
    return lacksResults && cell.getType() == CellType.FORMULA && cell.getFormula() != null;
  }

  /** One with more digits than Excel keeps has lost some, and gets an exponent to show it. */
  private static String number(BigDecimal stored) {
    BigDecimal number = stored.round(DIGITS).stripTrailingZeros();
    long wholeDigits = (long) number.precision() - number.scale();
    return Math.abs(wholeDigits) > DIGITS.getPrecision()
        ? number.toString()
        : number.toPlainString();
  }

  private TimeFormat timeFormat(Cell cell, BigDecimal days) {
    String code = cell.getDataFormatString();
    return code == null || days.signum() < 0 || days.compareTo(END_OF_DAYS) >= 0
        ? TimeFormat.NONE
        : formats.computeIfAbsent(code, TimeFormat::ofCode);
  }

  /** As Excel shows it, with hours that go past 24. */
  private static String elapsed(Duration time) {
    return String.format(
        Locale.ROOT,
        "%02d:%02d:%02d%s",
        time.toHours(),
        time.toMinutesPart(),
        time.toSecondsPart(),
        time.toMillisPart() == 0 ? "" : String.format(Locale.ROOT, ".%03d", time.toMillisPart()));
  }

  private static String date(LocalDateTime moment, BigDecimal days) {
    if (days.compareTo(BigDecimal.ONE) < 0) {
      return moment.toLocalTime().toString();
    }
    return moment.toLocalTime().equals(LocalTime.MIDNIGHT)
        ? moment.toLocalDate().toString()
        : moment.toString();
  }

  private static String unescaped(MatchResult escape) {
    return Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16)));
  }
}
