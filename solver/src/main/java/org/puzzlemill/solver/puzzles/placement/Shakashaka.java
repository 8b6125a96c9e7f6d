package org.puzzlemill.solver.puzzles.placement;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.sat.Clauses;
import org.puzzlemill.solver.engine.search.Strategy;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.NumberLayer;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.pens.ChoicePen;
import org.puzzlemill.solver.puzzles.pens.ChoicePen.Choice;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

public final class Shakashaka extends BoardGenre<List<BoolGrid>, FilledDigits> {
  public static final NumberLayer WALLS =
      new NumberLayer("walls", 0, 4)
          .orUntold("xX#B■5")
          .filingUntoldAs("5")
          .drawnAs(Form.BLOCK)
          .linkedAs(NumberLayer.Codec.UP_TO_FOUR);

  /** The triangles are in the order of a cell's corners, as they are read. */
  private static final List<Choice> CHOICES =
      List.of(
          new Choice("has no triangle", "- . _ x X #", Form.EMPTY, ""),
          new Choice("has ◤", "nw NW ◤", Form.UPPER_LEFT, ""),
          new Choice("has ◥", "ne NE ◥", Form.UPPER_RIGHT, ""),
          new Choice("has ◣", "sw SW ◣", Form.LOWER_LEFT, ""),
          new Choice("has ◢", "se SE ◢", Form.LOWER_RIGHT, ""));

  public Shakashaka() {
    super(
        new Declaration("Shakashaka", WALLS)
            .ruledBy(
                """
                Some white cells get a black triangle, which covers half of them. Each white area
                that is left is a rectangle, upright or tilted. A number counts the triangles
                beside its wall.
                """)
            .writtenAs(
                """
                A wall is `0` to `4`, or `x` or `#` without a number. A solution names each
                triangle by its right angle: `nw`, `ne`, `sw` or `se`.
                """)
            .linkedAs("shakashaka")
            .symmetric());
  }

  @Override
  protected ChoicePen pen(Board board) {
    return new ChoicePen(board.lattice(), CHOICES, cell -> board.has(WALLS, cell));
  }

  @Override
  protected void rules(Board board, List<BoolGrid> values, Model model) {
    BoolGrid plain = values.get(0);
    model.require(plain.at(board.places(WALLS)).all());
    for (Clue<Integer> wall : board.clues(WALLS)) {
      model.require(plain.neighbours(wall.place()).not().count().is(wall.value()));
    }
    for (int corner = 0; corner < board.lattice().corners().points(); corner++) {
      int[] around = board.lattice().around(corner);
      IntBinaryOperator literal =
          (at, value) ->
              around[at] == Lattice.NONE || board.has(WALLS, around[at])
                  ? 0
                  : values.get(value).at(around[at]).literalOn(model);
      makeRightAngles(literal, model);
    }
  }

  /**
   * The four cells at a corner are in reading order, so {@code at ^ 1} is the one beside a cell and
   * {@code at ^ 2} the one above or below it. A cell's triangle {@code 1 + at} points away from the
   * corner. The literal of a cell's value is 0 for a wall.
   */
  private static void makeRightAngles(IntBinaryOperator literal, Model model) {
    int[] isWhite = new int[4];
    for (int at = 0; at < 4; at++) {
      if (literal.applyAsInt(at, 0) == 0) {
        continue;
      }
      isWhite[at] = model.newVariable();
      model.defineAny(isWhite[at], literal.applyAsInt(at, 0), literal.applyAsInt(at, 1 + at));
      // A slanted side that ends here turns in the cell on its white side, or goes straight on past
      // it.
      for (int side = 1; side <= 2; side++) {
        int triangle = 1 + (at ^ side ^ 3);
        int ends = literal.applyAsInt(at, triangle);
        int turns = literal.applyAsInt(at ^ side, 1 + (at ^ 3));
        model.add(Clauses.present(-ends, turns, literal.applyAsInt(at ^ side, 0)));
        model.add(Clauses.present(-ends, turns, literal.applyAsInt(at ^ 3, triangle)));
      }
    }
    for (int at = 0; at < 4; at++) {
      if (isWhite[at ^ 1] != 0 && isWhite[at ^ 2] != 0 && isWhite[at ^ 3] != 0) {
        model.add(
            Clauses.present(isWhite[at], -isWhite[at ^ 1], -isWhite[at ^ 2], -isWhite[at ^ 3]));
      }
    }
  }

  @Override
  protected Strategy strategy(Board board) {
    return Strategy.FOR_MARKS;
  }

  /**
   * Eight wedges meet at a corner. The white areas are rectangles exactly if those that are white
   * there make right angles, straight ones or a full one.
   */
  @Override
  protected void check(Board board, FilledDigits triangles, Check check) {
    Lattice cells = board.lattice();
    check.everyCell(
        "no triangle is on a wall", cell -> !board.has(WALLS, cell) || triangles.at(cell) == 0);
    // By value, a cell's white quarters clockwise from the top.
    List<String> quarters = List.of("wwww", "-ww-", "--ww", "ww--", "w--w");
    check.every(
        "each white area is a rectangle",
        IntStream.range(0, cells.corners().points()).mapToObj(cells::around).toList(),
        around -> {
          StringBuilder wedges = new StringBuilder();
          for (int turn = 0; turn < 4; turn++) {
            int cell = around[turn ^ (turn >> 1)];
            String own =
                cell == Lattice.NONE || board.has(WALLS, cell)
                    ? "----"
                    : quarters.get(triangles.at(cell));
            wedges.append(own.charAt((turn + 2) % 4)).append(own.charAt((turn + 1) % 4));
          }
          int black = Math.max(0, wedges.indexOf("-"));
          return Stream.of((wedges.substring(black) + wedges.substring(0, black)).split("-", 0))
              .allMatch(angle -> Set.of(0, 2, 4, 8).contains(angle.length()));
        });
    check.clues(
        WALLS,
        cell ->
            board.has(WALLS, cell)
                ? (Integer)
                    (int)
                        IntStream.of(cells.neighbours(cell))
                            .filter(other -> triangles.at(other) > 0)
                            .count()
                : null);
  }

  @Override
  protected Design<FilledDigits> design(Design<FilledDigits> usual, Board blank, Options options) {
    return usual
        .repairingSolutions()
        .sketchedBy(
            chance -> {
              BitSet walls = RandomWalls.aroundRectangles(blank.lattice(), chance);
              return blank.with(WALLS, cell -> walls.get(cell) ? Clues.UNTOLD : null);
            });
  }
}
