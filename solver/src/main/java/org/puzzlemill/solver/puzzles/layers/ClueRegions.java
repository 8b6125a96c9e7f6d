package org.puzzlemill.solver.puzzles.layers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Chance;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Edit;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.TextGrid;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;

/**
 * Regions that are clues themselves, each at its first cell. A blank is a hole, written # or @. The
 * cells of a dropped region stay on the board.
 */
public final class ClueRegions extends RegionLayer {
  public ClueRegions() {
    super("regions", Form.WALL);
  }

  /** Whether every cell is a hole, or in a region. */
  public boolean tellsAll(Board board) {
    return IntStream.of(labels(board)).noneMatch(label -> label == Clues.UNTOLD);
  }

  /** The rows of labels. */
  public Stream<List<String>> rowsOf(Board board) {
    int width = board.lattice().width();
    List<String> texts = texts(board);
    return IntStream.range(0, board.lattice().height())
        .mapToObj(row -> texts.subList(row * width, (row + 1) * width));
  }

  /** With a region grown around each of some pieces. */
  public Board around(List<int[]> pieces, Board board, Chance chance) {
    return tidy(with(board, new RandomRooms(board.lattice(), chance).around(pieces)));
  }

  /**
   * With a new region of a size, which grows from a cell and leaves the others in one piece each.
   */
  public Optional<Board> withNewRegion(Board board, int cell, int size, Chance chance) {
    Lattice cells = board.lattice();
    int[] labels = labels(board);
    List<Integer> taken = new ArrayList<>();
    for (int tries = 0; tries < 4 * size && taken.size() < size; tries++) {
      int next = taken.isEmpty() ? cell : chance.pick(cells.neighbours(chance.pick(taken)));
      if (!taken.contains(next) && RandomRooms.canLose(cells, labels, next)) {
        labels[next] = labels.length;
        taken.add(next);
      }
    }
    return taken.size() < size ? Optional.empty() : Optional.of(tidy(with(board, labels)));
  }

  /** The board with each piece of a region as a region of its own. */
  public Board inPieces(Board board) {
    int[] labels = labels(board);
    int[] pieces = labels(board.lattice(), borders(board.lattice(), labels));
    Arrays.setAll(pieces, cell -> labels[cell] < 0 ? labels[cell] : pieces[cell]);
    return tidy(with(board, pieces));
  }

  @Override
  protected List<String> texts(Board board) {
    return super.texts(board).stream().map(text -> text.equals(BLANK) ? "@" : text).toList();
  }

  @Override
  protected Board read(Board board, List<String> texts) {
    int[] labels =
        Rooms.labels(
            new TextGrid(board.lattice(), texts), text -> text.equals("#") || text.equals("@"));
    Arrays.setAll(labels, cell -> texts.get(cell).equals(DROPPED) ? Clues.UNTOLD : labels[cell]);
    return with(board, labels);
  }

  @Override
  protected String spell(Integer label) {
    return label < 0 ? DROPPED : label.toString();
  }

  @Override
  protected void draw(Board board, Picture picture) {
    super.draw(board, picture);
    IntStream.range(0, board.lattice().points())
        .filter(cell -> !board.has(this, cell))
        .forEach(hole -> picture.add(Form.BLOCK, "", hole));
  }

  @Override
  protected boolean isClue(Board board, int cell, Integer label) {
    return label >= 0 && roomAt(board, cell)[0] == cell;
  }

  @Override
  protected String nameOf(Board board, Clue<Integer> clue) {
    return "the region at " + board.lattice().name(clue.place());
  }

  @Override
  protected int[] cellsOf(Board board, Clue<Integer> clue) {
    return roomAt(board, clue.place());
  }

  /** A cell may join the region beside it, if its own stays in one piece. */
  @Override
  protected Stream<Integer> alternatives(Board board, int cell) {
    int[] labels = labels(board);
    return IntStream.of(board.lattice().neighbours(cell))
        .map(other -> labels[other])
        .filter(label -> label >= 0 && label != labels[cell])
        .distinct()
        .filter(label -> labels[cell] >= 0 && RandomRooms.canLose(board.lattice(), labels, cell))
        .boxed();
  }

  @Override
  protected Optional<Board> varied(Board board, int cell, Chance chance) {
    List<Integer> labels = alternatives(board, cell).toList();
    return labels.isEmpty()
        ? Optional.empty()
        : Optional.of(board.with(this, cell, chance.pick(labels)));
  }

  @Override
  protected Stream<Edit> edits(Board old, Board now) {
    return Stream.concat(
        old.clues(this).stream()
            .filter(region -> at(now, region.place()) == Clues.UNTOLD)
            .map(region -> Edit.of("drop", old, region, "")),
        moves(old, now));
  }

  /**
   * Regions are numbered anew on each board, so a cell has moved if it has left most of its old
   * company.
   */
  private Stream<Edit> moves(Board old, Board now) {
    return rooms(now).stream()
        .flatMap(
            room -> {
              int[] home =
                  IntStream.of(room)
                      .mapToObj(cell -> roomAt(old, cell))
                      .max(
                          Comparator.comparingLong(
                              other ->
                                  IntStream.of(other)
                                      .filter(cell -> at(now, cell) == at(now, room[0]))
                                      .count()))
                      .orElseThrow();
              return IntStream.of(room)
                  .filter(cell -> Arrays.binarySearch(home, cell) < 0)
                  .mapToObj(
                      cell ->
                          new Edit(
                              "move "
                                  + old.lattice().name(cell)
                                  + " to the region at "
                                  + old.lattice().name(home.length > 0 ? home[0] : room[0]),
                              new int[] {cell}));
            });
  }

  @Override
  protected Board without(Board board, Clue<Integer> clue) {
    int dropped = at(board, clue.place());
    int[] labels = labels(board);
    Arrays.setAll(labels, cell -> labels[cell] == dropped ? Clues.UNTOLD : labels[cell]);
    return with(board, labels);
  }

  @Override
  protected int count(Board board) {
    return rooms(board).size();
  }
}
