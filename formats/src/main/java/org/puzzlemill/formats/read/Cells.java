package org.puzzlemill.formats.read;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.sudoku.Boxes;

/** Splits a Sudoku's text, or one row of it, into cells. */
final class Cells {
  /** No row or puzzle has more; it bounds the work that an absurd line can cause. */
  private static final int MAX_CELLS = 20_000;

  static final String OTHER_KIND = "; if it is no Sudoku, name its kind with --kind";

  private Cells() {}

  static boolean isBlank(char c) {
    return c == '.' || c == '0' || c == '_' || c == '-' || c == '*' || c == 'x' || c == 'X';
  }

  static boolean isBlank(String cell) {
    return cell.length() == 1
        ? isBlank(cell.charAt(0))
        : cell.isEmpty()
            || cell.equals("00")
            || cell.equals("-1")
            || cell.equals("..")
            || cell.equals("--")
            || cell.equals("__");
  }

  /** Spaces, commas, brackets and the strokes of a drawn border. */
  static boolean isSeparator(char c) {
    return Lines.isSpace(c) || ",;|![]\"'".indexOf(c) >= 0 || (c >= '\u2500' && c <= '\u257F');
  }

  /**
   * The cells of a whole puzzle. Rows must be of one length, and may follow a line with the size.
   */
  static List<String> of(String text) {
    if (text.indexOf('\n') < 0 && text.indexOf('\r') < 0) {
      List<String> tokens = tokens(text);
      boolean fits =
          Boxes.usual((int) Math.sqrt(tokens.size()))
              .filter(boxes -> boxes.cells() == tokens.size())
              .isPresent();
      return fits && areSingleCells(tokens) ? tokens : symbols(tokens);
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
        && rows.get(0).size() != rows.get(1).size()
        && BoardText.SIZE.matcher(text.strip().lines().findFirst().orElse("").strip()).matches()) {
      rows.remove(0);
    }

    return join(rows);
  }

  static List<String> join(List<List<String>> rows) {
    int width = commonest(rows);
    for (int row = 0; row < rows.size(); row++) {
      if (rows.get(row).size() != width) {
        throw new BadInputException(
            "row "
                + (row + 1)
                + " has "
                + rows.get(row).size()
                + " cells, where the others have "
                + width);
      }
    }
    if (rows.size() > 1 && rows.size() != width) {
      throw new BadInputException(
          "the grid has " + rows.size() + " rows of " + width + " cells" + OTHER_KIND);
    }
    return rows.stream().flatMap(List::stream).toList();
  }

  /** The length that most rows have; of two such, the greater. */
  static int commonest(List<List<String>> rows) {
    Map<Integer, Integer> counts = new TreeMap<>(Comparator.reverseOrder());
    rows.forEach(row -> counts.merge(row.size(), 1, Integer::sum));
    return counts.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(0);
  }

  /** The cells of one row: its tokens if each can be a cell, or else their characters. */
  static List<String> ofRow(String line) {
    List<String> tokens = tokens(line);
    return tokens.size() >= 4 && areSingleCells(tokens) ? tokens : symbols(tokens);
  }

  /** Whether a line is drawn from border strokes alone. It may still be a row of blank cells. */
  static boolean isRule(String line) {
    return line.chars().allMatch(c -> isSeparator((char) c) || "-*=:+".indexOf(c) >= 0)
        || line.strip().matches("[.'][-=]{3}[-=.'+ ]*");
  }

  private static boolean areSingleCells(List<String> tokens) {
    return 2 * tokens.stream().filter(token -> token.length() > 2).count() < tokens.size()
        || tokens.stream().allMatch(token -> token.matches("\\d\\d?\\.0"));
  }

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
    return tokens;
  }

  private static List<String> symbols(List<String> tokens) {
    // Word processors turn three dots into an ellipsis.
    String joined = String.join("", tokens).replace("\u2026", "...");
    return joined.codePoints().limit(MAX_CELLS).mapToObj(Character::toString).toList();
  }
}
