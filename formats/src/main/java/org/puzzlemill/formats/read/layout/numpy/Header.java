package org.puzzlemill.formats.read.layout.numpy;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.BadInputException;

/** What stands before an array's elements: a mark, a version, and a Python dictionary. */
record Header(Dtype type, boolean isFortran, List<Long> shape) {
  private static final String MARK = "\u0093NUMPY";
  private static final int MAX_BYTES = 1 << 16;
  private static final Pattern DESCR = entry("descr", "(\\[)|['\"]([^'\"]*)['\"]");
  private static final Pattern ORDER = entry("fortran_order", "(True|False)");

  /** Python 2 wrote an L after a long. */
  private static final Pattern SHAPE =
      entry("shape", "\\(((?: *\\d{1,15}L? *(?:,|(?=\\)))){0,32}) *\\)");

  static Header read(InputStream in) throws IOException {
    byte[] start = take(in, MARK.length() + 2);
    int version = start[MARK.length()];
    if (!new String(start, ISO_8859_1).startsWith(MARK)) {
      throw damaged("something else stands where an array should start");
    } else if (version < 1 || version > 3) {
      throw new BadInputException("version " + (version & 0xFF) + " of NumPy's format is not read");
    }
    byte[] length = Arrays.copyOf(take(in, version == 1 ? 2 : 4), 4);
    int size = ByteBuffer.wrap(length).order(ByteOrder.LITTLE_ENDIAN).getInt();
    if (size < 0 || size > MAX_BYTES) {
      throw new BadInputException("its header is over the limit of 64 KB");
    }
    return parse(new String(take(in, size), ISO_8859_1));
  }

  private static Header parse(String text) {
    Matcher descr = find(DESCR, text);
    if (descr.group(1) != null) {
      throw new BadInputException(
          "it is a structured array, which is not read; save each field with numpy.savez");
    }
    List<Long> shape =
        Pattern.compile("\\d+")
            .matcher(find(SHAPE, text).group(1))
            .results()
            .map(digits -> Long.valueOf(digits.group()))
            .toList();
    return new Header(
        Dtype.parse(descr.group(2)), find(ORDER, text).group(1).equals("True"), shape);
  }

  /** The number of elements along these axes, which stops growing where no file could follow. */
  static long count(List<Long> axes) {
    return (long) Math.min(axes.stream().mapToDouble(a -> a).reduce(1, (a, b) -> a * b), 1L << 36);
  }

  /** As Python prints it. */
  String shapeText() {
    return shape.stream()
        .map(String::valueOf)
        .collect(joining(", ", "(", shape.size() == 1 ? ",)" : ")"));
  }

  static BadInputException damaged(String detail) {
    return new BadInputException("the NumPy file is damaged or cut short: " + detail);
  }

  private static byte[] take(InputStream in, int length) throws IOException {
    byte[] bytes = in.readNBytes(length);
    if (bytes.length < length) {
      throw damaged("it ends in a header");
    }
    return bytes;
  }

  private static Pattern entry(String key, String value) {
    return Pattern.compile("['\"]" + key + "['\"] *: *(?:" + value + ")");
  }

  private static Matcher find(Pattern entry, String text) {
    Matcher matcher = entry.matcher(text);
    if (!matcher.find()) {
      throw damaged("its header cannot be read");
    }
    return matcher;
  }
}
