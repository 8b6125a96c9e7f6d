package org.puzzlemill.solver.shikaku;

import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.notation.Clues;
import org.puzzlemill.solver.pencil.Board;
import org.puzzlemill.solver.pencil.Patches;
import org.puzzlemill.solver.pencil.Pen;
import org.puzzlemill.solver.pencil.PencilPuzzle;

/** A Shikaku. A solution has a 1 for each edge between two cells that a border crosses. */
public final class Shikaku extends PencilPuzzle {

  Shikaku(Board board) {
    super(Kind.SHIKAKU, board.within(1, Clues.MAX));
  }

  /** From its {@link #line}, or from its rows. */
  public static Shikaku parse(String text) {
    return new ShikakuGenre().parse(text);
  }

  @Override
  public Pen pen() {
    return new BorderPen(lattice());
  }

  @Override
  public String line() {
    return link("shikaku").numbers(board().layer(0)).finish();
  }

  @Override
  protected boolean meetsRules(Solution solution) {
    int width = lattice().width();
    Patches patches = new Patches(lattice());
    Patches.Bond isParted = patches.along(solution);
    int[] firsts = patches.of((a, b) -> !isParted.joins(a, b));
    int[] sizes = new int[cells()];
    int[] clues = new int[cells()];
    int[] lasts = new int[cells()];
    for (int cell = 0; cell < cells(); cell++) {
      sizes[firsts[cell]]++;
      clues[firsts[cell]] += hasClue(cell) ? 1 : 0;
      lasts[firsts[cell]] = cell;
    }
    for (int cell = 0; cell < cells(); cell++) {
      int first = firsts[cell];
      int last = lasts[first];
      boolean isRectangle =
          cell % width >= first % width
              && cell % width <= last % width
              && sizes[first]
                  == (last % width - first % width + 1) * (last / width - first / width + 1);
      boolean hasStrayBorder =
          (cell % width > first % width && isParted.joins(cell - 1, cell))
              || (cell / width > first / width && isParted.joins(cell - width, cell));
      if (!isRectangle
          || hasStrayBorder
          || clues[first] != 1
          || (clue(cell) > 0 && clue(cell) != sizes[first])) {
        return false;
      }
    }
    return true;
  }
}
