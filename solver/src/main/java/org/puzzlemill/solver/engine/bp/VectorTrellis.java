package org.puzzlemill.solver.engine.bp;

import static jdk.incubator.vector.DoubleVector.fromArray;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * One problem in each lane of the CPU's vectors.
 *
 * <p>The larger of two weights is taken by comparing and blending: {@code max} must also order NaN
 * and -0.0, which takes several instructions, and weights are neither. Each loop stands once for
 * sums and once for maxima, as a vector that is merged from two branches is put on the heap.
 */
final class VectorTrellis extends Trellis {
  private static final VectorSpecies<Double> S = DoubleVector.SPECIES_PREFERRED;
  private static final int W = S.length();

  private VectorTrellis() {
    super(W);
  }

  /** Returns the supertype, so that verifying a caller does not load the Vector API. */
  static Trellis create() {
    return new VectorTrellis();
  }

  @Override
  void extend(boolean max, double[] in, int weight, int[] sets, int bit) {
    if (max) {
      extendMax(in, weight, sets, bit * W);
    } else {
      extendSum(in, weight, sets, bit * W);
    }
  }

  @Override
  void complete(boolean max, double[] in, int weight, int[] sets, int bit, double[] out, int at) {
    if (max) {
      completeMax(in, weight, sets, bit * W, out, at);
    } else {
      completeSum(in, weight, sets, bit * W, out, at);
    }
  }

  @Override
  void multiply(double[] product, double[] message, int at, int length) {
    for (int i = 0; i < length; i += W) {
      fromArray(S, product, i).mul(fromArray(S, message, at + i)).intoArray(product, i);
    }
  }

  @Override
  void damp(
      double[] proposal,
      int from,
      double[] stored,
      int to,
      int length,
      double damping,
      Change change) {
    var sum = DoubleVector.zero(S);
    for (int i = 0; i < length; i += W) {
      sum = sum.add(fromArray(S, proposal, from + i));
    }
    fromArray(S, change.leastSum, 0).min(sum).intoArray(change.leastSum, 0);
    var divisor = sum.max(Double.MIN_VALUE);
    var residual = fromArray(S, change.residual, 0);
    for (int i = 0; i < length; i += W) {
      var old = fromArray(S, stored, to + i);
      var mixed =
          old.mul(damping).add(fromArray(S, proposal, from + i).div(divisor).mul(1 - damping));
      mixed.intoArray(stored, to + i);
      var step = mixed.sub(old).abs();
      residual = residual.blend(step, residual.lt(step));
    }
    residual.intoArray(change.residual, 0);
  }

  private void extendSum(double[] in, int weight, int[] sets, int step) {
    double[] f = forward;
    var incoming = fromArray(S, in, weight);
    for (int set : sets) {
      int to = set * W + step;
      fromArray(S, f, to).add(fromArray(S, f, set * W).mul(incoming)).intoArray(f, to);
    }
  }

  private void extendMax(double[] in, int weight, int[] sets, int step) {
    double[] f = forward;
    var incoming = fromArray(S, in, weight);
    for (int set : sets) {
      var best = fromArray(S, f, set * W + step);
      var way = fromArray(S, f, set * W).mul(incoming);
      best.blend(way, best.lt(way)).intoArray(f, set * W + step);
    }
  }

  private void completeSum(double[] in, int weight, int[] sets, int step, double[] out, int at) {
    double[] f = forward;
    double[] b = backward;
    var incoming = fromArray(S, in, weight);
    var message = DoubleVector.zero(S);
    for (int set : sets) {
      var rest = fromArray(S, b, set * W + step);
      fromArray(S, b, set * W).add(rest.mul(incoming)).intoArray(b, set * W);
      message = message.add(fromArray(S, f, set * W).mul(rest));
    }
    message.intoArray(out, at);
  }

  private void completeMax(double[] in, int weight, int[] sets, int step, double[] out, int at) {
    double[] f = forward;
    double[] b = backward;
    var incoming = fromArray(S, in, weight);
    var message = DoubleVector.zero(S);
    for (int set : sets) {
      var rest = fromArray(S, b, set * W + step);
      var best = fromArray(S, b, set * W);
      var way = rest.mul(incoming);
      best.blend(way, best.lt(way)).intoArray(b, set * W);
      var whole = fromArray(S, f, set * W).mul(rest);
      message = message.blend(whole, message.lt(whole));
    }
    message.intoArray(out, at);
  }
}
