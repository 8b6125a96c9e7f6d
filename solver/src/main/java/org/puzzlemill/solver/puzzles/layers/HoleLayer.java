package org.puzzlemill.solver.puzzles.layers;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.notation.LinkReader;
import org.puzzlemill.solver.puzzles.notation.LinkWriter;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.picture.Form;

/**
 * Cells that belong to no room of another layer. Among the rooms' labels, a hole is an @ or a #.
 */
public final class HoleLayer extends MarkLayer {
  private final BorderLayer borders;
  private boolean isLinked;

  public HoleLayer(BorderLayer borders) {
    super("holes", "@#", Form.BLOCK);
    this.borders = borders;
  }

  /**
   * A link may end with the holes, and a file has them among its cells. Otherwise neither can hold
   * any.
   */
  public HoleLayer linked() {
    isLinked = true;
    return this;
  }

  /** The cells of each room that is no hole. */
  public List<int[]> rooms(Board board) {
    return board.derived(
        this,
        () -> borders.rooms(board).stream().filter(room -> !board.has(this, room[0])).toList());
  }

  /** Each hole gets borders all round, and a border that ends within a room goes. */
  @Override
  protected Board tidy(Board board) {
    Lattice cells = board.lattice();
    int[] edges = borders.values(board);
    IntStream.of(board.places(this))
        .flatMap(hole -> IntStream.of(cells.edgesAt(hole)))
        .forEach(edge -> edges[edge] = 1);
    return borders.with(
        board,
        Rooms.borders(
            cells,
            Rooms.labels(cells, Arrays.stream(edges).map(edge -> Math.max(0, edge)).toArray())));
  }

  @Override
  protected Rows rows() {
    return Rows.ROOMS;
  }

  @Override
  protected Board readLink(Board board, LinkReader link) {
    int[] bits = !isLinked || link.isAtEnd() ? bits(board) : link.bits();
    return marking(board, cell -> bits[cell] == 1);
  }

  @Override
  protected boolean writeLink(Board board, LinkWriter link) {
    if (board.places(this).length > 0) {
      link.bits(bits(board));
    }
    return isLinked || board.places(this).length == 0;
  }

  @Override
  protected Board readFile(Board board, PzprFile file) {
    return marking(board, cell -> isLinked && file.cellsAgain().get(cell).equals("#"));
  }

  @Override
  protected boolean writeFile(Board board, PzprWriter file) {
    IntStream.of(board.places(this))
        .filter(any -> isLinked)
        .forEach(hole -> file.changeCell(hole, "#"));
    return isLinked || board.places(this).length == 0;
  }
}
