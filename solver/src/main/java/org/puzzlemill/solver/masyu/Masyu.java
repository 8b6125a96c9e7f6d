package org.puzzlemill.solver.masyu;

import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.pencil.Board;
import org.puzzlemill.solver.pencil.LoopPen;
import org.puzzlemill.solver.pencil.Patches;
import org.puzzlemill.solver.pencil.Pen;
import org.puzzlemill.solver.pencil.PencilPuzzle;

/** A Masyu. A solution has a 1 for each edge between two cells that the loop takes. */
public final class Masyu extends PencilPuzzle {

  static final int WHITE = 1;
  static final int BLACK = 2;

  Masyu(Board board) {
    super(Kind.MASYU, board.within(WHITE, BLACK));
  }

  /** From its {@link #line}, or from its rows. */
  public static Masyu parse(String text) {
    return new MasyuGenre().parse(text);
  }

  @Override
  public Pen pen() {
    return new LoopPen(lattice(), false);
  }

  @Override
  public String line() {
    return link("mashu")
        .triples(IntStream.of(board().layer(0)).map(pearl -> Math.max(0, pearl)).toArray())
        .finish();
  }

  @Override
  protected Scene.Clue look(int cell) {
    return hasClue(cell)
        ? new Scene.Clue(clue(cell) == WHITE ? Scene.Style.RING : Scene.Style.DISC, "")
        : Scene.Clue.NONE;
  }

  @Override
  protected boolean meetsRules(Solution solution) {
    Patches patches = new Patches(lattice());
    for (int cell = 0; cell < cells(); cell++) {
      if (hasClue(cell)) {
        int left = reach(patches, solution, cell, -1, 0);
        int right = reach(patches, solution, cell, 1, 0);
        int up = reach(patches, solution, cell, 0, -1);
        int down = reach(patches, solution, cell, 0, 1);
        boolean fits =
            clue(cell) == WHITE
                ? Math.min(left, right) == 1 || Math.min(up, down) == 1
                : Math.max(left, right) == 2 && Math.max(up, down) == 2;
        if (!fits) {
          return false;
        }
      }
    }
    return patches.isOneLoop(solution);
  }

  /** For how many cells the loop goes straight on from a pearl, up to 2. */
  private int reach(Patches patches, Solution solution, int cell, int dx, int dy) {
    int x = cell % lattice().width();
    int y = cell / lattice().width();
    return !patches.hasEdge(solution, x, y, dx, dy)
        ? 0
        : patches.hasEdge(solution, x + dx, y + dy, dx, dy) ? 2 : 1;
  }
}
