package org.puzzlemill.solver.puzzles.lines;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.constraints.Trails;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.Arrows;
import org.puzzlemill.solver.puzzles.layers.NumberLayer;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.pens.EdgePen;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.views.DrawnEdges;
import org.puzzlemill.solver.puzzles.views.Patches;

public final class Firefly extends BoardGenre<Edges, DrawnEdges> {
  public static final NumberLayer TURNS =
      new NumberLayer("turns", 0, Arrows.MAX_NUMBER).drawnAs(Form.RING);
  static final FireflyLayer FIREFLIES = new FireflyLayer(TURNS);

  public Firefly() {
    super(
        new Declaration("Firefly", FIREFLIES, TURNS)
            .ruledBy(
                """
                A line leaves each firefly by its dot, and ends at a firefly, but not at a dot. A
                number counts its line's turns. Lines neither cross nor branch, and they connect
                all fireflies.
                """)
            .writtenAs(
                """
                A firefly is the side of its dot, `n`, `s`, `w` or `e`, after any number. The rows
                are those of the points that lines pass.
                """)
            .writtenThrough(FIREFLIES)
            .linkedAs("firefly")
            .alsoCalled("Hotaru Beam", "Hotaru")
            .symmetric());
  }

  @Override
  protected EdgePen pen(Board board) {
    return new EdgePen(board.lattice(), EdgePen.Style.LINES);
  }

  @Override
  protected void rules(Board board, Edges lines, Model model) {
    List<Trails.Start> starts =
        IntStream.of(board.places(FIREFLIES))
            .mapToObj(
                cell ->
                    new Trails.Start(
                        cell, requireNonNull(board.get(FIREFLIES, cell)), TURNS.at(board, cell)))
            .toList();
    model.require(Trails.from(starts, lines));
    model.promiseMinimalAnswers();
  }

  @Override
  protected void check(Board board, DrawnEdges lines, Check check) {
    Lattice cells = board.lattice();
    check.everyCell(
        "a line neither ends, crosses nor branches between the fireflies",
        cell -> board.has(FIREFLIES, cell) || lines.at(cell) == 0 || lines.at(cell) == 2);
    int[] turns = new int[cells.points()];
    int[] uses = new int[cells.edges()];
    boolean areWhole = check.keepsRules();
    for (int start : board.places(FIREFLIES)) {
      Direction way = requireNonNull(board.get(FIREFLIES, start));
      boolean leaves = lines.reach(start, way) > 0;
      check.rule("a line leaves the dot at " + cells.name(start), leaves);
      if (areWhole && leaves) {
        turns[start] = follow(board, lines, start, way, uses);
      }
    }
    check.rule(
        "each line has exactly one dot at its ends",
        !areWhole
            || IntStream.range(0, uses.length).allMatch(edge -> uses[edge] == lines.on(edge)));
    Patches joined = lines.joined();
    check.rule(
        "the lines connect all fireflies",
        IntStream.of(board.places(FIREFLIES)).map(joined::first).distinct().count() == 1);
    check.clues(TURNS, cell -> board.has(FIREFLIES, cell) ? turns[cell] : null);
  }

  /** Follows a line to the next firefly, counts a use of each edge, and returns the turns. */
  private static int follow(Board board, DrawnEdges lines, int start, Direction first, int[] uses) {
    Lattice cells = board.lattice();
    int turns = 0;
    int cell = start;
    Direction way = first;
    while (true) {
      uses[cells.edge(cell, way, 0)]++;
      cell = cells.step(cell, way, 1);
      if (board.has(FIREFLIES, cell)) {
        return turns;
      }
      int here = cell;
      Direction straight = way;
      way =
          Direction.ALL.stream()
              .filter(next -> next != straight.opposite())
              .filter(next -> lines.on(cells.edge(here, next, 0)) > 0)
              .findFirst()
              .orElseThrow();
      turns += way == straight ? 0 : 1;
    }
  }

  /** No dot faces another, the rim, or a point that another faces. */
  @Override
  protected Design<DrawnEdges> design(Design<DrawnEdges> usual, Board blank, Options options) {
    Lattice cells = blank.lattice();
    return usual
        .marking(0.1)
        .repairingSolutions()
        .sketchedBy(
            chance -> {
              Map<Integer, Direction> fireflies = new HashMap<>();
              BitSet taken = new BitSet();
              for (int cell : chance.shuffled(cells.points())) {
                int faced = chance.pick(cells.neighbours(cell));
                if (fireflies.size() < chance.between(0.12, 0.22) * cells.points()
                    && !taken.get(cell)
                    && !taken.get(faced)) {
                  taken.set(cell);
                  taken.set(faced);
                  fireflies.put(
                      cell,
                      Direction.ALL.stream()
                          .filter(way -> cells.step(cell, way, 1) == faced)
                          .findFirst()
                          .orElseThrow());
                }
              }
              return blank.with(FIREFLIES, fireflies::get);
            });
  }

  @Override
  public Notation notation() {
    return new FireflyNotation(this);
  }
}
