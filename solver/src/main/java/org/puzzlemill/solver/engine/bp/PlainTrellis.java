package org.puzzlemill.solver.engine.bp;

/** One problem at a time, in plain doubles: the fallback, and the oracle for its vector twin. */
final class PlainTrellis extends Trellis {
  PlainTrellis() {
    super(1);
  }

  @Override
  void extend(boolean max, double[] in, int weight, int[] sets, int bit) {
    for (int set : sets) {
      forward[set + bit] = join(max, forward[set + bit], forward[set] * in[weight]);
    }
  }

  @Override
  void complete(boolean max, double[] in, int weight, int[] sets, int bit, double[] out, int at) {
    double message = 0;
    for (int set : sets) {
      backward[set] = join(max, backward[set], backward[set + bit] * in[weight]);
      message = join(max, message, forward[set] * backward[set + bit]);
    }
    out[at] = message;
  }

  @Override
  void multiply(double[] product, double[] message, int at, int length) {
    for (int i = 0; i < length; i++) {
      product[i] *= message[at + i];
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
    double sum = 0;
    for (int i = 0; i < length; i++) {
      sum += proposal[from + i];
    }
    change.leastSum[0] = Math.min(change.leastSum[0], sum);
    for (int i = 0; i < length; i++) {
      double old = stored[to + i];
      stored[to + i] =
          damping * old + (1 - damping) * (proposal[from + i] / Math.max(sum, Double.MIN_VALUE));
      change.residual[0] = Math.max(change.residual[0], Math.abs(stored[to + i] - old));
    }
  }

  private static double join(boolean max, double a, double b) {
    return max ? Math.max(a, b) : a + b;
  }
}
