package org.puzzlemill.solver.puzzles.layers;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardRecord;
import org.puzzlemill.solver.puzzles.board.Chance;
import org.puzzlemill.solver.puzzles.notation.LinkReader;
import org.puzzlemill.solver.puzzles.notation.LinkWriter;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.notation.TextGrid;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Glyph;
import org.puzzlemill.solver.puzzles.picture.Picture;

/**
 * Rooms, by a 1 on each edge that a border crosses. A border may also end within a room. In rows of
 * labels, each piece of a label is a room.
 */
public final class BorderLayer extends Rooms {
  /** Files have its borders from this version on, and before it the rooms' labels. */
  private int firstWithBorders = 1;

  /** The most cells of a generated room of any shape; 0 where they are rectangles. */
  private int mostCells;

  public BorderLayer() {
    super("borders");
  }

  /** Files of every version have its borders, and not the rooms' labels. */
  public BorderLayer filedAsBorders() {
    firstWithBorders = 0;
    return this;
  }

  /**
   * Files before this version, which is 2 at least, have its rooms' labels. A border that ends
   * within a room means nothing, and goes.
   */
  public BorderLayer filedAsRoomsBefore(int version) {
    firstWithBorders = version;
    return this;
  }

  /** Generated rooms may have any shape, with up to so many cells. */
  public BorderLayer ofAnyShape(int most) {
    mostCells = most;
    return this;
  }

  /** With borders between the rooms that have these labels. */
  public Board withRooms(Board board, int[] labels) {
    return with(board, borders(board.lattice(), labels));
  }

  public boolean parts(Board board, int cell, int neighbour) {
    return at(board, board.lattice().between(cell, neighbour)) == 1;
  }

  @Override
  public int[] labels(Board board) {
    return Rooms.labels(board.lattice(), values(board));
  }

  @Override
  protected int places(Lattice cells) {
    return cells.edges();
  }

  @Override
  protected Integer parse(String text) {
    if (!text.equals("0") && !text.equals("1")) {
      throw new BadInputException("is not the 0 or 1 of a border");
    }
    return Integer.valueOf(text);
  }

  @Override
  protected Board tidy(Board board) {
    Board plain = board.with(this, edge -> at(board, edge) == 1 ? 1 : 0);
    return firstWithBorders > 1 ? withRooms(plain, labels(plain)) : plain;
  }

  @Override
  protected void draw(Board board, Picture picture) {
    picture.addRegions(cell -> 0);
    IntStream.range(0, board.lattice().edges())
        .filter(edge -> at(board, edge) == 1)
        .forEach(edge -> picture.add(Glyph.across(Form.WALL, board.lattice(), edge)));
  }

  /** A cell changes its room. A rectangle is cut in two, straight along one side of the cell. */
  @Override
  protected Optional<Board> varied(Board board, int cell, Chance chance) {
    Lattice cells = board.lattice();
    if (mostCells > 0) {
      return new RandomRooms(cells, chance)
          .recut(labels(board), cell, mostCells)
          .map(labels -> withRooms(board, labels));
    }
    Direction way = chance.pick(Direction.ALL);
    IntUnaryOperator reach =
        other -> other % cells.width() * way.dx + other / cells.width() * way.dy;
    int[] labels = labels(board);
    int[] beyond =
        IntStream.of(roomAt(board, cell))
            .filter(other -> reach.applyAsInt(other) > reach.applyAsInt(cell))
            .toArray();
    IntStream.of(beyond).forEach(other -> labels[other] = labels.length);
    return beyond.length < 2 ? Optional.empty() : Optional.of(with(board, borders(cells, labels)));
  }

  @Override
  protected Integer turned(Board old, Turn turn, int edge) {
    return at(old, turn.sourceOfEdge(old.lattice(), edge));
  }

  @Override
  protected Board readRows(Board board, List<String> cells, BoardRecord record) {
    int[] labels = labels(new TextGrid(board.lattice(), cells), cell -> false);
    return with(board, borders(board.lattice(), labels));
  }

  @Override
  protected Board readLink(Board board, LinkReader link) {
    return with(board, link.borders());
  }

  @Override
  protected boolean writeLink(Board board, LinkWriter link) {
    link.borders(values(board));
    return true;
  }

  @Override
  protected Board readFile(Board board, PzprFile file) {
    if (file.version() < firstWithBorders) {
      return with(board, borders(file));
    }
    return read(board, file.edges());
  }

  /** Every editor opens the first version, but it cannot hold a border that ends within a room. */
  @Override
  protected boolean writeFile(Board board, PzprWriter file) {
    int[] labels = labels(board);
    if (firstWithBorders == 0) {
      file.edges(board.lattice(), values(board));
    } else if (Arrays.equals(values(board), borders(board.lattice(), labels))) {
      file.rooms(labels);
    } else {
      file.revise();
      file.edges(board.lattice(), values(board));
    }
    return true;
  }
}
