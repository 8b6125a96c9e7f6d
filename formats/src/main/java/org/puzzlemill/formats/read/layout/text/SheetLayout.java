package org.puzzlemill.formats.read.layout.text;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.puzzlemill.formats.read.layout.Lines;
import org.puzzlemill.formats.read.layout.TextItems;
import org.puzzlemill.formats.read.layout.UnnamedRecord;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Headings;
import org.puzzlemill.solver.puzzles.notation.Ruling;
import org.puzzlemill.solver.puzzles.notation.Text;

/** Square grids with a cell to each field, in which blank cells are left empty. */
public final class SheetLayout {
  private static final int MOST_ROWS = 2_000;

  private final Ruling ruling;
  private final Lines lines;
  private final TextItems items;
  private final Title title;

  /** The rows since the last line that was none. */
  private final List<SheetRow> block = new ArrayList<>();

  private boolean isUnderTitle;

  private record SheetRow(long line, List<String> cells) {
    String cell(int x) {
      return x < cells.size() ? cells.get(x) : "";
    }

    /** A row keeps what stands to the right of these columns, so that it does not go unnoticed. */
    SheetRow columns(int from, int to) {
      List<String> rest = cells.subList(Math.min(from, cells.size()), cells.size());
      int width = Math.min(rest.size(), to - from);
      boolean hasMore = !Ruling.isEmpty(rest.subList(width, rest.size()));
      return new SheetRow(line, hasMore ? rest : rest.subList(0, width));
    }

    String text(int from, int to) {
      return IntStream.range(from, to)
          .mapToObj(x -> cell(x).isEmpty() ? "." : cell(x))
          .collect(joining(" "));
    }
  }

  public SheetLayout(Ruling ruling, Lines lines, TextItems items) {
    this.ruling = ruling;
    this.lines = lines;
    this.items = items;
    title = new Title(lines, items);
  }

  public void read() throws IOException {
    for (String line = lines.next(); line != null; line = lines.next()) {
      Optional<List<String>> cells = ruling.cells(line);
      if (cells.isPresent()) {
        add(new SheetRow(lines.number(), cells.get()));
      } else if (Text.isFiller(line)) {
        // An empty line may also stand between the bands of a grid.
        if (!block.isEmpty() && block.size() >= block.get(0).cells().size() - 1) {
          finish(false);
        }
      } else if (!Cells.isRule(line)) {
        finish(false);
        title.set(lines.number(), Lines.trimmed(line));
        isUnderTitle = true;
      }
    }
    finish(false);
    title.drop();
  }

  private void add(SheetRow row) {
    if (Headings.areInOrder(Ruling.filled(row.cells()))
        && filled(block).stream().limit(1).anyMatch(top -> top.cells().equals(row.cells()))) {
      finish(false);
    }
    block.add(row);
    if (block.size() >= MOST_ROWS) {
      finish(true);
    }
  }

  private static List<SheetRow> filled(List<SheetRow> rows) {
    return rows.stream().filter(row -> !Ruling.isEmpty(row.cells())).toList();
  }

  private void finish(boolean goesOn) {
    List<SheetRow> rows = withoutHeadings();
    block.clear();
    if (!filled(rows).isEmpty()) {
      int done = place(rows, goesOn);
      block.addAll(goesOn ? rows.subList(done, rows.size()) : List.of());
    }
    isUnderTitle = false;
  }

  private List<SheetRow> withoutHeadings() {
    List<SheetRow> filled = filled(block);
    if (filled.isEmpty()) {
      return List.of();
    }
    SheetRow top = filled.get(0);
    List<String> names = Ruling.filled(top.cells());
    List<SheetRow> below = List.copyOf(block.subList(block.indexOf(top) + 1, block.size()));
    int left = left(filled);
    boolean hasRowNames =
        Headings.areInOrder(
            filled(below).stream().limit(names.size()).map(row -> row.cell(left)).toList());
    // A first row that happens to count is no heading: the grid then has another shape.
    boolean isSquareBelow =
        top.cell(left).isEmpty()
            ? hasRowNames
            : filled(below).size() == names.size() || below.size() == names.size();
    if (Headings.areInOrder(names) && (!names.get(0).matches("[1A]") || isSquareBelow)) {
      int from = top.cells().indexOf(names.get(0));
      return below.stream().map(row -> row.columns(from, from + names.size())).toList();
    }
    int width = top.cells().size() - left - 1;
    if (Cells.isSize(width)
        && filled.size() == width
        && Headings.areInOrder(filled.stream().map(row -> row.cell(left)).toList())) {
      return filled.stream().map(row -> row.columns(left + 1, left + 1 + width)).toList();
    }
    // Markdown wants a header, which may be left empty.
    boolean hasEmptyHeader =
        ruling.isDrawn() && block.size() == top.cells().size() + 1 && !block.get(0).equals(top);
    return List.copyOf(block.subList(hasEmptyHeader ? 1 : 0, block.size()));
  }

