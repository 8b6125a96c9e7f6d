package org.puzzlemill.solver.puzzles.placement;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.constraints.Regular;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.BorderLayer;
import org.puzzlemill.solver.puzzles.layers.HoleLayer;
import org.puzzlemill.solver.puzzles.layers.MarginLayer;
import org.puzzlemill.solver.puzzles.layers.MarginLayer.Track;
import org.puzzlemill.solver.puzzles.layers.RandomRooms;
import org.puzzlemill.solver.puzzles.layers.SymbolLayer;
import org.puzzlemill.solver.puzzles.layers.SymbolLayer.Symbol;
import org.puzzlemill.solver.puzzles.pens.ChoicePen;
import org.puzzlemill.solver.puzzles.pens.ChoicePen.Choice;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

public final class Magnets extends BoardGenre<List<BoolGrid>, FilledDigits> {
  /** In the order of a solution's values. */
  private static final List<Symbol> POLES_BY_VALUE =
      List.of(
          Symbol.written("empty cell", "xX", "×"),
          Symbol.written("plus", "+", "+"),
          Symbol.written("minus", "-−", "−"));

  public static final MarginLayer COUNTS =
      new MarginLayer(
          0,
          Stream.of(Direction.UP, Direction.LEFT)
              .flatMap(side -> Stream.of(new Track(side, "plus"), new Track(side, "minus")))
              .toList());
  public static final BorderLayer DOMINOES = new BorderLayer().filedAsBorders();

  /** A dash is a minus here, so a blank is a dot. */
  public static final SymbolLayer POLES =
      new SymbolLayer("poles", POLES_BY_VALUE.get(1), POLES_BY_VALUE.get(2), POLES_BY_VALUE.get(0))
          .withinMargins();

  public static final HoleLayer HOLES = new HoleLayer(DOMINOES).linked();

  public Magnets() {
    super(
        new Declaration("Magnets", COUNTS, DOMINOES, POLES, HOLES)
            .ruledBy(
                """
                Each domino is empty, or a magnet with a plus and a minus. Like poles share no
                side. The outer numbers count a line's pluses, and the inner ones its minuses.
                """)
            .writtenAs(
                """
                The margins are the pluses and the minuses of the columns, and then those of the
                rows. A cell is the label of its domino, and a single cell is a hole.
                """)
            .linkedAs("magnets")
            .filedInOrder(DOMINOES, COUNTS, POLES, HOLES)
            .alsoCalled("Magnetic", "Magnete")
            .usuallySized(8)
            .symmetric());
  }

  @Override
  protected ChoicePen pen(Board board) {
    return new ChoicePen(
        board.lattice(),
        List.of(
            new Choice("is empty", "x X . _ # *", Form.WRITTEN, "×"),
            new Choice("has a plus", "+", Form.WRITTEN, "+"),
            new Choice("has a minus", "- −", Form.WRITTEN, "−")),
        cell -> board.has(POLES, cell) || board.has(HOLES, cell));
  }

  @Override
  protected void rules(Board board, List<BoolGrid> values, Model model) {
    Lattice cells = board.lattice();
    BoolGrid plus = values.get(1);
    BoolGrid minus = values.get(2);
    model.require(plus.apart());
    model.require(minus.apart());
    model.require(values.get(0).at(board.places(HOLES)).all());
    board
        .clues(POLES)
        .forEach(
            pole ->
                model.require(values.get(POLES_BY_VALUE.indexOf(pole.value())).at(pole.place())));
    for (int[] domino : HOLES.rooms(board)) {
      IntStream.range(0, 3)
          .forEach(
              value ->
                  model.require(
                      values
                          .get(value)
                          .at(domino[0])
                          .is(values.get((3 - value) % 3).at(domino[1]))));
    }
    for (Clue<Integer> count : board.clues(COUNTS)) {
      Track track = COUNTS.track(cells, count.place());
      int[] line = COUNTS.line(cells, count.place());
      model.require(
          Regular.runs(
              (track.topic().equals("plus") ? plus : minus).at(line),
              Collections.nCopies(Math.min(line.length + 1, count.value()), 1)));
      int minuses =
          COUNTS.at(board, COUNTS.placeOf(cells, new Track(track.side(), "minus"), line[0]));
      if (track.topic().equals("plus") && minuses >= 0) {
        model.require(values.get(0).at(line).count().is(line.length - count.value() - minuses));
      }
    }
  }

  @Override
  protected void check(Board board, FilledDigits poles, Check check) {
    Lattice cells = board.lattice();
    check.everyCell("a hole is empty", cell -> poles.at(cell) == 0 || !board.has(HOLES, cell));
    check.every(
        "a domino is empty or has both poles",
        HOLES.rooms(board),
        domino -> poles.sum(domino) % 3 == 0);
    check.everyCell(
        "like poles share no side",
        cell -> IntStream.of(cells.neighbours(cell)).allMatch(other -> poles.differ(cell, other)));
    check.clues(
        POLES,
        cell ->
            board.has(HOLES, cell) && !board.has(POLES, cell)
                ? null
                : POLES_BY_VALUE.get(poles.at(cell)));
    check.clues(
        COUNTS,
        place ->
            (int)
                IntStream.of(COUNTS.line(cells, place))
                    .filter(
                        cell ->
                            POLES_BY_VALUE
                                .get(poles.at(cell))
                                .name()
                                .equals(COUNTS.track(cells, place).topic()))
                    .count());
  }

  /** A single cell is a hole. */
  @Override
  protected Board wellFormed(Board board) {
    for (int[] room : DOMINOES.rooms(board)) {
      if (room.length > 2) {
        throw new BadInputException(
            "the piece at "
                + board.lattice().name(room[0])
                + " has "
                + room.length
                + " cells, and is no domino");
      }
    }
    return HOLES.marking(board, cell -> DOMINOES.roomAt(board, cell).length == 1);
  }

  @Override
  protected void draw(Board board, Picture picture) {
    picture.addNote("outer numbers count +, inner ones −");
  }

  @Override
  protected Design<FilledDigits> design(Design<FilledDigits> usual, Board blank, Options options) {
    return usual
        .leavingOut(POLES, DOMINOES)
        .sketchedBy(
            chance ->
                DOMINOES
                    .withRooms(blank, new RandomRooms(blank.lattice(), chance).dominoes())
                    .checked());
  }
}
