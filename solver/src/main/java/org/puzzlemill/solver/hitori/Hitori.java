package org.puzzlemill.solver.hitori;

import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.pencil.Board;
import org.puzzlemill.solver.pencil.CellPen;
import org.puzzlemill.solver.pencil.Patches;
import org.puzzlemill.solver.pencil.Pen;
import org.puzzlemill.solver.pencil.PencilPuzzle;

/** A Hitori. A cell may lack its number. */
public final class Hitori extends PencilPuzzle {

  /** The highest that a link can hold. */
  private static final int MAX_NUMBER = 16 * 36 - 1;

  Hitori(Board board) {
    super(Kind.HITORI, board.within(0, MAX_NUMBER));
  }

  /** From its {@link #line}, or from its rows. */
  public static Hitori parse(String text) {
    return new HitoriGenre().parse(text);
  }

  @Override
  public Pen pen() {
    return CellPen.shading(lattice());
  }

  @Override
  public String line() {
    return link("hitori").denseNumbers(board().layer(0)).finish();
  }

  @Override
  protected boolean meetsRules(Solution solution) {
    int width = lattice().width();
    for (int cell = 0; cell < cells(); cell++) {
      int rowEnd = cell - cell % width + width;
      if (hasClue(cell)
          && !solution.isTrue(cell)
          && (repeats(cell, 1, rowEnd, solution) || repeats(cell, width, cells(), solution))) {
        return false;
      }
    }
    Patches patches = new Patches(lattice());
    return patches.shareNoSide(solution::isTrue)
        && patches.hangTogether(cell -> !solution.isTrue(cell));
  }

  private boolean repeats(int cell, int step, int end, Solution solution) {
    for (int other = cell + step; other < end; other += step) {
      if (clue(other) == clue(cell) && !solution.isTrue(other)) {
        return true;
      }
    }
    return false;
  }
}
