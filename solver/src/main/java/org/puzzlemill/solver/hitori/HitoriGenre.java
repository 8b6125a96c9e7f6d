package org.puzzlemill.solver.hitori;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.lattice.Turn;
import org.puzzlemill.solver.model.Model;
import org.puzzlemill.solver.notation.Clues;
import org.puzzlemill.solver.notation.LinkReader;
import org.puzzlemill.solver.pencil.Board;
import org.puzzlemill.solver.pencil.Grid;
import org.puzzlemill.solver.pencil.PencilGenre;
import org.puzzlemill.solver.pencil.Shading;

/** No unshaded number repeats in a line. Shaded cells share no side, and the rest hang together. */
@Internal
public final class HitoriGenre extends PencilGenre<Hitori> {

  public HitoriGenre() {
    super(Kind.HITORI, Hitori.class, Hitori::new);
  }

  @Override
  protected void state(Hitori puzzle, Model model) {
    Shading.scatter(puzzle.lattice(), model);
    for (int[] line : puzzle.lattice().lines()) {
      long[] sorted = new long[line.length];
      Arrays.setAll(sorted, i -> (long) puzzle.clue(line[i]) << 32 | i);
      Arrays.sort(sorted);
      for (int start = 0, end = 1; end <= line.length; end++) {
        if (end == line.length || sorted[end] >> 32 != sorted[start] >> 32) {
          if (end - start > 1 && sorted[start] >= 0) {
            int[] places = new int[end - start];
            for (int i = 0; i < places.length; i++) {
              places[i] = (int) sorted[start + i];
            }
            stateTwins(line, places, model);
          }
          start = end;
        }
      }
    }
  }

  /**
   * Of the places in a line that have one number, one at most is unshaded. Players begin with what
   * follows: a cell between two of them is unshaded, and if two touch, the others are shaded.
   */
  private static void stateTwins(int[] line, int[] places, Model model) {
    int[] unshaded = new int[places.length];
    Arrays.setAll(unshaded, i -> -(line[places[i]] + 1));
    model.atMostOne(unshaded);
    int touching = -1;
    for (int i = 1; i < places.length; i++) {
      touching = places[i] - places[i - 1] == 1 ? i : touching;
      if (places[i] - places[i - 1] == 2) {
        model.add(-(line[places[i] - 1] + 1));
      }
    }
    for (int i = 0; i < places.length && touching > 0; i++) {
      if (i != touching && i != touching - 1) {
        model.add(-unshaded[i]);
      }
    }
  }

  @Override
  protected boolean hasMinimalAnswers(Hitori puzzle) {
    return false;
  }

  /** Some of janko.at's rows end in the rest of an HTML tag. */
  @Override
  protected Board read(Grid grid) {
    return told(
        grid.lattice(),
        grid.read(
            cell ->
                Clues.parse(
                    cell.endsWith("\">") && cell.length() > 2
                        ? cell.substring(0, cell.length() - 2)
                        : cell),
            "a number"));
  }

  @Override
  protected Board read(LinkReader link) {
    return told(link.lattice(), link.denseNumbers());
  }

  /** A number that is not told repeats no other, just as a blank does. */
  private static Board told(Lattice lattice, int[] numbers) {
    return new Board(
        lattice, IntStream.of(numbers).map(number -> Math.max(number, Clues.BLANK)).toArray());
  }

  @Override
  protected double costOfAPlace() {
    return 0.2;
  }

  @Override
  protected Board turned(Board board, Turn turn) {
    Lattice old = board.lattice();
    return new Board(turn.of(old), Turn.renamed(turn.points(old, board.layer(0)), 0));
  }
}
