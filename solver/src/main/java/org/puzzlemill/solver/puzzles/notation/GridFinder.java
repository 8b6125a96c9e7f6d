package org.puzzlemill.solver.puzzles.notation;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the grids in a text, for any genre: bare, drawn, in Markdown or LaTeX, or as lists, alone
 * or among words. Puzzles in prompts, stored solutions and answers all pass through it.
 *
 * <p>Markup and words are blanked in place, so that every grid keeps its place in the text. What is
 * left between two words is cut into rows.
 */
public final class GridFinder {
  /** A longer text is not searched. */
  public static final int LONGEST = 200_000;

  private static final char WORD = '\0';
  private static final Pattern LINE_BREAK = Pattern.compile("\\\\\\\\|\\\\n(?![a-z]{2})");
  private static final Pattern MARKUP =
      Pattern.compile(
          "\\\\begin\\{\\w++}(?:\\{[|clr]++})?|\\\\end\\{\\w++}|\\\\(?:boxed|hline|text\\w*+|math\\w++|[\\[\\]()])|[$&{}]"
              + "|(?=\\*\\*)(?:(?<=[\\s|]|^)\\*\\*(?=\\w{1,2}\\*\\*[\\s|]|\\w{16})|(?<=[\\s|]\\*\\*\\w{1,2}|\\w{16})\\*\\*)"
              + "|(?im:^[-* ]*+(?:row|r) ?\\d{1,3} ?[:)=])");
  private static final Pattern NESTED =
      Pattern.compile("[\\[(]\\s*+(?:[\\[(][^\\[\\]()]*+[\\])][\\s,]*+){2,}+[\\])]");
  private static final Pattern QUOTED_ROWS =
      Pattern.compile("\\[\\s*+(?:([\"'])[^\"'\\n]{3,}+\\1[\\s,]*+){2,}+]");
  private static final Pattern LONG_LIST =
      Pattern.compile("\\[(?:\\s*+\\d{1,2}\\s*+,){8,}+\\s*+\\d{1,2}\\s*+]");
  private static final Pattern WORDS =
      Pattern.compile(
          "</?\\w++>|```\\w*+|`|(?:\\*\\*|#++ )?(?!None\\b|null\\b|nan\\b)(?<![\\p{L}\\d.])(?:\\p{L}(?=[a-z]*[a-wyz])[\\p{L}']++|[A-Z]{3,}+(?=:)|\\p{IsHan}++)(?:\\*\\*|[\"'](?=:))?[:=,.]?(?:\\*\\*)?");
  private static final Pattern SHORT_CELLS =
      Pattern.compile("[\\s|]*+(?:(?:[^\\s|]{1,2}|[nsew]{3,4})(?:[\\s|]++|$)){2,}+");
  private static final Pattern PIECE =
      Pattern.compile("[^\\n\\x00]++|\\n(?=[ \\t\\r]*+\\n)|\\x00++");
  private static final Pattern DECORATION =
      Pattern.compile("[|\\[\\]\"'\\u2500-\\u257F]|,(?=\\s|$)");

  /** One grid: where it stands, and its rows with spaces between their cells or groups of cells. */
  public record Found(int start, int end, List<String> rows) {
    public String text() {
      return String.join("\n", rows);
    }

    /** Its marks, of which a cell has one at least. */
    public long size() {
      return text().chars().filter(c -> c > ' ' && c != ',').count();
    }

    private int width() {
      return rows.get(0).split("[\\s,]++", 0).length;
    }

    private boolean isAsWideAs(int cells) {
      return width() == cells || size() == (long) cells * rows.size();
    }
  }

  /** {@code hasWords} if it is only a part of its line. */
  private record Line(int start, int end, String text, boolean hasWords) {
    boolean isStrayBeside(Line row) {
      return hasWords && marks() != row.marks() && (cells() != row.cells() || cells() == 1);
    }

    private int marks() {
      return text.replaceAll("\\s++|\\.\\s*+$", "").length();
    }

    private int cells() {
      return text.strip().split("[\\s,|]++", 0).length;
    }
  }

  private GridFinder() {}

