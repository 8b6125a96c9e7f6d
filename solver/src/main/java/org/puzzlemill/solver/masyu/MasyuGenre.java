package org.puzzlemill.solver.masyu;

import static org.puzzlemill.solver.model.Answers.Truths.variablesAt;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.model.Model;
import org.puzzlemill.solver.model.Relation;
import org.puzzlemill.solver.notation.Clues;
import org.puzzlemill.solver.notation.LinkReader;
import org.puzzlemill.solver.pencil.Board;
import org.puzzlemill.solver.pencil.Grid;
import org.puzzlemill.solver.pencil.PencilGenre;
import org.puzzlemill.solver.pencil.Tour;

/**
 * One loop passes every pearl. It goes straight on white and turns in a cell next to it; it turns
 * on black and goes straight in both cells next to it.
 */
@Internal
public final class MasyuGenre extends PencilGenre<Masyu> {
  // On a pearl's edges to the left, right, top and bottom, and then the four that go on from those.
  private static final int ACROSS = 0b0011;
  private static final int DOWN = 0b1100;
  private static final Relation WHITE =
      new Relation(
          8,
          tuple ->
              ((tuple & 15) == ACROSS || (tuple & 15) == DOWN)
                  && (tuple & ~(tuple >> 4) & 15) != 0);
  private static final Relation BLACK =
      new Relation(
          8,
          tuple ->
              Integer.bitCount(tuple & ACROSS) == 1
                  && Integer.bitCount(tuple & DOWN) == 1
                  && (tuple & ~(tuple >> 4) & 15) == 0);

  public MasyuGenre() {
    super(Kind.MASYU, Masyu.class, Masyu::new, "mashu", "pearl");
  }

  @Override
  protected void state(Masyu puzzle, Model model) {
    Lattice lattice = puzzle.lattice();
    int[] visited = new int[puzzle.cells()];
    Arrays.setAll(visited, cell -> puzzle.hasClue(cell) ? model.truth() : model.newVariable());
    Tour.state(lattice, visited, model);
    for (int cell = 0; cell < puzzle.cells(); cell++) {
      if (puzzle.hasClue(cell)) {
        int x = cell % lattice.width();
        int y = cell / lattice.width();
        int[] arms =
            variablesAt(
                lattice.right(x - 1, y),
                lattice.right(x, y),
                lattice.down(x, y - 1),
                lattice.down(x, y),
                lattice.right(x - 2, y),
                lattice.right(x + 1, y),
                lattice.down(x, y - 2),
                lattice.down(x, y + 1));
        model.require((puzzle.clue(cell) == Masyu.WHITE ? WHITE : BLACK).on(arms));
      }
    }
  }

  /** White is w or 1, and black is b or 2. */
  @Override
  protected Board read(Grid grid) {
    return new Board(
        grid.lattice(),
        grid.read(
            cell ->
                switch (cell) {
                  case "w", "W", "1", "○" -> Masyu.WHITE;
                  case "b", "B", "2", "●" -> Masyu.BLACK;
                  default ->
                      Clues.isBlank(cell) || cell.equals("0") ? Clues.BLANK : Clues.UNREADABLE;
                },
            "a blank, 'w' or 'b'"));
  }

  @Override
  protected Board read(LinkReader link) {
    return new Board(
        link.lattice(),
        IntStream.of(link.triples()).map(pearl -> pearl == 0 ? Clues.BLANK : pearl).toArray());
  }

  @Override
  protected double costOfAPlace() {
    return 0.8;
  }
}
