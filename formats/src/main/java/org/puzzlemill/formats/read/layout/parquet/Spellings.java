package org.puzzlemill.formats.read.layout.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.format.DateTimeFormatter.ISO_LOCAL_DATE_TIME;
import static java.time.format.DateTimeFormatter.ISO_LOCAL_TIME;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.HexFormat;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.Type;
import org.apache.parquet.io.api.Binary;
import org.puzzlemill.formats.parquet.Annotations;
import org.puzzlemill.formats.read.layout.MachineNumbers;
import org.puzzlemill.solver.puzzles.notation.Value.Scalar;
import org.puzzlemill.solver.puzzles.notation.Value.Sort;

/** How a column's stored values become scalars. */
final class Spellings {
  private static final long MILLIS = 1_000;
  private static final long MICROS = 1_000_000;
  private static final long NANOS = 1_000_000_000;
  private static final long JULIAN_DAY_OF_1970 = 2_440_588;
  private static final int DIGITS_OF_A_DOUBLE = 15;
  private static final int MAX_DECIMAL_DIGITS = 1_000;

  private final SchemaElement element;
  private final LogicalType logical;

  /** Floats in a list are mostly a grid's cells; a column of its own keeps one sort. */
  private final boolean isInList;

  Spellings(SchemaElement element, boolean isInList) {
    this.element = element;
    this.isInList = isInList;
    logical = Annotations.of(element);
  }

  LongFunction<Scalar> ofNumbers() {
    return switch (element.getType()) {
      case BOOLEAN -> bits -> MachineNumbers.flag(bits != 0);
      case FLOAT -> bits -> MachineNumbers.ofFloat(Float.intBitsToFloat((int) bits), isInList);
      case DOUBLE -> bits -> MachineNumbers.ofDouble(Double.longBitsToDouble(bits), isInList);
      default -> ofIntegers();
    };
  }

  private LongFunction<Scalar> ofIntegers() {
    if (logical.isSetDECIMAL()) {
      Function<BigInteger, Scalar> decimals = ofDecimals();
      return digits -> decimals.apply(BigInteger.valueOf(digits));
    } else if (logical.isSetDATE()) {
      return days -> Scalar.of(LocalDate.ofEpochDay(days).toString());
    } else if (logical.isSetTIMESTAMP()) {
      long perSecond = perSecond(logical.getTIMESTAMP().getUnit());
      String zone = logical.getTIMESTAMP().isIsAdjustedToUTC() ? "Z" : "";
      return ticks -> Scalar.of(ISO_LOCAL_DATE_TIME.format(moment(ticks, perSecond)) + zone);
    } else if (logical.isSetTIME()) {
      long perSecond = perSecond(logical.getTIME().getUnit());
      return ticks -> Scalar.of(ISO_LOCAL_TIME.format(moment(ticks, perSecond)));
    } else if (!logical.isSetINTEGER() || logical.getINTEGER().isIsSigned()) {
      return MachineNumbers::whole;
    }
    return element.getType() == Type.INT32
        ? bits -> MachineNumbers.whole(bits & 0xFFFF_FFFFL)
        : MachineNumbers::unsigned;
  }

  Function<Binary, Scalar> ofBytes() {
    if (element.getType() == Type.INT96) {
      return Spellings::oldTimestamp;
    } else if (logical.isSetDECIMAL()) {
      Function<BigInteger, Scalar> decimals = ofDecimals();
      return bytes -> {
        Damage.unless(bytes.length() <= MAX_DECIMAL_DIGITS, "a decimal is too long");
        return decimals.apply(new BigInteger(bytes.getBytes()));
      };
    } else if (logical.isSetFLOAT16()) {
      return bytes ->
          MachineNumbers.ofFloat(MachineNumbers.half(littleEndian(bytes).getShort()), isInList);
    } else if (logical.isSetUUID()) {
      return bytes -> {
        ByteBuffer halves = ByteBuffer.wrap(bytes.getBytes());
        return Scalar.of(new UUID(halves.getLong(), halves.getLong()).toString());
      };
    } else if (logical.isSetSTRING() || logical.isSetJSON()) {
      return bytes -> Scalar.of(bytes.toStringUsingUTF8());
    }
    return Spellings::raw;
  }

  /** Those that a double would round are texts. */
  private Function<BigInteger, Scalar> ofDecimals() {
    int scale = logical.getDECIMAL().getScale();
    int precision = logical.getDECIMAL().getPrecision();
    Damage.unless(scale >= 0 && scale <= MAX_DECIMAL_DIGITS, "a decimal has a wrong scale");
    Sort sort = precision > DIGITS_OF_A_DOUBLE ? Sort.TEXT : Sort.DECIMAL;
    return digits -> new Scalar(sort, new BigDecimal(digits, scale).toPlainString());
  }

  private static long perSecond(TimeUnit unit) {
    return unit.isSetMILLIS() ? MILLIS : unit.isSetMICROS() ? MICROS : NANOS;
  }

  private static LocalDateTime moment(long ticks, long perSecond) {
    Instant instant =
        Instant.ofEpochSecond(ticks / perSecond, ticks % perSecond * (NANOS / perSecond));
    return LocalDateTime.ofInstant(instant, ZoneOffset.UTC);
  }

  /** Spark's and Impala's: the nanoseconds of the day, and then the Julian day. */
  private static Scalar oldTimestamp(Binary bytes) {
    ByteBuffer parts = littleEndian(bytes);
    LocalDateTime time = moment(parts.getLong(), NANOS);
    return Scalar.of(
        ISO_LOCAL_DATE_TIME.format(time.plusDays(parts.getInt() - JULIAN_DAY_OF_1970)));
  }

  private static ByteBuffer littleEndian(Binary bytes) {
    return ByteBuffer.wrap(bytes.getBytes()).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Older writers leave strings unmarked. What is no text becomes hexadecimal. */
  private static Scalar raw(Binary binary) {
    byte[] bytes = binary.getBytes();
    String text = new String(bytes, UTF_8);
    boolean isText =
        text.chars().allMatch(c -> c >= ' ' ? c != 0xFFFD : c == '\t' || c == '\n' || c == '\r');
    return Scalar.of(isText ? text : "0x" + HexFormat.of().formatHex(bytes));
  }
}
