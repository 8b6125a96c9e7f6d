package org.puzzlemill.solver.pencil;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.notation.Clues;
import org.puzzlemill.solver.notation.LinkWriter;

/**
 * A puzzle whose solution has a 0 or 1 for each mark that its {@link Pen} can make. A subclass
 * checks that its board is well formed, and has the checker.
 */
public abstract class PencilPuzzle implements Puzzle {
  private final Kind kind;
  private final Board board;

  protected PencilPuzzle(Kind kind, Board board) {
    this.kind = kind;
    this.board = board;
  }

  public abstract Pen pen();

  /** The checker, for a solution that has a 0 or 1 for each mark. */
  protected abstract boolean meetsRules(Solution solution);

  /** What stands in a cell. */
  protected Scene.Clue look(int cell) {
    return new Scene.Clue(Scene.Style.PLAIN, Clues.text(clue(cell)));
  }

  /** Whether a thick line crosses an edge between two cells. */
  protected boolean isWall(int edge) {
    return false;
  }

  /** The numbers beside each row, and then above each column; mostly none. */
  protected List<List<Integer>> margins() {
    return List.of();
  }

  public final Board board() {
    return board;
  }

  /** Of the cells. */
  public final Lattice lattice() {
    return board.lattice();
  }

  public final int cells() {
    return board.lattice().points();
  }

  /** The first layer, for a genre that has its {@link Clues} there. */
  public final int clue(int cell) {
    return board.layer(0)[cell];
  }

  public final boolean hasClue(int cell) {
    return clue(cell) != Clues.BLANK;
  }

  /** The sum of the numbers that are told. */
  public final long total() {
    long total = 0;
    for (int clue : board.layer(0)) {
      total += Math.max(0, clue);
    }
    return total;
  }

  public final boolean tellsAll() {
    return Arrays.stream(board.layer(0)).noneMatch(clue -> clue == Clues.UNTOLD);
  }

  protected final LinkWriter link(String genre) {
    return new LinkWriter(genre, lattice());
  }

  /**
   * The line of a board that no link can hold: its text, with / between rows and _ between cells.
   */
  protected final String word(Stream<List<String>> rows) {
    return rows.map(row -> String.join("_", row)).collect(joining("/", Labels.of(kind) + ":", ""));
  }

  final Scene.Marks scene(List<Solution> solutions) {
    return new Scene.Marks(
        "marks",
        getClass().getSimpleName().replaceAll("(?<=.)(?=\\p{Lu})", " "),
        lattice(),
        Scene.each(cells(), this::look),
        IntStream.range(0, lattice().edges()).filter(this::isWall).boxed().toList(),
        margins(),
        Scene.each(answerSize(), pen()::mark),
        Scene.values(solutions, answerSize()));
  }

  @Override
  public final Kind kind() {
    return kind;
  }

  @Override
  public int clueCount() {
    return (int) IntStream.range(0, cells()).filter(this::hasClue).count();
  }

  @Override
  public final int answerSize() {
    return pen().size();
  }

  @Override
  public final boolean isSolvedBy(Solution solution) {
    for (int place = 0; place < solution.size(); place++) {
      if (solution.get(place) >>> 1 != 0) {
        return false;
      }
    }
    return solution.size() == answerSize() && meetsRules(solution);
  }

  @Override
  public final String format(Solution solution) {
    return pen().format(solution);
  }

  @Override
  public final String draw(@Nullable Solution solution) {
    return scene(Stream.ofNullable(solution).toList()).text(0);
  }

  @Override
  public final void pack(Packer out) {
    board.pack(out);
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof PencilPuzzle puzzle
        && kind == puzzle.kind
        && board.equals(puzzle.board);
  }

  @Override
  public final int hashCode() {
    return board.hashCode();
  }

  @Override
  public final String toString() {
    return line();
  }
}
