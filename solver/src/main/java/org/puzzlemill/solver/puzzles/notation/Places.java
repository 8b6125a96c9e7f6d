package org.puzzlemill.solver.puzzles.notation;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cells as texts name them: {@code r1c2}, {@code (1, 2)}, {@code [1, 2]} or {@code row: 1, col: 2}.
 */
public final class Places {
  private static final String ONE =
      "(?:\\br ?\\d{1,3},? ?c ?\\d{1,3}\\b|[(\\[]\\s*+\\d{1,3}(?:\\s*+,\\s*+\\d{1,3}){1,4}\\s*+[)\\]]|\\brow\\W{1,4}\\d{1,3}\\W{1,4}col(?:umn)?\\W{1,4}\\d{1,3})";
  private static final Pattern PLACE =
      Pattern.compile(
          "(?i)" + ONE + "(?:\\W{0,4}?(?:[=:]|value\\W{1,4})\\s*+\\d{1,3}\\b(?!\\s*+,\\s*+\\d))?");
  private static final Pattern GAP =
      Pattern.compile("(?i)(?:[^\\p{L}\\d]|and|to|then|bridges?|\\d++\\.\\s)*+");
  private static final Pattern NUMBER = Pattern.compile("\\d++");

  private Places() {}

  public static boolean areNamedIn(String text) {
    return PLACE.matcher(text).find();
  }

  /** The numbers of the last list of places in a text, with any values that they are given. */
  public static int[] lastListIn(String text) {
    StringBuilder list = new StringBuilder();
    int end = 0;
    for (Matcher place = PLACE.matcher(text); place.find(); end = place.end()) {
      if (!GAP.matcher(text).region(end, place.start()).matches()) {
        list.setLength(0);
      }
      list.append(place.group()).append(' ');
    }
    return NUMBER
        .matcher(list)
        .results()
        .mapToInt(number -> Integer.parseInt(number.group()))
        .toArray();
  }
}
