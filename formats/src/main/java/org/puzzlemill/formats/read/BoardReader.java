package org.puzzlemill.formats.read;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.corpus.Entry;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.sudoku.Boxes;

/**
 * Slitherlink or Numberlink boards, one after another. A board that states its size runs to the
 * next size, so a missing row harms no neighbour; a bare one runs to the next empty line.
 */
final class BoardReader {
  private final Records records;
  private final ReadOptions options;
  private final List<String> rows = new ArrayList<>();
  private long firstLine;
  private String title = "";

  // The two numbers above the current board, or 0.
  private long first;
  private long second;

  BoardReader(Records records, Kind kind) {
    this.records = records;
    options = records.options().withKind(kind);
  }

  /**
   * Whether the first board shows itself to be a Numberlink: no Sudoku has its symbols in pairs
   * like this.
   */
  static boolean isNumberlink(List<String> sample) {
    List<String> lines = sample.stream().map(Lines::trim).dropWhile(BoardReader::isTitle).toList();
    boolean hasSize = !lines.isEmpty() && BoardText.SIZE.matcher(lines.get(0)).matches();
    List<String> rows =
        lines.stream().skip(hasSize ? 1 : 0).takeWhile(line -> line.matches("\\S+")).toList();
    Map<Integer, Long> counts =
        String.join("", rows)
            .codePoints()
            .filter(c -> hasSize ? c != '.' : Character.isLetter(c))
            .boxed()
            .collect(groupingBy(c -> c, counting()));
    long pairs = counts.values().stream().filter(count -> count == 2).count();
    int width = rows.isEmpty() ? 0 : rows.get(0).length();
    boolean mayBeSudoku =
        rows.size() == width
            && Boxes.usual(width).isPresent()
            && counts.keySet().stream().allMatch(Character::isDigit);
    boolean isRectangle =
        2 * rows.stream().filter(row -> row.length() == width).count() > rows.size();
    boolean isFlow =
        rows.size() > 1
            && width < 50
            && String.join("", rows).chars().filter(c -> c >= '1' && c <= '9').count() < 2 * pairs;
    return isRectangle
        && 3 * pairs >= 2L * counts.size()
        && pairs > 0
        && (hasSize ? !mayBeSudoku : isFlow);
  }

  void read(Lines lines) throws IOException {
    boolean usesSizes = false;
    for (String raw = lines.next(); raw != null; raw = lines.next()) {
      String line = Lines.trim(raw);
      Matcher size = BoardText.SIZE.matcher(line);
      if (size.matches()
          && !awaitsTwoCells()
          && (usesSizes || (rows.isEmpty() && !isBareRow(line, lines)))) {
        finish();
        usesSizes = true;
        first = Long.parseLong(size.group(1));
        second = Long.parseLong(size.group(2));
        if (first == 0 && second == 0) {
          return;
        }
        addRow(line, lines);
      } else if (awaitsRow(line)) {
        addRow(line, lines);
      } else if (Lines.isFiller(line)) {
        if (!usesSizes) {
          finish();
        }
      } else if (isTitle(line) || (usesSizes && rows.isEmpty())) {
        finish();
        title = line;
      } else {
        addRow(line, lines);
      }
    }
    finish();
  }

  /**
   * Above a row of two cells, two numbers are a row too, unless one of them could be that width.
   */
  private boolean isBareRow(String line, Lines lines) throws IOException {
    String next = lines.next();
    if (next == null) {
      return false;
    }
    lines.giveBack(next);
    return !line.contains("2") && Lines.trim(next).matches("\\S+\\s+\\S+");
  }

  /** In a board of spaced rows and two columns, two numbers are a row. */
  private boolean awaitsTwoCells() {
    return second == 2
        && rows.size() <= first
        && (rows.size() == 1 || rows.get(1).matches("\\S+\\s+\\S+"));
  }

  /** Any character can be a label, so a row that is due may look like a comment. */
  private boolean awaitsRow(String line) {
    return rows.size() <= second && line.length() == first && line.matches("\\S+");
  }

  /** Words, which no row has. */
  private static boolean isTitle(String line) {
    return line.matches(".*\\p{L}{2}.*") && line.matches(".*[ \\t:].*");
  }

  private void addRow(String line, Lines lines) {
    firstLine = rows.isEmpty() ? lines.number() : firstLine;
    // What is kept of an oversized board is enough to refuse it.
    if (rows.size() <= Lattice.MAX_CELLS + 1
        && (rows.size() < 2
            || (long) rows.size() * rows.get(rows.size() - 1).length() < Lines.MAX_TEXT)) {
      rows.add(line);
    }
  }

  private void finish() {
    if (!rows.isEmpty()) {
      records.add(
          firstLine,
          title,
          () -> new Entry.Parsed(PuzzleText.board(BoardText.of(rows), options), null));
      rows.clear();
      title = "";
    }
    first = 0;
    second = 0;
  }
}
