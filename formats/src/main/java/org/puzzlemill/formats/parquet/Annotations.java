package org.puzzlemill.formats.parquet;

import java.util.Objects;
import org.apache.parquet.format.DecimalType;
import org.apache.parquet.format.IntType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.LogicalTypes;
import org.apache.parquet.format.MicroSeconds;
import org.apache.parquet.format.MilliSeconds;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TimeType;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.TimestampType;

/**
 * What a field's stored values mean. Writers say it with a logical type, with the older converted
 * type, or with both. For example, pyarrow marks a text as STRING and UTF8, and DuckDB as UTF8.
 */
public final class Annotations {
  private static final TimeUnit MILLIS = TimeUnit.MILLIS(new MilliSeconds());
  private static final TimeUnit MICROS = TimeUnit.MICROS(new MicroSeconds());

  private Annotations() {}

  /**
   * The meaning as a logical type, which is equal for equal meanings. It is unset where it would
   * add nothing to the physical type, as for a signed integer of 64 bits.
   */
  public static LogicalType of(SchemaElement element) {
    LogicalType type = element.isSetLogicalType() ? element.getLogicalType() : converted(element);
    if (type.isSetTIME()) {
      // Writers disagree on whether a plain time of day is in UTC.
      return LogicalType.TIME(new TimeType(false, type.getTIME().getUnit()));
    }
    boolean isPlainInteger =
        type.isSetINTEGER()
            && type.getINTEGER().isIsSigned()
            && type.getINTEGER().getBitWidth() >= Integer.SIZE;
    return isPlainInteger ? new LogicalType() : type;
  }

  static boolean haveSameMeaning(SchemaElement one, SchemaElement other) {
    LogicalType first = of(one);
    LogicalType second = of(other);
    // Thrift's own equals fails on a type that is unset.
    return first.getSetField() == second.getSetField()
        && Objects.equals(first.getFieldValue(), second.getFieldValue());
  }

  private static LogicalType converted(SchemaElement element) {
    if (!element.isSetConverted_type()) {
      return new LogicalType();
    }
    return switch (element.getConverted_type()) {
      case UTF8 -> LogicalTypes.UTF8;
      case ENUM -> LogicalTypes.ENUM;
      case JSON -> LogicalTypes.JSON;
      case BSON -> LogicalTypes.BSON;
      case LIST -> LogicalTypes.LIST;
      case MAP, MAP_KEY_VALUE -> LogicalTypes.MAP;
      case DECIMAL ->
          LogicalType.DECIMAL(new DecimalType(element.getScale(), element.getPrecision()));
      case DATE -> LogicalTypes.DATE;
      case TIME_MILLIS -> LogicalType.TIME(new TimeType(true, MILLIS));
      case TIME_MICROS -> LogicalType.TIME(new TimeType(true, MICROS));
      case TIMESTAMP_MILLIS -> LogicalType.TIMESTAMP(new TimestampType(true, MILLIS));
      case TIMESTAMP_MICROS -> LogicalType.TIMESTAMP(new TimestampType(true, MICROS));
      case INT_8 -> integer(8, true);
      case INT_16 -> integer(16, true);
      case UINT_8 -> integer(8, false);
      case UINT_16 -> integer(16, false);
      case UINT_32 -> integer(32, false);
      case UINT_64 -> integer(64, false);
      case INT_32, INT_64, INTERVAL -> new LogicalType();
    };
  }

  private static LogicalType integer(int bits, boolean isSigned) {
    return LogicalType.INTEGER(new IntType((byte) bits, isSigned));
  }
}
