package org.puzzlemill.solver.shikaku;

import java.util.List;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.genre.Ink;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.notation.AnswerForm;
import org.puzzlemill.solver.pencil.Pen;

/** Parts cells, across the edges of their lattice. */
record BorderPen(Lattice lattice) implements Pen {
  @Override
  public AnswerForm.Marks marks() {
    return AnswerForm.Marks.RECTANGLES;
  }

  @Override
  public int size() {
    return lattice.edges();
  }

  @Override
  public Scene.Mark mark(int place) {
    return new Scene.Mark(Ink.BORDER, lattice.start(place), lattice.end(place));
  }

  /** Each cell has its rectangle's label. */
  @Override
  public Solution read(List<String> cells) {
    return Solution.ofTruths(
        size(), edge -> !cells.get(lattice.start(edge)).equals(cells.get(lattice.end(edge))));
  }
}
