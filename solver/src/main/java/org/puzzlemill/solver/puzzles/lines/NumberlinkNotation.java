package org.puzzlemill.solver.puzzles.lines;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardNotation;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.notation.BoardText;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Fit;
import org.puzzlemill.solver.puzzles.notation.Framing;
import org.puzzlemill.solver.puzzles.notation.Maps;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.notation.PuzzLink;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Text;

/** A Numberlink as rows of labels, as a link, or as the contest form of ADC. */
final class NumberlinkNotation extends BoardNotation {
  private static final Pattern ADC_SIZE =
      Pattern.compile("(?i)SIZE\\s++(\\d{1,9})X(\\d{1,9})(?:X(\\d{1,9}))?");
  private static final Pattern ADC_COUNT = Pattern.compile("(?i)LINE_NUM\\s++(\\d{1,9})");
  private static final String ADC_END = "\\(\\s*+(\\d{1,9}),\\s*+(\\d{1,9})(?:,\\s*+1)?\\s*+\\)";
  private static final Pattern ADC_LINE =
      Pattern.compile("(?i)LINE#(\\d{1,9})\\s*+" + ADC_END + "[-\\s]*+" + ADC_END);

  NumberlinkNotation(Numberlink genre) {
    super(genre);
  }

  @Override
  public boolean hasHashCells() {
    return false;
  }

  @Override
  public Framing framing(String startOfFile) {
    return isAdc(startOfFile)
        ? new Framing.Headed(ADC_SIZE, Pattern.compile("#.*"))
        : Framing.Plain.BOARDS;
  }

  /** The rule by name, as in our results, and the genre of a pzprv3 file. */
  @Override
  public Set<String> fields() {
    return Set.of("rule", "pid");
  }

  private static boolean isAdc(String text) {
    return ADC_SIZE.matcher(text.stripLeading()).lookingAt();
  }

  /** Nothing else has its symbols in pairs like this, but a square grid of digits may. */
  @Override
  public Fit fit(String text) {
    int firstEnd = text.indexOf('\n');
    Matcher size = BoardText.SIZE.matcher(Text.trim(text.substring(0, Math.max(0, firstEnd))));
    boolean hasSize = size.matches();
    if (!hasSize && text.chars().noneMatch(Character::isLetter)) {
      return Fit.NO;
    }
    if (isAdc(text)) {
      return Fit.SURE;
    }
    List<String> lines = Text.lines(text, Lattice.MAX_CELLS);
    List<String> rows =
        lines.stream().skip(hasSize ? 1 : 0).takeWhile(line -> line.matches("\\S+")).toList();
    if (hasSize && rows.isEmpty()) {
      List<String> cells = Maps.cellsOf(text);
      Collection<Long> counts = count(cells.stream().filter(cell -> !Cells.isBlank(cell))).values();
      return cells.size() > 16 && Set.copyOf(counts).equals(Set.of(2L)) ? Fit.POSSIBLE : Fit.NO;
    }
    return rows.isEmpty() ? Fit.NO : fit(rows, hasSize ? size : null);
  }

  private static Fit fit(List<String> rows, @Nullable MatchResult size) {
    String all = String.join("", rows);
    Map<String, Long> counts =
        count(
            all.codePoints()
                .filter(c -> size != null ? c != '.' : Character.isLetter(c))
                .mapToObj(Character::toString));
    long pairs = counts.values().stream().filter(count -> count == 2).count();
    int width = rows.get(0).length();
    if (2 * rows.stream().filter(row -> row.length() == width).count() <= rows.size()) {
      return Fit.NO;
    }
    boolean isPaired = pairs > 0 && 3 * pairs >= 2L * counts.size();
    if (size == null) {
      boolean isFlow =
          rows.size() > 1
              && width < 50
              && all.chars().filter(c -> c >= '1' && c <= '9').count() < 2 * pairs;
      return isPaired && isFlow ? Fit.SURE : Fit.NO;
    }
    // The start of a file shows only part of a large board.
    boolean isLarge =
        width > Cells.MAX_SIZE
            && size.group(1).equals(Integer.toString(width))
            && all.contains(".");
    boolean isDigitGrid =
        rows.size() == width
            && Cells.isSize(width)
            && String.join("", counts.keySet()).matches("\\d*");
    if (isDigitGrid) {
      return pairs > 0 && pairs == counts.size() ? Fit.POSSIBLE : Fit.NO;
    }
    return isPaired || isLarge ? Fit.SURE : Fit.NO;
  }

  private static Map<String, Long> count(Stream<String> labels) {
    return labels.collect(Collectors.groupingBy(label -> label, Collectors.counting()));
  }

