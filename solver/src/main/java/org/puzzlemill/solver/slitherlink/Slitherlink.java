package org.puzzlemill.solver.slitherlink;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.notation.Clues;
import org.puzzlemill.solver.notation.LinkWriter;

/** A Slitherlink board. A solution has a 0 or 1 for each edge of its {@link #lattice}. */
public final class Slitherlink implements Puzzle {
  public static final byte BLANK = 5;

  private final int width;
  private final int height;
  private final byte[] clues;
  private final boolean visitsEveryPoint;

  /** A board from its cells, row by row: 0 to 4, or {@link #BLANK}. */
  public Slitherlink(int width, int height, byte[] clues, boolean visitsEveryPoint) {
    Lattice.checkBoard(width, height);
    if (clues.length != width * height
        || IntStream.range(0, clues.length)
            .anyMatch(cell -> clues[cell] < 0 || clues[cell] > BLANK)) {
      throw new BadInputException(
          "expected " + width * height + " cells, each blank or from 0 to 4");
    }
    this.width = width;
    this.height = height;
    this.clues = clues.clone();
    this.visitsEveryPoint = visitsEveryPoint;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public int clue(int x, int y) {
    return clues[y * width + x];
  }

  /** Whether this is the variant in which the loop must pass every point. */
  public boolean visitsEveryPoint() {
    return visitsEveryPoint;
  }

  /** The corners of the cells. */
  public Lattice lattice() {
    return new Lattice(width + 1, height + 1);
  }

  /** The answer that is the border of some cells, which are numbered row by row. */
  public Solution around(IntPredicate isInside) {
    byte[] edges = new byte[answerSize()];
    IntStream.range(0, clues.length)
        .filter(isInside)
        .flatMap(cell -> Arrays.stream(lattice().square(cell % width, cell / width)))
        .forEach(edge -> edges[edge] ^= 1);
    return new Solution(edges);
  }

  @Override
  public Kind kind() {
    return Kind.SLITHERLINK;
  }

  @Override
  public String line() {
    return new LinkWriter(visitsEveryPoint ? "slither/f" : "slither", new Lattice(width, height))
        .smallNumbers(
            IntStream.range(0, clues.length)
                .map(cell -> isBlank(cell) ? Clues.BLANK : clues[cell])
                .toArray())
        .finish();
  }

  private boolean isBlank(int cell) {
    return clues[cell] == BLANK;
  }

  @Override
  public int clueCount() {
    return (int) IntStream.range(0, clues.length).filter(cell -> !isBlank(cell)).count();
  }

  @Override
  public int answerSize() {
    return lattice().edges();
  }

  @Override
  public boolean isSolvedBy(Solution solution) {
    return SlitherlinkChecker.accepts(this, solution);
  }

  @Override
  public String format(Solution solution) {
    return solution.bits();
  }

  @Override
  public String draw(@Nullable Solution solution) {
    return scene(Stream.ofNullable(solution).toList()).text(0);
  }

  Scene.Lines scene(List<Solution> solutions) {
    return Scene.lines("loop", "Slitherlink", lattice(), point -> "", this::clueBeside, solutions);
  }

  /** The clue to the lower right of a point of the lattice; empty if there is none. */
  public String clueBeside(int point) {
    int x = point % (width + 1);
    int y = point / (width + 1);

    return x == width || y == height || clue(x, y) == BLANK ? "" : Integer.toString(clue(x, y));
  }

  @Override
  public void pack(Packer out) {
    out.putNumber(width)
        .putNumber(height)
        .putSmallValues(clues)
        .putNumber(visitsEveryPoint ? 1 : 0);
  }

  public static Slitherlink unpack(Unpacker in) {
    return new Slitherlink(in.getInt(), in.getInt(), in.getSmallValues(), in.getInt() == 1);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Slitherlink board && line().equals(board.line());
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(clues);
  }

  @Override
  public String toString() {
    return line();
  }
}
