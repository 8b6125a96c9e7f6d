package org.puzzlemill.solver.puzzles.notation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;

/** Splits the text of a square grid, or one row of it, into cells. */
public final class Cells {
  public static final int MAX_SIZE = 36;

  /** Past the size limit, so that a 49×49 grid is refused as a grid and not row by row. */
  public static final int LONGEST_ROW = 49;

  public static final String OTHER_KIND =
      "; if it is no Sudoku, name its kind with --kind, or in a column called kind";

  /** No row or puzzle has more; it bounds the work that an absurd line can cause. */
  private static final int MAX_CELLS = 20_000;

  private static final Set<String> LONG_BLANKS = Set.of("", "00", "-1", "..", "--", "__");
  private static final Set<String> NOTHINGS = Set.of("nan", "NaN", "null", "None", "NA", "<NA>");

  /** A whole number as programs write it: 4, 4., 4.0 or 4.000e+00. */
  private static final Pattern WHOLE =
      Pattern.compile("-?\\d\\d?(\\.0*+)?|-?\\d(\\.\\d0*+)?[eE]\\+0[01]");

  private static final Pattern CANDIDATES = Pattern.compile("u?(?=.)1?2?3?4?5?6?7?8?9?");

  private Cells() {}

  /** Whether a grid with so many rows can be cut into boxes. */
  public static boolean isSize(int size) {
    return size >= 4
        && size <= MAX_SIZE
        && (size % 2 == 0 || size % 3 == 0 || size % 5 == 0)
        && size != 5;
  }

  /** Whether so many cells make such a grid. */
  public static boolean makeGrid(int count) {
    int size = (int) Math.sqrt(count);
    return size * size == count && isSize(size);
  }

  public static boolean isBlank(char c) {
    return switch (c) {
      case '.', '0', '_', '-', '*', 'x', 'X', '?', '·', '□' -> true;
      default -> false;
    };
  }

  public static boolean isBlank(String cell) {
    return cell.length() == 1 ? isBlank(cell.charAt(0)) : LONG_BLANKS.contains(cell);
  }

  /** Whether this is some of the digits of a 9×9 in their order. SudoCue puts a u before one. */
  public static boolean isCandidates(String cell) {
    return CANDIDATES.matcher(cell).matches();
  }

  /** Spaces, commas, brackets and the strokes of a drawn border. */
  public static boolean isSeparator(char c) {
    return Text.isSpace(c) || ",;|![]\"'".indexOf(c) >= 0 || (c >= '\u2500' && c <= '\u257F');
  }

  /** A field that holds one cell, as a cell: 4.0 is 4, and a missing value a dot. */
  public static String ofField(String field) {
    if (field.isEmpty() || (field.length() > 1 && NOTHINGS.contains(field))) {
      return ".";
    }
    return (field.length() > 2 || field.endsWith(".")) && WHOLE.matcher(field).matches()
        ? Integer.toString((int) Double.parseDouble(field))
        : field;
  }

  /**
   * The cells of a whole puzzle. Rows must be of one length, and may follow a line with the size.
   */
  public static List<String> of(String text) {
    if (text.indexOf('\n') < 0 && text.indexOf('\r') < 0) {
      return ofLine(text);
    }
    List<List<String>> rows = new ArrayList<>();
    boolean hasDashCells = text.lines().anyMatch(line -> line.contains("-") && !isRule(line));
    text.lines()
        .limit(MAX_CELLS)
        .filter(line -> !isRule(line) || (hasDashCells && !line.contains("+")))
        .map(Cells::ofRow)
        .filter(row -> !row.isEmpty())
        .forEach(rows::add);
    if (rows.size() > 1
        && (rows.get(0).size() != rows.get(1).size() || rows.size() == rows.get(1).size() + 1)
        && (BoardText.SIZE.matcher(Text.lines(text, 1).get(0)).matches()
            || Text.lines(text, 1).contains(Integer.toString(rows.size() - 1)))) {
      rows.remove(0);
    }
    return join(rows);
  }

  private static List<String> ofLine(String line) {
    List<String> tokens = tokens(line);
    if ((makeGrid(tokens.size()) && areSingleCells(tokens))
        || areCandidates(tokens)
        || areNumbers(tokens)) {
      return tokens;
    }
    if (line.length() == 81 && line.contains("  ") && line.matches("[1-9 ]*")) {
      return symbols(List.of(line.replace(' ', '.')));
    }
    int commas = (int) line.chars().filter(c -> c == ',').count();
    if (makeGrid(commas + 1) && line.contains(",,") && areSingleCells(tokens)) {
      return Stream.of(line.split(",", -1))
          .map(field -> ofField(Text.trim(field, c -> isSeparator((char) c))))
          .toList();
    }
    return symbols(tokens.size() == 1 ? List.of(bare(tokens.get(0))) : tokens);
  }

