package org.puzzlemill.solver.puzzles.sudoku.kernel;

import static jdk.incubator.vector.LongVector.fromArray;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.puzzlemill.solver.puzzles.sudoku.kernel.VectorLanes.S;
import static org.puzzlemill.solver.puzzles.sudoku.kernel.VectorLanes.W;

import jdk.incubator.vector.LongVector;

/**
 * {@link Lanes#swapWide} and {@link Lanes#swapNarrow} on vectors, with eight rows, a to h, in
 * registers. One method for both, or a loop around either, takes half as long again: the JIT then
 * loads the shifts and masks anew for each use, and checks the bounds of every row.
 */
final class VectorTransposition {
  private VectorTransposition() {}

  static void swapWide(long[] r, int at) {
    var a = fromArray(S, r, at);
    var h = fromArray(S, r, at + 56 * W);
    var b = fromArray(S, r, at + 8 * W);
    var c = fromArray(S, r, at + 16 * W);
    var d = fromArray(S, r, at + 24 * W);
    var e = fromArray(S, r, at + 32 * W);
    var f = fromArray(S, r, at + 40 * W);
    var g = fromArray(S, r, at + 48 * W);

    var mask = LongVector.broadcast(S, 0x00000000FFFFFFFFL);
    var moved = a.lanewise(LSHR, 32).lanewise(XOR, e).and(mask);
    a = a.lanewise(XOR, moved.lanewise(LSHL, 32));
    e = e.lanewise(XOR, moved);
    moved = b.lanewise(LSHR, 32).lanewise(XOR, f).and(mask);
    b = b.lanewise(XOR, moved.lanewise(LSHL, 32));
    f = f.lanewise(XOR, moved);
    moved = c.lanewise(LSHR, 32).lanewise(XOR, g).and(mask);
    c = c.lanewise(XOR, moved.lanewise(LSHL, 32));
    g = g.lanewise(XOR, moved);
    moved = d.lanewise(LSHR, 32).lanewise(XOR, h).and(mask);
    d = d.lanewise(XOR, moved.lanewise(LSHL, 32));
    h = h.lanewise(XOR, moved);

    mask = LongVector.broadcast(S, 0x0000FFFF0000FFFFL);
    moved = a.lanewise(LSHR, 16).lanewise(XOR, c).and(mask);
    a = a.lanewise(XOR, moved.lanewise(LSHL, 16));
    c = c.lanewise(XOR, moved);
    moved = b.lanewise(LSHR, 16).lanewise(XOR, d).and(mask);
    b = b.lanewise(XOR, moved.lanewise(LSHL, 16));
    d = d.lanewise(XOR, moved);
    moved = e.lanewise(LSHR, 16).lanewise(XOR, g).and(mask);
    e = e.lanewise(XOR, moved.lanewise(LSHL, 16));
    g = g.lanewise(XOR, moved);
    moved = f.lanewise(LSHR, 16).lanewise(XOR, h).and(mask);
    f = f.lanewise(XOR, moved.lanewise(LSHL, 16));
    h = h.lanewise(XOR, moved);

    mask = LongVector.broadcast(S, 0x00FF00FF00FF00FFL);
    moved = a.lanewise(LSHR, 8).lanewise(XOR, b).and(mask);
    a.lanewise(XOR, moved.lanewise(LSHL, 8)).intoArray(r, at);
    b.lanewise(XOR, moved).intoArray(r, at + 8 * W);
    moved = c.lanewise(LSHR, 8).lanewise(XOR, d).and(mask);
    c.lanewise(XOR, moved.lanewise(LSHL, 8)).intoArray(r, at + 16 * W);
    d.lanewise(XOR, moved).intoArray(r, at + 24 * W);
    moved = e.lanewise(LSHR, 8).lanewise(XOR, f).and(mask);
    e.lanewise(XOR, moved.lanewise(LSHL, 8)).intoArray(r, at + 32 * W);
    f.lanewise(XOR, moved).intoArray(r, at + 40 * W);
    moved = g.lanewise(LSHR, 8).lanewise(XOR, h).and(mask);
    g.lanewise(XOR, moved.lanewise(LSHL, 8)).intoArray(r, at + 48 * W);
    h.lanewise(XOR, moved).intoArray(r, at + 56 * W);
  }

