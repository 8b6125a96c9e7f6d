package org.puzzlemill.solver.engine.bp;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.puzzlemill.solver.engine.vectors.Twins;
import org.puzzlemill.solver.engine.vectors.Vectors;

/**
 * The messages of one all-different factor, for a few problems side by side.
 *
 * <p>The message "this variable takes d" ranges over the ways to give the other values to the other
 * variables. A forward pass weighs each set of values that the first variables can use up, and a
 * backward pass each set that the later ones can complete; joining them gives every message.
 * Weights are laid out by variable, then value, then lane. The twins agree to the last bit, because
 * they add in the same order.
 */
public abstract sealed class Trellis permits PlainTrellis, VectorTrellis {
  /** An iteration's cost more than doubles with every further value. */
  public static final int MAX_SIZE = 12;

  public static final Twins<Trellis> TWINS = new Twins<>(Trellis::plain, Trellis::vector);

  private static final Map<Integer, int[][][]> SETS = new ConcurrentHashMap<>();

  final int width;
  final double[] forward;
  final double[] backward;

  Trellis(int width) {
    this.width = width;
    forward = new double[width << MAX_SIZE];
    backward = new double[width << MAX_SIZE];
  }

  public static Trellis plain() {
    return new PlainTrellis();
  }

  /** Only where {@link Vectors#areUsable}. */
  public static Trellis vector() {
    return VectorTrellis.create();
  }

  /** Computes the unscaled messages from {@code in[from...]} into {@code out[0...]}. */
  final void messages(int size, boolean max, double[] in, int from, double[] out) {
    int[][][] without = SETS.computeIfAbsent(size, DigitSets::without);
    int end = width << size;
    Arrays.fill(forward, 0, end, 0);
    Arrays.fill(backward, 0, end, 0);
    Arrays.fill(forward, 0, width, 1);
    Arrays.fill(backward, end - width, end, 1);
    for (int variable = 0; variable < size - 1; variable++) {
      for (int value = 0; value < size; value++) {
        extend(
            max,
            in,
            from + (variable * size + value) * width,
            without[variable][value],
            1 << value);
      }
    }
    for (int variable = size - 1; variable >= 0; variable--) {
      for (int value = 0; value < size; value++) {
        int at = (variable * size + value) * width;
        complete(max, in, from + at, without[variable][value], 1 << value, out, at);
      }
    }
  }

  /** Forward: adds one value, with its incoming weight, to each of the sets. */
  abstract void extend(boolean max, double[] in, int weight, int[] sets, int bit);

  /** Backward: completes each of the sets through one value, and writes that value's message. */
  abstract void complete(
      boolean max, double[] in, int weight, int[] sets, int bit, double[] out, int at);

  /** Multiplies {@code length} weights by those of a message. */
  abstract void multiply(double[] product, double[] message, int at, int length);

  /**
   * Scales a proposal to sum to 1 and mixes it into a stored message. Raises each lane's residual
   * to the largest change, and lowers its least sum to this one; a sum of 0 proposes nothing.
   */
  abstract void damp(
      double[] proposal,
      int from,
      double[] stored,
      int to,
      int length,
      double damping,
      Change change);

  /** What an iteration did, by lane. */
  static final class Change {
    final double[] residual;
    final double[] leastSum;

    Change(int width) {
      residual = new double[width];
      leastSum = new double[width];
    }

    void reset() {
      Arrays.fill(residual, 0);
      Arrays.fill(leastSum, 1);
    }
  }
}
