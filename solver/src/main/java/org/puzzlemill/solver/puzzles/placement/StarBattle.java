package org.puzzlemill.solver.puzzles.placement;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.expressions.Bools;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.BoardNotation;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.ClueRegions;
import org.puzzlemill.solver.puzzles.layers.RandomRooms;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.pens.CellPen;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.views.MarkedCells;

public final class StarBattle extends BoardGenre<BoolGrid, MarkedCells> {
  public static final StarCount STARS = new StarCount();
  public static final ClueRegions REGIONS = new ClueRegions();

  public StarBattle() {
    super(
        new Declaration("Star Battle", STARS, REGIONS)
            .ruledBy(
                """
                Each row, column and region has the same number of stars. Stars do not touch, even
                by a corner.
                """)
            .writtenAs(
                """
                A cell is its region, or `#` or `@` for a hole. The number of stars follows the
                size, as in `10 10 2`, or is in a field `stars` or `depth`.
                """)
            .linkedAs("starbattle")
            .symmetric());
  }

  @Override
  protected CellPen pen(Board board) {
    return new CellPen(board.lattice(), Form.STAR, "xX*★", "has a star");
  }

  @Override
  protected void rules(Board board, BoolGrid stars, Model model) {
    Lattice cells = board.lattice();
    List<int[]> regions = REGIONS.rooms(board);
    int count = STARS.of(board);
    model.require(
        count == 0
            || (cells.width() == cells.height()
                && (regions.size() == cells.width() || !REGIONS.tellsAll(board))));
    for (Bools line : stars.lines()) {
      model.require(line.count().is(count));
    }
    for (Bools region : stars.each(regions)) {
      model.require(region.count().is(count));
    }
    for (int cell = 0; cell < cells.points(); cell++) {
      for (int other : cells.touching(cell)) {
        if (other > cell) {
          model.require(stars.at(cell).implies(stars.at(other).not()));
        }
      }
      if (!board.has(REGIONS, cell)) {
        model.require(stars.at(cell).not());
      }
    }
    model.promiseMinimalAnswers();
  }

  @Override
  protected void check(Board board, MarkedCells stars, Check check) {
    int count = STARS.of(board);
    check.every(
        "each line has its number of stars",
        board.lattice().lines(),
        line -> stars.count(line) == count);
    check.everyCell(
        "stars do not touch",
        cell -> !stars.has(cell) || stars.count(board.lattice().touching(cell)) == 0);
    check.everyCell("no star is in a hole", cell -> !stars.has(cell) || board.has(REGIONS, cell));
    check.clues(
        REGIONS,
        cell ->
            stars.count(REGIONS.roomAt(board, cell)) == count ? board.get(REGIONS, cell) : null);
  }

  @Override
  protected Design<MarkedCells> design(Design<MarkedCells> usual, Board blank, Options options) {
    Lattice cells = blank.lattice();
    int count =
        options
            .find(StarCount.OPTION)
            .map(Long::intValue)
            .orElse(Math.max(1, (cells.width() - 2) / 4));
    if (cells.width() != cells.height() || count < 1 || cells.width() < 4 * count) {
      throw new BadInputException(
          "a Star Battle is a square with at least one star in a line, and four cells for each");
    }
    return usual
        .keeping(REGIONS)
        .sketchedBy(chance -> blank.with(STARS, 0, count).with(REGIONS, cell -> Clues.UNTOLD))
        .furnishedBy(
            (sketch, stars, chance) -> {
              RandomRooms rooms = new RandomRooms(cells, chance);
              int[] seeds = IntStream.range(0, cells.points()).filter(stars::has).toArray();
              return REGIONS.with(sketch, rooms.joined(rooms.around(seeds), count));
            });
  }

  @Override
  protected String word(Board board) {
    List<String> header =
        Clues.texts(new int[] {board.lattice().height(), board.lattice().width(), STARS.of(board)});
    return BoardNotation.wordOfRows(board, Stream.concat(Stream.of(header), REGIONS.rowsOf(board)));
  }

  @Override
  public List<Option<?>> options() {
    return List.of(StarCount.OPTION);
  }
}
