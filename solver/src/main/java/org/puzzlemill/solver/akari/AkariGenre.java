package org.puzzlemill.solver.akari;

import static org.puzzlemill.solver.model.Answers.Truths.variablesAt;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.model.Model;
import org.puzzlemill.solver.notation.Clues;
import org.puzzlemill.solver.notation.LinkReader;
import org.puzzlemill.solver.pencil.Board;
import org.puzzlemill.solver.pencil.Grid;
import org.puzzlemill.solver.pencil.PencilGenre;
import org.puzzlemill.solver.sat.Clauses;

/**
 * Lamps light their row and column up to a wall. All white cells are lit, no lamp lights another,
 * and a number counts the lamps beside it.
 */
@Internal
public final class AkariGenre extends PencilGenre<Akari> {

  /** A longer stretch gets a variable for being lit, lest each of its cells list all the others. */
  private static final int LONGEST_LISTED = 16;

  public AkariGenre() {
    super(Kind.AKARI, Akari.class, Akari::new, "lightup");
  }

  @Override
  protected void state(Akari puzzle, Model model) {
    Lattice lattice = puzzle.lattice();
    List<int[]> lines = lattice.lines();
    int[][] across = new int[puzzle.cells()][];
    int[][] down = new int[puzzle.cells()][];
    for (int line = 0; line < lines.size(); line++) {
      stateStretches(puzzle, lines.get(line), line < lattice.height() ? across : down, model);
    }
    for (int cell = 0; cell < puzzle.cells(); cell++) {
      if (!puzzle.hasClue(cell)) {
        int[] sources = Arrays.copyOf(across[cell], across[cell].length + down[cell].length);
        for (int i = 0; i < down[cell].length; i++) {
          sources[across[cell].length + i] = down[cell][i] == cell + 1 ? 0 : down[cell][i];
        }

        model.add(Clauses.present(sources));
      } else {
        model.add(-(cell + 1));
      }
      if (puzzle.clue(cell) >= 0) {
        model.exactly(puzzle.clue(cell), variablesAt(lattice.neighbours(cell)));
      }
    }
  }

  /**
   * A stretch between two walls has one lamp at most. Each cell is given the literals by which its
   * own is lit.
   */
  private static void stateStretches(Akari puzzle, int[] line, int[][] stretches, Model model) {
    for (int start = 0, end = 0; end <= line.length; end++) {
      if (end == line.length || puzzle.hasClue(line[end])) {
        int[] lamps = variablesAt(Arrays.copyOfRange(line, start, end));
        int[] sources = lamps.length > LONGEST_LISTED ? model.newVariables(1) : lamps;
        for (int lamp : lamps) {
          stretches[lamp - 1] = sources;
        }
        if (lamps.length > LONGEST_LISTED) {
          model.exactlyOne(
              IntStream.concat(IntStream.of(-sources[0]), IntStream.of(lamps)).toArray());
        } else if (lamps.length > 1) {
          model.atMostOne(lamps);
        }
        start = end + 1;
      }
    }
  }

  @Override
  protected Board read(Grid grid) {
    return new Board(
        grid.lattice(),
        grid.read(
            cell -> cell.length() == 1 && "xX#B■".contains(cell) ? Clues.UNTOLD : Clues.parse(cell),
            "a blank, a number or a wall 'x'"));
  }

  @Override
  protected Board read(LinkReader link) {
    return new Board(link.lattice(), link.smallNumbers());
  }

  @Override
  protected double costOfAPlace() {
    return 0.3;
  }
}
