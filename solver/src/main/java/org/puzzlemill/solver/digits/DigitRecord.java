package org.puzzlemill.solver.digits;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.notation.Cells;
import org.puzzlemill.solver.notation.Maps;
import org.puzzlemill.solver.notation.NamedRule;
import org.puzzlemill.solver.notation.Notation;
import org.puzzlemill.solver.notation.Parse;
import org.puzzlemill.solver.notation.PuzzLink;
import org.puzzlemill.solver.notation.Source;
import org.puzzlemill.solver.notation.Text;
import org.puzzlemill.solver.sudoku.Alphabet;
import org.puzzlemill.solver.sudoku.StatedRules;
import org.puzzlemill.solver.sudoku.Sudoku;
import org.puzzlemill.solver.sudoku.SudokuGenre;

/**
 * One record of a puzzle of digits: its text, and what its fields say of regions, cages and rules.
 */
public final class DigitRecord {
  static final List<String> DIAGONALS = List.of("diagonal", "rule");
  static final List<String> CAGES = List.of("cage");
  private static final List<String> ZONES = List.of("zone");

  /** For a genre that has boxes or regions, and may have the diagonal rule. */
  public static final Set<String> OF_REGIONS =
      union(DIAGONALS, StatedRules.SHAPE_FIELDS, StatedRules.REGIONS, ZONES);

  public static final Set<String> OF_CAGES = union(CAGES, StatedRules.REGIONS);

  private final Source source;
  private @Nullable Alphabet alphabet;
  private List<String> symbols = List.of();
  private @Nullable Function<String, Solution> solutions;

  DigitRecord(Source source) {
    this.source = source;
  }

  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only read.
  public static Set<String> union(Collection<String>... names) {
    return Stream.of(names).flatMap(Collection::stream).collect(Collectors.toUnmodifiableSet());
  }

  public Source source() {
    return source;
  }

  public String text() {
    return source.text();
  }

  /**
   * Whether the user, the record's kind or a field of it names the diagonal rule. Prose is refused.
   */
  public boolean saysDiagonal() {
    for (String field : DIAGONALS) {
      String said = source.fields().get(field);
      if (said != null && !namesDiagonal(field, said)) {
        throw BadInputException.unsupported(
            said,
            "the record's "
                + field
                + " "
                + Text.quote(said)
                + " may change the verdict, and is not supported");
      }
    }
    return mentionsDiagonal();
  }

  /** The same, where whatever else a field says is left for somebody else to refuse. */
  public boolean mentionsDiagonal() {
    return source.options().find(NamedRule.OPTION).equals(Optional.of(NamedRule.DIAGONAL))
        || source.kinds().contains(Kind.DIAGONAL)
        || DIAGONALS.stream()
            .anyMatch(field -> namesDiagonal(field, source.fields().getOrDefault(field, "")));
  }

  private static boolean namesDiagonal(String field, String said) {
    return said.length() < 20
        && (Text.plain(said).equals("diagonal")
            || (field.equals("diagonal") && said.matches("(?i)true|yes|y|on|both|1|1\\.0")));
  }

  public boolean hasCages() {
    return source.field(CAGES).isPresent();
  }

  /** Cages that name an operation may be a Latin square's, and so need a kind to be named. */
  public boolean hasCagesOfSums() {
    return source.list(CAGES).filter(cages -> !CellLists.haveOperators(cages)).isPresent();
  }

  public boolean hasRegions() {
    return regionField().isPresent() || source.field(ZONES).isPresent();
  }

  /** ipuz says {@code "boxes": false} of a board that has none. */
  private Optional<String> regionField() {
    return StatedRules.REGIONS.stream()
        .map(source.fields()::get)
        .filter(text -> text != null && !text.equals("false"))
        .findFirst();
  }

  /**
   * Whether a field has regions that are no boxes. Scattered ones of the right size may be a
   * further rule beside the boxes, and do not count.
   */
  public boolean hasJigsawRegions() {
    List<String> labels =
        regionField()
            .filter(any -> source.list(StatedRules.REGIONS).isEmpty())
            .map(Maps::cellsOf)
            .orElse(List.of());
    int size = (int) Math.sqrt(labels.size());
    return size > 1
        && size * size == labels.size()
        && Sheet.blank(size, size).withRegions(labels).boxes().isEmpty()
        && Sheet.groups(labels).stream()
            .noneMatch(region -> region.length == size && !isConnected(region, size));
  }

  private static boolean isConnected(int[] region, int width) {
    Lattice lattice = new Lattice(width, width);
    List<Integer> reached = new ArrayList<>(List.of(region[0]));
    for (int next = 0; next < reached.size(); next++) {
      int cell = reached.get(next);
      for (int edge : lattice.edgesAt(cell)) {
        int other = lattice.across(edge, cell);
        if (Arrays.binarySearch(region, other) >= 0 && !reached.contains(other)) {
          reached.add(other);
        }
      }
    }
    return reached.size() == region.length;
  }

  /** For a text that holds the whole board. */
  public void requireNoLayers() {
    if (hasCages() || hasRegions()) {
      throw new BadInputException(
          "the puzzle is whole, and yet the record has cages or regions beside it");
    }
  }

  /** The text as a Sudoku in any of its forms, with its boxes. */
  public Sheet sudoku() {
    if (source.field(ZONES).isPresent()) {
      throw BadInputException.unsupported(
          "zones", "the record's zones may change the verdict, and are not supported");
    }
    Notation notation = new SudokuGenre().notation();
    Parse parse =
        PuzzLink.find(text())
            .map(link -> notation.read(PuzzLink.parse(link.in(text())), source))
            .orElseGet(() -> notation.read(source));
    Sudoku puzzle = (Sudoku) parse.puzzle();
    if (puzzle.hasPencilmarks()) {
      throw new BadInputException("pencilmarks are read for plain Sudokus only");
    }
    int size = puzzle.boxes().size();
    symbols = parse.symbols();
    solutions = parse.solutions();
    return Sheet.blank(size, size)
        .withBoxes(puzzle.boxes())
        .withGivens(
            Scene.each(
                size * size,
                cell -> puzzle.given(cell) == 0 ? Sheet.BLANK : "" + puzzle.given(cell)));
  }

