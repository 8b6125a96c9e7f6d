package org.puzzlemill.formats.read.layout;

import java.math.BigDecimal;
import java.util.stream.IntStream;
import org.puzzlemill.solver.puzzles.notation.Value;
import org.puzzlemill.solver.puzzles.notation.Value.Scalar;
import org.puzzlemill.solver.puzzles.notation.Value.Sort;

/** Turns the machine numbers of binary layouts into scalars. Those that fill grids are shared. */
public final class MachineNumbers {
  private static final int LEAST = -128;
  private static final Scalar[] SMALL =
      IntStream.range(LEAST, 256)
          .mapToObj(number -> new Scalar(Sort.WHOLE, Integer.toString(number)))
          .toArray(Scalar[]::new);
  private static final Scalar FALSE = new Scalar(Sort.FLAG, "false");
  private static final Scalar TRUE = new Scalar(Sort.FLAG, "true");

  /** From here on a double may have lost digits, which an exponent shows. */
  private static final double INEXACT = 1e15;

  private MachineNumbers() {}

  public static Scalar flag(boolean value) {
    return value ? TRUE : FALSE;
  }

  public static Scalar whole(long number) {
    return number >= LEAST && number < LEAST + SMALL.length
        ? SMALL[(int) number - LEAST]
        : new Scalar(Sort.WHOLE, Long.toString(number));
  }

  /** One that no long can hold is a text. */
  public static Scalar unsigned(long bits) {
    return bits >= 0 ? whole(bits) : Scalar.of(Long.toUnsignedString(bits));
  }

  /** NaN is missing. With {@code mayBeWhole}, 4.0 is the whole number 4. */
  public static Scalar ofDouble(double number, boolean mayBeWhole) {
    return mayBeWhole && isWhole(number) ? whole((long) number) : decimal(Double.toString(number));
  }

  /** As {@link #ofDouble}, without the digits that widening would make up. */
  public static Scalar ofFloat(float number, boolean mayBeWhole) {
    return mayBeWhole && isWhole(number) ? whole((long) number) : decimal(Float.toString(number));
  }

  /** The value of an IEEE 754 number of 16 bits: a sign, 5 of exponent and 10 of fraction. */
  public static float half(int bits) {
    int exponent = (bits >> 10) & 31;
    int fraction = bits & 1023;
    float size =
        switch (exponent) {
          case 0 -> Math.scalb((float) fraction, -24);
          case 31 -> fraction == 0 ? Float.POSITIVE_INFINITY : Float.NaN;
          default -> Math.scalb((float) (1024 + fraction), exponent - 25);
        };
    return (bits & 0x8000) == 0 ? size : -size;
  }

  private static boolean isWhole(double number) {
    return number == Math.rint(number) && Math.abs(number) < INEXACT;
  }

  private static Scalar decimal(String javaText) {
    if (javaText.equals("NaN")) {
      return Value.MISSING;
    } else if (javaText.indexOf('E') < 0) {
      return new Scalar(Sort.DECIMAL, javaText);
    }
    BigDecimal number = new BigDecimal(javaText).stripTrailingZeros();
    double size = Math.abs(number.doubleValue());
    return new Scalar(
        Sort.DECIMAL, size >= 1 && size < INEXACT ? number.toPlainString() : number.toString());
  }
}
