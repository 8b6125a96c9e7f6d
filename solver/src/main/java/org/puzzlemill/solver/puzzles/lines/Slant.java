package org.puzzlemill.solver.puzzles.lines;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.constraints.Forest;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.expressions.Bools;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.layers.CornerLayer;
import org.puzzlemill.solver.puzzles.pens.ChoicePen;
import org.puzzlemill.solver.puzzles.pens.ChoicePen.Choice;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

public final class Slant extends BoardGenre<List<BoolGrid>, FilledDigits> {
  public static final CornerLayer CORNERS = new CornerLayer();

  public Slant() {
    super(
        new Declaration("Slant", CORNERS)
            .ruledBy(
                """
                Each cell has one diagonal. A number counts the diagonals that meet at its corner,
                and they close no loop.
                """)
            .writtenAs("The rows are those of the corners, so there is one more each way.")
            .linkedAs("gokigen")
            .alsoCalled("Gokigen Naname")
            .symmetric());
  }

  @Override
  protected ChoicePen pen(Board board) {
    return new ChoicePen(
        board.lattice(),
        List.of(
            new Choice("has a \\", "\\ ╲ \\\\", Form.FALLING, ""),
            new Choice("has a /", "/ ╱", Form.RISING, "")),
        cell -> false);
  }

  @Override
  protected void rules(Board board, List<BoolGrid> diagonals, Model model) {
    Lattice cells = board.lattice();
    for (Clue<Integer> clue : board.clues(CORNERS)) {
      int[] around = cells.around(clue.place());
      model.require(
          Bools.of(4, at -> diagonals.get(at == 1 || at == 2 ? 1 : 0).at(around[at]))
              .count()
              .is(clue.value()));
    }
    int points = cells.points();
    int width = cells.width();
    model.require(
        Forest.links(
            cells.corners().points(),
            Bools.of(2 * points, link -> diagonals.get(link / points).at(link % points)),
            link -> {
              int topLeft = link % points + link % points / width;
              return link < points
                  ? new int[] {topLeft, topLeft + width + 2}
                  : new int[] {topLeft + 1, topLeft + width + 1};
            }));
  }

  /**
   * A loop encloses a corner of the other lattice of diagonals, which then has no way to the rim.
   */
  @Override
  protected void check(Board board, FilledDigits rises, Check check) {
    Lattice corners = board.lattice().corners();
    IntFunction<int[]> joined =
        corner -> {
          int[] around = board.lattice().around(corner);
          return IntStream.range(0, 4)
              .filter(
                  at -> around[at] != Lattice.NONE && (rises.at(around[at]) == 1) == (at % 3 != 0))
              .map(at -> corner + (at % 2 * 2 - 1) + (at / 2 * 2 - 1) * corners.width())
              .toArray();
        };
    BitSet reached = new BitSet();
    Deque<Integer> open =
        new ArrayDeque<>(
            IntStream.range(0, corners.points())
                .filter(corner -> corners.edgesAt(corner).length < 4)
                .boxed()
                .toList());
    while (!open.isEmpty()) {
      int corner = open.pop();
      IntStream.of(reached.get(corner) ? new int[0] : joined.apply(corner)).forEach(open::push);
      reached.set(corner);
    }
    check.rule("the diagonals close no loop", reached.cardinality() == corners.points());
    check.clues(CORNERS, corner -> joined.apply(corner).length);
  }
}
