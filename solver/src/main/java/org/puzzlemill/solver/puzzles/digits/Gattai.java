package org.puzzlemill.solver.puzzles.digits;

import static java.util.stream.Collectors.joining;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.layers.MarkLayer;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.notation.TextGrid;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

public final class Gattai extends OverlappingGenre {
  /** A mark in the middle cell of each grid, which every turn keeps there. */
  public static final MarkLayer GRIDS = new MarkLayer("grids", "", Form.EMPTY);

  public Gattai() {
    super(
        new Declaration("Gattai", GIVENS, GRIDS)
            .ruledBy(
                """
                Several 9×9 Sudokus that overlap. Each has every digit once in each of its rows,
                columns and boxes.
                """)
            .writtenAs(
                """
                The rows cover the whole rectangle. Butterfly, Flower, Gattai-8, Shogun, Sohei,
                Sumo, Twodoku and Windmill are known by their givens, and `rules` names the
                layout. Any other needs a `#` in each cell outside its grids.
                """)
            .alsoCalled(
                "Gattai-8 Sudoku",
                "Butterfly Sudoku",
                "Flower Sudoku",
                "Shogun Sudoku",
                "Sohei Sudoku",
                "Sumo Sudoku",
                "Windmill Sudoku",
                "Twodoku")
            .usuallySized(12));
  }

  @Override
  GattaiLayout layout(Board board) {
    List<Integer> corners =
        IntStream.of(board.places(GRIDS))
            .mapToObj(middle -> middle - 4 * board.lattice().width() - 4)
            .toList();
    return new GattaiLayout("", board.lattice(), corners);
  }

  private static Board laidOut(Board board, GattaiLayout layout) {
    return GRIDS.marking(
        board, middle -> layout.corners().contains(middle - 4 * board.lattice().width() - 4));
  }

  @Override
  protected String ruleName(Board board) {
    return GattaiLayout.ALL.stream()
        .filter(
            known ->
                known.cells().equals(board.lattice())
                    && known.corners().equals(layout(board).corners()))
        .map(GattaiLayout::name)
        .findFirst()
        .orElse("");
  }

  /** The boxes alone do not show which of them make a grid. */
  @Override
  protected void draw(Board board, Picture picture) {
    super.draw(board, picture);
    picture.addNote(
        layout(board).corners().stream()
            .map(board.lattice()::name)
            .collect(joining(", ", "Grids start at ", "")));
  }

  @Override
  protected Board wellFormed(Board board) {
    Lattice cells = board.lattice();
    IntPredicate isMiddleOfBox =
        middle ->
            middle % cells.width() % 3 == 1
                && middle / cells.width() % 3 == 1
                && Direction.ALL.stream()
                    .allMatch(way -> cells.step(middle, way, 4) != Lattice.NONE);
    if (cells.width() % 3 + cells.height() % 3 > 0
        || board.places(GRIDS).length == 0
        || !IntStream.of(board.places(GRIDS)).allMatch(isMiddleOfBox)) {
      throw new BadInputException(
          "the board must consist of whole boxes, and have its 9x9 grids on them");
    }
    return super.wellFormed(board);
  }

  /** Of the layouts that have one size, the last. A Samurai is a kind of its own. */
  @Override
  protected Design<FilledDigits> design(Design<FilledDigits> usual, Board blank, Options options) {
    Board sketch =
        laidOut(
            blank,
            GattaiLayout.ALL.stream()
                .filter(known -> known.cells().equals(blank.lattice()))
                .reduce((earlier, later) -> later)
                .orElseThrow(
                    () ->
                        new BadInputException(
                            "a generated Gattai is a square of 12, 15, 21 or 33 cells, or 33x21 or 45x21")));
    return usual.sketchedBy(chance -> sketch);
  }

  /** A # is outside the grids, and so is a cell that a stored solution leaves blank. */
  @Override
  protected Board read(DigitRecord record) {
    TextGrid grid = StackedGrids.of(record.text(), 1, "the givens");
    List<String> texts = grid.cells();
    List<String> solved = StackedGrids.first(record.source().solution(), grid.lattice().height());
    Optional<BitSet> onBoard =
        texts.contains("#")
            ? Optional.of(cellsWhere(texts, text -> !text.equals("#")))
            : Optional.of(cellsWhere(solved, text -> text.matches("[1-9]")))
                .filter(
                    known ->
                        solved.size() == texts.size()
                            && known.cardinality() % 9 == 0
                            && known.cardinality() > 81);
    GattaiLayout layout =
        GattaiLayout.find(
            grid.lattice(), cellsWhere(texts, text -> text.matches("[1-9]")), onBoard);
    Board board =
        record.givens(
            new TextGrid(
                grid.lattice(),
                texts.stream().map(text -> text.equals("#") ? Layer.BLANK : text).toList()),
            9);
    return layout.equals(GattaiLayout.SAMURAI)
        ? new Samurai().blank(grid.lattice()).with(GIVENS, cell -> board.get(GIVENS, cell))
        : laidOut(board, layout);
  }

  private static BitSet cellsWhere(List<String> texts, Predicate<String> test) {
    return IntStream.range(0, texts.size())
        .filter(cell -> test.test(texts.get(cell)))
        .collect(BitSet::new, BitSet::set, BitSet::or);
  }

  @Override
  public Notation notation() {
    return new DigitNotation(this) {
      @Override
      public boolean hasHashCells() {
        return true;
      }
    };
  }
}
