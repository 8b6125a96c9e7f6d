package org.puzzlemill.solver.heyawake;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.notation.Clues;
import org.puzzlemill.solver.pencil.Board;
import org.puzzlemill.solver.pencil.CellPen;
import org.puzzlemill.solver.pencil.Patches;
import org.puzzlemill.solver.pencil.Pen;
import org.puzzlemill.solver.pencil.PencilPuzzle;
import org.puzzlemill.solver.pencil.Rooms;

/**
 * A Heyawake. Its board has each room's clue in the room's first cell, and then a 1 for each
 * border.
 */
public final class Heyawake extends PencilPuzzle {

  Heyawake(Board board) {
    super(Kind.HEYAWAKE, board);
  }

  /** From its {@link #line}, or from its rows. */
  public static Heyawake parse(String text) {
    return new HeyawakeGenre().parse(text);
  }

  @Override
  public Pen pen() {
    return CellPen.shading(lattice());
  }

  /** The cells of each room. */
  int[][] rooms() {
    return Rooms.cells(Rooms.labels(lattice(), board().layer(1)));
  }

  @Override
  public String line() {
    return link("heyawake")
        .borders(board().layer(1))
        .numbers(Stream.of(rooms()).mapToInt(room -> clue(room[0])).toArray())
        .finish();
  }

  @Override
  protected Scene.Clue look(int cell) {
    return new Scene.Clue(Scene.Style.CORNER, Clues.text(clue(cell)));
  }

  @Override
  protected boolean isWall(int edge) {
    return board().layer(1)[edge] == 1;
  }

  @Override
  protected boolean meetsRules(Solution solution) {
    Patches patches = new Patches(lattice());
    int[] firsts = patches.of((a, b) -> !isWall(lattice().between(a, b)));
    int[] shaded = new int[cells()];
    for (int cell = 0; cell < cells(); cell++) {
      shaded[firsts[cell]] += solution.get(cell);
    }
    int width = lattice().width();
    return IntStream.range(0, cells())
            .allMatch(cell -> clue(cell) < 0 || clue(cell) == shaded[firsts[cell]])
        && IntStream.range(0, lattice().height())
            .noneMatch(y -> crossesTwice(y * width, 1, width, solution))
        && IntStream.range(0, width)
            .noneMatch(x -> crossesTwice(x, width, lattice().height(), solution))
        && patches.shareNoSide(solution::isTrue)
        && patches.hangTogether(cell -> !solution.isTrue(cell));
  }

  private boolean crossesTwice(int first, int step, int length, Solution solution) {
    int crossed = 0;
    for (int i = 1; i < length && crossed < 2; i++) {
      int cell = first + i * step;
      boolean goesOn = !solution.isTrue(cell - step) && !solution.isTrue(cell);
      crossed = !goesOn ? 0 : crossed + (isWall(lattice().between(cell - step, cell)) ? 1 : 0);
    }
    return crossed == 2;
  }
}
