package org.puzzlemill.solver.puzzles.sudoku.kernel;

import static jdk.incubator.vector.LongVector.fromArray;
import static jdk.incubator.vector.VectorOperators.XOR;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;
import org.puzzlemill.solver.engine.vectors.Vectors;

/**
 * A lane for every bit of the CPU's vectors: 256 with AVX2.
 *
 * <p>No vector is passed to a method or kept in a field. The JIT inlines only so much, and a vector
 * that crosses a call is allocated on the heap, at five times the cost. A 3×3 box or matrix is
 * named a b c / d e f / g h i.
 */
final class VectorLanes extends Lanes {
  static final VectorSpecies<Long> S =
      VectorSpecies.of(long.class, VectorShape.forBitSize(Vectors.laneBits()));

  /** The longs in a row, which is also the way from a cell to the next. */
  static final int W = S.length();

  private static final int[][] REVERSED_UNITS =
      Arrays.stream(UNITS)
          .map(unit -> IntStream.range(0, 9).map(place -> unit[8 - place]).toArray())
          .toArray(int[][]::new);

  // By box: where its first cell is, and its first triads across and down.
  private static final int[] CORNERS = byBox((band, stack) -> 27 * band + 3 * stack);
  private static final int[] ACROSS = byBox((band, stack) -> TRIADS + 9 * band + stack);
  private static final int[] DOWN = byBox((band, stack) -> TRIADS + 27 + 9 * stack + band);

  private static int[] byBox(IntBinaryOperator row) {
    return IntStream.range(0, 9).map(box -> row.applyAsInt(box / 3, box % 3) * W).toArray();
  }

  private VectorLanes() {
    super(W);
  }

  /** Returns the supertype, so that verifying a caller does not load the Vector API. */
  static Lanes create() {
    return new VectorLanes();
  }

  @Override
  void align() {
    origin = VectorAlignment.bestOrigin(rows);
    fill(FREE, 81, -1);
  }

  @Override
  void gatherTriads(int plane) {
    long[] r = rows;
    for (int box = 0; box < 9; box++) {
      int corner = origin + CORNERS[box];
      int across = origin + ACROSS[box];
      VectorBoxes.gather(r, corner, corner + plane * W, across, origin + DOWN[box]);
    }
  }

  @Override
  void propagateBands() {
    long[] r = rows;
    var alive = fromArray(S, r, origin + ALIVE * W);
    for (int band = 0; band < 6; band++) {
      int at = origin + (TRIADS + 9 * band) * W;
      var a = fromArray(S, r, at);
      var b = fromArray(S, r, at + W);
      var c = fromArray(S, r, at + 2 * W);
      var d = fromArray(S, r, at + 3 * W);
      var e = fromArray(S, r, at + 4 * W);
      var f = fromArray(S, r, at + 5 * W);
      var g = fromArray(S, r, at + 6 * W);
      var h = fromArray(S, r, at + 7 * W);
      var i = fromArray(S, r, at + 8 * W);
      a = a.and(e.and(i).or(f.and(h)));
      b = b.and(d.and(i).or(f.and(g)));
      c = c.and(d.and(h).or(e.and(g)));
      alive = alive.and(a.or(b).or(c));
      a.intoArray(r, at);
      b.intoArray(r, at + W);
      c.intoArray(r, at + 2 * W);
      d.and(b.and(i).or(c.and(h))).intoArray(r, at + 3 * W);
      e.and(a.and(i).or(c.and(g))).intoArray(r, at + 4 * W);
      f.and(a.and(h).or(b.and(g))).intoArray(r, at + 5 * W);
      g.and(b.and(f).or(c.and(e))).intoArray(r, at + 6 * W);
      h.and(a.and(f).or(c.and(d))).intoArray(r, at + 7 * W);
      i.and(a.and(e).or(b.and(d))).intoArray(r, at + 8 * W);
    }
    alive.intoArray(r, origin + ALIVE * W);
  }

