package org.puzzlemill.solver.lattice;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * One of a rectangle's eight rotations and reflections: first in its diagonal, and then across and
 * down.
 */
public record Turn(boolean transposes, boolean flipsX, boolean flipsY) {
  public static final List<Turn> ALL =
      IntStream.range(0, 8)
          .mapToObj(bits -> new Turn(bits >= 4, (bits & 1) != 0, (bits & 2) != 0))
          .toList();

  public Lattice of(Lattice old) {
    return transposes ? new Lattice(/* width= */ old.height(), /* height= */ old.width()) : old;
  }

  /** The old point that comes to stand at a new one. */
  public int source(Lattice old, int point) {
    int width = transposes ? old.height() : old.width();
    int height = old.points() / width;
    int x = flipsX ? width - 1 - point % width : point % width;
    int y = flipsY ? height - 1 - point / width : point / width;
    return transposes ? old.point(y, x) : old.point(x, y);
  }

  public int[] points(Lattice old, int[] values) {
    int[] turned = new int[values.length];
    Arrays.setAll(turned, point -> values[source(old, point)]);
    return turned;
  }

  /** Of a text for each point, or of none. */
  public List<String> points(Lattice old, List<String> texts) {
    return IntStream.range(0, texts.size())
        .mapToObj(point -> texts.get(source(old, point)))
        .toList();
  }

  public int[] edges(Lattice old, int[] values) {
    Lattice lattice = of(old);
    int[] turned = new int[values.length];
    Arrays.setAll(
        turned,
        edge ->
            values[old.between(source(old, lattice.start(edge)), source(old, lattice.end(edge)))]);
    return turned;
  }

  /**
   * Numbers renamed in the order of their first appearance, from 1 up. Those below the least stay.
   */
  public static int[] renamed(int[] numbers, int least) {
    Map<Integer, Integer> names = new HashMap<>();
    return IntStream.of(numbers)
        .map(
            number ->
                number < least ? number : names.computeIfAbsent(number, key -> names.size() + 1))
        .toArray();
  }
}
