package org.puzzlemill.formats.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.puzzlemill.solver.sudoku.Boxes;

/**
 * Sudokus drawn as grids, one after another.
 *
 * <p>Titles and empty lines tell where a grid ends, so a grid with a row too many or too few is one
 * invalid record and leaves the next alone. Empty lines may also stand between a grid's bands.
 */
final class GridReader {
  /** The moves that Simple Sudoku saves after its grid. */
  private static final Pattern MOVE = Pattern.compile("[A-Z]\\d{3,7}");

  private static final Pattern DELIMITER = Pattern.compile("[,;\t]");

  private final Records records;

  /** Which marks this file uses for a blank; a line of them alone is a row, not a border. */
  private final boolean blanksLikeBorders;

  private final boolean blanksAreEmptyFields;

  /**
   * The rows since the last empty line, and the bands before them that await the rest of a grid.
   */
  private final List<GridRow> paragraph = new ArrayList<>();

  private final List<GridRow> bands = new ArrayList<>();
  private int rowsOfBands;
  private boolean holdsLongPart;
  private boolean inLongParagraph;
  private int lastSize = 9;
  private String title = "";

  private record GridRow(long line, List<String> cells) {}

  GridReader(Records records, List<String> sample) {
    this.records = records;
    List<String> rows =
        sample.stream()
            .filter(line -> !Cells.isRule(line) && isRow(line, records.options()))
            .toList();
    blanksLikeBorders = rows.stream().anyMatch(row -> row.contains("-") || row.contains("*"));
    blanksAreEmptyFields = hasEmptyFields(sample);
  }

  /** Whether this is a spreadsheet's grid in which blank cells were left empty. */
  static boolean hasEmptyFields(List<String> sample) {
    return sample.stream()
            .filter(
                line ->
                    line.matches("[\\d,;\t \"]*")
                        && line.matches(".*\\d\"? ?[,;\t] ?[,;\t]+ ?\"?\\d.*"))
            .count()
        >= 2;
  }

  /** Whether a line is mostly cells. A title such as "Grid 01" is not. */
  static boolean isRow(String line, ReadOptions options) {
    List<String> cells = Cells.ofRow(line);
    String symbols = options.symbols() == null ? "" : options.symbols();
    long plain =
        cells.stream()
            .filter(
                cell ->
                    Cells.isBlank(cell)
                        || cell.matches("\\d\\d?(\\.0)?")
                        || symbols.contains(cell.toUpperCase(Locale.ROOT)))
            .count();
    boolean large =
        cells.size() > 9
            && Boxes.usual(cells.size()).isPresent()
            && !line.matches(".*([a-z]{2} .*[a-z]|[a-z] .*[a-z]{2}).*")
            && cells.stream().allMatch(cell -> cell.matches("[\\w.*-]|-?\\d\\d?"))
            && (3 * plain >= cells.size() || cells.stream().distinct().count() == cells.size());
    return cells.size() >= 4 && (large || 4 * plain >= 3L * cells.size());
  }

  void read(Lines lines) throws IOException {
    for (String line = lines.next(); line != null; line = lines.next()) {
      if (blanksAreEmptyFields && line.matches("[\\d \"]*([,;\t][\\d \"]*){3,}")) {
        addRow(lines.number(), fields(line));
      } else if (Lines.isFiller(line)) {
        endParagraph();
      } else {
        read(Lines.trim(line), lines.number());
      }
    }
    endGrid();
  }

  private void read(String line, long number) {
    List<String> cells = Cells.ofRow(line);
    boolean midGrid = paragraph.size() % size(paragraph) != 0;
    if (Cells.isRule(line)) {
      if (blanksLikeBorders && !line.contains("+") && cells.size() == size(paragraph)) {
        addRow(number, cells);
      }
    } else if (!midGrid && MOVE.matcher(line).matches()) {
      endGrid();
    } else if (isRow(line, records.options()) || (midGrid && isDamagedRow(line, cells))) {
      addRow(number, cells);
    } else {
      endGrid();
      title = line;
    }
  }

  private boolean isDamagedRow(String line, List<String> cells) {
    return cells.size() == size(paragraph) || line.chars().noneMatch(Character::isLetter);
  }

  private static List<String> fields(String line) {
    return Arrays.stream(DELIMITER.split(line, -1))
        .map(field -> field.replace("\"", "").strip())
        .map(field -> field.isEmpty() ? "." : field)
        .toList();
  }

  private void addRow(long line, List<String> cells) {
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
    Boxes box = records.options().box();
    int bandRows =
        (box != null && box.size() == size ? Optional.of(box) : Boxes.usual(size))
            .map(Boxes::rows)
            .orElse(1);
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
    if (bands.size() == 1 && bands.get(0).cells().size() != lastSize && records.count() == 0) {
      // A count or a date above the first grid.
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
      if (cells.size() == 1) {
        records.addInvalid(
            rows.get(0).line(),
            title,
            "a row of " + cells.get(0).size() + " cells belongs to no grid");
      } else {
        records.add(
            rows.get(0).line(),
            title,
            () -> SudokuText.parse(Cells.join(cells), true, "", records.options()));
      }
      rows.clear();
      title = "";
    }
    rowsOfBands = 0;
    holdsLongPart = false;
  }
}
