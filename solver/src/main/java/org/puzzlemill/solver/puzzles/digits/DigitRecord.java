package org.puzzlemill.solver.puzzles.digits;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.layers.RegionLayer;
import org.puzzlemill.solver.puzzles.layers.Rooms;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.Maps;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.notation.PuzzLink;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.TextGrid;
import org.puzzlemill.solver.puzzles.notation.Value;
import org.puzzlemill.solver.puzzles.pens.DigitPen;
import org.puzzlemill.solver.puzzles.sudoku.Alphabet;
import org.puzzlemill.solver.puzzles.sudoku.StatedRules;
import org.puzzlemill.solver.puzzles.sudoku.SudokuNotation;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * One record of a puzzle of digits: its text, and what its fields say of regions, cages and rules.
 */
public final class DigitRecord {
  static final List<String> DIAGONALS = List.of("diagonal", "rule");
  static final List<String> CAGES = List.of("cage");
  private static final List<String> ZONES = List.of("zone");

  /** For a genre that has boxes or regions, and may have the diagonal rule. */
  public static final Set<String> OF_REGIONS =
      Source.union(DIAGONALS, StatedRules.SHAPE_FIELDS, StatedRules.REGIONS, ZONES);

  public static final Set<String> OF_CAGES = Source.union(CAGES, StatedRules.REGIONS);

  private final Source source;
  private final DigitGenre genre;
  private @Nullable Alphabet alphabet;
  private List<String> symbols = List.of();
  private @Nullable Function<String, Solution> solutions;

  DigitRecord(Source source, DigitGenre genre) {
    this.source = source;
    this.genre = genre;
  }

