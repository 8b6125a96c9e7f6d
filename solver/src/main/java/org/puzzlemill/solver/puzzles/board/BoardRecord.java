package org.puzzlemill.solver.puzzles.board;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.notation.BoardText;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.TextGrid;

/**
 * One record of a board: rows of cells, bare or under a header with their size.
 *
 * <p>A header that disagrees with its rows may be wrong, or rows may be lost. So the rows count
 * only if the stored solution has their shape too.
 */
public final class BoardRecord {
  private static final Pattern HEADER =
      Pattern.compile(
          "(\\d{1,9})(?:\\s*+[x×,;]\\s*+|\\s++)(\\d{1,9})(?:[\\s,;]++(\\d{1,6}))?[,;]*+");
  private static final Pattern SOLUTION_HEADER =
      Pattern.compile(
          "(\\d{1,9})(?:\\s*+[x×,;]\\s*+|\\s++)(\\d{1,9})(?:[\\s,;]++\\w{1,6})*+[,;]*+");
  private static final Pattern END = Pattern.compile("\\[\\w+]|\\p{L}{3,}\\b.*\\s.*|Z\\d;\\S*+");
  private static final List<String> HEIGHTS = List.of("row", "height", "size");
  private static final List<String> WIDTHS = List.of("col", "width", "size");
  static final List<String> REGIONS = List.of("area", "region");

  /**
   * janko.at has a depth: a line's stars, the most bridges side by side, or a picture's colours.
   */
  private static final List<String> COUNTS = List.of("depth", "star");

  static final Set<String> SIZES = Source.union(HEIGHTS, WIDTHS, COUNTS, List.of(Source.LISTED));
  static final Set<String> SIZES_AND_REGIONS = Source.union(SIZES, REGIONS);

  private final Source source;
  private OptionalInt headersCount = OptionalInt.empty();

  public BoardRecord(Source source) {
    this.source = source;
  }

  public String text() {
    return source.text();
  }

  public Options options() {
    return source.options();
  }

  /** Whether the record has no puzzle, and its solution stands in for one. */
  public boolean isSolutionAlone() {
    return text().equals(source.solution());
  }

  /** The text as one grid. */
  public TextGrid grid() {
    return grids(text(), 1, false);
  }

  /** The clues and then the regions' labels: under each other, or with those in a field. */
  public TextGrid cluesAndRegions() {
    Optional<String> regions = source.field(REGIONS);
    if (regions.isEmpty()) {
      return grids(text(), 2, false);
    }
    TextGrid labels = grids(regions.get(), 1, false);
    TextGrid clues = grid();
    if (regions.get().equals(text()) || !labels.lattice().equals(clues.lattice())) {
      throw new BadInputException("the record has no grid of clues in the size of its regions");
    }
    return new TextGrid(
        clues.lattice(), Stream.concat(clues.cells().stream(), labels.cells().stream()).toList());
  }

  /**
   * The labels of a board that has regions and no clues. Its header may end with a {@link #count}.
   */
  public TextGrid regions() {
    List<String> lines = Text.lines(text(), 2 * Lattice.MAX_CELLS + 2);
    // puzzlekit may have a grid of blanks above them.
    if (lines.size() > 2
        && lines.size() % 2 == 1
        && HEADER.matcher(lines.get(0)).matches()
        && lines.subList(1, lines.size() / 2 + 1).stream()
            .allMatch(line -> line.matches("[-.\\s]++"))) {
      return grids(text(), 2, true).layer(1);
    }
    TextGrid grid = grids(text(), 1, true);
    if (source.field(REGIONS).filter(regions -> !regions.equals(text())).isEmpty()) {
      return grid;
    }
    grid.read(
        cell -> Clues.isBlank(cell) ? 0 : Clues.UNREADABLE,
        "a blank, in a grid beside the regions");
    return grids(source.field(REGIONS).orElseThrow(), 1, true);
  }

  /** What the header or a field states as the board's count. Refuses two that differ. */
  public OptionalInt count() {
    Set<Integer> counts = new HashSet<>();
    headersCount.ifPresent(counts::add);
    for (String name : COUNTS) {
      source.field(List.of(name)).map(Cells::ofField).map(Clues::parse).ifPresent(counts::add);
    }
    if (counts.size() > 1 || counts.stream().anyMatch(count -> count < 0)) {
      throw new BadInputException("the record's depth or stars are not one number");
    }
    return counts.stream().mapToInt(Integer::intValue).findFirst();
  }

  /** Refuses a record whose depth is not the usual one. */
  public void requireDepth(int usual) {
    int depth = count().orElse(usual);
    if (depth != usual) {
      throw BadInputException.unsupported(
          "depth " + depth, "the record's depth " + depth + " is a variant that is not supported");
    }
  }