  static void swapNarrow(long[] r, int at) {
    var a = fromArray(S, r, at);
    var h = fromArray(S, r, at + 7 * W);
    var b = fromArray(S, r, at + W);
    var c = fromArray(S, r, at + 2 * W);
    var d = fromArray(S, r, at + 3 * W);
    var e = fromArray(S, r, at + 4 * W);
    var f = fromArray(S, r, at + 5 * W);
    var g = fromArray(S, r, at + 6 * W);

    var mask = LongVector.broadcast(S, 0x0F0F0F0F0F0F0F0FL);
    var moved = a.lanewise(LSHR, 4).lanewise(XOR, e).and(mask);
    a = a.lanewise(XOR, moved.lanewise(LSHL, 4));
    e = e.lanewise(XOR, moved);
    moved = b.lanewise(LSHR, 4).lanewise(XOR, f).and(mask);
    b = b.lanewise(XOR, moved.lanewise(LSHL, 4));
    f = f.lanewise(XOR, moved);
    moved = c.lanewise(LSHR, 4).lanewise(XOR, g).and(mask);
    c = c.lanewise(XOR, moved.lanewise(LSHL, 4));
    g = g.lanewise(XOR, moved);
    moved = d.lanewise(LSHR, 4).lanewise(XOR, h).and(mask);
    d = d.lanewise(XOR, moved.lanewise(LSHL, 4));
    h = h.lanewise(XOR, moved);

    mask = LongVector.broadcast(S, 0x3333333333333333L);
    moved = a.lanewise(LSHR, 2).lanewise(XOR, c).and(mask);
    a = a.lanewise(XOR, moved.lanewise(LSHL, 2));
    c = c.lanewise(XOR, moved);
    moved = b.lanewise(LSHR, 2).lanewise(XOR, d).and(mask);
    b = b.lanewise(XOR, moved.lanewise(LSHL, 2));
    d = d.lanewise(XOR, moved);
    moved = e.lanewise(LSHR, 2).lanewise(XOR, g).and(mask);
    e = e.lanewise(XOR, moved.lanewise(LSHL, 2));
    g = g.lanewise(XOR, moved);
    moved = f.lanewise(LSHR, 2).lanewise(XOR, h).and(mask);
    f = f.lanewise(XOR, moved.lanewise(LSHL, 2));
    h = h.lanewise(XOR, moved);

    mask = LongVector.broadcast(S, 0x5555555555555555L);
    moved = a.lanewise(LSHR, 1).lanewise(XOR, b).and(mask);
    a.lanewise(XOR, moved.lanewise(LSHL, 1)).intoArray(r, at);
    b.lanewise(XOR, moved).intoArray(r, at + W);
    moved = c.lanewise(LSHR, 1).lanewise(XOR, d).and(mask);
    c.lanewise(XOR, moved.lanewise(LSHL, 1)).intoArray(r, at + 2 * W);
    d.lanewise(XOR, moved).intoArray(r, at + 3 * W);
    moved = e.lanewise(LSHR, 1).lanewise(XOR, f).and(mask);
    e.lanewise(XOR, moved.lanewise(LSHL, 1)).intoArray(r, at + 4 * W);
    f.lanewise(XOR, moved).intoArray(r, at + 5 * W);
    moved = g.lanewise(LSHR, 1).lanewise(XOR, h).and(mask);
    g.lanewise(XOR, moved.lanewise(LSHL, 1)).intoArray(r, at + 6 * W);
    h.lanewise(XOR, moved).intoArray(r, at + 7 * W);
  }
}
