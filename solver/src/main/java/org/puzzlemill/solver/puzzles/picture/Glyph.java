package org.puzzlemill.solver.puzzles.picture;

import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;

/** One thing in a picture: at one spot, from one to another, or around several. */
public record Glyph(Form form, List<Spot> spots, String text) {
  /**
   * In half cells from the upper left corner. So a cell's middle has two odd numbers, and a corner
   * two even ones.
   */
  public record Spot(int x, int y) {
    public Spot plus(Direction way) {
      return new Spot(x + way.dx, y + way.dy);
    }
  }

  public static Glyph in(Form form, Lattice cells, String text, int... some) {
    return new Glyph(form, spots(cells, 1, some), text);
  }

  /** At points of the lattice of the cells' corners. */
  public static Glyph atCorners(Form form, Lattice corners, int... some) {
    return new Glyph(form, spots(corners, 0, some), "");
  }

  private static List<Spot> spots(Lattice points, int offset, int[] some) {
    int width = points.width();
    return IntStream.of(some)
        .mapToObj(point -> new Spot(2 * (point % width) + offset, 2 * (point / width) + offset))
        .toList();
  }

  /** At the middle of the side between two cells. */
  public static Glyph between(Form form, Lattice cells, String text, int edge) {
    return new Glyph(form, List.of(across(form, cells, edge).middle()), text);
  }

  public Glyph saying(String words) {
    return new Glyph(form, spots, words);
  }

  /** Along the side of a cell. */
  public static Glyph beside(Form form, Lattice cells, int cell, Direction way) {
    return through(form, in(form, cells, "", cell).first().plus(way), way);
  }

  /** Along the side between two cells. */
  public static Glyph across(Form form, Lattice cells, int edge) {
    Direction way = cells.isHorizontal(edge) ? Direction.RIGHT : Direction.DOWN;
    return beside(form, cells, cells.start(edge), way);
  }

  /** Along the side whose middle is at a spot, and which a direction crosses. */
  static Glyph through(Form form, Spot side, Direction way) {
    int dx = Math.abs(way.dy);
    int dy = Math.abs(way.dx);
    return new Glyph(
        form, List.of(new Spot(side.x - dx, side.y - dy), new Spot(side.x + dx, side.y + dy)), "");
  }

  public Spot middle() {
    return new Spot((first().x + last().x) / 2, (first().y + last().y) / 2);
  }

  Spot first() {
    return spots.get(0);
  }

  Spot last() {
    return spots.get(spots.size() - 1);
  }
}
