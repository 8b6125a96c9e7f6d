package org.puzzlemill.formats.read.layout.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.puzzlemill.formats.read.layout.Lines;
import org.puzzlemill.formats.read.layout.TextItems;
import org.puzzlemill.formats.read.layout.UnnamedRecord;
import org.puzzlemill.formats.read.notation.Notations;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.notation.BoardText;
import org.puzzlemill.solver.puzzles.notation.Text;

/**
 * Rectangular boards, one after another. A board that states its size runs to the next size, so a
 * missing row harms no neighbour; a bare one runs to the next empty line.
 */
public final class BoardLayout {
  private static final Pattern EMPTY_CELL = Pattern.compile("^,|,,|,$");

  /** Two letters after a number are part of a cell, as in Castle Wall's {@code 3eo}. */
  private static final Pattern WORD = Pattern.compile("(?<![\\d?])\\p{L}{2}");

  private final Lines lines;
  private final TextItems items;
  private final boolean heedsSizes;
  private final Notations notations;
  private final Title title;
  private final List<String> rows = new ArrayList<>();
  private long firstLine;
  private long lastLine;
  private boolean hasBlankEdge;

  // The two numbers above the current board, or 0.
  private long first;
  private long second;

  /**
   * @param heedsSizes whether a line of two numbers starts a board
   */
  public BoardLayout(Lines lines, TextItems items, boolean heedsSizes, Notations notations) {
    this.heedsSizes = heedsSizes;
    this.notations = notations;
    this.lines = lines;
    this.items = items;
    title = new Title(lines, items);
  }

  /** The sample from each place where a board may begin. */
  public static List<String> starts(List<String> sample) {
    List<String> text = sample.stream().map(Text::trim).dropWhile(BoardLayout::isTitle).toList();
    return IntStream.range(0, text.size())
        .filter(at -> at == 0 || BoardText.SIZE.matcher(text.get(at)).matches())
        .mapToObj(at -> String.join("\n", text.subList(at, text.size())))
        .toList();
  }

  public void read() throws IOException {
    boolean usesSizes = false;
    for (String raw = lines.next(); raw != null; raw = lines.next()) {
      String line = Text.trim(raw);
      Matcher size = BoardText.SIZE.matcher(line);
      if (heedsSizes
          && size.matches()
          && !awaitsTwoCells()
          && (usesSizes || (rows.isEmpty() && !isBareRow(line)))) {
        finish();
        usesSizes = true;
        first = Long.parseLong(size.group(1));
        second = Long.parseLong(size.group(2));
        if (first == 0 && second == 0) {
          skipTheRest();
          break;
        }
        addRow(line);
      } else if (awaitsRow(line)
          || (notations.hasHashCells() && isRowAfterAll(line))
          || (!line.isEmpty() && notations.isOfBoard(line))) {
        addRow(line);
      } else if (line.matches(",++")
          && (usesSizes
              ? !rows.isEmpty() && rows.size() <= first && hasEmptyCells()
              : isBesideEmptyCells())) {
        hasBlankEdge |= !usesSizes;
        addRow(line);
      } else if (Text.isFiller(line)) {
        if (!usesSizes) {
          finish();
        }
      } else if (isTitle(line) || (usesSizes && rows.isEmpty())) {
        finish();
        title.set(lines.number(), line);
      } else {
        addRow(line);
      }
    }
    finish();
    title.drop();
  }

  private boolean hasEmptyCells() {
    return rows.stream().anyMatch(EMPTY_CELL.asPredicate());
  }

  private boolean isBesideEmptyCells() throws IOException {
    String next = lines.peek();
    return hasEmptyCells()
        || (rows.isEmpty()
            && next != null
            && EMPTY_CELL.matcher(next).find()
            && !isTitle(next)
            && !BoardText.SIZE.matcher(next.replace(',', ' ').strip()).matches());
  }

  private void skipTheRest() throws IOException {
    for (String line = lines.next(); line != null; line = lines.next()) {
      if (!Text.isFiller(line)) {
        items.skip(lines.number(), line);
      }
    }
  }

  /**
   * Above a row of two cells, two numbers are a row too, unless one of them could be that width.
   */
  private boolean isBareRow(String line) throws IOException {
    String next = lines.peek();
    return next != null && !line.contains("2") && Text.trim(next).matches("\\S+\\s+\\S+");
  }

  /**
   * Two numbers are a margin of a board that has a side of two, or a row of one with two columns.
   */
  private boolean awaitsTwoCells() {
    int margins = notations.marginLines();
    return ((first == 2 || second == 2) && rows.size() <= margins)
        || (second == 2
            && rows.size() <= margins + first
            && (rows.size() == 1 || rows.get(1).matches("\\S+\\s+\\S+")));
  }

  /** Any character can be a label, so a row that is due may look like a comment. */
  private boolean awaitsRow(String line) {
    return rows.size() <= second && line.length() == first && line.matches("\\S+");
  }

  /** What looks like a comment is a row if it has no word, and the shape of a row next to it. */
  private boolean isRowAfterAll(String line) throws IOException {
    if (!line.startsWith("#") || WORD.matcher(line).find()) {
      return false;
    }
    if (rows.size() > (first == 0 ? 0 : 1) && shapeOf(rows.get(rows.size() - 1)) == shapeOf(line)) {
      return true;
    }
    String next = lines.peek();
    return next != null
        && shapeOf(Text.trim(next)) == shapeOf(line)
        && (first != 0 || !BoardText.SIZE.matcher(Text.trim(next)).matches());
  }

  /** The number of its words, or else of its characters, negated. */
  private static int shapeOf(String line) {
    int words = line.split("[\\s,;]++", Lattice.MAX_CELLS).length;
    return words > 1 ? words : -line.length();
  }

  /** Words, which no row has. */
  private static boolean isTitle(String line) {
    return WORD.matcher(line).find() && line.matches(".*[ \\t:].*");
  }

  private void addRow(String line) {
    firstLine = rows.isEmpty() ? lines.number() : firstLine;
    lastLine = lines.number();
    // What is kept of an oversized board is enough to refuse it.
    if (rows.size() <= Lattice.MAX_CELLS + 1
        && (rows.size() < 2
            || (long) rows.size() * rows.get(rows.size() - 1).length() < Text.MAX_LENGTH)) {
      rows.add(line);
    }
  }

  private boolean mayHaveLostEdge() {
    return items.losesBlankEdges() && hasEmptyCells() && !rows.get(0).matches("\\d++,\\d++,*+");
  }

  private void finish() {
    if (!rows.isEmpty()) {
      String text = String.join("\n", rows);
      if (text.matches("\\d{1,2}|@\\d++")) {
        // A size or a seed that stands apart from its board.
        items.skip(firstLine, text);
      } else {
        UnnamedRecord board = title.above(firstLine, lastLine, text);
        if (first == 0 && (hasBlankEdge || mayHaveLostEdge())) {
          items.damaged(
              board, "empty cells do not show where this board ends; write - in its blank cells");
        } else {
          items.add(board);
        }
      }
      rows.clear();
    }
    hasBlankEdge = false;
    first = 0;
    second = 0;
  }
}
