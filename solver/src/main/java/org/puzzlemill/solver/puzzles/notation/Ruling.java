package org.puzzlemill.solver.puzzles.notation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How a grid whose blank cells are simply empty is cut into cells: at commas, semicolons or tabs as
 * a spreadsheet saves it, at bars as Markdown has it, or by position between the bars of a drawing.
 *
 * @param cellsBetween how many cells stand between two delimiters
 */
public record Ruling(char delimiter, int cellsBetween) {
  private static final Pattern BARS = Pattern.compile("[|!\\u2502\\u2503\\u2551]");
  private static final Pattern CELL =
      Pattern.compile("-?\\d\\d?|[^\\s]|(?i:r|c|v|x|row|col|column)[ _]?\\d\\d?");

  private static final int SHORTEST_ROW = 4;

  /** A 9×9 in which each line has just the width of a row. */
  private static final Ruling BARE = new Ruling(' ', 9);

  /** Empty unless some of the rows leave a cell empty where others have one. */
  public static Optional<Ruling> of(List<String> sample, Predicate<String> isWholePuzzle) {
    List<String> lines = sample.stream().filter(line -> line.length() < 2_000).toList();
    List<Ruling> rulings = new ArrayList<>();
    ",;\t|".chars().forEach(delimiter -> rulings.add(new Ruling((char) delimiter, 1)));
    IntStream.rangeClosed(2, 6).forEach(cells -> rulings.add(new Ruling('|', cells)));
    rulings.add(BARE);
    return rulings.stream().filter(ruling -> ruling.fits(lines, isWholePuzzle)).findFirst();
  }

  private boolean fits(List<String> lines, Predicate<String> isWholePuzzle) {
    List<List<String>> rows =
        lines.stream()
            .map(this::cells)
            .flatMap(Optional::stream)
            .filter(row -> !isEmpty(row))
            .toList();
    long others = lines.stream().filter(line -> !Cells.isRule(line)).count() - rows.size();
    int width = Cells.commonest(rows);
    if (rows.size() < 2 || others > rows.size() + 3 || width > Cells.LONGEST_ROW) {
      return false;
    }
    if (Cells.makeGrid(width) && 2 * lines.stream().filter(isWholePuzzle).count() > rows.size()) {
      return false;
    }
    List<List<String>> below =
        Headings.areInOrder(filled(rows.get(0))) ? rows.subList(1, rows.size()) : rows;
    return (cellsBetween == 1
            || (Cells.isSize(width) && cellsBetween * cellsBetween >= width && isAligned(lines)))
        && IntStream.range(0, width).anyMatch(x -> isPartlyEmpty(below, x));
  }

  private static boolean isPartlyEmpty(List<List<String>> rows, int column) {
    Stream<String> cells =
        rows.stream().filter(row -> column < row.size()).map(row -> row.get(column));
    return cells.map(String::isEmpty).distinct().count() == 2;
  }

  /** Whether each place has its digits end in one column of the text, and no mark is a blank. */
  private boolean isAligned(List<String> lines) {
    Map<Integer, Integer> ends = new HashMap<>();
    for (String line : lines) {
      Optional<List<String>> row = cells(line);
      if (row.isPresent() && filled(row.get()).stream().anyMatch(Cells::isBlank)) {
        return false;
      }
      for (String part : row.isPresent() ? parts(line) : List.<String>of()) {
        for (MatchResult mark : marks(part)) {
          if (ends.computeIfAbsent(place(mark, part), key -> mark.end()) != mark.end()) {
            return false;
          }
        }
      }
    }
    return true;
  }

  /** In a drawing, an empty row is always one of the grid's. */
  public boolean isDrawn() {
    return delimiter == '|';
  }

