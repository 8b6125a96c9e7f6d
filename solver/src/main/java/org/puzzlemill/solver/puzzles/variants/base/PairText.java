package org.puzzlemill.solver.puzzles.variants.base;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.digits.DigitRelation;
import org.puzzlemill.solver.puzzles.notation.Text;

/**
 * ISS's {@code Pair} and {@code PairX}. Their key is a table of the digits that go together, row by
 * row, six to a character and the lowest bit first. Their name says which of our types they stand
 * for.
 */
public record PairText(SudokuConstraint it, SudokuGrid grid) {
  private static final String BASE_64 =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

  /** Each cell of a group and the next. */
  public String successive(DigitRelation.Test test, List<int[]> groups) {
    return item("Pair", test, name(), groups);
  }

  /** Each cell of a group and every later one. */
  public String pairwise(DigitRelation.Test test, List<int[]> groups) {
    return item("PairX", test, name(), groups);
  }

  private String name() {
    return it.type().label()
        + IntStream.of(it.numbers()).mapToObj(number -> "-" + number).collect(joining());
  }

  public String item(String type, DigitRelation.Test test, String name, List<int[]> groups) {
    int size = grid.size();
    StringBuilder key = new StringBuilder();
    for (int first = 0; first < size * size; first += 6) {
      int bits = 0;
      for (int at = first; at < Math.min(first + 6, size * size); at++) {
        bits |= (test.allows(at / size + 1, at % size + 1) ? 1 : 0) << (at - first);
      }
      key.append(BASE_64.charAt(bits));
    }
    return "."
        + type
        + "~"
        + key.toString().replaceFirst("A+$", "")
        + "~_"
        + name
        + groups.stream().map(grid::ids).collect(joining("~"));
  }

  /** By the first digit, the second ones that a key allows. */
  public static int[] rowsOf(String key, int size) {
    int[] rows = new int[size];
    for (int at = 0; at < 6 * key.length(); at++) {
      int bits = BASE_64.indexOf(key.charAt(at / 6));
      boolean isSet = (bits >> at % 6 & 1) == 1;
      if (bits < 0 || (isSet && at >= size * size)) {
        throw new BadInputException(
            "the key " + Text.quote(key) + " is no table of " + size + " by " + size + " digits");
      }
      rows[Math.min(size - 1, at / size)] |= isSet ? 1 << at % size : 0;
    }
    return rows;
  }
}
