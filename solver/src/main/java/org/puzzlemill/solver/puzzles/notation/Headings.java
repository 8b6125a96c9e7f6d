package org.puzzlemill.solver.puzzles.notation;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The names that a grid's rows and columns stand under: numbers, letters, or such as R1 and C1.
 *
 * @param ofColumns the words of the line above each grid; none if there is no such line
 */
public record Headings(boolean ofRows, List<String> ofColumns) {
  private static final Pattern NAME =
      Pattern.compile("(?i)(?:(?:r|c|v|x|row|col|column)[ _]?)?(\\d\\d?)[:.)]?|([a-z])[:.)]?");
  private static final Pattern BEFORE_ROW =
      Pattern.compile("(?i)[\\s|\"\\u2502]*+((?:row )?\\w{1,5}+[:.)]?)[\\s|,;\"\\u2502]");

  private static final Pattern CODE =
      Pattern.compile("^(\\w++ *+= *+)?+([\\w.]++\\()?+(?=\\[)|(?<=])(, *+dtype[^)]*+)?+\\);?+$");

  /** From the lines that are not rules. */
  public static Headings of(List<String> lines) {
    for (int first = 0; first < lines.size(); first++) {
      if (startsNamedRows(lines, first)) {
        List<String> above = first > 0 ? words(lines.get(first - 1)) : List.of();
        return new Headings(true, areInOrder(above) ? above : List.of());
      }
    }
    for (int top = 0; top < Math.min(lines.size(), 5); top++) {
      List<String> words = words(lines.get(top));
      long below =
          lines.stream()
              .skip(top + 1)
              .takeWhile(
                  line -> Cells.ofRow(line).size() == words.size() && !words(line).equals(words))
              .count();
      boolean isFirst = top == 0 || Cells.ofRow(lines.get(top - 1)).size() != words.size();
      if (areInOrder(words) && isFirst && below > 0 && below % words.size() == 0) {
        return new Headings(false, words);
      }
    }
    return new Headings(false, List.of());
  }

  /** A first column that happens to count is no heading: the grid then has another height. */
  private static boolean startsNamedRows(List<String> lines, int first) {
    int start = position(rowName(lines.get(first)));
    int size = Cells.ofRow(withoutName(lines.get(first))).size();
    if (start < 0 || start > 1 || !Cells.isSize(size) || first + size > lines.size()) {
      return false;
    }
    IntPredicate isRow =
        at ->
            at >= 0 && at < lines.size() && Cells.ofRow(withoutName(lines.get(at))).size() == size;
    int end = first + size;
    return IntStream.range(first, end)
            .allMatch(
                at -> isRow.test(at) && position(rowName(lines.get(at))) == start + at - first)
        && (!isRow.test(first - 1) || areInOrder(words(lines.get(first - 1))))
        && (!isRow.test(end)
            || (isRow.test(end + 1)
                && position(rowName(lines.get(end + 1))) == position(rowName(lines.get(end))) + 1
                && isRow.test(end + size - 1)));
  }

  /** What place a name stands for, or -1. */
  public static int position(String name) {
    Matcher found = NAME.matcher(name);
    return !found.matches()
        ? -1
        : found.group(1) != null
            ? Integer.parseInt(found.group(1))
            : Character.toLowerCase(found.group(2).charAt(0)) - 'a' + 1;
  }

  /** Whether these count up from 0, 1 or A. */
  public static boolean areInOrder(List<String> names) {
    int start = names.size() < 4 ? -1 : position(names.get(0));
    return (start == 0 || start == 1)
        && IntStream.range(0, names.size()).allMatch(i -> position(names.get(i)) == start + i);
  }

  public boolean isAboveColumns(String line) {
    return !ofColumns.isEmpty() && words(line).equals(ofColumns);
  }

  /** The line without the name of its row, or the code that Python prints around an array. */
  public String strip(String line) {
    return ofRows
        ? withoutName(line)
        : line.length() < 2_000 && line.contains("[") ? CODE.matcher(line).replaceAll("") : line;
  }

  private static String withoutName(String line) {
    Matcher name = BEFORE_ROW.matcher(line);
    return name.lookingAt() && position(name.group(1)) >= 0 ? line.substring(name.end()) : line;
  }

  private static String rowName(String line) {
    Matcher name = BEFORE_ROW.matcher(line);
    return name.lookingAt() ? name.group(1) : "";
  }

  private static List<String> words(String line) {
    return line.length() > 1000
        ? List.of()
        : Stream.of(line.split("[^\\p{Alnum}_.]+", -1)).filter(word -> !word.isEmpty()).toList();
  }
}
