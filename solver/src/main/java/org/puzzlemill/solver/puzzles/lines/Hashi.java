package org.puzzlemill.solver.puzzles.lines;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.NumberLayer;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.pens.BridgePen;
import org.puzzlemill.solver.puzzles.pens.Bridges;
import org.puzzlemill.solver.puzzles.pens.Bridges.Span;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.views.DrawnEdges;

public final class Hashi extends BoardGenre<Bridges, DrawnEdges> {
  public static final NumberLayer ISLANDS =
      new NumberLayer("islands", 1, 8).orUntold("").drawnAs(Form.RING);

  public Hashi() {
    super(
        new Declaration("Hashi", ISLANDS)
            .ruledBy(
                """
                Straight bridges, one or two side by side, connect all islands and do not cross. A
                number counts the bridges of its island.
                """)
            .writtenAs("An island is `1` to `8`, or `?`.")
            .linkedAs("hashi")
            .alsoCalled("Hashikake", "Hashiwokakero", "Bridges")
            .withDepth(2)
            .symmetric());
  }

  @Override
  protected BridgePen pen(Board board) {
    return new BridgePen(board.lattice(), cell -> board.has(ISLANDS, cell));
  }

  @Override
  protected void rules(Board board, Bridges bridges, Model model) {
    int[] islands = board.places(ISLANDS);
    List<List<Span>> spans = bridges.byCell(board.lattice());
    model.require(bridges.join(islands));
    for (int cell = 0; cell < spans.size(); cell++) {
      if (spans.get(cell).size() == 2 && !board.has(ISLANDS, cell)) {
        model.require(spans.get(cell).get(0).has(1).and(spans.get(cell).get(1).has(1)).not());
      }
    }
    for (Clue<Integer> island : board.clues(ISLANDS)) {
      model.require(Bridges.total(spans.get(island.place()), island.value()));
    }
    // Two islands that use each other up would be alone.
    for (Span span : bridges.spans()) {
      int number = ISLANDS.at(board, span.from());
      if (islands.length > 2
          && number == ISLANDS.at(board, span.to())
          && (number == 1 || number == 2)) {
        model.require(span.has(number).not());
      }
    }
    if (ISLANDS.tellsAll(board)) {
      model.require(ISLANDS.seeds(board).total() % 2 == 0);
      model.promiseMinimalAnswers();
    }
  }

  @Override
  protected Design<DrawnEdges> design(Design<DrawnEdges> usual, Board blank, Options options) {
    return usual
        .keeping(ISLANDS)
        .sketchedBy(
            chance -> {
              BitSet land = RandomIslands.on(blank.lattice(), chance);
              return blank.with(ISLANDS, cell -> land.get(cell) ? Clues.UNTOLD : null);
            });
  }

  @Override
  protected Optional<String> imbalance(Board board) {
    long stated = ISLANDS.seeds(board).total();
    return ISLANDS.tellsAll(board) && stated % 2 == 1
        ? Optional.of(
            "the islands add up to " + stated + ", which is odd, though each bridge has two ends")
        : Optional.empty();
  }

  @Override
  protected void check(Board board, DrawnEdges bridges, Check check) {
    check.everyCell(
        "bridges do not cross",
        cell ->
            board.has(ISLANDS, cell)
                || bridges.reach(cell, Direction.RIGHT) == 0
                || bridges.reach(cell, Direction.DOWN) == 0);
    check.rule(
        "the bridges join all islands",
        bridges.joined().count(cell -> board.has(ISLANDS, cell)) <= 1);
    check.clues(ISLANDS, cell -> board.has(ISLANDS, cell) ? bridges.at(cell) : null);
  }
}
