package org.puzzlemill.solver.puzzles.division;

import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.constraints.Sight;
import org.puzzlemill.solver.engine.expressions.Bool;
import org.puzzlemill.solver.engine.expressions.Bools;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.sat.Clauses;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.pens.EdgePen;
import org.puzzlemill.solver.puzzles.views.DrawnEdges;
import org.puzzlemill.solver.puzzles.views.Patches;

public final class Sashigane extends BoardGenre<Edges, DrawnEdges> {
  static final BendLayer MARKS = new BendLayer();

  public Sashigane() {
    super(
        new Declaration("Sashigane", MARKS)
            .ruledBy(
                """
                The board is cut into L shapes that are one cell wide. A circle is at a bend, and
                its number is the size of its L. An arrow is at an end, and points to the bend.
                """)
            .writtenAs(
                """
                A circle is its number, or `o` or `0` without one. An arrow is `n`, `s`, `w` or
                `e`.
                """)
            .linkedAs("sashigane")
            .symmetric());
  }

  @Override
  protected EdgePen pen(Board board) {
    return new EdgePen(board.lattice(), EdgePen.Style.REGIONS);
  }

  /**
   * Each cell is a bend, or else points to its bend. Two cells are joined where one points at the
   * other.
   */
  @Override
  protected void rules(Board board, Edges borders, Model model) {
    Lattice cells = board.lattice();
    int[] isBend = model.newVariables(cells.points());
    int[] all = model.newVariables(4 * cells.points());
    ToIntBiFunction<Integer, Direction> points =
        (cell, way) -> cell == Lattice.NONE ? 0 : all[4 * cell + way.ordinal()];
    for (int cell = 0; cell < cells.points(); cell++) {
      model.exactlyOne(
          all[4 * cell], all[4 * cell + 1], all[4 * cell + 2], all[4 * cell + 3], isBend[cell]);
      for (Direction way : Direction.ALL) {
        int next = cells.step(cell, way, 1);
        model.add(
            Clauses.present(
                -points.applyAsInt(cell, way),
                points.applyAsInt(next, way),
                next == Lattice.NONE ? 0 : isBend[next]));
        if (way.dx + way.dy > 0) {
          int fromAhead = points.applyAsInt(next, way.opposite());
          int fromBehind = points.applyAsInt(cells.step(cell, way, -1), way);
          model.add(Clauses.present(-isBend[cell], fromAhead, fromBehind));
          model.atMostOne(Clauses.present(fromAhead, fromBehind));
          if (next != Lattice.NONE) {
            model.exactlyOne(
                borders.literal(cells.between(cell, next)),
                points.applyAsInt(cell, way),
                fromAhead);
          }
        }
      }
    }
    for (Clue<Integer> mark : board.clues(MARKS)) {
      int cell = mark.place();
      if (mark.value() < 0) {
        Direction way = BendLayer.way(mark.value());
        model.add(points.applyAsInt(cell, way));
        model.require(joins(borders, cell, way.opposite(), 0).not());
      } else {
        model.add(isBend[cell]);
      }
      if (mark.value() > 0) {
        model.require(
            new Sight(
                way ->
                    Bools.of(
                        cells.ray(cell, way, any -> false).length,
                        steps -> joins(borders, cell, way, steps)),
                mark.value() - 1));
      }
    }
  }

  private static Bool joins(Edges borders, int cell, Direction way, int steps) {
    int edge = borders.lattice().edge(cell, way, steps);
    return edge == Lattice.NONE ? Bool.of(false) : borders.at(edge).not();
  }

  @Override
  protected void check(Board board, DrawnEdges borders, Check check) {
    Lattice cells = board.lattice();
    Patches regions = borders.parted();
    DrawnEdges joins = new DrawnEdges(cells, edge -> 1 - borders.on(edge));
    IntFunction<List<Direction>> ways =
        cell -> Direction.ALL.stream().filter(way -> joins.reach(cell, way) > 0).toList();
    IntPredicate isBend =
        cell -> {
          List<Direction> arms = ways.apply(cell);
          return arms.size() == 2
              && arms.get(0) != arms.get(1).opposite()
              && 1 + joins.reach(cell, arms.get(0)) + joins.reach(cell, arms.get(1))
                  == regions.size(cell);
        };
    check.every(
        "each region is an L", regions.all(), region -> IntStream.of(region).anyMatch(isBend));
    check.clues(
        MARKS,
        cell -> {
          boolean isPlain = Objects.equals(board.get(MARKS, cell), BendLayer.CIRCLE);
          return isBend.test(cell)
              ? (Integer) (isPlain ? BendLayer.CIRCLE : regions.size(cell))
              : joins.at(cell) == 1 ? (Integer) BendLayer.arrow(ways.apply(cell).get(0)) : null;
        });
  }

  @Override
  protected Design<DrawnEdges> design(Design<DrawnEdges> usual, Board blank, Options options) {
    return usual.marking(0.2);
  }
}
