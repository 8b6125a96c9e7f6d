package org.puzzlemill.solver.puzzles.division;

import java.util.Comparator;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.constraints.Polyominoes;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.BoardNotation;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.NumberLayer;
import org.puzzlemill.solver.puzzles.layers.RandomRooms;
import org.puzzlemill.solver.puzzles.layers.Rooms;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.pens.EdgePen;
import org.puzzlemill.solver.puzzles.views.DrawnEdges;
import org.puzzlemill.solver.puzzles.views.Patches;

public final class Fillomino extends BoardGenre<Edges, DrawnEdges> {
  public static final NumberLayer SIZES = new NumberLayer("sizes", 1, Clues.MAX);

  public Fillomino() {
    super(
        new Declaration("Fillomino", SIZES)
            .ruledBy(
                """
                The board is cut into regions, and a number is the size of its region. A region
                may have several numbers, or none. Regions that share a side differ in size.
                """)
            .writtenAs("A stored solution has its region's size in each cell.")
            .linkedAs("fillomino")
            .alsoCalled("Polyominous")
            .symmetric());
  }

  @Override
  protected EdgePen pen(Board board) {
    return new EdgePen(board.lattice(), EdgePen.Style.SIZES);
  }

  @Override
  protected void rules(Board board, Edges borders, Model model) {
    model.require(Polyominoes.ofDifferentSizes(borders, SIZES.values(board)));
  }

  @Override
  protected void check(Board board, DrawnEdges borders, Check check) {
    Lattice cells = board.lattice();
    Patches regions = borders.parted();
    check.everyCell(
        "a border parts two regions of different sizes",
        cell ->
            IntStream.of(cells.edgesAt(cell))
                .allMatch(
                    edge ->
                        borders.on(edge) == 0
                            || regions.size(cell) != regions.size(cells.across(edge, cell))));
    check.clues(SIZES, regions::size);
  }

  /** Rooms of one size that meet are joined, until none do. */
  @Override
  protected Design<DrawnEdges> design(Design<DrawnEdges> usual, Board blank, Options options) {
    Lattice cells = blank.lattice();
    return usual
        .withCluesAnywhere()
        .sketchedBy(
            chance -> {
              int[] borders =
                  Rooms.borders(
                      cells,
                      new RandomRooms(cells, chance)
                          .grown(
                              chance.between(3.5, 2),
                              room -> room.length < 3 || chance.happens(0.7)));
              while (true) {
                Patches regions = new Patches(cells, edge -> borders[edge] == 0);
                OptionalInt clash =
                    IntStream.of(chance.shuffled(cells.edges()))
                        .filter(
                            edge ->
                                regions.first(cells.start(edge)) != regions.first(cells.end(edge))
                                    && regions.size(cells.start(edge))
                                        == regions.size(cells.end(edge)))
                        .boxed()
                        .min(Comparator.comparing(edge -> regions.size(cells.start(edge))))
                        .stream()
                        .mapToInt(edge -> edge)
                        .findFirst();
                if (clash.isEmpty()) {
                  return blank.with(SIZES, regions::size);
                }
                borders[clash.getAsInt()] = 0;
              }
            });
  }

  /** The site's editor lets a setter give borders too. */
  @Override
  public Notation notation() {
    return new BoardNotation(this) {
      @Override
      public Parse read(PzprFile file, Source source) {
        if (file.hasText("X") || file.hasText("-X")) {
          throw BadInputException.unsupported(
              "given borders", "a Fillomino with given borders is not supported");
        }
        return super.read(file, source);
      }
    };
  }
}
