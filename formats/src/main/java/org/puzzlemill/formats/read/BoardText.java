package org.puzzlemill.formats.read;

import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.numberlink.Numberlink;
import org.puzzlemill.solver.slitherlink.Slitherlink;

/** The rows of a Slitherlink or Numberlink board, under a line with its size or bare. */
record BoardText(int width, int height, List<String> cells, boolean hasSize, boolean isSpaced) {
  static final Pattern SIZE =
      Pattern.compile("(\\d{1,18})(?:[ \\t]++|[ \\t]*+[x×][ \\t]*+)(\\d{1,18})");
  private static final Pattern GAP =
      Pattern.compile("[\\s\\p{Z}]*+[,;][\\s\\p{Z}]*+|[\\s\\p{Z}]++");

  /** From lines that are trimmed and not empty. */
  static BoardText of(List<String> lines) {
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
    return shaped(
        (int) (heightFirst ? second : first),
        (int) (heightFirst ? first : second),
        grid,
        true,
        isSpaced);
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
  private static boolean isSpaced(List<String> rows) {
    return 2
            * rows.stream()
                .filter(
                    row ->
                        row.chars().anyMatch(c -> Lines.isSpace((char) c))
                            || row.chars().filter(c -> c == ',' || c == ';').count() > 1)
                .count()
        > rows.size();
  }

  private static List<List<String>> split(List<String> rows, boolean isSpaced) {
    if (rows.size() > Lattice.MAX_CELLS
        || rows.stream().mapToLong(String::length).sum() > 20L * Lattice.MAX_CELLS) {
      throw new BadInputException("the board is over the limit of 10,000 cells");
    }
    return rows.stream()
        .map(
            row ->
                isSpaced
                    ? List.of(GAP.split(row, -1))
                    : row.codePoints().mapToObj(Character::toString).toList())
        .toList();
  }

  private static BoardText shaped(
      int width, int height, List<List<String>> grid, boolean hasSize, boolean isSpaced) {
    for (int row = 0; row < grid.size(); row++) {
      if (grid.get(row).size() != width) {
        throw new BadInputException(
            "row "
                + (row + 1)
                + " has "
                + grid.get(row).size()
                + " cells, where the board has "
                + width);
      }
    }
    if (grid.size() != height) {
      throw new BadInputException("found " + grid.size() + " rows, where the board has " + height);
    }
    return new BoardText(
        width, height, grid.stream().flatMap(List::stream).toList(), hasSize, isSpaced);
  }

  Slitherlink slitherlink() {
    return new Slitherlink(width, height, clues(cells), false);
  }

  static byte[] clues(List<String> cells) {
    byte[] clues = new byte[cells.size()];
    for (int cell = 0; cell < clues.length; cell++) {
      String text = cells.get(cell);
      int clue =
          text.length() == 1 ? "01234.-_?*".indexOf(text) : text.isEmpty() ? Slitherlink.BLANK : -1;
      if (clue < 0) {
        throw new BadInputException(
            Records.quote(text) + " is neither a blank nor a clue from 0 to 4");
      }
      clues[cell] = (byte) Math.min(clue, Slitherlink.BLANK);
    }
    return clues;
  }

  /**
   * Bare rows with letters are Flow Free's: only letters are labels there, and every cell is
   * filled.
   */
  Numberlink numberlink(ReadOptions options) {
    boolean isFlow = !hasSize && !isSpaced && cells.stream().anyMatch(BoardText::isLetter);
    boolean isExact = hasSize && !isSpaced;
    boolean zeroIsBlank = !isExact && Collections.frequency(cells, "0") > 2;
    Predicate<String> isBlank =
        isFlow
            ? cell -> !isLetter(cell)
            : cell ->
                cell.equals(".")
                    || (!isExact && (cell.matches("[-_]?") || (zeroIsBlank && cell.equals("0"))));
    if (isSpaced && cells.contains("?")) {
      throw new BadInputException("an end is marked '?', and has no label");
    }
    cells.stream()
        .filter(cell -> cell.length() > 20)
        .findFirst()
        .ifPresent(
            cell -> {
              throw new BadInputException(Records.quote(cell) + " is too long for a label");
            });
    return new Numberlink(
        width,
        height,
        cells.stream().map(cell -> isBlank.test(cell) ? "" : cell).toList(),
        options.rulesOr(isFlow ? Numberlink.Rule.FILL : Numberlink.Rule.FREE));
  }

  static boolean isLetter(String cell) {
    return !cell.isEmpty() && Character.isLetter(cell.codePointAt(0));
  }

  /** A solution that marks each cell inside the loop with an x. */
  Solution asLoopOf(Slitherlink puzzle) {
    requireShape(puzzle.width(), puzzle.height());
    return puzzle.around(cell -> cells.get(cell).equalsIgnoreCase("x"));
  }

  /** A solution that lists the compass sides by which a line leaves each cell. */
  Solution asPathsOf(Numberlink puzzle) {
    Lattice lattice = puzzle.lattice();
    requireShape(lattice.width(), lattice.height());
    Solution links =
        Solution.ofTruths(
            lattice.edges(),
            link ->
                cells.get(lattice.start(link)).contains(lattice.isHorizontal(link) ? "e" : "s")
                    && cells
                        .get(lattice.end(link))
                        .contains(lattice.isHorizontal(link) ? "w" : "n"));
    if (String.join("", cells).replaceAll("[^nesw]", "").length() != 2 * links.truths().length) {
      throw new BadInputException("a line leads nowhere");
    }
    return links;
  }

  private void requireShape(int puzzleWidth, int puzzleHeight) {
    if (width != puzzleWidth || height != puzzleHeight) {
      throw new BadInputException("the solution has another size than its puzzle");
    }
  }
}
