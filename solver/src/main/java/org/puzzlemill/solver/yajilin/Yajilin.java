package org.puzzlemill.solver.yajilin;

import java.util.function.IntPredicate;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.pencil.Board;
import org.puzzlemill.solver.pencil.LoopPen;
import org.puzzlemill.solver.pencil.Patches;
import org.puzzlemill.solver.pencil.Pen;
import org.puzzlemill.solver.pencil.PencilPuzzle;

/**
 * A Yajilin. Its board has the numbers, and then their arrows. A solution has the loop's edges
 * between cells, and then the shaded cells.
 */
public final class Yajilin extends PencilPuzzle {

  /** The highest that a link can hold. */
  private static final int MAX_NUMBER = 4095;

  Yajilin(Board board) {
    super(Kind.YAJILIN, board.within(0, MAX_NUMBER));
  }

  /** From its {@link #line}, or from its rows. */
  public static Yajilin parse(String text) {
    return new YajilinGenre().parse(text);
  }

  @Override
  public Pen pen() {
    return new LoopPen(lattice(), true);
  }

  /** A clue has one exactly if its number is told. */
  Arrow arrow(int cell) {
    return Arrow.ALL.get(board().layer(1)[cell]);
  }

  @Override
  public String line() {
    return link("yajilin").arrowNumbers(board().layer(0), board().layer(1)).finish();
  }

  @Override
  protected Scene.Clue look(int cell) {
    return hasClue(cell)
        ? new Scene.Clue(
            Scene.Style.BLOCK, clue(cell) < 0 ? "" : clue(cell) + arrow(cell).signs.substring(0, 1))
        : Scene.Clue.NONE;
  }

  @Override
  protected boolean meetsRules(Solution solution) {
    Patches patches = new Patches(lattice());
    IntPredicate isShaded = cell -> solution.isTrue(lattice().edges() + cell);
    for (int cell = 0; cell < cells(); cell++) {
      int roles =
          (hasClue(cell) ? 1 : 0)
              + (isShaded.test(cell) ? 1 : 0)
              + (patches.exits(solution, cell) > 0 ? 1 : 0);
      if (roles != 1 || (clue(cell) >= 0 && clue(cell) != countAhead(cell, isShaded))) {
        return false;
      }
    }
    return patches.shareNoSide(isShaded) && patches.isOneLoop(solution);
  }

  private int countAhead(int clue, IntPredicate isShaded) {
    int width = lattice().width();
    int count = 0;
    for (int far = 1; far < Math.max(width, lattice().height()); far++) {
      int cell =
          lattice().point(clue % width + far * arrow(clue).dx, clue / width + far * arrow(clue).dy);
      count += cell != Lattice.NONE && isShaded.test(cell) ? 1 : 0;
    }
    return count;
  }
}
