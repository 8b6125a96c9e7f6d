package org.puzzlemill.solver.puzzles.shading;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.constraints.Regular;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.expressions.Bools;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.BoardNotation;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.RunLayer;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.pens.CellPen;
import org.puzzlemill.solver.puzzles.views.MarkedCells;

public final class Nonogram extends BoardGenre<BoolGrid, MarkedCells> {
  public static final RunLayer RUNS = new RunLayer();

  public Nonogram() {
    super(
        new Declaration("Nonogram", RUNS)
            .ruledBy(
                """
                The shaded cells of each row and column are runs of the listed lengths, in order.
                """)
            .writtenAs(
                """
                Its text has a line of runs for each column and then for each row, with `0` for
                none.
                """)
            .linkedAs("nonogram")
            .alsoCalled("Picross", "Griddler", "Hanjie")
            .withDepth(2)
            .symmetric());
  }

  @Override
  protected CellPen pen(Board board) {
    return CellPen.shading(board);
  }

  @Override
  protected void rules(Board board, BoolGrid shaded, Model model) {
    List<Bools> lines = shaded.lines();
    List<Clue<List<Integer>>> clues = board.clues(RUNS);
    long surplusOfRows = 0;
    for (Clue<List<Integer>> clue : clues) {
      model.require(Regular.runs(lines.get(clue.place()), clue.value()));
      for (int run : clue.value()) {
        surplusOfRows += clue.place() < board.lattice().height() ? run : -run;
      }
    }
    if (clues.size() == lines.size()) {
      model.require(surplusOfRows == 0);
      model.promiseMinimalAnswers();
    }
  }

  @Override
  protected void check(Board board, MarkedCells shaded, Check check) {
    List<int[]> lines = board.lattice().lines();
    check.clues(RUNS, line -> shaded.runs(lines.get(line)));
  }

  @Override
  protected Design<MarkedCells> design(Design<MarkedCells> usual, Board blank, Options options) {
    return usual.keeping(RUNS).marking(0.55);
  }

  @Override
  protected Optional<String> imbalance(Board board) {
    List<Clue<List<Integer>>> clues = board.clues(RUNS);
    long[] totals = new long[2];
    clues.forEach(
        clue ->
            clue.value()
                .forEach(run -> totals[clue.place() < board.lattice().height() ? 0 : 1] += run));
    return clues.size() == board.lattice().lines().size() && totals[0] != totals[1]
        ? Optional.of(
            "the rows' runs add up to " + totals[0] + ", and the columns' to " + totals[1])
        : Optional.empty();
  }

  @Override
  protected String word(Board board) {
    List<String> size = List.of("" + board.lattice().height(), "" + board.lattice().width());
    return BoardNotation.wordOfRows(board, Stream.concat(Stream.of(size), RUNS.rowsOf(board)));
  }

  @Override
  public Notation notation() {
    return new NonogramNotation(this);
  }
}
