package org.puzzlemill.solver.lattice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
      boolean isRow = line < height;
      int first = isRow ? line * width : line - height;
      int[] points = new int[isRow ? width : height];
      for (int i = 0; i < points.length; i++) {
        points[i] = first + (isRow ? i : i * width);
      }
      lines.add(points);
    }
    return lines;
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
