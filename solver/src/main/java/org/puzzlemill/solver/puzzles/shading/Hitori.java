package org.puzzlemill.solver.puzzles.shading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.constraints.Scattered;
import org.puzzlemill.solver.engine.expressions.Bool;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Chance;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.NumberLayer;
import org.puzzlemill.solver.puzzles.pens.CellPen;
import org.puzzlemill.solver.puzzles.views.MarkedCells;

public final class Hitori extends BoardGenre<BoolGrid, MarkedCells> {
  /** A link can hold no higher number. */
  public static final NumberLayer NUMBERS =
      new NumberLayer("numbers", 0, 575).linkedAs(NumberLayer.Codec.DENSE);

  public Hitori() {
    super(
        new Declaration("Hitori", NUMBERS)
            .ruledBy(
                """
                No unshaded number repeats in a row or a column. Shaded cells share no side, and
                the other cells are connected.
                """)
            .writtenAs("A cell is a number from 0 to 575, or blank.")
            .linkedAs("hitori")
            .usuallySized(8)
            .symmetric()
            .renaming(NUMBERS));
  }

  @Override
  protected CellPen pen(Board board) {
    return CellPen.shading(board);
  }

  @Override
  protected void rules(Board board, BoolGrid shaded, Model model) {
    model.require(new Scattered(shaded));
    int[] numbers = NUMBERS.values(board);
    for (int[] line : board.lattice().lines()) {
      for (int[] twins : twinsIn(line, numbers)) {
        model.require(shaded.at(twins).count().atLeast(twins.length - 1));
        // Players begin with what follows: a cell between two twins is unshaded, and if two touch,
        // the others are shaded.
        int step = line[1] - line[0];
        for (int i = 1; i < twins.length; i++) {
          if (twins[i] - twins[i - 1] == 2 * step) {
            model.require(shaded.at(twins[i] - step).not());
          }
          for (int j = 0; j < twins.length && twins[i] - twins[i - 1] == step; j++) {
            model.require(j == i || j == i - 1 ? Bool.of(true) : shaded.at(twins[j]));
          }
        }
      }
    }
  }

  /** The cells of each number that a line has more than once. */
  private static List<int[]> twinsIn(int[] line, int[] numbers) {
    List<int[]> all = new ArrayList<>();
    int[] same = new int[line.length + 1];
    for (int first : line) {
      int count = 0;
      for (int cell : line) {
        same[count] = cell;
        count += numbers[cell] == numbers[first] ? 1 : 0;
      }
      if (count > 1 && same[0] == first && numbers[first] >= 0) {
        all.add(Arrays.copyOf(same, count));
      }
    }
    return all;
  }

  @Override
  protected Design<MarkedCells> design(Design<MarkedCells> usual, Board blank, Options options) {
    return usual.keeping(NUMBERS).marking(1).furnishedBy(Hitori::withNumbers);
  }

  /** A Latin square, in which each shaded cell then repeats a number of its row or column. */
  private static Board withNumbers(Board board, MarkedCells shaded, Chance chance) {
    Lattice cells = board.lattice();
    int side = Math.max(cells.width(), cells.height());
    int[] rows = chance.shuffled(side);
    int[] columns = chance.shuffled(side);
    int[] names = chance.shuffled(side);
    return board.with(
        NUMBERS,
        cell -> {
          int[] seen =
              Direction.ALL.stream()
                  .flatMapToInt(way -> IntStream.of(cells.ray(cell, way, any -> false)))
                  .filter(other -> !shaded.has(other))
                  .toArray();
          int twin = shaded.has(cell) && seen.length > 0 ? chance.pick(seen) : cell;
          return 1 + names[(rows[twin / cells.width()] + columns[twin % cells.width()]) % side];
        });
  }

  @Override
  protected void check(Board board, MarkedCells shaded, Check check) {
    check.everyCell("shaded cells share no side", shaded::isAlone);
    check.rule("the unshaded cells hang together", shaded.not().hangTogether());
    int[] numbers = NUMBERS.values(board);
    int width = board.lattice().width();
    // A number is its own only if no earlier one in its lines is the same and unshaded too.
    check.clues(
        NUMBERS,
        cell -> {
          boolean repeats = false;
          for (int other = cell - cell % width; other < cell; other++) {
            repeats |= numbers[other] == numbers[cell] && !shaded.has(other);
          }
          for (int other = cell % width; other < cell; other += width) {
            repeats |= numbers[other] == numbers[cell] && !shaded.has(other);
          }
          return repeats && !shaded.has(cell) ? null : board.get(NUMBERS, cell);
        });
  }
}