  @Override
  void applyTriads(int plane) {
    long[] r = rows;
    for (int box = 0; box < 9; box++) {
      int corner = origin + CORNERS[box];
      int across = origin + ACROSS[box];
      VectorBoxes.apply(
          r, corner, corner + plane * W, across, origin + DOWN[box], origin + CHANGED * W);
    }
  }

  @Override
  void propagateCells() {
    long[] r = rows;
    var alive = fromArray(S, r, origin + ALIVE * W);
    var progress = LongVector.zero(S);
    for (int cell = origin, end = cell + 81 * W; cell < end; cell += W) {
      var claimed = fromArray(S, r, FREE * W + cell).not();
      var once = fromArray(S, r, 8 * 81 * W + cell);
      var twice = LongVector.zero(S);
      for (int digit = 7; digit >= 0; digit--) {
        var candidate = fromArray(S, r, digit * 81 * W + cell);
        var again = once.and(candidate);
        candidate.lanewise(XOR, again.and(claimed)).intoArray(r, digit * 81 * W + cell);
        twice = twice.or(again);
        once = once.or(candidate);
      }
      var fixed = twice.not().or(claimed);
      progress = progress.or(fixed.lanewise(XOR, fromArray(S, r, FIXED * W + cell)));
      fixed.intoArray(r, FIXED * W + cell);
      LongVector.broadcast(S, -1L).intoArray(r, FREE * W + cell);
      alive = alive.and(once);
    }
    alive.intoArray(r, origin + ALIVE * W);
    progress.intoArray(r, origin + PROGRESS * W);
    progress.or(fromArray(S, r, origin + CHANGED * W)).intoArray(r, origin + CHANGED * W);
  }

  @Override
  void propagateUnit(int unit) {
    VectorUnits.propagate(rows, origin, UNITS[unit], REVERSED_UNITS[unit]);
  }

  @Override
  void findSwaps(int[] unit) {
    VectorSwaps.find(rows, origin, unit);
  }

  @Override
  void closeSwaps() {
    VectorSwaps.close(rows, origin);
  }

  @Override
  void keepCycles(int[] unit) {
    VectorSwaps.keepCycles(rows, origin, unit);
  }

  @Override
  void swapWide(int firstRow) {
    for (int row = firstRow; row < firstRow + 8; row++) {
      VectorTransposition.swapWide(rows, origin + row * W);
    }
  }

  @Override
  void swapNarrow(int firstRow) {
    for (int row = firstRow; row < firstRow + 64; row += 8) {
      VectorTransposition.swapNarrow(rows, origin + row * W);
    }
  }

  @Override
  void markPairs() {
    long[] r = rows;
    for (int cell = origin, end = cell + 81 * W; cell < end; cell += W) {
      var once = fromArray(S, r, cell);
      var twice = LongVector.zero(S);
      var thrice = LongVector.zero(S);
      for (int digit = 1; digit < 9; digit++) {
        var candidate = fromArray(S, r, digit * 81 * W + cell);
        thrice = thrice.or(twice.and(candidate));
        twice = twice.or(once.and(candidate));
        once = once.or(candidate);
      }
      twice.lanewise(XOR, thrice).intoArray(r, PAIRS * W + cell);
    }
  }

  @Override
  void decode() {
    VectorNibbles.decode(rows, origin);
  }

  @Override
  void encode() {
    VectorNibbles.encode(rows, origin);
  }

  @Override
  void compare() {
    long[] r = rows;
    var changed = LongVector.zero(S);
    for (int at = origin, end = at + STATE_ROWS * W; at < end; at += W) {
      var now = fromArray(S, r, at);
      changed = changed.or(now.lanewise(XOR, fromArray(S, r, SNAPSHOT * W + at)));
      now.intoArray(r, SNAPSHOT * W + at);
    }
    changed.intoArray(r, origin + CHANGED * W);
  }
}
