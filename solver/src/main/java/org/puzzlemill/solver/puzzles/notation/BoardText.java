package org.puzzlemill.solver.puzzles.notation;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Lattice;

/** The rows of a rectangular board, under a line with its size or bare. */
public record BoardText(
    int width, int height, List<String> cells, boolean hasSize, boolean isSpaced) {
  public static final Pattern SIZE =
      Pattern.compile("(\\d{1,18})(?:[ \\t]++|[ \\t]*+[x×][ \\t]*+)(\\d{1,18})");
  private static final Pattern GAP =
      Pattern.compile("[\\s\\p{Z}]*+[,;][\\s\\p{Z}]*+|[\\s\\p{Z}]++");

  /** Some collections leave markers such as [end], or remarks, below their grids. */
  public static BoardText of(String text) {
    List<String> lines =
        Text.lines(text, Lattice.MAX_CELLS + 1).stream()
            .takeWhile(line -> !line.matches("\\[\\w+]"))
            .toList();
    Matcher size = SIZE.matcher(lines.isEmpty() ? "" : lines.get(0));
    if (!size.matches() || isBareWithTwoColumns(lines)) {
      return bare(lines);
    }
    long first = Long.parseLong(size.group(1));
    long second = Long.parseLong(size.group(2));
    Lattice.checkBoard(first, second);
    List<String> rows = lines.subList(1, lines.size());
    // Spaced rows come with their height first, and the others with their width.
    boolean isSpaced = isSpaced(rows) || (second == 1 && rows.size() == first && first > 1);
    List<List<String>> grid = split(rows, isSpaced);
    boolean heightFirst =
        isSpaced
            != (grid.size() == (isSpaced ? second : first)
                && Cells.commonest(grid) == (isSpaced ? first : second));
    int width = (int) (heightFirst ? second : first);
    return shaped(width, (int) (heightFirst ? first : second), grid, true, isSpaced);
  }

  /** Two numbers above rows of two cells are a row too, unless they are the size of those rows. */
  private static boolean isBareWithTwoColumns(List<String> lines) {
    return lines.size() > 1
        && lines.stream().allMatch(line -> GAP.split(line, -1).length == 2)
        && !lines.get(0).matches(lines.size() - 1 + "\\D+2|2\\D+" + (lines.size() - 1));
  }

  private static BoardText bare(List<String> rows) {
    List<List<String>> grid = split(rows, isSpaced(rows));
    Lattice.checkBoard(Cells.commonest(grid), grid.size());
    return shaped(Cells.commonest(grid), grid.size(), grid, false, isSpaced(rows));
  }

  /** Whether most rows have gaps. A lone comma or semicolon may be a label. */
  public static boolean isSpaced(List<String> rows) {
    return 2 * rows.stream().filter(BoardText::hasGaps).count() > rows.size();
  }

  private static boolean hasGaps(String row) {
    return row.chars().anyMatch(c -> Text.isSpace((char) c))
        || row.chars().filter(c -> c == ',' || c == ';').count() > 1;
  }

  /** Each row's cells: its words if the rows are spaced, or else its characters. */
  public static List<List<String>> split(List<String> rows, boolean isSpaced) {
    if (rows.size() > Lattice.MAX_CELLS
        || rows.stream().mapToLong(String::length).sum() > 20L * Lattice.MAX_CELLS) {
      throw new BadInputException("the board is over the limit of 10,000 cells");
    }
    return rows.stream()
        .map(row -> isSpaced ? List.of(GAP.split(row, -1)) : Text.characters(row))
        .toList();
  }

  private static BoardText shaped(
      int width, int height, List<List<String>> grid, boolean hasSize, boolean isSpaced) {
    Cells.requireWidth(grid, width, "the board has ");
    if (grid.size() != height) {
      throw new BadInputException("found " + grid.size() + " rows, where the board has " + height);
    }
    return new BoardText(
        width, height, grid.stream().flatMap(List::stream).toList(), hasSize, isSpaced);
  }
}
