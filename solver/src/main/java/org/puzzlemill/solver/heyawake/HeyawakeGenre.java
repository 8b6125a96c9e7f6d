package org.puzzlemill.solver.heyawake;

import static org.puzzlemill.solver.model.Answers.Truths.variablesAt;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Kind;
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
import org.puzzlemill.solver.pencil.Shading;

/**
 * A number counts its room's shaded cells. Those share no side, the rest hang together, and no
 * straight unshaded run crosses two borders.
 */
@Internal
public final class HeyawakeGenre extends PencilGenre<Heyawake> {

  public HeyawakeGenre() {
    super(Kind.HEYAWAKE, Heyawake.class, Heyawake::new, "heyawacky");
  }

  @Override
  protected void state(Heyawake puzzle, Model model) {
    Lattice lattice = puzzle.lattice();
    for (int[] room : puzzle.rooms()) {
      if (puzzle.clue(room[0]) >= 0) {
        model.exactly(puzzle.clue(room[0]), variablesAt(room));
      }
    }
    Shading.scatter(lattice, model);
    for (int[] line : lattice.lines()) {
      for (int i = 1, lastBorder = 0; i < line.length; i++) {
        if (puzzle.isWall(lattice.between(line[i - 1], line[i]))) {
          if (lastBorder > 0) {
            model.add(variablesAt(Arrays.copyOfRange(line, lastBorder - 1, i + 1)));
          }
          lastBorder = i;
        }
      }
    }
  }

  @Override
  protected boolean hasMinimalAnswers(Heyawake puzzle) {
    return false;
  }

  @Override
  protected boolean hasRegions() {
    return true;
  }

  /** Each piece of a label is a room. */
  @Override
  protected Board read(BoardRecord record) {
    Grid grids = record.cluesAndRegions();
    return board(
        grids.layer(0), Rooms.borders(grids.lattice(), grids.layer(1).labels(cell -> false)));
  }

  /** The first version has the rooms' labels, and later ones their borders. */
  @Override
  protected Board read(PzprFile file) {
    Lattice lattice = file.lattice();
    int[] borders =
        file.isRevised()
            ? Stream.of(
                    file.grid(lattice.width() - 1, lattice.height()),
                    file.grid(lattice.width(), lattice.height() - 1))
                .flatMap(List::stream)
                .mapToInt(HeyawakeGenre::border)
                .toArray()
            : Rooms.borders(lattice, Rooms.labels(file));
    return board(Grid.of(file), borders);
  }

  private static int border(String text) {
    if (!text.equals("0") && !text.equals("1")) {
      throw new BadInputException(Text.quote(text) + " is not the 0 or 1 of a border");
    }
    return Integer.parseInt(text);
  }

  @Override
  protected Board read(LinkReader link) {
    int[] borders = link.borders();
    int[][] rooms = Rooms.cells(Rooms.labels(link.lattice(), borders));
    int[] numbers = link.numbers(rooms.length);
    int[] clues = new int[link.lattice().points()];
    Arrays.fill(clues, Clues.BLANK);
    for (int room = 0; room < rooms.length; room++) {
      clues[rooms[room][0]] = Math.max(numbers[room], Clues.BLANK);
    }
    return new Board(link.lattice(), clues, borders);
  }

  /** A clue may stand anywhere in its room. */
  private static Board board(Grid grid, int[] borders) {
    Lattice lattice = grid.lattice();
    int[] numbers = grid.read(Clues::parse, "a blank or a number");
    int[] clues = new int[numbers.length];
    Arrays.fill(clues, Clues.BLANK);
    for (int[] room : Rooms.cells(Rooms.labels(lattice, borders))) {
      int[] clued = IntStream.of(room).filter(cell -> numbers[cell] >= 0).toArray();
      if (clued.length > 1) {
        throw new BadInputException(
            "a room has two clues, at "
                + lattice.name(clued[0])
                + " and "
                + lattice.name(clued[1]));
      }
      clues[room[0]] = clued.length == 0 ? Clues.BLANK : numbers[clued[0]];
    }
    return new Board(lattice, clues, borders);
  }

  @Override
  protected double costOfAPlace() {
    return 3;
  }

  @Override
  protected Board turned(Board board, Turn turn) {
    Lattice old = board.lattice();
    return board(
        new Grid(turn.of(old), Clues.texts(turn.points(old, board.layer(0)))),
        turn.edges(old, board.layer(1)));
  }
}