  /** Without a mark that joins the rows, and without the .0 of a column of numbers. */
  private static String bare(String run) {
    if (run.endsWith(".0") && run.indexOf('.') == run.length() - 2 && makeGrid(run.length() - 2)) {
      return run.substring(0, run.length() - 2);
    }
    int size = (int) Math.sqrt(run.length());
    if (!isSize(size)
        || run.length() != size * size + size - 1
        || Character.isLetterOrDigit(run.charAt(size))) {
      return run;
    }
    String[] rows = run.split(Pattern.quote(run.substring(size, size + 1)), -1);
    return Stream.of(rows).allMatch(row -> row.length() == size) ? String.join("", rows) : run;
  }

  /** The length of the rows. Refuses one that has another. */
  public static int widthOf(List<List<String>> rows) {
    int width = commonest(rows);
    requireWidth(rows, width, "the others have ");
    return width;
  }

  /** Refuses a row of another length. The words say where the expected length comes from. */
  static void requireWidth(List<List<String>> rows, int width, String whoHas) {
    for (int row = 0; row < rows.size(); row++) {
      if (rows.get(row).size() != width) {
        String found = "row " + (row + 1) + " has " + rows.get(row).size() + " cells";
        throw new BadInputException(found + ", where " + whoHas + width);
      }
    }
  }

  private static List<String> join(List<List<String>> rows) {
    int width = widthOf(rows);
    if (rows.size() > 1 && rows.size() != width) {
      throw new BadInputException(
          "the grid has " + rows.size() + " rows of " + width + " cells" + OTHER_KIND);
    }
    return rows.stream().flatMap(List::stream).toList();
  }

  /** The length that most rows have; of two such, the greater. */
  public static int commonest(List<List<String>> rows) {
    Map<Integer, Integer> counts = new TreeMap<>(Comparator.reverseOrder());
    rows.forEach(row -> counts.merge(row.size(), 1, Integer::sum));
    return counts.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(0);
  }

  /** The cells of one row: its tokens if each can be a cell, or else their characters. */
  public static List<String> ofRow(String line) {
    List<String> tokens = tokens(line);
    return (tokens.size() >= 4 && areSingleCells(tokens)) || areCandidates(tokens)
        ? tokens
        : symbols(tokens);
  }

  /** Whether a line is drawn from border strokes alone. It may still be a row of blank cells. */
  public static boolean isRule(String line) {
    return line.chars().allMatch(c -> isSeparator((char) c) || "-*=:+".indexOf(c) >= 0)
        || line.strip().matches("[.'][-=]{3}[-=.'+ ]*");
  }

  private static boolean areCandidates(List<String> tokens) {
    return (tokens.size() == 9 || tokens.size() == 81)
        && tokens.stream().allMatch(Cells::isCandidates);
  }

  /** Of one digit and of two, which must not be run together even if that would fill a grid. */
  private static boolean areNumbers(List<String> tokens) {
    return tokens.size() > 9
        && tokens.stream().map(String::length).collect(Collectors.toSet()).equals(Set.of(1, 2));
  }

  private static boolean areSingleCells(List<String> tokens) {
    return 2 * tokens.stream().filter(token -> token.length() > 2).count() < tokens.size();
  }

  /** Where all are numbers, each is made a cell. */
  private static List<String> tokens(String text) {
    List<String> tokens = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= text.length() && tokens.size() < MAX_CELLS; i++) {
      if (i == text.length() || isSeparator(text.charAt(i))) {
        if (i > start) {
          tokens.add(text.substring(start, i));
        }
        start = i + 1;
      }
    }
    if (tokens.size() >= 4
        && text.length() > 2 * tokens.size()
        && tokens.stream().allMatch(Cells::isNumberOrBlank)) {
      tokens.replaceAll(Cells::ofField);
    }
    return tokens;
  }

  private static boolean isNumberOrBlank(String token) {
    return token.length() == 1 || NOTHINGS.contains(token) || WHOLE.matcher(token).matches();
  }

  private static List<String> symbols(List<String> tokens) {
    // Word processors turn three dots into an ellipsis.
    String joined = String.join("", tokens).replace("\u2026", "...");
    return joined.codePoints().limit(MAX_CELLS).mapToObj(Character::toString).toList();
  }
}
