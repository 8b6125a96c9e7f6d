package org.puzzlemill.formats.read.roles;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.puzzles.catalog.GenreNotations;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;

/**
 * The {@link Clearance} of short texts beside a 9×9 Sudoku, at the pace of the short cut. A text
 * passes if one has passed in its field that differs from it in nothing but numbers and hexadecimal
 * ids.
 */
final class Sieve {
  private static final int MOST_SHAPES = 4_000;

  private static final long PRIME = 0x100000001b3L;

  private static final boolean[] HEX = new boolean[256];

  static {
    "0123456789abcdef".chars().forEach(c -> HEX[c] = true);
  }

  private final Clearance clearance;
  private final Set<Long> passed = new HashSet<>();

  /** By the shape's last bits; quicker than the set. */
  private final long[] recent = new long[256];

  Sieve(Scope scope) {
    clearance =
        new Clearance(
            GenreNotations.of(Genres.USUAL).read(Source.of(".".repeat(81), Options.NONE)), scope);
  }

  boolean passes(String path, Value value) {
    byte[] text = value instanceof Value.Scalar scalar ? scalar.text().getBytes(UTF_8) : null;
    return text != null && passes(path, text, 0, text.length);
  }

  /** {@code path} is null for a label. */
  boolean passes(@Nullable String path, byte[] text, int from, int to) {
    long shape = shapeOf(text, from, to) + Objects.hashCode(path);
    if (from == to || recent[(int) shape & 255] == shape) {
      return true;
    }
    if (!passed.contains(shape)) {
      String words = new String(text, from, to - from, UTF_8);

      // Whether a grid is harmless depends on the puzzle beside it.
      if ((path != null && words.length() >= 81 && !Text.hasWords(words))
          || !isHarmless(path, words)) {
        return false;
      }
      if (passed.size() == MOST_SHAPES) {
        passed.clear();
      }
      passed.add(shape);
    }
    recent[(int) shape & 255] = shape;
    return true;
  }

  /**
   * A hash, to which all short numbers are alike, and all long ones. One as long as a grid counts
   * as it is.
   */
  private static long shapeOf(byte[] text, int from, int to) {
    long shape = 1;
    for (int at = from; at < to; ) {
      int end = at;
      boolean isNumber = true;
      for (; end < to && HEX[text[end] & 0xFF]; end++) {
        isNumber &= text[end] <= '9';
      }
      int length = end - at;
      boolean isWhole = (at == from || text[at - 1] < 'A') && (end == to || text[end] < 'A');
      if (length > 0 && length <= 64 && (isNumber || (isWhole && length >= 4))) {
        shape = (shape ^ (length < 4 ? 256 : 257)) * PRIME;
        at = end;
      } else {
        for (end = Math.max(end, at + 1); at < end; at++) {
          shape = (shape ^ text[at]) * PRIME;
        }
      }
    }
    return shape;
  }

  private boolean isHarmless(@Nullable String path, String words) {
    try {
      if (path == null) {
        clearance.label(words);
      } else {
        clearance.field(path, Flattener.opened(Value.Scalar.of(words)));
      }
      return true;
    } catch (BadInputException e) {
      return false;
    }
  }
}
