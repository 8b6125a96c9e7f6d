package org.puzzlemill.solver.puzzles.layers;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Chance;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;

/**
 * A number and an arrow in some cells, such as {@code 2e}. An x or @ is such a cell without them.
 */
public final class ArrowLayer extends ArrowCodedLayer<ArrowLayer.Arrow> {
  public record Arrow(int number, Direction way) {
    public static final Arrow UNTOLD = new Arrow(Clues.UNTOLD, Direction.UP);
  }

  private boolean isDrawn = true;

  public ArrowLayer(String name) {
    super(name, Arrow.UNTOLD);
  }

  /** Another layer draws its clues. */
  public ArrowLayer undrawn() {
    isDrawn = false;
    return this;
  }

  @Override
  protected @Nullable Arrow parse(String text) {
    if (Clues.isBlank(text)) {
      return null;
    }
    if (text.length() == 1 && "xX@#?".contains(text)) {
      return Arrow.UNTOLD;
    }
    int number = Clues.parse(text.substring(0, text.length() - 1));
    Optional<Direction> way = Arrows.wayOf(text.charAt(text.length() - 1));
    if (way.isPresent() && (number >= 0 || number == Clues.UNTOLD)) {
      return number < 0 ? Arrow.UNTOLD : new Arrow(number, way.get());
    }
    throw new BadInputException(
        "is not a blank, an 'x', or a number and its direction such as '2e'");
  }

  @Override
  protected String spell(Arrow arrow) {
    return arrow.number < 0 ? "x" : arrow.number + Arrows.letter(arrow.way);
  }

  public static String look(Arrow arrow) {
    return arrow.number < 0 ? "" : arrow.number + Arrows.sign(arrow.way);
  }

  /** An arrow without a number counts nothing. */
  @Override
  public Board with(Board board, Arrows all) {
    int[] numbers = all.numbers();
    return board.with(
        this,
        cell ->
            numbers[cell] == Clues.BLANK
                ? null
                : numbers[cell] < 0
                    ? Arrow.UNTOLD
                    : new Arrow(numbers[cell], all.way(cell, board.lattice())));
  }

  @Override
  protected Arrows of(Board board) {
    return of(board, new int[0]);
  }

  /** With a mark for each cell. */
  public Arrows of(Board board, int[] marks) {
    return new Arrows(
        each(board, Clues.BLANK, Arrow::number),
        each(board, 0, arrow -> arrow.number < 0 ? 0 : Arrows.code(arrow.way)),
        marks);
  }

  /**
   * The cells that a clue points at, up to the next that points the same way, and the difference of
   * the two numbers. Of what is counted along a line, so much lies between the two.
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Stretch(int[] cells, int count) {}

  public Stretch stretchOf(Board board, Clue<Arrow> clue) {
    Direction way = clue.value().way;
    IntUnaryOperator number =
        cell -> {
          Arrow arrow = cell == Lattice.NONE ? null : board.get(this, cell);
          return arrow != null && arrow.way == way ? arrow.number : -1;
        };
    int[] ahead = board.lattice().ray(clue.place(), way, cell -> number.applyAsInt(cell) >= 0);
    return new Stretch(
        ahead,
        clue.value().number
            - Math.max(
                0, number.applyAsInt(board.lattice().step(clue.place(), way, ahead.length + 1))));
  }

  @Override
  protected Board tidy(Board board) {
    for (Clue<Arrow> clue : board.clues(this)) {
      NumberLayer.requireWithin(0, Arrows.MAX_NUMBER, clue.value().number, board, clue.place());
    }
    return board;
  }

  @Override
  protected void draw(Arrow arrow, int cell, Picture picture) {
    if (isDrawn) {
      picture.add(Form.PLATE, look(arrow), cell);
    }
  }

  @Override
  protected String inWords(Arrow arrow) {
    return look(arrow);
  }

  /** The other ways, each with any number that there is room for. */
  @Override
  protected Stream<Arrow> alternatives(Board board, int cell) {
    return Direction.ALL.stream()
        .flatMap(
            way ->
                IntStream.rangeClosed(
                        0, (board.lattice().ray(cell, way, any -> false).length + 1) / 2)
                    .mapToObj(number -> new Arrow(number, way)));
  }

  /** The longer a way is, the likelier. */
  public static Arrow aimedFrom(int cell, Lattice cells, Chance chance) {
    List<Direction> ways =
        Direction.ALL.stream()
            .flatMap(
                way -> Collections.nCopies(cells.ray(cell, way, any -> false).length, way).stream())
            .toList();
    return new Arrow(0, ways.isEmpty() ? Direction.UP : chance.pick(ways));
  }

  /**
   * An arrow in one of the cell's lines turns; or the cell gets an arrow, perhaps from a cell that
   * touches it.
   */
  @Override
  protected Optional<Board> varied(Board board, int cell, Chance chance) {
    Lattice cells = board.lattice();
    if (chance.happens(0.5)) {
      return Optional.of(
          board
              .with(this, chance.pick(cells.touching(cell)), null)
              .with(this, cell, aimedFrom(cell, cells, chance)));
    }
    return IntStream.of(cells.ray(cell, chance.pick(Direction.ALL), any -> false))
        .filter(other -> board.has(this, other))
        .mapToObj(other -> board.with(this, other, aimedFrom(other, cells, chance)))
        .findFirst();
  }

  @Override
  protected String nameOf(Board board, Clue<Arrow> clue) {
    return "the " + look(clue.value()) + " at " + board.lattice().name(clue.place());
  }

  @Override
  protected @Nullable Arrow turned(Board old, Turn turn, int cell) {
    Arrow arrow = super.turned(old, turn, cell);
    return arrow == null || arrow.number < 0
        ? arrow
        : new Arrow(arrow.number, arrow.way.turned(turn));
  }

  private int[] each(Board board, int blank, ToIntFunction<Arrow> part) {
    int[] parts = new int[board.lattice().points()];
    Arrays.fill(parts, blank);
    for (int cell : board.places(this)) {
      parts[cell] = part.applyAsInt(requireNonNull(board.get(this, cell)));
    }
    return parts;
  }
}
