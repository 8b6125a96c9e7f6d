package org.puzzlemill.formats.read.layout.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.formats.read.layout.Lines;
import org.puzzlemill.formats.read.layout.TextItems;
import org.puzzlemill.formats.read.layout.UnnamedRecord;
import org.puzzlemill.formats.read.vocabulary.Probe;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Headings;
import org.puzzlemill.solver.puzzles.notation.Text;

/**
 * Square grids, one after another, in which every cell has a mark.
 *
 * <p>Titles and empty lines tell where a grid ends, so a grid with a row too many or too few is one
 * invalid record and leaves the next alone. Empty lines may also stand between a grid's bands.
 */
public final class GridLayout {

  /** The moves that Simple Sudoku saves after its grid. */
  private static final Pattern MOVE = Pattern.compile("[A-Z]\\d{3,7}");

  private final Lines lines;
  private final TextItems items;
  private final Probe probe;
  private final Headings headings;
  private final Title title;

  /** Which marks this file uses for a blank; a line of them alone is a row, not a border. */
  private final boolean blanksLikeBorders;

  /**
   * The rows since the last empty line, and the bands before them that await the rest of a grid.
   */
  private final List<GridRow> paragraph = new ArrayList<>();

  private final List<GridRow> bands = new ArrayList<>();
  private int rowsOfBands;
  private boolean holdsLongPart;
  private boolean inLongParagraph;
  private int lastSize = 9;
  private boolean hasRecords;

  /** Whether the next row is the first under the columns' headings. */
  private boolean isUnderHeadings;

  private record GridRow(long line, List<String> cells) {}

  public GridLayout(List<String> sample, Lines lines, TextItems items) {
    this.lines = lines;
    this.items = items;
    probe = items.probe();
    headings = headings(sample);
    title = new Title(lines, items);
    blanksLikeBorders =
        sample.stream()
            .map(headings::strip)
            .filter(line -> !Cells.isRule(line) && isRow(line, probe))
            .anyMatch(row -> row.contains("-") || row.contains("*"));
  }

  private static Headings headings(List<String> sample) {
    return Headings.of(
        sample.stream().filter(line -> !Cells.isRule(line) && line.length() < 2_000).toList());
  }

  /** Whether more lines are rows of a grid than whole puzzles. */
  public static boolean recognises(List<String> sample, Probe probe) {
    long puzzles = sample.stream().filter(line -> isWholePuzzle(line, probe)).count();
    if (2 * puzzles >= sample.size()) {
      return false;
    }
    List<Integer> widths =
        sample.stream()
            .filter(line -> !Cells.isRule(line) && !isWholePuzzle(line, probe))
            .map(headings(sample)::strip)
            .filter(line -> isRow(line, probe))
            .map(line -> Cells.ofRow(line).size())
            .filter(width -> width <= Cells.LONGEST_ROW)
            .toList();
    return widths.size() > puzzles
        && widths.size() >= 3
        && Set.copyOf(widths).size() < widths.size();
  }

  public static boolean isWholePuzzle(String line, Probe probe) {
    return (line.length() == 81 || !Cells.isRule(line))
        && LineLayout.isPuzzle(line, probe)
        && (line.length() == 81 || !probe.isStatedSize(Cells.ofRow(line).size()));
  }

  /** Refuses lines that are small puzzles, and together just as well one large one. */
  public static void refuseIfBoth(List<String> all, Probe probe) {
    int size = all.size();
    int small = (int) Math.sqrt(size);
    if (!Cells.makeGrid(size) || !Cells.isSize(size) || probe.isStatedSize(small)) {
      return;
    }
    List<List<String>> rows = all.stream().map(Cells::ofRow).toList();
    if (rows.stream().allMatch(row -> row.size() == size && hasNoRepeats(row.stream()))
        && IntStream.range(0, size)
            .allMatch(x -> hasNoRepeats(rows.stream().map(row -> row.get(x))))) {
      throw new BadInputException(
          "these %s lines may be one %sx%s grid, or %s of %sx%s; give the shape of the boxes with --box"
              .formatted(size, size, size, size, small, small));
    }
  }

  private static boolean hasNoRepeats(Stream<String> cells) {
    return cells.filter(cell -> !Cells.isBlank(cell)).allMatch(new HashSet<>()::add);
  }

  /** Whether a line is mostly cells. A title such as "Grid 01" is not. */
  private static boolean isRow(String line, Probe probe) {
    List<String> cells = Cells.ofRow(line);
    String symbols = probe.symbols();
    long plain =
        cells.stream()
            .filter(
                cell ->
                    Cells.isBlank(cell)
                        || cell.matches("\\d\\d?")
                        || Cells.isCandidates(cell)
                        || symbols.contains(cell.toUpperCase(Locale.ROOT)))
            .count();
    boolean large =
        cells.size() > 9
            && Cells.isSize(cells.size())
            && !line.matches(".*([a-z]{2} .*[a-z]|[a-z] .*[a-z]{2}).*")
            && cells.stream().allMatch(cell -> cell.matches("[\\w.*?-]|-?\\d\\d?"))
            && (3 * plain >= cells.size() || cells.stream().distinct().count() == cells.size());
    return cells.size() >= 4 && (large || 4 * plain >= 3L * cells.size());
  }

