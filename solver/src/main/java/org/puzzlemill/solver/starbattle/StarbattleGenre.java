package org.puzzlemill.solver.starbattle;

import static org.puzzlemill.solver.model.Answers.Truths.variablesAt;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.lattice.Turn;
import org.puzzlemill.solver.model.Model;
import org.puzzlemill.solver.notation.Clues;
import org.puzzlemill.solver.notation.LinkReader;
import org.puzzlemill.solver.notation.PzprFile;
import org.puzzlemill.solver.notation.Text;
import org.puzzlemill.solver.pencil.Board;
import org.puzzlemill.solver.pencil.BoardRecord;
import org.puzzlemill.solver.pencil.Grid;
import org.puzzlemill.solver.pencil.PencilGenre;
import org.puzzlemill.solver.pencil.Rooms;

/**
 * Each row, column and region has the same number of stars. Stars never touch, even by a corner.
 */
@Internal
public final class StarbattleGenre extends PencilGenre<StarBattle> {

  public static final Option<Long> STARS =
      Option.whole(
          "stars",
          null,
          0,
          100,
          "The stars in each row of a Star Battle whose record does not say.");

  /** No smaller board has room for two stars in each row. */
  private static final int SIDE_FOR_TWO = 8;

  public StarbattleGenre() {
    super(Kind.STARBATTLE, StarBattle.class, StarBattle::new);
  }

  @Override
  protected void state(StarBattle puzzle, Model model) {
    Lattice lattice = puzzle.lattice();
    int[][] regions = Rooms.cells(puzzle.board().layer(0));
    model.demand(
        puzzle.stars() == 0
            || (regions.length == lattice.width() && regions.length == lattice.height()));
    Stream.concat(lattice.lines().stream(), Stream.of(regions))
        .forEach(cells -> model.exactly(puzzle.stars(), variablesAt(cells)));
    for (int cell = 0; cell < puzzle.cells(); cell++) {
      int x = cell % lattice.width();
      int y = cell / lattice.width();
      for (int other :
          Lattice.existing(
              lattice.point(x + 1, y),
              lattice.point(x - 1, y + 1),
              lattice.point(x, y + 1),
              lattice.point(x + 1, y + 1))) {
        model.add(-(cell + 1), -(other + 1));
      }
      if (puzzle.isHole(cell)) {
        model.add(-(cell + 1));
      }
    }
  }

  @Override
  public List<Option<?>> options() {
    return List.of(STARS);
  }

  @Override
  protected void check(Board board, BoardRecord record) {
    int stars = board.layer(1)[0];
    if (record.count().orElse(stars) != stars) {
      throw new BadInputException(
          "the puzzle and the record's field differ in the number of stars");
    }
  }

  @Override
  protected boolean hasRegions() {
    return true;
  }

  @Override
  protected Board read(BoardRecord record) {
    Grid grid = record.regions();
    int stars =
        record.count().stream()
            .boxed()
            .findFirst()
            .or(() -> record.options().find(STARS).map(Long::intValue))
            .or(
                () ->
                    Optional.of(1)
                        .filter(
                            one ->
                                Math.max(grid.lattice().width(), grid.lattice().height())
                                    < SIDE_FOR_TWO))
            .orElseThrow(
                () ->
                    BadInputException.ambiguous(
                        "the number of stars is not stated: give it with --stars, after the size as in '10 10 2', or in a field 'stars'"));
    return new Board(
        grid.lattice(),
        grid.labels(cell -> cell.equals("#") || cell.equals("@")),
        new int[] {stars});
  }

  @Override
  protected Board read(PzprFile file) {
    int[] stars =
        new Grid(new Lattice(1, 1), file.grid(1, 1))
            .read(
                text -> Text.isDigits(text) ? Clues.parse(text) : Clues.UNREADABLE,
                "a number of stars");
    return new Board(
        file.lattice(),
        Rooms.labels(file.lattice(), Rooms.borders(file.lattice(), Rooms.labels(file))),
        stars);
  }

  @Override
  protected Board read(LinkReader link) {
    int[] stars = {link.count()};
    return new Board(link.lattice(), Rooms.labels(link.lattice(), link.borders()), stars);
  }

  @Override
  protected double costOfAPlace() {
    return 10;
  }

  @Override
  protected Board turned(Board board, Turn turn) {
    Lattice old = board.lattice();
    int[] labels = Turn.renamed(turn.points(old, board.layer(0)), 0);
    return new Board(
        turn.of(old),
        IntStream.of(labels).map(label -> label < 0 ? label : label - 1).toArray(),
        board.layer(1));
  }
}
