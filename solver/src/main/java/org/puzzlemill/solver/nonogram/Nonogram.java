package org.puzzlemill.solver.nonogram;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.notation.Clues;
import org.puzzlemill.solver.pencil.Board;
import org.puzzlemill.solver.pencil.CellPen;
import org.puzzlemill.solver.pencil.Pen;
import org.puzzlemill.solver.pencil.PencilPuzzle;

/** A Nonogram. Its board has the runs of each row as a layer, and then those of each column. */
public final class Nonogram extends PencilPuzzle {

  /** No link has a longer run, and a line's weighted messages take its square. */
  private static final int MAX_SIDE = 255;

  Nonogram(Board board) {
    super(Kind.NONOGRAM, board);
    checkSides(board.lattice());
  }

  static void checkSides(Lattice lattice) {
    if (Math.max(lattice.width(), lattice.height()) > MAX_SIDE) {
      throw new BadInputException("a Nonogram's side is over the limit of 255 cells");
    }
  }

  /** From its {@link #line}, or from its rows. */
  public static Nonogram parse(String text) {
    return new NonogramGenre().parse(text);
  }

  @Override
  public Pen pen() {
    return CellPen.shading(lattice());
  }

  /** A link has room for as many runs as fit their line. */
  @Override
  public String line() {
    int width = lattice().width();
    int height = lattice().height();
    List<int[]> columnsFirst =
        IntStream.range(0, width + height)
            .mapToObj(i -> board().layer((height + i) % (width + height)))
            .toList();
    if (IntStream.range(0, width + height)
        .anyMatch(
            i -> columnsFirst.get(i).length > NonogramText.slots(i < width ? height : width))) {
      return word(
          Stream.concat(Stream.of(new int[] {height, width}), columnsFirst.stream())
              .map(runs -> runs.length == 0 ? List.of("0") : Clues.texts(runs)));
    }
    IntStream.Builder slots = IntStream.builder();
    for (int i = 0; i < width + height; i++) {
      int[] runs = columnsFirst.get(i);
      for (int slot = 1; slot <= NonogramText.slots(i < width ? height : width); slot++) {
        slots.add(slot <= runs.length ? runs[runs.length - slot] : Clues.BLANK);
      }
    }
    return link("nonogram").numbers(slots.build().toArray()).finish();
  }

  @Override
  public int clueCount() {
    return IntStream.range(0, board().layers()).map(line -> board().layer(line).length).sum();
  }

  @Override
  protected Scene.Clue look(int cell) {
    return Scene.Clue.NONE;
  }

  @Override
  protected List<List<Integer>> margins() {
    return Scene.each(board().layers(), line -> IntStream.of(board().layer(line)).boxed().toList());
  }

  @Override
  protected boolean meetsRules(Solution solution) {
    int width = lattice().width();
    int height = lattice().height();
    return IntStream.range(0, height)
            .allMatch(y -> hasRuns(board().layer(y), solution, y * width, 1, width))
        && IntStream.range(0, width)
            .allMatch(x -> hasRuns(board().layer(height + x), solution, x, width, height));
  }

  private static boolean hasRuns(int[] runs, Solution solution, int first, int step, int length) {
    int seen = 0;
    for (int i = 0, run = 0; i <= length; i++) {
      if (i < length && solution.isTrue(first + i * step)) {
        run++;
      } else if (run > 0) {
        if (seen == runs.length || runs[seen++] != run) {
          return false;
        }
        run = 0;
      }
    }
    return seen == runs.length;
  }
}
