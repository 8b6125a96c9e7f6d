package org.puzzlemill.solver.starbattle;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.genre.Ink;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.notation.Clues;
import org.puzzlemill.solver.pencil.Board;
import org.puzzlemill.solver.pencil.CellPen;
import org.puzzlemill.solver.pencil.Pen;
import org.puzzlemill.solver.pencil.PencilPuzzle;
import org.puzzlemill.solver.pencil.Rooms;

/**
 * A Star Battle. Its board has each cell's region, or a blank for a hole; and then the number of
 * stars.
 */
public final class StarBattle extends PencilPuzzle {

  StarBattle(Board board) {
    super(Kind.STARBATTLE, board);
  }

  /** From its {@link #line}, or from its rows. */
  public static StarBattle parse(String text) {
    return new StarbattleGenre().parse(text);
  }

  @Override
  public Pen pen() {
    return new CellPen(lattice(), Ink.STAR, "xX*★");
  }

  int stars() {
    return board().layer(1)[0];
  }

  boolean isHole(int cell) {
    return !hasClue(cell);
  }

  /** A link has no holes, and no region in several pieces. */
  @Override
  public String line() {
    int[] labels = board().layer(0);
    int[] borders = Rooms.borders(lattice(), labels);
    if (Arrays.equals(labels, Rooms.labels(lattice(), borders))) {
      return link("starbattle").count(stars()).borders(borders).finish();
    }
    return word(
        Stream.concat(
            Stream.of(Clues.texts(new int[] {lattice().height(), lattice().width(), stars()})),
            lattice().lines().stream()
                .limit(lattice().height())
                .map(
                    row ->
                        IntStream.of(row)
                            .mapToObj(cell -> isHole(cell) ? "@" : "" + labels[cell])
                            .toList())));
  }

  /** The regions. */
  @Override
  public int clueCount() {
    return Arrays.stream(board().layer(0)).max().orElseThrow() + 1;
  }

  @Override
  protected Scene.Clue look(int cell) {
    return isHole(cell) ? new Scene.Clue(Scene.Style.BLOCK, "") : Scene.Clue.NONE;
  }

  @Override
  protected List<List<Integer>> margins() {
    return Collections.nCopies(lattice().height() + lattice().width(), List.of(stars()));
  }

  @Override
  protected boolean isWall(int edge) {
    return clue(lattice().start(edge)) != clue(lattice().end(edge));
  }

  @Override
  protected boolean meetsRules(Solution solution) {
    int width = lattice().width();
    int[] inRows = new int[lattice().height()];
    int[] inColumns = new int[width];
    int[] inRegions = new int[clueCount()];
    int[] stars = solution.truths();
    for (int i = 0; i < stars.length; i++) {
      for (int j = i - 1; j >= 0 && stars[i] / width - stars[j] / width <= 1; j--) {
        if (Math.abs(stars[i] % width - stars[j] % width) <= 1) {
          return false;
        }
      }
      if (isHole(stars[i])) {
        return false;
      }
      inRows[stars[i] / width]++;
      inColumns[stars[i] % width]++;
      inRegions[clue(stars[i])]++;
    }
    return Stream.of(inRows, inColumns, inRegions)
        .flatMapToInt(IntStream::of)
        .allMatch(count -> count == stars());
  }
}