  Board blank(int size) {
    return genre.blank(new Lattice(size, size));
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
            "the record's %s %s may change the verdict, and is not supported"
                .formatted(field, Text.quote(said)));
      }
    }
    return mentionsDiagonal();
  }

  /** The same, where whatever else a field says is left for somebody else to refuse. */
  public boolean mentionsDiagonal() {
    return NamedRule.in(source.options()).contains(NamedRule.DIAGONAL)
        || source.kinds().contains(Kind.DIAGONAL)
        || DIAGONALS.stream()
            .anyMatch(field -> namesDiagonal(field, source.fields().getOrDefault(field, "")));
  }

  private static boolean namesDiagonal(String field, String said) {
    return !said.isEmpty()
        && said.length() < 20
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
    if (size < 2 || size * size != labels.size()) {
      return false;
    }
    Lattice cells = new Lattice(size, size);
    int[] regions = Rooms.labels(labels, Layer.BLANK::equals);
    int[] pieces = Rooms.labels(cells, Rooms.borders(cells, regions));
    return RegionLayer.boxes(cells, regions).isEmpty()
        && Rooms.cells(regions).stream()
            .filter(region -> region.length == size)
            .allMatch(
                region -> IntStream.of(region).allMatch(cell -> pieces[cell] == pieces[region[0]]));
  }

  /** For a text that holds the whole board. */
  public void requireNoLayers() {
    if (hasCages() || hasRegions()) {
      throw new BadInputException(
          "the puzzle is whole, and yet the record has cages or regions beside it");
    }
  }

  /** The text as a Sudoku in any of its forms, with its boxes. */
  public Board sudoku() {
    if (source.field(ZONES).isPresent()) {
      throw BadInputException.unsupported(
          "zones", "the record's zones may change the verdict, and are not supported");
    }
    Notation notation = new SudokuNotation();
    Parse parse =
        PuzzLink.find(text())
            .map(link -> notation.read(PuzzLink.parse(link.in(text())), source))
            .orElseGet(() -> notation.read(source));
    Sudoku puzzle = (Sudoku) parse.puzzle();
    if (puzzle.hasPencilmarks()) {
      throw new BadInputException("pencilmarks are read for plain Sudokus only");
    }
    symbols = parse.symbols();
    solutions = parse.solutions();
    return withBoxes(blank(puzzle.boxes().size()), puzzle.boxes())
        .with(DigitGenre.GIVENS, cell -> puzzle.given(cell) == 0 ? null : puzzle.given(cell));
  }

  static Board withBoxes(Board board, Boxes boxes) {
    return board.read("regions", Clues.texts(RegionLayer.labels(boxes)));
  }

  /** The text as a square grid of givens, in any of the ways of a Sudoku. */
  public Board givens() {
    List<String> cells = Cells.of(text());
    int size = (int) Math.sqrt(cells.size());
    if (size * size != cells.size()) {
      throw new BadInputException("found " + cells.size() + " cells, which make no square");
    }
    return givens(new TextGrid(new Lattice(size, size), cells), size);
  }

  /** A board with these cells as its givens, in whatever symbols they have for its digits. */
  public Board givens(TextGrid grid, int digits) {
    List<String> cells = grid.cells();
    if (digits > Sudoku.DIGITS.length()) {
      throw new BadInputException("the board is over the limit of 25x25");
    }
    boolean areLetters =
        cells.stream().anyMatch(cell -> cell.matches("[A-Wa-w]"))
            && cells.stream().noneMatch(cell -> cell.matches("[1-9]\\d*"));
    Alphabet own =
        areLetters && digits <= 9 && !source.options().has(Alphabet.SYMBOLS)
            ? new Alphabet(digits, Alphabet.LETTERS, false)
            : Alphabet.of(digits, cells, source.solution(), source.options());
    alphabet = own;
    symbols = own.ownSymbols(cells);
    List<String> numbers = new ArrayList<>();
    for (String cell : cells) {
      int value = own.value(cell);
      if (value < 0) {
        String fault = "is neither a blank nor one of the board's " + digits + " digits";
        throw Text.badCell(cell, grid.lattice(), numbers.size(), fault);
      }
      numbers.add(value == 0 ? Layer.BLANK : Integer.toString(value));
    }
    return genre.blank(grid.lattice()).read("givens", numbers);
  }

  /** The board with the record's regions, or else with the boxes that it has or should have. */
  public Board withRegions(Board board) {
    if (!hasRegions()) {
      return withBoxes(board);
    }
    String text = regionField().or(() -> source.field(ZONES)).orElseThrow();
    if (regionField().isPresent() && source.field(ZONES).isPresent()) {
      throw new BadInputException("the record has both regions and zones");
    }
    Optional<Value> list = source.list(StatedRules.REGIONS).or(() -> source.list(ZONES));
    return board.read(
        "regions", list.isPresent() ? new CellLists(list.get()).regions(board) : labels(text));
  }

  private static List<String> labels(String text) {
    List<String> words = List.of(text.strip().split("[\\s,;\\[\\]]++", 0));
    int side = (int) Math.sqrt(words.size());
    return side > 1
            && side * side == words.size()
            && !text.startsWith("[")
            && words.stream().allMatch(word -> word.length() < Math.min(4, side))
        ? StackedGrids.blanked(words)
        : StackedGrids.blanked(Cells.of(text));
  }

  /** A field of regions may be the cages here, and so says nothing of the boxes. */
  public Board withBoxes(Board board) {
    Map<String, String> fields = new HashMap<>(source.fields());
    StatedRules.REGIONS.stream()
        .filter(name -> !"false".equals(fields.get(name)))
        .forEach(fields::remove);
    return withBoxes(board, StatedRules.boxes(board.lattice().width(), source.withFields(fields)));
  }

  /**
   * A board with cages, in one of three ways: a list of cages, with givens or alone; clues and a
   * field that labels each cell's cage; or the clues above those labels.
   */
  public Board cages() {
    Optional<String> field = source.field(CAGES).or(this::regionField);
    if (field.isEmpty()) {
      TextGrid grids = StackedGrids.of(text(), 2, "the clues, and under them each cell's cage");
      return withCages(
          genre.blank(grids.lattice()), grids.layer(1).cells(), grids.layer(0).cells());
    }
    Optional<CellLists> list =
        source.list(hasCages() ? CAGES : StatedRules.REGIONS).map(CellLists::new);
    if (list.isPresent()) {
      return list.get().cages(text().equals(field.get()) ? blank(list.get().side()) : givens());
    }
    TextGrid clues = StackedGrids.of(text(), 1, "the clues");
    return withCages(genre.blank(clues.lattice()), labels(field.get()), clues.cells());
  }

  /** From each cell's cage label, and each cell's clue. */
  static Board withCages(Board board, List<String> labels, List<String> clues) {
    return board.read("cages", labels).read("clues", clues);
  }

  List<String> symbols() {
    return symbols;
  }

  /** A grid with a digit in every cell that takes one. The others may hold anything. */
  Solution solution(Board board, String text) {
    if (solutions != null) {
      return solutions.apply(text);
    }
    DigitPen pen = FillGenre.penOf(board);
    Alphabet numbers = Alphabet.usual(pen.digits());
    Alphabet own = requireNonNullElse(alphabet, numbers);
    return pen.read(
        text.contains("\n") && !text.contains("|")
            ? StackedGrids.first(text, board.lattice().height())
            : Cells.of(text),
        cell -> own.value(cell) < 0 ? numbers.value(cell) : own.value(cell));
  }
}