  /** The text as a square grid of givens, in any of the ways of a Sudoku. */
  public Sheet givens() {
    List<String> cells = Cells.of(text());
    int size = (int) Math.sqrt(cells.size());
    if (size * size != cells.size()) {
      throw new BadInputException("found " + cells.size() + " cells, which make no square");
    }
    return givens(Sheet.blank(size, size), cells, size);
  }

  /** A sheet with these cells as its givens, in whatever symbols they have for so many digits. */
  public Sheet givens(Sheet sheet, List<String> cells, int digits) {
    if (digits > Sudoku.DIGITS.length()) {
      throw new BadInputException("the board is over the limit of 25x25");
    }
    boolean areLetters =
        cells.stream().anyMatch(cell -> cell.matches("[A-Wa-w]"))
            && cells.stream().noneMatch(cell -> cell.matches("[1-9]\\d*"));
    Alphabet own =
        areLetters && digits <= 9 && !source.options().has(SudokuGenre.SYMBOLS)
            ? new Alphabet(digits, Alphabet.LETTERS, false)
            : Alphabet.of(digits, cells, source.solution(), source.options());
    alphabet = own;
    symbols = own.ownSymbols(cells);
    List<String> numbers = new ArrayList<>();
    for (String cell : cells) {
      int value = own.value(cell);
      if (value < 0) {
        throw new BadInputException(
            Text.quote(cell)
                + " at "
                + sheet.name(numbers.size())
                + " is neither a blank nor one of the board's "
                + digits
                + " digits");
      }
      numbers.add(value == 0 ? Sheet.BLANK : Integer.toString(value));
    }
    return sheet.withGivens(numbers);
  }

  /** The sheet with the record's regions, or else with the boxes that it has or should have. */
  public Sheet withRegions(Sheet sheet) {
    if (!hasRegions()) {
      return withBoxes(sheet);
    }
    String text = regionField().or(() -> source.field(ZONES)).orElseThrow();
    if (regionField().isPresent() && source.field(ZONES).isPresent()) {
      throw new BadInputException("the record has both regions and zones");
    }
    return sheet.withRegions(
        source
            .list(StatedRules.REGIONS)
            .or(() -> source.list(ZONES))
            .map(list -> new CellLists(list).regions(sheet))
            .orElseGet(() -> labels(text)));
  }

  private static List<String> labels(String text) {
    List<String> words = List.of(text.strip().split("[\\s,;\\[\\]]++", 0));
    int side = (int) Math.sqrt(words.size());
    return side > 1
            && side * side == words.size()
            && !text.startsWith("[")
            && words.stream().allMatch(word -> word.length() < Math.min(4, side))
        ? Layers.blanked(words)
        : Layers.blanked(Cells.of(text));
  }

  /** A field of regions may be the cages here, and so says nothing of the boxes. */
  public Sheet withBoxes(Sheet sheet) {
    Map<String, String> fields = new HashMap<>(source.fields());
    fields
        .entrySet()
        .removeIf(
            field ->
                StatedRules.REGIONS.contains(field.getKey()) && !field.getValue().equals("false"));
    return sheet.withBoxes(StatedRules.boxes(sheet.width(), source.withFields(fields)));
  }

  /**
   * A board with cages, in one of three ways: a list of cages, with givens or alone; clues and a
   * field that labels each cell's cage; or the clues above those labels.
   */
  public Sheet cages() {
    Optional<String> field = source.field(CAGES).or(this::regionField);
    if (field.isEmpty()) {
      Layers layers = Layers.of(text(), 2, "the clues, and under them each cell's cage");
      return layers.sheet().withCages(layers.get(1), layers.get(0));
    }
    Optional<CellLists> list =
        source.list(hasCages() ? CAGES : StatedRules.REGIONS).map(CellLists::new);
    if (list.isPresent()) {
      return list.get().cages(text().equals(field.get()) ? list.get().board() : givens());
    }
    Layers layers = Layers.of(text(), 1, "the clues");
    return layers.sheet().withCages(labels(field.get()), layers.get(0));
  }

  List<String> symbols() {
    return symbols;
  }

  /** A grid with a digit in every cell that takes one. The others may hold anything. */
  Solution solution(DigitPuzzle puzzle, String text) {
    if (solutions != null) {
      return solutions.apply(text);
    }
    Sheet sheet = puzzle.sheet();
    List<String> cells =
        text.contains("\n") && !text.contains("|") ? Layers.first(text, sheet) : Cells.of(text);
    if (cells.size() != sheet.cells()) {
      throw new BadInputException(
          "it has " + cells.size() + " cells, where the board has " + sheet.cells());
    }
    Alphabet numbers = new Alphabet(puzzle.digits(), Sudoku.DIGITS, false);
    Alphabet own = requireNonNullElse(alphabet, numbers);
    byte[] digits = new byte[puzzle.answerSize()];
    for (int place = 0; place < digits.length; place++) {
      String cell = cells.get(puzzle.cell(place));
      digits[place] = (byte) (own.value(cell) < 0 ? numbers.value(cell) : own.value(cell));
      if (digits[place] < 0) {
        throw new BadInputException(
            Text.quote(cell) + " at " + sheet.name(puzzle.cell(place)) + " is no digit");
      }
    }
    return new Solution(digits);
  }
}
