package org.puzzlemill.solver.puzzles.placement;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.constraints.Regular;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.expressions.Placements;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.MarginLayer;
import org.puzzlemill.solver.puzzles.pens.CellPen;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.views.MarkedCells;

public final class Tents extends BoardGenre<BoolGrid, MarkedCells> {
  public static final MarginLayer COUNTS = MarginLayer.ofLines();
  public static final TreeLayer TREES = new TreeLayer();

  public Tents() {
    super(
        new Declaration("Tents", COUNTS, TREES)
            .ruledBy(
                """
                Each tree has a tent of its own beside it. Tents do not touch, even by a corner, and a number counts
                those in its line. A solution is the tents, whichever tree each belongs to.
                """)
            .writtenAs("A tree is `x` or `T`, and a tent of a solution `o`, `A` or `*`.")
            .linkedAs("tents")
            .alsoCalled("Tents and Trees", "Campsite", "Zeltlager")
            .symmetric());
  }

  @Override
  protected CellPen pen(Board board) {
    return new CellPen(board.lattice(), Form.TENT, "oOA*^C▲⛺", "has a tent");
  }

  @Override
  protected void rules(Board board, BoolGrid tents, Model model) {
    Lattice cells = board.lattice();
    Placements pitches = new Placements(cells.points(), model);
    for (int tree : board.places(TREES)) {
      model.exactlyOne(
          IntStream.of(cells.neighbours(tree))
              .filter(cell -> !board.has(TREES, cell))
              .map(pitches::add)
              .toArray());
    }
    pitches.cover(tents::at);
    model.require(tents.untouching());
    for (Clue<Integer> count : board.clues(COUNTS)) {
      int[] line = COUNTS.line(cells, count.place());
      model.require(
          Regular.runs(
              tents.at(line), Collections.nCopies(Math.min(line.length + 1, count.value()), 1)));
    }
    model.require(imbalance(board).isEmpty());
    model.promiseMinimalAnswers();
  }

  @Override
  protected Optional<String> imbalance(Board board) {
    int[] rows =
        Arrays.copyOfRange(
            COUNTS.values(board), board.lattice().width(), COUNTS.values(board).length);
    int trees = board.places(TREES).length;
    return COUNTS
        .imbalance(board)
        .or(
            () ->
                Optional.of(
                        "the rows' numbers add up to "
                            + IntStream.of(rows).sum()
                            + ", and there are "
                            + trees
                            + " trees")
                    .filter(
                        any ->
                            IntStream.of(rows).allMatch(count -> count >= 0)
                                && IntStream.of(rows).sum() != trees));
  }

  @Override
  protected void check(Board board, MarkedCells tents, Check check) {
    Lattice cells = board.lattice();
    check.everyCell("no tent is on a tree", cell -> !tents.has(cell) || !board.has(TREES, cell));
    check.everyCell(
        "tents do not touch", cell -> !tents.has(cell) || tents.count(cells.touching(cell)) == 0);
    Map<Integer, Integer> owners = new HashMap<>();
    check.everyCell(
        "each tree has a tent of its own",
        cell -> !board.has(TREES, cell) || findsTent(cell, tents, owners, new BitSet()));
    check.everyCell(
        "each tent has a tree of its own", cell -> !tents.has(cell) || owners.containsKey(cell));
    check.clues(COUNTS, place -> tents.count(COUNTS.line(cells, place)));
  }

  /** A tree takes a free tent, or one whose owner finds another. */
  private static boolean findsTent(
      int tree, MarkedCells tents, Map<Integer, Integer> owners, BitSet asked) {
    for (int cell : tents.lattice().neighbours(tree)) {
      if (tents.has(cell) && !asked.get(cell)) {
        asked.set(cell);
        Integer owner = owners.get(cell);
        if (owner == null || findsTent(owner, tents, owners, asked)) {
          owners.put(cell, tree);
          return true;
        }
      }
    }
    return false;
  }

  @Override
  protected Design<MarkedCells> design(Design<MarkedCells> usual, Board blank, Options options) {
    Lattice cells = blank.lattice();
    return usual
        .keeping(COUNTS)
        .sketchedBy(
            chance -> {
              BitSet tents = new BitSet();
              BitSet trees = new BitSet();
              for (int tent : chance.shuffled(cells.points())) {
                int tree = chance.pick(cells.neighbours(tent));
                if (trees.cardinality() < chance.between(0.12, 0.24) * cells.points()
                    && !trees.get(tent)
                    && !trees.get(tree)
                    && IntStream.of(cells.touching(tent)).noneMatch(tents::get)) {
                  tents.set(tent);
                  trees.set(tree);
                }
              }
              return TREES.marking(blank, trees::get);
            });
  }
}
