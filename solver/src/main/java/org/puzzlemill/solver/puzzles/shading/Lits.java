package org.puzzlemill.solver.puzzles.shading;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.constraints.Connected;
import org.puzzlemill.solver.engine.expressions.Bool;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.expressions.Placements;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.ClueRegions;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.pens.CellPen;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.views.MarkedCells;

public final class Lits extends BoardGenre<BoolGrid, MarkedCells> {
  public static final ClueRegions REGIONS = new ClueRegions();

  public Lits() {
    super(
        new Declaration("LITS", REGIONS)
            .ruledBy(
                """
                Each region has one shaded tetromino. The shaded cells are connected, and fill no
                2×2 square. Two tetrominoes of one shape share no side, however they are turned.
                """)
            .writtenAs(
                """
                A cell is its region, or `#` or `@` for a hole. Each piece of a label is a region.
                A solution may shade with `L`, `I`, `T` and `S`.
                """)
            .linkedAs("lits")
            .withLinkFlag("c")
            .alsoCalled("Nuruomino")
            .symmetric());
  }

  @Override
  protected CellPen pen(Board board) {
    return new CellPen(board.lattice(), Form.SHADE, "xX#*■█LITSlits", "is shaded");
  }

  @Override
  protected void rules(Board board, BoolGrid shaded, Model model) {
    Lattice cells = board.lattice();
    int[] labels = REGIONS.labels(board);
    Placements pieces = new Placements(cells.points(), model);
    List<int[]> shapes = new ArrayList<>();
    for (int[] region : REGIONS.rooms(board)) {
      Placements ofShape = new Placements(Tetromino.values().length, model);
      for (Tetromino shape : Tetromino.values()) {
        for (int[] piece : shape.within(region, cell -> labels[cell] == labels[region[0]], cells)) {
          ofShape.put(pieces.add(piece), shape.ordinal());
        }
      }
      int[] own = model.newVariables(Tetromino.values().length);
      ofShape.cover(shape -> new Bool.Literal(own[shape]));
      model.exactlyOne(own);
      shapes.add(own);
    }
    pieces.cover(cell -> labels[cell] == Clues.UNTOLD ? Bool.of(false) : shaded.at(cell));
    for (int edge = 0; edge < cells.edges(); edge++) {
      int one = labels[cells.start(edge)];
      int other = labels[cells.end(edge)];
      for (int shape = 0;
          shape < Tetromino.values().length && one != other && Math.min(one, other) >= 0;
          shape++) {
        model.add(
            -shaded.at(cells.start(edge)).literalOn(model),
            -shaded.at(cells.end(edge)).literalOn(model),
            -shapes.get(one)[shape],
            -shapes.get(other)[shape]);
      }
    }
    model.require(shaded.withoutPools());
    model.require(Connected.cells(shaded));
    if (REGIONS.tellsAll(board)) {
      model.promiseMinimalAnswers();
    }
  }

  /** A region is broken if it has no tetromino, or one like that of a region that it touches. */
  @Override
  protected void check(Board board, MarkedCells shaded, Check check) {
    Lattice cells = board.lattice();
    check.rule("the shaded cells hang together", shaded.hangTogether());
    check.every("the shaded cells fill no square", cells.windows(2, 2), shaded::leavesSome);
    check.everyCell("no hole is shaded", cell -> !shaded.has(cell) || board.has(REGIONS, cell));
    int[] labels = REGIONS.labels(board);
    List<int[]> pieces =
        REGIONS.rooms(board).stream()
            .map(region -> IntStream.of(region).filter(shaded::has).toArray())
            .toList();
    List<Optional<Tetromino>> shapes =
        pieces.stream().map(piece -> Tetromino.of(cells, piece)).toList();
    List<Boolean> areRight =
        IntStream.range(0, pieces.size())
            .mapToObj(
                own ->
                    shapes.get(own).isPresent()
                        && IntStream.of(pieces.get(own))
                            .flatMap(cell -> IntStream.of(cells.neighbours(cell)))
                            .filter(shaded::has)
                            .map(other -> labels[other])
                            .noneMatch(
                                other ->
                                    other >= 0
                                        && other != own
                                        && shapes.get(other).equals(shapes.get(own))))
            .toList();
    check.clues(
        REGIONS, cell -> labels[cell] >= 0 && areRight.get(labels[cell]) ? labels[cell] : null);
  }

  @Override
  protected Board wellFormed(Board board) {
    return REGIONS.inPieces(board);
  }

  @Override
  protected Design<MarkedCells> design(Design<MarkedCells> usual, Board blank, Options options) {
    return usual
        .drawingUnder(REGIONS)
        .repairingSolutions()
        .variedBy(
            (board, shaded, cell, chance) ->
                REGIONS.withNewRegion(board, cell, 4 + chance.below(3), chance))
        .sketchedBy(
            chance -> REGIONS.around(Tetromino.scattered(blank.lattice(), chance), blank, chance));
  }
}
