package org.puzzlemill.solver.engine.constraints;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;

/**
 * For each cell, a literal for each size that its region may have. Only the smallest sizes and
 * those that a clue tells have their own; one more literal stands for all others.
 */
final class SizeLiterals {
  private static final int SMALL = 3;

  private final int[] told;

  /** By choice, in rising order. The last is the least size that has no literal of its own. */
  private final int[] sizes;

  /** By cell, the literal of its first choice. */
  private final int[] firsts;

  /** By cell, a size is told if it is 1 at least. */
  SizeLiterals(int[] told, Model model) {
    this.told = told;
    int[] own =
        IntStream.concat(IntStream.rangeClosed(1, SMALL), IntStream.of(told))
            .filter(size -> size > 0 && size <= told.length)
            .distinct()
            .sorted()
            .toArray();
    sizes = Arrays.copyOf(own, own.length + 1);
    sizes[own.length] =
        1 + (int) IntStream.range(0, own.length).filter(at -> own[at] == at + 1).count();
    model.reserve(16L * told.length * sizes.length);
    firsts = new int[told.length];
    for (int cell = 0; cell < told.length; cell++) {
      int[] literals = model.newVariables(sizes.length);
      firsts[cell] = literals[0];
      model.exactlyOne(literals);
      model.require(told[cell] <= told.length);
      if (told[cell] > 0) {
        model.add(ofSize(cell, told[cell]));
      }
    }
  }

  /** The choice of all sizes that have no literal of their own. It is the last. */
  int other() {
    return sizes.length - 1;
  }

  int choiceOf(int size) {
    int choice = Arrays.binarySearch(sizes, 0, other(), size);
    return choice < 0 ? other() : choice;
  }

  int least(int choice) {
    return sizes[choice];
  }

  int literal(int cell, int choice) {
    return firsts[cell] + choice;
  }

  int ofSize(int cell, int size) {
    return literal(cell, choiceOf(size));
  }

  int[] literals(int cell) {
    return Lattice.line(firsts[cell], 1, sizes.length);
  }

  /**
   * Two cells have one size unless a border parts them; and if sizes must differ, two sizes where
   * one does.
   */
  void join(int cell, int next, int border, boolean mustDiffer, Model model) {
    int known = Math.max(told[cell], told[next]);
    int from = known > 0 ? choiceOf(known) : 0;
    for (int choice = from; choice <= (known > 0 ? from : other()); choice++) {
      model.add(border, -literal(cell, choice), literal(next, choice));
      model.add(border, literal(cell, choice), -literal(next, choice));
      if (mustDiffer && choice != other()) {
        model.add(-border, -literal(cell, choice), -literal(next, choice));
      }
    }
  }
}
