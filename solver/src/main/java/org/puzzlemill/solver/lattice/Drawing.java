package org.puzzlemill.solver.lattice;

import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.Solution;

/** A lattice's lines in box-drawing characters; without a solution there are none. */
public record Drawing(Lattice lattice, @Nullable Solution lines) {

  /**
   * The text.
   *
   * @param atPoint what stands at a point in place of its joint, or nothing
   * @param inSquare a character for the square to the lower right of a point, or nothing
   */
  public String text(IntFunction<String> atPoint, IntFunction<String> inSquare) {
    int step =
        3
            + IntStream.range(0, lattice.points())
                .map(point -> atPoint.apply(point).length())
                .reduce(1, Math::max);
    StringBuilder text = new StringBuilder();
    for (int y = 0; y < lattice.height(); y++) {
      StringBuilder points = new StringBuilder();
      StringBuilder squares = new StringBuilder();
      for (int x = 0; x < lattice.width(); x++) {
        int point = y * lattice.width() + x;
        String mark = atPoint.apply(point).isEmpty() ? joint(x, y) : atPoint.apply(point);
        points
            .append(mark)
            .append((has(lattice.right(x, y)) ? "─" : " ").repeat(step - mark.length()));
        squares
            .append(has(lattice.down(x, y)) ? "│ " : "  ")
            .append(inSquare.apply(point))
            .append(" ".repeat(step - 2 - inSquare.apply(point).length()));
      }
      text.append(points.toString().stripTrailing()).append('\n');
      text.append(y + 1 < lattice.height() ? squares.toString().stripTrailing() + "\n" : "");
    }
    return text.toString();
  }

  private String joint(int x, int y) {
    int joint =
        (has(lattice.down(x, y - 1)) ? Joints.UP : 0)
            + (has(lattice.right(x - 1, y)) ? Joints.LEFT : 0)
            + (has(lattice.right(x, y)) ? Joints.RIGHT : 0)
            + (has(lattice.down(x, y)) ? Joints.DOWN : 0);
    return Character.toString(Joints.light(joint));
  }

  private boolean has(int edge) {
    return lines != null && edge != Lattice.NONE && lines.isTrue(edge);
  }
}