  /** In the order of the text. A single row is found too. */
  public static List<Found> in(String text) {
    if (text.length() > LONGEST) {
      return List.of();
    }
    List<Found> all = new ArrayList<>();
    List<Found> bands = new ArrayList<>();
    List<Line> paragraph = new ArrayList<>();
    String masked = withoutWords(withoutMarkup(text)) + WORD;
    for (Matcher piece = PIECE.matcher(masked); piece.find(); ) {
      String line = piece.group();
      boolean isWord = line.charAt(0) == WORD;
      if (isWord || line.equals("\n")) {
        rowsOf(paragraph).ifPresent(bands::add);
        paragraph.clear();
      } else if (!line.isBlank()) {
        boolean hasWords =
            (piece.start() > 0 && masked.charAt(piece.start() - 1) == WORD)
                || (piece.end() < text.length() && masked.charAt(piece.end()) == WORD);
        paragraph.add(new Line(piece.start(), piece.end(), line, hasWords));
      }
      if (isWord) {
        all.addAll(joined(bands));
        bands.clear();
      }
    }
    return all;
  }

  /** The text with a line break in place of each of these grids. */
  public static String wordsAround(String text, List<Found> grids) {
    StringBuilder words = new StringBuilder(text);
    grids.stream()
        .sorted(Comparator.comparingInt(Found::start).reversed())
        .forEach(grid -> words.replace(grid.start, grid.end, "\n"));
    return words
        .toString()
        .replaceAll("(?im)^[-* ]*+(?:row|r) ?\\d{1,3} ?[:)=]\\s*+$|</?\\w++>|```\\w*+", " ");
  }

  private static String withoutMarkup(String text) {
    String plain = replace(LINE_BREAK, text, any -> " \n");
    plain = replace(MARKUP, plain, found -> " ".repeat(found.length()));
    plain =
        replace(
            NESTED,
            plain,
            list ->
                list.replaceAll("[\\s\\[(,]", " ")
                    .replaceAll("[\\])](?= *+[^ \\])])", "\n")
                    .replaceAll("[\\])]", " "));
    plain =
        replace(
            QUOTED_ROWS,
            plain,
            list -> list.replaceAll("\\s", " ").replaceAll("(?<=[\"']),(?= *+[\"'])", "\n"));
    return replace(LONG_LIST, plain, list -> list.replaceAll("\\s", " "));
  }

  private static String replace(Pattern pattern, String text, UnaryOperator<String> sameLength) {
    return pattern
        .matcher(text)
        .replaceAll(found -> Matcher.quoteReplacement(sameLength.apply(found.group())));
  }

  /** A line of short cells has no words, and nor has a run that is as long as one next to it. */
  private static String withoutWords(String text) {
    String[] lines = text.split("\n", -1);
    StringJoiner masked = new StringJoiner("\n");
    for (int at = 0; at < lines.length; at++) {
      String line = lines[at];
      boolean isRow =
          SHORT_CELLS.matcher(line).matches()
              || areRuns(lines, at, at - 1)
              || areRuns(lines, at, at + 1);
      masked.add(
          isRow ? line : replace(WORDS, line, word -> String.valueOf(WORD).repeat(word.length())));
    }
    return masked.toString();
  }

  private static boolean areRuns(String[] lines, int one, int other) {
    return other >= 0
        && other < lines.length
        && lines[one].length() == lines[other].length()
        && (lines[one] + lines[other]).matches("[\\w.#*?\\r-]{6,}");
  }

