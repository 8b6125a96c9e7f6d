package org.puzzlemill.solver.puzzles.digits;

import java.util.Optional;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.RandomRooms;
import org.puzzlemill.solver.puzzles.layers.RegionLayer;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.notation.TextGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;
import org.puzzlemill.solver.sudoku.Boxes;

public final class Jigsaw extends LatinGenre {
  public Jigsaw() {
    super(
        new Declaration("Jigsaw", GIVENS, REGIONS, DIAGONAL)
            .ruledBy("Each row, column and region holds every digit once.")
            .writtenAs(
                """
                It is read like every [genre of digits](input-formats.md#genres-of-digits), up to
                25×25.
                """)
            .alsoCalled("irregular", "squiggly", "nonomino", "chaos")
            .usuallySized(9)
            .symmetric()
            .renaming(GIVENS),
        25);
  }

  /**
   * Random regions seldom have a solution on a large board. So it starts from boxes, whose cells
   * trade regions once their digits are known.
   */
  @Override
  protected Design<FilledDigits> design(Design<FilledDigits> usual, Board blank, Options options) {
    Board ruled = ruled(blank, options);
    Lattice cells = blank.lattice();
    int[] rows = IntStream.range(0, cells.points()).map(cell -> cell / cells.width()).toArray();
    Optional<int[]> boxes =
        Boxes.usual(cells.width()).filter(any -> cells.width() > 9).map(RegionLayer::labels);
    return usual
        .withCluesAnywhere()
        .sketchedBy(
            chance ->
                REGIONS.with(
                    ruled,
                    boxes.orElseGet(() -> new RandomRooms(cells, chance).stirred(rows, cell -> 0))))
        .furnishedBy(
            (sketch, digits, chance) ->
                boxes
                    .map(
                        labels ->
                            REGIONS.with(
                                sketch, new RandomRooms(cells, chance).stirred(labels, digits::at)))
                    .orElse(sketch));
  }

  @Override
  protected Board read(DigitRecord record) {
    return Tatham.solo(record)
        .orElseGet(
            () -> record.hasRegions() ? record.withRegions(record.givens()) : stacked(record));
  }

  private Board stacked(DigitRecord record) {
    TextGrid grids =
        StackedGrids.of(record.text(), 2, "the givens, and under them each cell's region");
    return record
        .givens(grids.layer(0), grids.lattice().width())
        .read(REGIONS.name(), grids.layer(1).cells());
  }

  @Override
  public Notation notation() {
    return new DigitNotation(
        this,
        text -> Tatham.findSolo(text, "j", "k"),
        DigitRecord::hasJigsawRegions,
        Kind.SUDOKU,
        Kind.DIAGONAL);
  }
}
