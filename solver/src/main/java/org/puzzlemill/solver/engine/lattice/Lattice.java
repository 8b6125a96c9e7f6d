package org.puzzlemill.solver.engine.lattice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.puzzlemill.solver.core.BadInputException;

/**
 * A rectangle of points and the edges between neighbours. Points are numbered row by row; edges
 * likewise, first all horizontal ones and then all vertical ones.
 *
 * <pre>
 *   +-0-+-1-+
 *   4   5   6
 *   +-2-+-3-+
 * </pre>
 */
public record Lattice(int width, int height) {
  public static final int MAX_CELLS = 10_000;

  /** Stands for an edge that would leave the rectangle. */
  public static final int NONE = -1;

  /** Refuses the size of a board before anything is made of it. */
  public static void checkBoard(long width, long height) {
    if (width < 1 || height < 1) {
      throw new BadInputException("a board of " + width + "x" + height + " has no cells");
    }
    if (width > MAX_CELLS || height > MAX_CELLS || width * height > MAX_CELLS) {
      throw new BadInputException(
          "a board of " + width + "x" + height + " is over the limit of 10,000 cells");
    }
  }

  /** The cells of a board whose size is within the limit. */
  public static Lattice ofBoard(long width, long height) {
    checkBoard(width, height);
    return new Lattice((int) width, (int) height);
  }

  public int points() {
    return width * height;
  }

  public int edges() {
    return horizontalEdges() + width * (height - 1);
  }

  public int horizontalEdges() {
    return (width - 1) * height;
  }

  public boolean isHorizontal(int edge) {
    return edge < horizontalEdges();
  }

  /** The edge from a point to the right. */
  public int right(int x, int y) {
    return x < 0 || x >= width - 1 || y < 0 || y >= height ? NONE : y * (width - 1) + x;
  }

  public int down(int x, int y) {
    return x < 0 || x >= width || y < 0 || y >= height - 1
        ? NONE
        : horizontalEdges() + y * width + x;
  }

  /** An edge's upper or left point. */
  public int start(int edge) {
    return isHorizontal(edge) ? edge + edge / (width - 1) : edge - horizontalEdges();
  }

  public int end(int edge) {
    return start(edge) + (isHorizontal(edge) ? 1 : width);
  }

  /** The edge that joins two points, if they are neighbours. */
  public int between(int a, int b) {
    int low = Math.min(a, b);
    int gap = Math.abs(a - b);
    return gap == width
        ? horizontalEdges() + low
        : gap == 1 ? right(low % width, low / width) : NONE;
  }

  public int across(int edge, int point) {
    return start(edge) + end(edge) - point;
  }

  public int[] edgesAt(int point) {
    int x = point % width;
    int y = point / width;
    return existing(down(x, y - 1), right(x - 1, y), right(x, y), down(x, y));
  }

  /** The points next to one. */
  public int[] neighbours(int point) {
    int x = point % width;
    int y = point / width;
    return existing(point(x, y - 1), point(x - 1, y), point(x + 1, y), point(x, y + 1));
  }

  /** The points that touch one, by a side or a corner. */
  public int[] touching(int point) {
    int x = point % width;
    int y = point / width;
    return existing(
        point(x - 1, y - 1),
        point(x, y - 1),
        point(x + 1, y - 1),
        point(x - 1, y),
        point(x + 1, y),
        point(x - 1, y + 1),
        point(x, y + 1),
        point(x + 1, y + 1));
  }

  /** The eight points around one, clockwise from the one above; {@link #NONE} for one outside. */
  public int[] ring(int point) {
    int x = point % width;
    int y = point / width;
    return new int[] {
      point(x, y - 1),
      point(x + 1, y - 1),
      point(x + 1, y),
      point(x + 1, y + 1),
      point(x, y + 1),
      point(x - 1, y + 1),
      point(x - 1, y),
      point(x - 1, y - 1)
    };
  }

  /** The point some steps away, or {@link #NONE}. */
  public int step(int point, Direction way, int steps) {
    return point(point % width + steps * way.dx, point / width + steps * way.dy);
  }