  /** A line's cells, of which the blank ones are empty; none if it is no row. */
  public Optional<List<String>> cells(String line) {
    if (line.length() > 2_000
        || (isDrawn()
            && Cells.isRule(line)
            && line.matches(".*([-=]{2}|[+\\u2500\\u2501\\u2550]).*"))) {
      return Optional.empty();
    }
    List<String> parts = parts(line);
    if (parts.size() * cellsBetween < SHORTEST_ROW) {
      return Optional.empty();
    }
    List<String> cells = new ArrayList<>();
    for (String part : parts) {
      if (cellsBetween == 1) {
        String field =
            Text.trim(part, c -> c == '"' || Text.isSpace((char) c))
                .replaceFirst("^\\*\\*(.+)\\*\\*$", "$1");
        cells.add(field.isEmpty() ? "" : Cells.ofField(field.replaceFirst(",0$", "")));
      } else if (!addByPosition(part, cells)) {
        return Optional.empty();
      }
    }
    // One bad cell among good ones does not make a title of its row.
    long odd = filled(cells).stream().filter(CELL.asMatchPredicate().negate()).count();
    cells.replaceAll(cell -> cell.replaceAll("[\\s,;|!]+", "_"));
    boolean toleratesOne =
        filled(cells).size() > 2 && cells.size() >= 9 && line.length() < 8 * cells.size();
    return odd <= (toleratesOne ? 1 : 0) ? Optional.of(cells) : Optional.empty();
  }

  private List<String> parts(String line) {
    if (delimiter == BARE.delimiter) {
      int width = line.length() < 17 ? 9 : 17;
      return line.length() >= width && line.substring(width).isBlank()
          ? List.of(line.substring(0, width))
          : List.of();
    }
    if (!isDrawn()) {
      return List.of(line.split(String.valueOf(delimiter), -1));
    }
    List<String> parts = List.of(BARS.split(Text.trim(line), -1));
    if (parts.size() < 3) {
      return List.of();
    }
    if (!hasOuterBars(line)) {
      return cellsBetween == 1 ? List.of(BARS.split(line, -1)) : widened(BARS.split(line, -1));
    }
    // Where cells are padded, two bars together are a thick one.
    boolean isPadded =
        line.contains(" ") && parts.stream().allMatch(part -> part.length() != 1 || part.isBlank());
    return parts.subList(1, parts.size() - 1).stream()
        .filter(part -> !isPadded || !part.isEmpty())
        .toList();
  }

  /** Two bars alone are the inner ones of a row that is blank at both ends. */
  private static boolean hasOuterBars(String line) {
    List<String> parts = List.of(BARS.split(Text.trim(line), -1));
    return parts.get(0).isEmpty() && parts.get(parts.size() - 1).isEmpty() && parts.size() > 3;
  }

  /** Without outer bars, the outer parts lack the padding that the inner ones have. */
  private static List<String> widened(String[] parts) {
    int width = parts[1].length();
    int last = parts.length - 1;
    parts[0] = " ".repeat(Math.max(0, width - parts[0].length())) + parts[0];
    parts[last] =
        parts[last].stripTrailing()
            + " ".repeat(Math.max(0, width - parts[last].stripTrailing().length()));
    return List.of(parts);
  }

  private boolean addByPosition(String part, List<String> cells) {
    int first = cells.size();
    cells.addAll(Collections.nCopies(cellsBetween, ""));
    return part.length() >= cellsBetween
        && marks(part).stream()
            .allMatch(mark -> cells.set(first + place(mark, part), mark.group()).isEmpty());
  }

  private List<MatchResult> marks(String part) {
    return Pattern.compile(part.length() == cellsBetween ? "\\S" : "\\S+")
        .matcher(part)
        .results()
        .toList();
  }

  private int place(MatchResult mark, String part) {
    return (mark.end() - 1) * cellsBetween / part.length();
  }

  public static boolean isEmpty(List<String> row) {
    return row.stream().allMatch(String::isEmpty);
  }

  public static List<String> filled(List<String> row) {
    return row.stream().filter(cell -> !cell.isEmpty()).toList();
  }
}
