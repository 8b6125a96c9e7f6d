package org.puzzlemill.solver.puzzles.division;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.constraints.HalfTurns;
import org.puzzlemill.solver.engine.constraints.HalfTurns.Centre;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Chance;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.pens.EdgePen;
import org.puzzlemill.solver.puzzles.views.DrawnEdges;
import org.puzzlemill.solver.puzzles.views.Patches;

public final class Galaxies extends BoardGenre<Edges, DrawnEdges> {
  static final DotLayer DOTS = new DotLayer();

  public Galaxies() {
    super(
        new Declaration("Galaxies", DOTS)
            .ruledBy(
                """
                The board is cut into one region around each dot. A region is the same after a
                half turn about its dot.
                """)
            .writtenAs(
                """
                A cell has `0` for a dot in its middle, `1` on its right side, `2` on its lower
                side, and `3` at its lower right corner.
                """)
            .linkedAs("tentaisho")
            .alsoCalled("Spiral Galaxies", "Tentai Show")
            .symmetric());
  }

  @Override
  protected EdgePen pen(Board board) {
    return new EdgePen(board.lattice(), EdgePen.Style.REGIONS);
  }

  @Override
  protected void rules(Board board, Edges borders, Model model) {
    model.require(HalfTurns.about(DOTS.centres(board), borders));
    model.promiseMinimalAnswers();
  }

  @Override
  protected void check(Board board, DrawnEdges borders, Check check) {
    Lattice cells = board.lattice();
    Patches regions = borders.parted();
    int[] dots =
        regions.holding(
            IntStream.of(board.places(DOTS))
                .map(place -> DotLayer.cellsAt(place, cells)[0])
                .toArray());
    check.rule("each border parts two regions", borders.areWholeBorders());
    check.everyCell("each region holds one dot", cell -> dots[cell] == 1);
    IntPredicate isWhole =
        place ->
            IntStream.of(DotLayer.cellsAt(place, cells)).map(regions::first).distinct().count()
                == 1;
    check.rule(
        "no border passes a dot that has been dropped",
        IntStream.of(board.places(DOTS))
            .allMatch(place -> requireNonNull(board.get(DOTS, place)) || isWhole.test(place)));
    // A half turn takes a region's first cell to its last, its second to the one before, and so on.
    BitSet middles = new BitSet();
    for (int[] region : regions.all()) {
      int middle = DotLayer.between(region[0], region[region.length - 1], cells);
      if (IntStream.range(0, region.length)
              .allMatch(
                  at ->
                      DotLayer.between(region[at], region[region.length - 1 - at], cells) == middle)
          && isWhole.test(middle)
          && regions.first(DotLayer.cellsAt(middle, cells)[0]) == region[0]) {
        middles.set(middle);
      }
    }
    check.clues(DOTS, place -> middles.get(place) ? true : null);
  }

  /** Each region starts from a cell that is still free, and grows by pairs of cells. */
  @Override
  protected Design<DrawnEdges> design(Design<DrawnEdges> usual, Board blank, Options options) {
    Lattice cells = blank.lattice();
    return usual
        .keeping(DOTS)
        .provenBySearch()
        .sketchedBy(
            chance -> {
              BitSet taken = new BitSet();
              BitSet dots = new BitSet();
              for (int cell : chance.shuffled(cells.points())) {
                for (int other :
                    chance.shuffled(
                        IntStream.concat(IntStream.of(cell), IntStream.of(cells.touching(cell)))
                            .toArray())) {
                  Centre centre =
                      DotLayer.centre(DotLayer.between(cell, other, cells), true, cells);
                  if (IntStream.of(centre.cells(cells)).noneMatch(taken::get)) {
                    dots.set(DotLayer.between(cell, other, cells));
                    grow(centre, taken, cells, chance);
                  }
                }
              }
              return blank.with(DOTS, place -> dots.get(place) ? true : null);
            });
  }

  private static void grow(Centre centre, BitSet taken, Lattice cells, Chance chance) {
    List<Integer> region = new ArrayList<>(IntStream.of(centre.cells(cells)).boxed().toList());
    region.forEach(taken::set);
    for (int tries = chance.below((int) chance.between(30, 4)); tries > 0; tries--) {
      int next = chance.pick(cells.neighbours(chance.pick(region)));
      int opposite = centre.opposite(next, cells);
      if (opposite != Lattice.NONE && !taken.get(next) && !taken.get(opposite)) {
        region.add(next);
        taken.set(next);
        taken.set(opposite);
      }
    }
  }
}