  /** What a sentence leaves at either end of a grid is no row of it. */
  private static Optional<Found> rowsOf(List<Line> paragraph) {
    List<Line> lines = new ArrayList<>(paragraph);
    lines.removeIf(
        line ->
            line.text.matches("[\\s:.,;!?)(]{1,3}")
                && lines.size() > 1
                && line.text.strip().length() != lines.get(1).text.strip().length());
    if (lines.size() > 1 && lines.get(0).text.matches(".{0,12}:\\s*")) {
      lines.remove(0);
    }
    if (lines.size() > 1
        && lines.get(0).isStrayBeside(lines.get(1))
        && lines.get(0).marks() < lines.get(1).marks()) {
      lines.remove(0);
    }
    int last = lines.size() - 1;
    if (last > 0
        && lines.get(last).isStrayBeside(lines.get(last - 1))
        && 2 * lines.get(last).marks() <= lines.get(last - 1).marks()) {
      lines.remove(last);
    }
    if (lines.isEmpty()) {
      return Optional.empty();
    }
    List<String> texts = lines.stream().map(Line::text).toList();
    List<String> rows =
        Ruling.of(texts, line -> false)
            .map(ruling -> ruled(ruling, texts))
            .orElseGet(() -> marked(texts));
    return rows.isEmpty()
        ? Optional.empty()
        : Optional.of(new Found(lines.get(0).start, lines.get(lines.size() - 1).end, rows));
  }

  /** Rows that leave their blank cells empty, perhaps under a header and beside their names. */
  private static List<String> ruled(Ruling ruling, List<String> lines) {
    List<List<String>> rows = lines.stream().flatMap(line -> ruling.cells(line).stream()).toList();
    int width = Cells.commonest(rows);
    boolean hasNames =
        rows.size() > 4
            && Headings.areInOrder(rows.stream().skip(1).map(row -> row.get(0)).toList());
    boolean hasHeader =
        Ruling.isEmpty(rows.get(0))
            ? rows.size() == width + 1
            : Headings.areInOrder(
                    Ruling.filled(rows.get(0).subList(hasNames ? 1 : 0, rows.get(0).size())))
                && (hasNames || rows.size() == width + 1);
    int firstCell = hasHeader && hasNames ? 1 : 0;
    return rows.stream()
        .skip(hasHeader ? 1 : 0)
        .map(row -> row.stream().skip(firstCell).map(cell -> cell.isEmpty() ? "." : cell))
        .map(cells -> cells.collect(joining(" ")))
        .toList();
  }

  /**
   * Rows in which every cell has a mark. A line of dashes is a row only if it has the others'
   * shape.
   */
  private static List<String> marked(List<String> lines) {
    Headings headings = Headings.of(lines.stream().filter(line -> !Cells.isRule(line)).toList());
    String top = lines.stream().dropWhile(Cells::isRule).findFirst().orElse("");
    List<String> rows =
        lines.stream()
            .skip(headings.isAboveColumns(top) ? lines.indexOf(top) + 1L : 0)
            .map(line -> DECORATION.matcher(headings.strip(line)).replaceAll(" "))
            .map(line -> line.strip().replaceAll("\\s++", " "))
            .map(row -> row.replaceFirst("^([^.]{16,}|(?:\\d ){3,}\\d)\\.$", "$1"))
            .filter(row -> !row.isEmpty())
            .toList();
    List<String> plain = rows.stream().filter(row -> !Cells.isRule(row)).toList();
    boolean hasDashes = plain.isEmpty() || plain.stream().anyMatch(row -> row.matches(".*[-*].*"));
    return rows.stream()
        .filter(
            row ->
                !Cells.isRule(row)
                    || (hasDashes && row.matches("[-*]( [-*])+"))
                    || (hasDashes
                        && row.matches("[-*]+")
                        && plain.stream().anyMatch(other -> other.length() == row.length())))
        .toList();
  }

  /** Empty lines may stand between the bands of a square grid. */
  private static List<Found> joined(List<Found> bands) {
    List<Found> grids = new ArrayList<>();
    for (int first = 0, end; first < bands.size(); first = end) {
      Found top = bands.get(first);
      int count = 1;
      for (int more = 2;
          first + more <= bands.size()
              && bands.get(first + more - 1).rows.size() == top.rows.size()
              && more <= Cells.MAX_SIZE;
          more++) {
        int side = more * top.rows.size();
        if (bands.subList(first, first + more).stream().allMatch(band -> band.isAsWideAs(side))) {
          count = more;
          break;
        }
      }
      end = first + count;
      grids.add(
          new Found(
              top.start,
              bands.get(end - 1).end,
              bands.subList(first, end).stream().flatMap(band -> band.rows.stream()).toList()));
    }
    return grids;
  }
}