  public void read() throws IOException {
    for (String line = lines.next(); line != null; line = lines.next()) {
      if (Text.isFiller(line)) {
        endParagraph();
      } else {
        read(Text.trim(line), lines.number());
      }
    }
    endGrid();
    title.drop();
  }

  private void read(String line, long number) {
    String row = headings.strip(line);
    List<String> cells = Cells.ofRow(row);
    boolean midGrid = paragraph.size() % size(paragraph) != 0;
    if (!midGrid && bands.isEmpty() && !isUnderHeadings && headings.isAboveColumns(line)) {
      endGrid();
      isUnderHeadings = true;
    } else if (Cells.isRule(row)) {
      if (blanksLikeBorders
          && !row.contains("+")
          && cells.size() == size(paragraph)
          && (!headings.ofRows() || !row.equals(line))) {
        addRow(number, Collections.nCopies(cells.size(), "."));
      }
    } else if (cells.size() > Cells.LONGEST_ROW && LineLayout.isPuzzle(line, probe)) {
      endGrid();
      title.drop();
      items.add(LineLayout.split(line, probe).orElseThrow().at(number, lines));
    } else if (!midGrid && MOVE.matcher(line).matches()) {
      endGrid();
      items.skip(number, line);
    } else if (isRow(row, probe) || (midGrid && isDamagedRow(row, cells))) {
      addRow(number, cells);
    } else {
      endGrid();
      title.set(number, line);
    }
  }

  private boolean isDamagedRow(String line, List<String> cells) {
    return cells.size() == size(paragraph) || line.chars().noneMatch(Character::isLetter);
  }

  private void addRow(long line, List<String> cells) {
    isUnderHeadings = false;
    paragraph.add(new GridRow(line, cells));
    int size = size(paragraph);
    if (paragraph.size() >= 2 * size) {
      emit(bands);
      emit(paragraph.subList(0, size));
      inLongParagraph = true;
    }
  }

  private void endParagraph() {
    if (paragraph.isEmpty()) {
      return;
    }
    int size = size(paragraph);
    int bandRows = probe.bandRows(size);
    boolean isLong = paragraph.size() > Math.min(bandRows + 1, size - 2);
    if (!inLongParagraph
        && paragraph.size() < size
        && (isLong || holdsLongPart)
        && bands.size() + paragraph.size() <= size) {
      // A stray empty line has cut a grid in two.
      holdsLongPart = true;
      bands.addAll(paragraph);
      paragraph.clear();
      if (bands.size() == size) {
        emit(bands);
      }
    } else if (inLongParagraph || isLong || holdsLongPart) {

      emit(bands);
      if (inLongParagraph) {
        emit(paragraph.subList(0, Math.min(size, paragraph.size())));
      }
      emit(paragraph);
    } else {
      rowsOfBands += paragraph.size() == 1 ? 1 : bandRows;
      bands.addAll(paragraph);
      paragraph.clear();
      if (rowsOfBands >= size) {
        emit(bands);
      }
    }
    inLongParagraph = false;
  }

  private void endGrid() {
    endParagraph();
    if (bands.size() == 1 && bands.get(0).cells().size() != lastSize && !hasRecords) {
      // A count or a date above the first grid.
      items.skip(bands.get(0).line(), String.join("", bands.get(0).cells()));
      bands.clear();
      rowsOfBands = 0;
    }
    emit(bands);
  }

  private int size(List<GridRow> rows) {
    return rows.isEmpty() ? lastSize : Math.max(4, Cells.commonest(cellsOf(rows)));
  }

  private static List<List<String>> cellsOf(List<GridRow> rows) {
    return rows.stream().map(GridRow::cells).toList();
  }

  /** Adds these rows as one record, and removes them from their list. */
  private void emit(List<GridRow> rows) {
    if (!rows.isEmpty()) {
      List<List<String>> cells = cellsOf(rows);
      lastSize = size(rows);
      String text =
          cells.stream().map(row -> String.join(" ", row)).collect(Collectors.joining("\n"));
      UnnamedRecord grid = title.above(rows.get(0).line(), rows.get(rows.size() - 1).line(), text);
      if (cells.size() == 1) {
        items.damaged(grid, "a row of " + cells.get(0).size() + " cells belongs to no grid");
      } else {
        items.add(grid);
      }
      hasRecords = true;
      rows.clear();
    }
    rowsOfBands = 0;
    holdsLongPart = false;
  }
}
