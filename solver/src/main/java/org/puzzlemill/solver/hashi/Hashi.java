package org.puzzlemill.solver.hashi;

import java.util.List;
import java.util.function.IntPredicate;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.genre.Ink;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.notation.Clues;
import org.puzzlemill.solver.pencil.Board;
import org.puzzlemill.solver.pencil.Patches;
import org.puzzlemill.solver.pencil.Pen;
import org.puzzlemill.solver.pencil.PencilPuzzle;

/**
 * A Hashi. A solution has two places for each pair of islands that face each other: a bridge, and a
 * second one.
 */
public final class Hashi extends PencilPuzzle {

  private final BridgePen pen;

  Hashi(Board board) {
    super(Kind.HASHI, board.within(1, 8));
    pen = new BridgePen(board);
  }

  /** From its {@link #line}, or from its rows. */
  public static Hashi parse(String text) {
    return new HashiGenre().parse(text);
  }

  @Override
  public Pen pen() {
    return pen;
  }

  /** Each pair of islands that face each other, with those in rows first. */
  List<BridgePen.Span> spans() {
    return pen.spans();
  }

  @Override
  public String line() {
    return link("hashi").numbers(board().layer(0)).finish();
  }

  @Override
  protected Scene.Clue look(int cell) {
    return hasClue(cell)
        ? new Scene.Clue(Scene.Style.RING, Clues.text(clue(cell)))
        : Scene.Clue.NONE;
  }

  /** Lays the bridges on the board, and judges what is there. */
  @Override
  protected boolean meetsRules(Solution solution) {
    int width = lattice().width();
    int[] ends = new int[cells()];
    int[] rightward = new int[cells()];
    int[] downward = new int[cells()];
    for (int place = 0; place < solution.size(); place++) {
      Scene.Mark mark = pen.mark(place);
      if (solution.isTrue(place)) {
        if (mark.ink() == Ink.SECOND_BRIDGE && !solution.isTrue(place - 1)) {
          return false;
        }
        boolean isFlat = mark.from() / width == mark.to() / width;
        for (int cell = mark.from(); cell < mark.to(); cell += isFlat ? 1 : width) {
          (isFlat ? rightward : downward)[cell]++;
        }
        ends[mark.from()]++;
        ends[mark.to()]++;
      }
    }
    for (int cell = 0; cell < cells(); cell++) {
      if (hasClue(cell)
          ? clue(cell) > 0 && clue(cell) != ends[cell]
          : rightward[cell] > 0 && downward[cell] > 0) {
        return false;
      }
    }
    IntPredicate isBuiltOn = cell -> hasClue(cell) || rightward[cell] + downward[cell] > 0;
    return new Patches(lattice())
            .count(isBuiltOn, (a, b) -> (b - a == width ? downward : rightward)[a] > 0)
        <= 1;
  }
}
