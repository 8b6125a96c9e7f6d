package org.puzzlemill.solver.akari;

import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.genre.Ink;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.pencil.Board;
import org.puzzlemill.solver.pencil.CellPen;
import org.puzzlemill.solver.pencil.Pen;
import org.puzzlemill.solver.pencil.PencilPuzzle;

/** An Akari. Each wall is a clue, whose number may not be told. */
public final class Akari extends PencilPuzzle {

  private static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

  Akari(Board board) {
    super(Kind.AKARI, board.within(0, 4));
  }

  /** From its {@link #line}, or from its rows. */
  public static Akari parse(String text) {
    return new AkariGenre().parse(text);
  }

  @Override
  public Pen pen() {
    return new CellPen(lattice(), Ink.LAMP, "oOL*○");
  }

  @Override
  public String line() {
    return link("akari").smallNumbers(board().layer(0)).finish();
  }

  @Override
  protected Scene.Clue look(int cell) {
    return hasClue(cell)
        ? new Scene.Clue(Scene.Style.BLOCK, clue(cell) < 0 ? "" : "" + clue(cell))
        : Scene.Clue.NONE;
  }

  @Override
  protected boolean meetsRules(Solution solution) {
    boolean[] isLit = new boolean[cells()];
    for (int cell = 0; cell < cells(); cell++) {
      if (solution.isTrue(cell) && (hasClue(cell) || !shines(cell, solution, isLit))) {
        return false;
      }
    }
    for (int cell = 0; cell < cells(); cell++) {
      if (hasClue(cell)
          ? clue(cell) >= 0 && clue(cell) != lampsBeside(cell, solution)
          : !isLit[cell]) {
        return false;
      }
    }
    return true;
  }

  /** Notes what a lamp lights. Returns false if that is another lamp. */
  private boolean shines(int lamp, Solution solution, boolean[] isLit) {
    int width = lattice().width();
    isLit[lamp] = true;
    for (int[] step : STEPS) {
      for (int far = 1; ; far++) {
        int cell = lattice().point(lamp % width + far * step[0], lamp / width + far * step[1]);
        if (cell == Lattice.NONE || hasClue(cell)) {
          break;
        }
        if (solution.isTrue(cell)) {
          return false;
        }
        isLit[cell] = true;
      }
    }
    return true;
  }

  private int lampsBeside(int wall, Solution solution) {
    int lamps = 0;
    for (int[] step : STEPS) {
      int cell =
          lattice().point(wall % lattice().width() + step[0], wall / lattice().width() + step[1]);
      lamps += cell == Lattice.NONE ? 0 : solution.get(cell);
    }
    return lamps;
  }
}