  private static int left(List<SheetRow> filled) {
    return IntStream.iterate(0, x -> x + 1)
        .filter(x -> isUsed(filled, x))
        .findFirst()
        .orElseThrow();
  }

  private static boolean isUsed(List<SheetRow> rows, int x) {
    return rows.stream().anyMatch(row -> !row.cell(x).isEmpty());
  }

  /** Reports the grids, and returns how many rows that has dealt with. */
  private int place(List<SheetRow> rows, boolean goesOn) {
    List<SheetRow> filled = filled(rows);
    int width = Cells.commonest(filled.stream().map(SheetRow::cells).toList());
    int left = left(filled);
    int span =
        IntStream.range(0, 2 * width).filter(x -> isUsed(filled, x)).max().orElse(left) + 1 - left;
    // Beside empty columns, only a digit shows that a grid is larger than what its cells span.
    boolean mayBeWide =
        width == 9
            || width == 6
            || width == 4
            || filled.stream()
                .flatMap(row -> row.cells().stream())
                .anyMatch(cell -> cell.matches("[1-9]\\d|[A-Wa-w]"));
    boolean fillsWidth =
        Cells.isSize(width) && left + span <= width && (span == width || mayBeWide);
    int size = fillsWidth ? width : span;
    int from = fillsWidth ? 0 : left;
    Tiling tiling =
        new Tiling(rows.stream().map(row -> !Ruling.isEmpty(row.cells())).toList(), size);
    // A sheet ends at its last cell, so an empty row under a title may be the grid's first or not.
    boolean isDoubtful =
        isUnderTitle && !ruling.isDrawn() && rows.size() == size && !tiling.isFilled().get(0);
    List<Integer> even = Cells.isSize(size) && !isDoubtful ? tiling.even(goesOn) : List.of();
    if (!even.isEmpty()) {
      even.forEach(start -> report(rows.subList(start, start + size), from, size, width, true));
      return even.get(even.size() - 1) + size;
    }
    for (int start = 0, end; start < rows.size(); start = end) {
      boolean isPlain = Cells.isSize(size) && tiling.isPlainAt(start);
      int gap = tiling.isFilled().subList(start, rows.size()).indexOf(false);
      end = isPlain ? start + size : gap < 0 ? rows.size() : start + Math.max(gap, 1);
      if (tiling.isFilled().get(start)) {
        report(rows.subList(start, end), from, size, width, isPlain);
      }
    }
    return rows.size();
  }

  private void report(List<SheetRow> rows, int from, int size, int width, boolean isGrid) {
    String text = rows.stream().map(row -> row.text(from, from + size)).collect(joining("\n"));
    UnnamedRecord grid = title.above(rows.get(0).line(), rows.get(rows.size() - 1).line(), text);
    // A row that has lost or gained a delimiter has its cells in the wrong columns.
    List<SheetRow> odd = filled(rows).stream().filter(row -> row.cells().size() != width).toList();
    if (!isGrid) {
      items.damaged(
          grid,
          "the grid has %s rows of %s cells, or the empty rows or columns do not tell where this grid begins; write 0 in its blank cells"
              .formatted(rows.size(), size));
    } else if (!odd.isEmpty()) {
      items.damaged(
          grid,
          "line %s has %s fields, where the others have %s"
              .formatted(odd.get(0).line(), odd.get(0).cells().size(), width));
    } else {
      items.add(grid);
    }
  }
}
