package org.puzzlemill.solver.nonogram;

import static org.puzzlemill.solver.model.Answers.Truths.variablesAt;

import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.lattice.Turn;
import org.puzzlemill.solver.model.Automaton;
import org.puzzlemill.solver.model.Model;
import org.puzzlemill.solver.notation.LinkReader;
import org.puzzlemill.solver.notation.PzprFile;
import org.puzzlemill.solver.pencil.Board;
import org.puzzlemill.solver.pencil.BoardRecord;
import org.puzzlemill.solver.pencil.PencilGenre;

/** Each row's and column's shaded cells are runs of the listed lengths, in order. */
@Internal
public final class NonogramGenre extends PencilGenre<Nonogram> {

  public NonogramGenre() {
    super(Kind.NONOGRAM, Nonogram.class, Nonogram::new, "picross", "griddler", "hanjie");
  }

  @Override
  protected void state(Nonogram puzzle, Model model) {
    List<int[]> lines = puzzle.lattice().lines();
    long surplus = 0;
    for (int line = 0; line < lines.size(); line++) {
      int[] runs = puzzle.board().layer(line);
      model.require(new Automaton(variablesAt(lines.get(line)), runs));
      surplus +=
          (line < puzzle.lattice().height() ? 1 : -1) * IntStream.of(runs).asLongStream().sum();
    }
    model.demand(surplus == 0);
  }

  @Override
  protected Board read(BoardRecord record) {
    return NonogramText.read(record);
  }

  @Override
  protected Board read(LinkReader link) {
    return NonogramText.read(link);
  }

  @Override
  protected Board read(PzprFile file) {
    return NonogramText.read(file);
  }

  @Override
  protected boolean hasMargins() {
    return true;
  }

  @Override
  protected double costOfAPlace() {
    return 0.3;
  }

  @Override
  protected Board turned(Board board, Turn turn) {
    Lattice old = board.lattice();
    Lattice lattice = turn.of(old);
    List<int[]> lines = lattice.lines();
    return NonogramText.board(
        lattice,
        line -> {
          boolean isRow = line < lattice.height();
          int source = turn.source(old, lines.get(line)[0]);
          int[] runs =
              board.layer(
                  isRow != turn.transposes()
                      ? source / old.width()
                      : old.height() + source % old.width());
          boolean isReversed = isRow ? turn.flipsX() : turn.flipsY();
          return IntStream.range(0, runs.length)
              .map(i -> runs[isReversed ? runs.length - 1 - i : i])
              .toArray();
        });
  }
}
