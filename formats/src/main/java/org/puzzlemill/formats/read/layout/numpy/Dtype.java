package org.puzzlemill.formats.read.layout.numpy;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlemill.formats.Excerpts;
import org.puzzlemill.formats.read.layout.MachineNumbers;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.notation.Value.Scalar;

/**
 * The type of an array's elements.
 *
 * @param kind NumPy's letter: b for flags, i, u and f for numbers, S for bytes, U for UTF-32
 * @param length in bytes, but for U in characters
 */
record Dtype(ByteOrder order, char kind, int length) {
  private static final Pattern READABLE =
      Pattern.compile("\\|(b1|[iu]1)|[<>]([iu][1248]|f[248]|U[1-9]\\d{0,7})|\\|S[1-9]\\d{0,7}");

  private static final Charset UTF_32BE = Charset.forName("UTF-32BE");
  private static final Charset UTF_32LE = Charset.forName("UTF-32LE");

  /** From a header's {@code descr}, such as {@code <i4}. */
  static Dtype parse(String descr) {
    Matcher readable = READABLE.matcher(descr);
    if (readable.matches()) {
      return new Dtype(
          descr.charAt(0) == '>' ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN,
          descr.charAt(1),
          Integer.parseInt(descr.substring(2)));
    } else if (descr.startsWith("|O")) {
      throw new BadInputException(
          "it holds pickled Python objects, which are not read; save it after astype(str) or astype(int)");
    }
    throw new BadInputException(
        "NumPy's type %s is not read; save integers, floats of up to 64 bits, or strings"
            .formatted(Excerpts.quote(descr)));
  }

  int bytes() {
    return kind == 'U' ? 4 * length : length;
  }

  boolean isText() {
    return kind == 'U' || kind == 'S';
  }

  /** The element at an index of a buffer that is in this type's byte order. */
  Scalar get(ByteBuffer data, int index) {
    int at = index * bytes();
    return switch (kind) {
      case 'b' -> MachineNumbers.flag(data.get(at) != 0);
      case 'i' -> MachineNumbers.whole(integer(data, at));
      case 'u' -> MachineNumbers.unsigned(integer(data, at) & (-1L >>> (64 - 8 * length)));
      case 'f' -> floating(data, at);
      default -> text(data, at);
    };
  }

  private long integer(ByteBuffer data, int at) {
    return switch (length) {
      case 1 -> data.get(at);
      case 2 -> data.getShort(at);
      case 4 -> data.getInt(at);
      default -> data.getLong(at);
    };
  }

  private Scalar floating(ByteBuffer data, int at) {
    return switch (length) {
      case 2 -> MachineNumbers.ofFloat(MachineNumbers.half(data.getShort(at)), true);
      case 4 -> MachineNumbers.ofFloat(data.getFloat(at), true);
      default -> MachineNumbers.ofDouble(data.getDouble(at), true);
    };
  }

  /** Strings are padded with zeros. */
  private Scalar text(ByteBuffer data, int at) {
    Charset charset =
        kind == 'S' ? UTF_8 : order.equals(ByteOrder.BIG_ENDIAN) ? UTF_32BE : UTF_32LE;
    String text = new String(data.array(), at, bytes(), charset);
    int used = text.length();
    while (used > 0 && text.charAt(used - 1) == 0) {
      used--;
    }
    return Scalar.of(text.substring(0, used));
  }
}
