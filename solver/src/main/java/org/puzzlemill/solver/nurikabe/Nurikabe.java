package org.puzzlemill.solver.nurikabe;

import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.notation.Clues;
import org.puzzlemill.solver.pencil.Board;
import org.puzzlemill.solver.pencil.CellPen;
import org.puzzlemill.solver.pencil.Patches;
import org.puzzlemill.solver.pencil.Pen;
import org.puzzlemill.solver.pencil.PencilPuzzle;

/** A Nurikabe. A solution shades the sea. */
public final class Nurikabe extends PencilPuzzle {

  Nurikabe(Board board) {
    super(Kind.NURIKABE, board.within(1, Clues.MAX));
  }

  /** From its {@link #line}, or from its rows. */
  public static Nurikabe parse(String text) {
    return new NurikabeGenre().parse(text);
  }

  @Override
  public Pen pen() {
    return CellPen.shading(lattice());
  }

  @Override
  public String line() {
    return link("nurikabe").numbers(board().layer(0)).finish();
  }

  @Override
  protected boolean meetsRules(Solution solution) {
    Patches patches = new Patches(lattice());
    int[] firsts = patches.of((a, b) -> solution.get(a) == solution.get(b));
    int[] sizes = new int[cells()];
    int[] clues = new int[cells()];
    for (int cell = 0; cell < cells(); cell++) {
      sizes[firsts[cell]]++;
      clues[firsts[cell]] += hasClue(cell) ? 1 : 0;
    }
    for (int cell = 0; cell < cells(); cell++) {
      boolean isSea = solution.isTrue(cell);
      if (clues[firsts[cell]] != (isSea ? 0 : 1)
          || (clue(cell) > 0 && clue(cell) != sizes[firsts[cell]])
          || (isSea && endsAPool(cell, solution))) {
        return false;
      }
    }
    return patches.hangTogether(solution::isTrue);
  }

  private boolean endsAPool(int cell, Solution solution) {
    int width = lattice().width();
    return cell >= width
        && cell % width > 0
        && solution.isTrue(cell - 1)
        && solution.isTrue(cell - width)
        && solution.isTrue(cell - width - 1);
  }
}