  private TextGrid grids(String text, int layers, boolean mayCount) {
    List<String> lines = Text.lines(text, layers * Lattice.MAX_CELLS + 2);
    Matcher header =
        HEADER.matcher(lines.isEmpty() ? "" : asSize(lines.get(0), lines.size() - 1, layers));
    if (lines.size() < 2
        || source.fields().containsKey(Source.LISTED)
        || !header.matches()
        || (header.group(3) != null && !mayCount)) {
      return bare(lines, layers);
    }
    Lattice stated =
        new Lattice(Integer.parseInt(header.group(2)), Integer.parseInt(header.group(1)));
    List<String> body = lines.subList(1, lines.size());
    boolean isSpaced =
        BoardText.isSpaced(body)
            || (stated.width() == 1 && body.size() == layers * stated.height());
    List<List<String>> rows = BoardText.split(body, isSpaced);
    int width = Cells.commonest(rows);
    boolean agrees =
        rows.size() % layers == 0 && isAnyWayRound(stated, width, rows.size() / layers);
    if (isSpaced
        && width == (header.group(3) == null ? 2 : 3)
        && ((!agrees && stated.width() != width)
            || isShownElsewhere(width, lines.size(), layers))) {
      return bare(lines, layers);
    }
    if (!agrees && !isSolvedIn(width, rows.size(), layers)) {
      Lattice.checkBoard(stated.width(), stated.height());
      String twice = layers == 1 ? "" : ", for the clues and again for the regions";
      throw new BadInputException(
          "the header says %s rows of %s cells%s, but the text has %s of %s"
              .formatted(stated.height(), stated.width(), twice, rows.size(), width));
    }
    headersCount =
        header.group(3) == null ? headersCount : OptionalInt.of(Integer.parseInt(header.group(3)));
    return cut(rows, layers);
  }

  /** One number is the side of a square board, if so many rows follow. */
  private static String asSize(String first, int rows, int layers) {
    return rows > 2 && first.equals(Integer.toString(rows / layers)) ? first + " " + first : first;
  }

  private static boolean isAnyWayRound(Lattice stated, int width, int height) {
    return stated.equals(new Lattice(width, height)) || stated.equals(new Lattice(height, width));
  }

  /** One line is a board's rows run together, and needs the fields to say how long they are. */
  private TextGrid bare(List<String> lines, int layers) {
    if (lines.stream().anyMatch(line -> line.contains("\t\t"))) {
      throw new BadInputException("a board without its size needs a '-' in each empty cell");
    }
    List<List<String>> rows = BoardText.split(lines, BoardText.isSpaced(lines));
    Optional<Lattice> stated = statedSize();
    if (rows.size() == 1
        && stated.isPresent()
        && rows.get(0).size() == (long) layers * stated.get().width() * stated.get().height()) {
      return new TextGrid(stated.get(), rows.get(0));
    }
    if (rows.size() < 2) {
      throw new BadInputException(
          "one line is no board: give its rows a line each, or state its size");
    }
    TextGrid grid = cut(rows, layers);
    Lattice found = grid.lattice();
    if (stated.isPresent()
        && !isAnyWayRound(stated.get(), found.width(), found.height())
        && !isSolvedIn(found.width(), rows.size(), layers)) {
      throw new BadInputException(
          "the record says %s rows of %s cells, but its grid has %s of %s"
              .formatted(
                  stated.get().height(), stated.get().width(), found.height(), found.width()));
    }
    return grid;
  }

  private static TextGrid cut(List<List<String>> rows, int layers) {
    int width = Cells.widthOf(rows);
    if (rows.size() % layers != 0) {
      throw new BadInputException(
          "found "
              + rows.size()
              + " rows, where the text should have the clues, and under them each cell's region");
    }
    Lattice cells = Lattice.ofBoard(width, rows.size() / layers);
    return new TextGrid(cells, rows.stream().flatMap(List::stream).toList());
  }

  private Optional<Lattice> statedSize() {
    int width = source.field(WIDTHS).map(Cells::ofField).map(Clues::parse).orElse(0);
    int height = source.field(HEIGHTS).map(Cells::ofField).map(Clues::parse).orElse(0);
    return width > 0 && height > 0 ? Optional.of(new Lattice(width, height)) : Optional.empty();
  }

  /**
   * Whether the fields or the solution show that a first line which looks like a header is a row.
   */
  private boolean isShownElsewhere(int width, int rows, int layers) {
    List<String> solved = solutionLines(source.solution());
    return rows % layers == 0
        && (statedSize().equals(Optional.of(new Lattice(width, rows / layers)))
            || (solved.size() == rows / layers
                && !HEADER.matcher(solved.get(0)).matches()
                && isSolvedIn(width, rows, layers)));
  }

  private boolean isSolvedIn(int width, int rows, int layers) {
    return !isSolutionAlone()
        && rows % layers == 0
        && source.solution().contains("\n")
        && solutionCells(solutionLines(source.solution()), new Lattice(width, rows / layers))
            .isPresent();
  }

  /**
   * Some collections leave markers such as [end], remarks, or a player's moves below their
   * solutions.
   */
  private static List<String> solutionLines(String text) {
    return Text.lines(text, Lattice.MAX_CELLS + 2).stream()
        .takeWhile(line -> !END.matcher(line).matches())
        .toList();
  }

  /** A solution's header is passed over, whatever it says. One line may have all cells. */
  private static Optional<List<String>> solutionCells(List<String> lines, Lattice lattice) {
    if (lines.size() == 1
        && BoardText.split(lines, BoardText.isSpaced(lines)).get(0).size() == lattice.points()) {
      return Optional.of(BoardText.split(lines, BoardText.isSpaced(lines)).get(0));
    }
    boolean isHeaded =
        lines.size() == lattice.height() + 1 && SOLUTION_HEADER.matcher(lines.get(0)).matches();
    List<String> body = lines.subList(isHeaded ? 1 : 0, lines.size());
    List<List<String>> rows =
        BoardText.split(body, lattice.width() == 1 || BoardText.isSpaced(body));
    return rows.size() == lattice.height()
            && rows.stream().allMatch(row -> row.size() == lattice.width())
        ? Optional.of(rows.stream().flatMap(List::stream).toList())
        : Optional.empty();
  }

  /** The cells of a stored solution. */
  static List<String> solutionGrid(String text, Lattice lattice) {
    return solutionCells(solutionLines(text), lattice)
        .orElseThrow(() -> new BadInputException("it is no grid of the puzzle's size"));
  }
}
