package org.puzzlemill.formats.read.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.puzzlemill.solver.core.BadInputException;

/**
 * Unpacks lz-string's {@code compressToBase64}. That is LZW with codes that grow as the dictionary
 * does. The codes 0 and 1 announce a new character of 8 or 16 bits, and 2 is the end. Each
 * character of the data has six bits, the highest first, and a code is read with its lowest bit
 * first.
 */
final class LzString {
  private static final String BASE_64 =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  private static final int END = 2;

  private final String data;
  private int position;

  private LzString(String data) {
    this.data = data;
  }

  /**
   * Empty if the data is damaged or cut short. The text can grow with the square of the data, so it
   * is refused as soon as it passes the limit.
   */
  static Optional<String> unpack(String data, int limit) {
    return new LzString(data).unpack(limit);
  }

  private Optional<String> unpack(int limit) {
    List<String> dictionary = new ArrayList<>(List.of("", "", ""));
    StringBuilder text = new StringBuilder();
    for (String last = ""; text.length() <= limit; ) {
      int code =
          read(last.isEmpty() ? 2 : Integer.SIZE - Integer.numberOfLeadingZeros(dictionary.size()));
      if (code == 0 || code == 1) {
        dictionary.add(String.valueOf((char) read(8 << code)));
        code = dictionary.size() - 1;
      }
      if (code < 0 || code > dictionary.size() || (code == dictionary.size() && last.isEmpty())) {
        return Optional.empty();
      } else if (code == END) {
        return Optional.of(text.toString());
      }
      String next = code < dictionary.size() ? dictionary.get(code) : last + last.charAt(0);
      if (!last.isEmpty()) {
        dictionary.add(last + next.charAt(0));
      }
      text.append(next);
      last = next;
    }
    throw new BadInputException(
        "the link unpacks to more than the limit of " + (limit >> 10) + " KB");
  }

  /** Negative if the data ends, or has a character that is not its own. */
  private int read(int bits) {
    int number = 0;
    for (int bit = 0; bit < bits; bit++, position++) {
      int six = position / 6 < data.length() ? BASE_64.indexOf(data.charAt(position / 6)) : -1;
      if (six < 0) {
        return -1;
      }
      number |= (six >> (5 - position % 6) & 1) << bit;
    }
    return number;
  }
}
