package org.puzzlemill.solver.puzzles.shading;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.constraints.Connected;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.sat.Clauses;
import org.puzzlemill.solver.engine.tables.Relation;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.Flag;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.pens.CellPen;
import org.puzzlemill.solver.puzzles.views.MarkedCells;

public final class Tapa extends BoardGenre<BoolGrid, MarkedCells> {
  static final TapaLayer RUNS = new TapaLayer();

  static final Flag NONZERO = Flag.of(NamedRule.NONZERO);

  /** By clue, the ways to shade the eight cells around it. */
  private static final Map<String, Relation> WAYS = new ConcurrentHashMap<>();

  public Tapa() {
    super(
        new Declaration("Tapa", RUNS, NONZERO)
            .ruledBy(
                """
                The shaded cells are connected, and fill no 2×2 square. A clue is not shaded. It
                lists the runs of shaded cells among the eight around it, in any order.
                """)
            .writtenAs(
                """
                A clue has a digit for each run, such as `113`. A run whose length is not told is
                `?` or `9`. A `?` by itself may be 0 in a link, and a `9` may not. Other rows must
                say `nonzero` or `maybezero`, in a field `rules` or by `--rules`, where that
                changes the verdict.
                """)
            .linkedAs("tapa")
            .symmetric());
  }

  @Override
  protected CellPen pen(Board board) {
    return CellPen.shading(board);
  }

  @Override
  protected void rules(Board board, BoolGrid shaded, Model model) {
    model.require(shaded.at(board.places(RUNS)).none());
    for (Clue<String> clue : board.clues(RUNS)) {
      int[] literals = board.lattice().ring(clue.place());
      Arrays.setAll(
          literals,
          at -> literals[at] == Lattice.NONE ? 0 : shaded.at(literals[at]).literalOn(model));
      if (NONZERO.isSet(board) && clue.value().equals("?")) {
        model.add(Clauses.present(literals.clone()));
      }
      model.require(
          WAYS.computeIfAbsent(clue.value(), runs -> new Relation(8, tuple -> allows(runs, tuple)))
              .on(literals));
    }
    model.require(shaded.withoutPools());
    model.require(Connected.cells(shaded));
  }

  /** The tuple is turned until it starts with a gap. */
  private static boolean allows(String clue, int tuple) {
    int turned = ((tuple * 0x101) >> Integer.numberOfTrailingZeros(~tuple)) & 0xFF;
    List<String> runs =
        new ArrayList<>(
            Stream.of(Integer.toBinaryString(turned).split("0+", 0))
                .map(run -> "" + run.length())
                .toList());
    runs = tuple == 0 ? new ArrayList<>(List.of("0")) : runs;
    return runs.size() == clue.length()
        && Text.characters(clue.replace("?", "")).stream().allMatch(runs::remove);
  }

  @Override
  protected void check(Board board, MarkedCells shaded, Check check) {
    check.rule("the shaded cells hang together", shaded.hangTogether());
    check.every(
        "the shaded cells fill no square", board.lattice().windows(2, 2), shaded::leavesSome);
    check.clues(
        RUNS,
        cell -> {
          int[] ring = board.lattice().ring(cell);
          List<Integer> runs = shaded.runs(ring);
          if (runs.size() > 1 && shaded.has(ring[0]) && shaded.has(ring[7])) {
            runs.set(0, runs.get(0) + runs.remove(runs.size() - 1));
          }
          String seen =
              runs.isEmpty()
                  ? "0"
                  : TapaLayer.sorted(runs.stream().map(Object::toString).collect(joining()));
          String told = requireNonNullElse(board.get(RUNS, cell), "");
          boolean fits =
              told.contains("?")
                  && !(runs.isEmpty() && NONZERO.isSet(board))
                  && told.length() == seen.length()
                  && seen.matches(
                      ".*" + String.join(".*", Text.characters(told.replace("?", ""))) + ".*");
          return shaded.has(cell) ? null : fits ? told : seen;
        });
  }

  /** The rule counts only where a ? stands by itself. */
  @Override
  protected Board wellFormed(Board board) {
    return board.clues(RUNS).stream().anyMatch(clue -> clue.value().equals("?"))
        ? board
        : board.with(NONZERO, 0, null);
  }

  @Override
  public Notation notation() {
    return new TapaNotation(this);
  }

  @Override
  protected Design<MarkedCells> design(Design<MarkedCells> usual, Board blank, Options options) {
    return usual.marking(0.7);
  }
}