  @Override
  public Parse read(PuzzLink link, Source source) {
    boolean isArukone = link.genre().equals("arukone");
    link.allowFlags(isArukone ? "e" : "");
    List<String> cells = told(link.numbers());
    boolean impliesFill = isArukone && link.flags().isEmpty();
    return parse(board(link.width(), link.height(), cells, impliesFill, source), source);
  }

  @Override
  public Parse read(PzprFile file, Source source) {

    boolean impliesFill = file.genre().equals("arukone") && !file.allowsEmpty();
    return parse(
        board(
            file.lattice().width(),
            file.lattice().height(),
            told(file.cells()),
            impliesFill,
            source),
        source);
  }

  /**
   * Bare rows with letters are Flow Free's: only letters are labels there, and every cell is
   * filled.
   */
  @Override
  protected Board readRows(Source source) {
    if (isAdc(source.text())) {
      return ofAdc(source);
    }
    BoardText board = BoardText.of(source.text());
    List<String> cells = board.isSpaced() ? told(board.cells()) : board.cells();
    boolean isFlow =
        !board.hasSize()
            && !board.isSpaced()
            && cells.stream().anyMatch(NumberlinkNotation::isLetter);
    boolean isExact = board.hasSize() && !board.isSpaced();
    boolean zeroIsBlank = !isExact && Collections.frequency(cells, "0") > 2;
    Predicate<String> isBlank =
        isFlow
            ? cell -> !isLetter(cell)
            : cell ->
                cell.equals(".")
                    || (!isExact && (cell.matches("[-_]?") || (zeroIsBlank && cell.equals("0"))));
    List<String> labels = cells.stream().map(cell -> isBlank.test(cell) ? "" : cell).toList();
    boolean impliesFill = isFlow || "arukone".equals(source.fields().get("pid"));
    return board(board.width(), board.height(), labels, impliesFill, source);
  }

  private static boolean isLetter(String cell) {
    return !cell.isEmpty() && Character.isLetter(cell.codePointAt(0));
  }

  private static List<String> told(List<String> labels) {
    for (String label : labels) {
      if (label.equals("?") || label.equals(Layer.DROPPED)) {
        throw new BadInputException("an end is marked '?', and has no label");
      }
      if (label.length() > 20) {
        throw new BadInputException(Text.quote(label) + " is too long for a label");
      }
    }
    return labels;
  }

  private Board ofAdc(Source source) {
    List<String> lines = Text.lines(source.text(), Lattice.MAX_CELLS);
    Matcher size = expect(ADC_SIZE, lines.get(0));
    if (size.group(3) != null && !size.group(3).equals("1")) {
      throw new BadInputException("boards of several layers are not supported");
    }
    int width = Integer.parseInt(size.group(1));
    int height = Integer.parseInt(size.group(2));
    Lattice.checkBoard(width, height);
    String count = expect(ADC_COUNT, lines.size() > 1 ? lines.get(1) : "").group(1);
    if (Integer.parseInt(count) != lines.size() - 2) {
      throw new BadInputException(
          "found " + (lines.size() - 2) + " lines, where LINE_NUM is " + count);
    }
    List<String> cells = new ArrayList<>(Collections.nCopies(width * height, ""));
    for (String text : lines.subList(2, lines.size())) {
      Matcher line = expect(ADC_LINE, text);
      for (int end : List.of(2, 4)) {
        int x = Integer.parseInt(line.group(end));
        int y = Integer.parseInt(line.group(end + 1));
        if (x >= width || y >= height || !cells.set(y * width + x, line.group(1)).isEmpty()) {
          throw new BadInputException(Text.quote(text) + " ends off the board, or on another end");
        }
      }
    }
    return board(width, height, cells, false, source);
  }

  private static Matcher expect(Pattern pattern, String line) {
    Matcher matcher = pattern.matcher(line);
    if (!matcher.matches()) {
      throw new BadInputException(Text.quote(line) + " is not a line that ADC's form has here");
    }
    return matcher;
  }

  /** The user's word on the rule holds, or else the record's, or else what the form implies. */
  private Board board(
      int width, int height, List<String> cells, boolean impliesFill, Source source) {
    Set<NamedRule> named = NamedRule.in(source.options());
    boolean fills =
        named.contains(NamedRule.FILL) || named.contains(NamedRule.FREE)
            ? named.contains(NamedRule.FILL)
            : source.field(List.of("rule")).map(NumberlinkNotation::isFill).orElse(impliesFill);
    return Numberlink.FILL.set(
        genre.blank(new Lattice(width, height)).read(Numberlink.ENDS.name(), cells), fills);
  }

  private static boolean isFill(String rule) {
    if (!rule.matches("(?i)free|fill")) {
      throw new BadInputException(
          "the record's rules "
              + Text.quote(rule)
              + " are neither free nor fill; say which with --rules");
    }
    return rule.equalsIgnoreCase("fill");
  }
}
