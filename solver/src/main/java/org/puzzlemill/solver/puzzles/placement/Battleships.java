package org.puzzlemill.solver.puzzles.placement;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.expressions.Bool;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.expressions.Bools;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.MarginLayer;
import org.puzzlemill.solver.puzzles.layers.SymbolLayer;
import org.puzzlemill.solver.puzzles.layers.SymbolLayer.Symbol;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.pens.CellPen;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.views.MarkedCells;
import org.puzzlemill.solver.puzzles.views.Patches;

public final class Battleships extends BoardGenre<BoolGrid, MarkedCells> {
  private static final Symbol WATER = new Symbol("water", "x~", Form.WATER);
  private static final Symbol SINGLE = new Symbol("single ship", "oO●", Form.SUBMARINE);
  private static final Symbol MIDDLE = new Symbol("middle piece", "mM■", Form.HULL);
  private static final Symbol ANY = Symbol.written("piece of a ship", "?#", "?");

  /** In the order of the directions. */
  private static final List<Symbol> ENDS =
      List.of(
          new Symbol("top end", "n^▲", Form.TOP_END).pointing(Direction.UP),
          new Symbol("bottom end", "sv▼", Form.BOTTOM_END).pointing(Direction.DOWN),
          new Symbol("left end", "w<◀", Form.LEFT_END).pointing(Direction.LEFT),
          new Symbol("right end", "e>▶", Form.RIGHT_END).pointing(Direction.RIGHT));

  public static final MarginLayer COUNTS = MarginLayer.ofLines();
  public static final SymbolLayer PIECES =
      new SymbolLayer(
              "pieces",
              WATER,
              ENDS.get(0),
              ENDS.get(1),
              ENDS.get(2),
              ENDS.get(3),
              MIDDLE,
              SINGLE,
              ANY)
          .linkedAs(0, 1, 2, 3, 4, 5, 6, Clues.UNTOLD);
  public static final Fleet FLEET = new Fleet();

  public Battleships() {
    super(
        new Declaration("Battleships", COUNTS, PIECES, FLEET)
            .ruledBy(
                """
                The fleet's ships are straight, and do not touch, even by a corner. A number
                counts the cells of ships in its line. Some pieces of ships, and some water, are
                shown.
                """)
            .writtenAs(
                """
                After the size stand the numbers of ships of length 1, 2 and so on; or a field
                `fleet` or `--fleet` lists the lengths. Water is `x`, a single ship `o`, a middle
                piece `m`, and an end `n`, `s`, `w` or `e`.
                """)
            .linkedAs("battleship")
            .filedInOrder(FLEET, COUNTS, PIECES)
            .alsoCalled("Bimaru", "Yubotu")
            .symmetric());
  }

  @Override
  protected CellPen pen(Board board) {
    return new CellPen(board.lattice(), Form.SHADE, "#omnsweOMS^v<>■●▲▼◀▶", "has a ship");
  }

  @Override
  protected void rules(Board board, BoolGrid ships, Model model) {
    Lattice cells = board.lattice();
    board
        .clues(COUNTS)
        .forEach(
            count ->
                model.require(
                    ships.at(COUNTS.line(cells, count.place())).count().is(count.value())));
    board.clues(PIECES).forEach(piece -> model.require(shows(piece.value(), piece.place(), ships)));
    for (Bools square : ships.windows(2, 2)) {
      model.require(square.get(0).and(square.get(3)).not());
      model.require(square.get(1).and(square.get(2)).not());
    }
    Berths.require(board, ships, model);
    model.require(imbalance(board).isEmpty());
    model.promiseMinimalAnswers();
  }

  private static Bool shows(Symbol piece, int cell, BoolGrid ships) {
    Function<Direction, Bool> goes = way -> ships.at(ships.lattice().step(cell, way, 1));
    Bool shape =
        piece
            .way()
            .map(way -> goes.apply(way).not().and(goes.apply(way.opposite())))
            .orElseGet(
                () ->
                    piece.equals(SINGLE)
                        ? ships.neighbours(cell).none()
                        : piece.equals(MIDDLE)
                            ? goes.apply(Direction.UP)
                                .and(goes.apply(Direction.DOWN))
                                .or(goes.apply(Direction.LEFT).and(goes.apply(Direction.RIGHT)))
                            : Bool.of(true));
    return piece.equals(WATER) ? ships.at(cell).not() : ships.at(cell).and(shape);
  }

  @Override
  protected Optional<String> imbalance(Board board) {
    int[] columns = Arrays.copyOf(COUNTS.values(board), board.lattice().width());
    int pieces = FLEET.of(board).stream().mapToInt(length -> length).sum();
    return COUNTS
        .imbalance(board)
        .or(
            () ->
                Optional.of(
                        "the columns' numbers add up to "
                            + IntStream.of(columns).sum()
                            + ", and the ships have "
                            + pieces
                            + " cells")
                    .filter(
                        any ->
                            IntStream.of(columns).allMatch(count -> count >= 0)
                                && IntStream.of(columns).sum() != pieces));
  }

  @Override
  protected void check(Board board, MarkedCells ships, Check check) {
    Lattice cells = board.lattice();
    Patches patches = ships.patches();
    check.everyCell(
        "ships are straight, and do not touch",
        cell ->
            !ships.has(cell)
                || ships.count(cells.touching(cell)) == ships.count(cells.neighbours(cell)));
    check.rule(
        "the ships are those of the fleet",
        IntStream.range(0, cells.points())
            .filter(cell -> ships.has(cell) && patches.first(cell) == cell)
            .mapToObj(patches::size)
            .sorted()
            .toList()
            .equals(FLEET.of(board)));
    check.clues(COUNTS, place -> ships.count(COUNTS.line(cells, place)));
    check.clues(
        PIECES,
        cell -> {
          List<Symbol> ends =
              ENDS.stream()
                  .filter(end -> ships.has(cells.step(cell, end.way().orElseThrow().opposite(), 1)))
                  .toList();
          return !ships.has(cell)
              ? WATER
              : ANY.equals(board.get(PIECES, cell))
                  ? ANY
                  : ends.isEmpty() ? SINGLE : ends.size() == 1 ? ends.get(0) : MIDDLE;
        });
  }

  @Override
  protected Design<MarkedCells> design(Design<MarkedCells> usual, Board blank, Options options) {
    int side = (int) Math.sqrt(blank.lattice().points());
    Board ruled =
        options
            .find(Fleet.OPTION)
            .map(lengths -> blank.read(FLEET.name(), List.of(lengths)))
            .orElseGet(
                () ->
                    blank.with(
                        FLEET, 0, Fleet.usual(Math.max(1, Math.min(side / 2, (side + 3) / 3)))));
    return usual
        .keeping(COUNTS)
        .sketchedBy(
            chance -> {
              BitSet ships = Berths.random(blank.lattice(), FLEET.of(ruled), chance);
              return ruled.with(PIECES, cell -> ships.get(cell) ? null : WATER);
            });
  }

  @Override
  public List<Option<?>> options() {
    return List.of(Fleet.OPTION);
  }
}
