package org.puzzlemill.solver.puzzles.digits;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.Flag;
import org.puzzlemill.solver.puzzles.layers.RegionLayer;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.pens.DigitPen;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.views.FilledDigits;
import org.puzzlemill.solver.sudoku.Boxes;

/**
 * A square board whose rows and columns hold every digit once. So do its regions and its main
 * diagonals, if the genre declares them and the board has them.
 */
public abstract class LatinGenre extends SudokuLikeGenre {
  public static final RegionLayer REGIONS = new RegionLayer("regions", Form.WALL);
  public static final Flag DIAGONAL = new Flag("diagonal", "");

  private final int mostRows;

  protected LatinGenre(Declaration declaration, int mostRows) {
    super(declaration);
    this.mostRows = mostRows;
  }

  @Override
  protected final DigitPen pen(Board board) {
    return new DigitPen(board.lattice(), board.lattice().width(), cell -> true);
  }

  @Override
  protected void digitRules(Board board, DigitRules rules) {
    int size = board.lattice().width();
    rules.units(board.lattice().lines().subList(0, size));
    rules.units(board.lattice().lines().subList(size, 2 * size));
    rules.units(board.declares(REGIONS) ? REGIONS.rooms(board) : List.of());
    if (DIAGONAL.isSet(board)) {
      rules.different(Lattice.line(0, size + 1, size));
      rules.different(Lattice.line(size - 1, size - 1, size));
    }
  }

  @Override
  protected void checkDigits(Board board, FilledDigits digits, Check check) {
    check.every("no digit repeats in a line", board.lattice().lines(), digits::differ);
    check.every(
        "no digit repeats in a region",
        board.declares(REGIONS) ? REGIONS.rooms(board) : List.of(),
        digits::differ);
    check.every("no digit repeats on a diagonal", diagonals(board), digits::differ);
  }

  private static List<int[]> diagonals(Board board) {
    int size = board.lattice().width();
    return !DIAGONAL.isSet(board)
        ? List.of()
        : List.of(
            IntStream.range(0, size).map(row -> row * size + row).toArray(),
            IntStream.range(0, size).map(row -> row * size + size - 1 - row).toArray());
  }

  protected final void requireSquare(Lattice cells) {
    requireSquare(cells, mostRows);
  }

  @Override
  protected Board wellFormed(Board board) {
    Lattice cells = board.lattice();
    requireSquare(cells);
    for (int cell = 0; cell < cells.points() && needsRegions(board); cell++) {
      if (!board.has(REGIONS, cell)) {
        throw new BadInputException(cells.name(cell) + " is in no region");
      }
    }
    for (int[] region : board.declares(REGIONS) ? REGIONS.rooms(board) : List.<int[]>of()) {
      if (region.length != cells.width()) {
        throw new BadInputException(
            "the region of %s has %s cells, not %s"
                .formatted(cells.name(region[0]), region.length, cells.width()));
      }
    }
    return super.wellFormed(board);
  }

  @Override
  protected Board read(DigitRecord record) {
    return record.sudoku();
  }

  @Override
  protected Design<FilledDigits> design(Design<FilledDigits> usual, Board blank, Options options) {
    Board sketch = REGIONS.with(ruled(blank, options), RegionLayer.labels(usualBoxes(blank)));
    return usual.withCluesAnywhere().sketchedBy(chance -> sketch);
  }

  /**
   * A blank board with the rule that the options name. It refuses a size that the genre cannot
   * have.
   */
  protected final Board ruled(Board blank, Options options) {
    requireSquare(blank.lattice());
    Set<NamedRule> rules = NamedRule.in(options);
    if (!Set.of(NamedRule.DIAGONAL).containsAll(rules)) {
      throw new BadInputException(
          "a "
              + kind().label()
              + " is generated with no rule but diagonal; ask for --kind variant");
    }
    return DIAGONAL.set(blank, !rules.isEmpty());
  }

  static Boxes usualBoxes(Board board) {
    int size = board.lattice().width();
    return Boxes.usual(size)
        .orElseThrow(() -> new BadInputException("a Sudoku of " + size + " rows has no boxes"));
  }

  /** Whether every cell must be in a region. */
  protected boolean needsRegions(Board board) {
    return board.declares(REGIONS);
  }

  @Override
  protected String ruleName(Board board) {
    return DIAGONAL.isSet(board) ? Labels.of(NamedRule.DIAGONAL) : "";
  }

  @Override
  protected void draw(Board board, Picture picture) {
    diagonals(board).stream()
        .flatMapToInt(IntStream::of)
        .distinct()
        .forEach(cell -> picture.add(Form.TINT, "", cell));
  }
}
