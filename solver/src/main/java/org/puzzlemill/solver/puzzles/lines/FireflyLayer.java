package org.puzzlemill.solver.puzzles.lines;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardRecord;
import org.puzzlemill.solver.puzzles.board.Chance;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.layers.ArrowCodedLayer;
import org.puzzlemill.solver.puzzles.layers.Arrows;
import org.puzzlemill.solver.puzzles.layers.NumberLayer;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Glyph;
import org.puzzlemill.solver.puzzles.picture.Picture;

/** The fireflies, each by the side that has its dot. It reads and writes their numbers too. */
final class FireflyLayer extends ArrowCodedLayer<Direction> {
  private final NumberLayer turns;

  FireflyLayer(NumberLayer turns) {
    super("fireflies");
    this.turns = turns;
  }

  @Override
  protected @Nullable Direction parse(String text) {
    return Clues.isBlank(text)
        ? null
        : Arrows.wayOf(text.charAt(0))
            .filter(any -> text.length() == 1)
            .orElseThrow(
                () -> new BadInputException("is not a blank, or a firefly such as 'e' or '2e'"));
  }

  @Override
  protected String spell(Direction way) {
    return Arrows.letter(way);
  }

  @Override
  protected String nameOf(Board board, Clue<Direction> clue) {
    return "the firefly at " + board.lattice().name(clue.place());
  }

  @Override
  protected boolean isClue(Board board, int cell, Direction way) {
    return false;
  }

  @Override
  protected int count(Board board) {
    return 0;
  }

  @Override
  protected Board tidy(Board board) {
    if (board.places(this).length == 0) {
      throw new BadInputException("the board has no firefly");
    }
    for (int cell : board.places(turns)) {
      if (!board.has(this, cell)) {
        throw new BadInputException(
            "the number at " + board.lattice().name(cell) + " has no direction");
      }
    }
    return board;
  }

  @Override
  protected void draw(Direction way, int cell, Picture picture) {
    Glyph ring = Glyph.in(Form.RING, picture.cells(), "", cell);
    picture.add(ring);
    picture.add(new Glyph(Form.DOT, List.of(ring.middle().plus(way)), ""));
  }

  @Override
  protected @Nullable Direction turned(Board old, Turn turn, int cell) {
    Direction way = super.turned(old, turn, cell);
    return way == null ? null : way.turned(turn);
  }

  /** The cell gets a firefly, or its own turns. */
  @Override
  protected Optional<Board> varied(Board board, int cell, Chance chance) {
    return Optional.of(board.with(this, cell, chance.pick(Direction.ALL)));
  }

  @Override
  protected Board readRows(Board board, List<String> cells, BoardRecord record) {
    return read(
            board, cells.stream().map(text -> text.replaceFirst("^(\\d++|\\?)(?=.)", "")).toList())
        .read(turns.name(), cells.stream().map(text -> text.replaceFirst("\\D$", "")).toList());
  }

  @Override
  protected Board with(Board board, Arrows all) {
    return turns
        .with(board, all.numbers())
        .with(
            this,
            cell -> all.numbers()[cell] == Clues.BLANK ? null : all.way(cell, board.lattice()));
  }

  @Override
  protected Arrows of(Board board) {
    int[] numbers = turns.values(board);
    Arrays.setAll(
        numbers, cell -> board.has(this, cell) && numbers[cell] < 0 ? Clues.UNTOLD : numbers[cell]);
    return new Arrows(
        numbers,
        IntStream.range(0, numbers.length)
            .map(cell -> Arrows.code(board.get(this, cell)))
            .toArray(),
        new int[0]);
  }
}