  /** The edge that leads on in a direction, some steps from a point; or {@link #NONE}. */
  public int edge(int point, Direction way, int steps) {
    int x = point % width + steps * way.dx + Math.min(0, way.dx);
    int y = point / width + steps * way.dy + Math.min(0, way.dy);
    return way.dy == 0 ? right(x, y) : down(x, y);
  }

  /** The points from the one after this to the rim, or up to the first that stops the ray. */
  public int[] ray(int point, Direction way, IntPredicate stops) {
    int length = 0;
    for (int at = step(point, way, 1); at != NONE && !stops.test(at); at = step(at, way, 1)) {
      length++;
    }
    int stride = way.dy * width + way.dx;
    return line(point + stride, stride, length);
  }

  /** Points at equal distances. */
  public static int[] line(int first, int stride, int length) {
    int[] points = new int[length];
    for (int i = 0; i < length; i++) {
      points[i] = first + i * stride;
    }
    return points;
  }

  /** The points of a rectangle, row by row. */
  public int[] window(int corner, int columns, int rows) {
    int[] points = new int[columns * rows];
    for (int i = 0; i < points.length; i++) {
      points[i] = corner + i / columns * width + i % columns;
    }
    return points;
  }

  /** Every rectangle of this size. */
  public List<int[]> windows(int columns, int rows) {
    List<int[]> windows = new ArrayList<>();
    for (int y = 0; y + rows <= height; y++) {
      for (int x = 0; x + columns <= width; x++) {
        windows.add(window(y * width + x, columns, rows));
      }
    }
    return windows;
  }

  /** The longest stretches of a line that have no wall in them. */
  public static List<int[]> stretches(int[] line, IntPredicate isWall) {
    List<int[]> stretches = new ArrayList<>();
    for (int start = 0, end = 0; end <= line.length; end++) {
      if (end == line.length || isWall.test(line[end])) {
        if (end > start) {
          stretches.add(Arrays.copyOfRange(line, start, end));
        }
        start = end + 1;
      }
    }
    return stretches;
  }

  /** The lattice of the corners, if these points are cells. */
  public Lattice corners() {
    return new Lattice(width + 1, height + 1);
  }

  /**
   * The cells at a point of the {@link #corners}, in reading order; {@link #NONE} for one outside.
   */
  public int[] around(int corner) {
    int x = corner % (width + 1);
    int y = corner / (width + 1);
    return new int[] {point(x - 1, y - 1), point(x, y - 1), point(x - 1, y), point(x, y)};
  }

  /** A cell's four sides, as edges of the {@link #corners}. */
  public int[] sides(int cell) {
    return corners().square(cell % width, cell / width);
  }

  /** The point in a column and a row, or {@link #NONE}. */
  public int point(int x, int y) {
    return x < 0 || x >= width || y < 0 || y >= height ? NONE : y * width + x;
  }

  /** Those of some points or edges that are not {@link #NONE}. It may change the array. */
  public static int[] existing(int... parts) {
    int count = 0;
    for (int part : parts) {
      if (part != NONE) {
        parts[count++] = part;
      }
    }
    return count == parts.length ? parts : Arrays.copyOf(parts, count);
  }

  /** The points of each row, and then those of each column. */
  public List<int[]> lines() {
    List<int[]> lines = new ArrayList<>();
    for (int line = 0; line < height + width; line++) {
      lines.add(line < height ? line(line * width, 1, width) : line(line - height, width, height));
    }
    return lines;
  }

  /** The two main diagonals of a square. */
  public List<int[]> diagonals() {
    return List.of(line(0, width + 1, width), line(width - 1, width - 1, width));
  }

  /** The four edges of the square to the lower right of a point: top, left, right, bottom. */
  public int[] square(int x, int y) {
    return new int[] {right(x, y), down(x, y), down(x + 1, y), right(x, y + 1)};
  }

  /** A point as r1c1. */
  public String name(int point) {
    return "r" + (point / width + 1) + "c" + (point % width + 1);
  }

  /** An edge as r1c1-r1c2. */
  public String nameOfEdge(int edge) {
    return name(start(edge)) + "-" + name(end(edge));
  }
}
