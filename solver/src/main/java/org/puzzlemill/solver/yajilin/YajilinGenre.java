package org.puzzlemill.solver.yajilin;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.lattice.Turn;
import org.puzzlemill.solver.model.Model;
import org.puzzlemill.solver.notation.Clues;
import org.puzzlemill.solver.notation.LinkReader;
import org.puzzlemill.solver.notation.PzprFile;
import org.puzzlemill.solver.pencil.Board;
import org.puzzlemill.solver.pencil.Grid;
import org.puzzlemill.solver.pencil.PencilGenre;
import org.puzzlemill.solver.pencil.Shading;
import org.puzzlemill.solver.pencil.Tour;

/**
 * One loop passes every cell that is neither a clue nor shaded. Shaded cells share no side, and a
 * clue counts those in its direction.
 */
@Internal
public final class YajilinGenre extends PencilGenre<Yajilin> {

  public YajilinGenre() {
    super(Kind.YAJILIN, Yajilin.class, Yajilin::new, "yajirin");
  }

  @Override
  protected void state(Yajilin puzzle, Model model) {
    int[] visited = new int[puzzle.cells()];
    Arrays.setAll(visited, cell -> puzzle.hasClue(cell) ? -model.truth() : -shaded(puzzle, cell));
    Tour.state(puzzle.lattice(), visited, model);
    Shading.keepApart(puzzle.lattice(), puzzle.lattice().edges(), model);
    for (int cell = 0; cell < puzzle.cells(); cell++) {
      if (puzzle.hasClue(cell)) {
        model.add(-shaded(puzzle, cell));
      }
      if (puzzle.clue(cell) >= 0) {
        stateCount(puzzle, cell, model);
      }
    }
  }

  private static int shaded(Yajilin puzzle, int cell) {
    return puzzle.lattice().edges() + cell + 1;
  }

  /**
   * Where a clue points at another that points the same way, the cells between have their
   * difference.
   */
  private static void stateCount(Yajilin puzzle, int clue, Model model) {
    Lattice lattice = puzzle.lattice();
    Arrow arrow = puzzle.arrow(clue);
    IntUnaryOperator ahead =
        cell -> lattice.point(cell % lattice.width() + arrow.dx, cell / lattice.width() + arrow.dy);
    IntStream.Builder cells = IntStream.builder();
    int cell = ahead.applyAsInt(clue);
    for (; cell != Lattice.NONE && puzzle.arrow(cell) != arrow; cell = ahead.applyAsInt(cell)) {
      if (!puzzle.hasClue(cell)) {
        cells.add(shaded(puzzle, cell));
      }
    }
    model.exactly(
        puzzle.clue(clue) - (cell == Lattice.NONE ? 0 : puzzle.clue(cell)),
        cells.build().toArray());
  }

  /** A clue is a number and a direction, such as {@code 2e}. An x or @ is one without a number. */
  @Override
  protected Board read(Grid grid) {
    return board(
        grid.lattice(),
        grid.read(
            YajilinGenre::number, "a blank, an 'x', or a number and its direction such as '2e'"),
        grid.read(Arrow::endOf, ""));
  }

  private static int number(String cell) {
    if (Arrow.endOf(cell) == 0) {
      return Clues.isBlank(cell)
          ? Clues.BLANK
          : cell.matches("[xX@#?]") ? Clues.UNTOLD : Clues.UNREADABLE;
    }
    int number = Clues.parse(cell.substring(0, cell.length() - 1));
    return number == Clues.BLANK ? Clues.UNREADABLE : number;
  }

  /** A clue is its arrow's code, a comma, and its number. */
  @Override
  protected Board read(PzprFile file) {
    Grid grid = Grid.of(file);
    return board(
        grid.lattice(),
        grid.read(
            cell ->
                cell.equals(".")
                    ? Clues.BLANK
                    : cell.matches("[0-4],(-|\\d+)")
                        ? Clues.parse(cell.substring(2).replace('-', '?'))
                        : Clues.UNREADABLE,
            "a blank, or an arrow and a number"),
        grid.read(cell -> cell.equals(".") ? 0 : cell.charAt(0) - '0', ""));
  }

  @Override
  protected Board read(LinkReader link) {
    int[] arrows = new int[link.lattice().points()];
    return board(link.lattice(), link.arrowNumbers(arrows), arrows);
  }

  /** An arrow without a number counts nothing. */
  private static Board board(Lattice lattice, int[] numbers, int[] arrows) {
    for (int cell = 0; cell < numbers.length; cell++) {
      if (numbers[cell] >= 0 && arrows[cell] == 0) {
        throw new BadInputException("the number at " + lattice.name(cell) + " has no arrow");
      }
      arrows[cell] = numbers[cell] < 0 ? 0 : arrows[cell];
    }
    return new Board(lattice, numbers, arrows);
  }

  /** It draws the clues on grey. */
  @Override
  protected String idleFlag() {
    return "b";
  }

  @Override
  protected double costOfAPlace() {
    return 0.7;
  }

  @Override
  protected Board turned(Board board, Turn turn) {
    Lattice old = board.lattice();
    int[] arrows =
        IntStream.of(turn.points(old, board.layer(1)))
            .map(code -> Arrow.ALL.get(code).turned(turn))
            .toArray();
    return new Board(turn.of(old), turn.points(old, board.layer(0)), arrows);
  }
}
