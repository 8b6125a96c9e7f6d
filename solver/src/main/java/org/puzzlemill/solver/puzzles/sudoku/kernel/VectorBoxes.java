package org.puzzlemill.solver.puzzles.sudoku.kernel;

import static jdk.incubator.vector.LongVector.fromArray;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.puzzlemill.solver.puzzles.sudoku.kernel.VectorLanes.S;
import static org.puzzlemill.solver.puzzles.sudoku.kernel.VectorLanes.W;

/**
 * {@link Lanes#gatherTriads} and {@link Lanes#applyTriads} for one box, whose cells are a b c / d e
 * f / g h i. Most of the kernel's time goes here. Without a loop, and with few places that the rest
 * are a fixed way from, the JIT checks only two bounds for each of those places.
 */
final class VectorBoxes {
  private static final int FIXED = Lanes.FIXED * W;
  private static final int FREE = Lanes.FREE * W;

  private VectorBoxes() {}

  /** {@code corner} is the box's first cell in the first plane, and {@code x} in the digit's. */
  static void gather(long[] r, int corner, int x, int across, int down) {
    var a = fromArray(S, r, x).and(fromArray(S, r, corner + FIXED));
    var b = fromArray(S, r, x + W).and(fromArray(S, r, corner + FIXED + W));
    var c = fromArray(S, r, x + 2 * W).and(fromArray(S, r, corner + FIXED + 2 * W));
    var d = fromArray(S, r, x + 9 * W).and(fromArray(S, r, corner + FIXED + 9 * W));
    var e = fromArray(S, r, x + 10 * W).and(fromArray(S, r, corner + FIXED + 10 * W));
    var f = fromArray(S, r, x + 11 * W).and(fromArray(S, r, corner + FIXED + 11 * W));
    var g = fromArray(S, r, x + 18 * W).and(fromArray(S, r, corner + FIXED + 18 * W));
    var h = fromArray(S, r, x + 19 * W).and(fromArray(S, r, corner + FIXED + 19 * W));
    var i = fromArray(S, r, x + 20 * W).and(fromArray(S, r, corner + FIXED + 20 * W));
    var notTop = a.or(b).or(c).not();
    var notMiddle = d.or(e).or(f).not();
    var notBottom = g.or(h).or(i).not();
    var notLeft = a.or(d).or(g).not();
    var notCentre = b.or(e).or(h).not();
    var notRight = c.or(f).or(i).not();
    a = fromArray(S, r, x).and(fromArray(S, r, corner + FREE));
    b = fromArray(S, r, x + W).and(fromArray(S, r, corner + FREE + W));
    c = fromArray(S, r, x + 2 * W).and(fromArray(S, r, corner + FREE + 2 * W));
    d = fromArray(S, r, x + 9 * W).and(fromArray(S, r, corner + FREE + 9 * W));
    e = fromArray(S, r, x + 10 * W).and(fromArray(S, r, corner + FREE + 10 * W));
    f = fromArray(S, r, x + 11 * W).and(fromArray(S, r, corner + FREE + 11 * W));
    g = fromArray(S, r, x + 18 * W).and(fromArray(S, r, corner + FREE + 18 * W));
    h = fromArray(S, r, x + 19 * W).and(fromArray(S, r, corner + FREE + 19 * W));
    i = fromArray(S, r, x + 20 * W).and(fromArray(S, r, corner + FREE + 20 * W));
    a.or(b).or(c).and(notMiddle).and(notBottom).intoArray(r, across);
    d.or(e).or(f).and(notTop).and(notBottom).intoArray(r, across + 3 * W);
    g.or(h).or(i).and(notTop).and(notMiddle).intoArray(r, across + 6 * W);
    a.or(d).or(g).and(notCentre).and(notRight).intoArray(r, down);
    b.or(e).or(h).and(notLeft).and(notRight).intoArray(r, down + 3 * W);
    c.or(f).or(i).and(notLeft).and(notCentre).intoArray(r, down + 6 * W);
  }

  static void apply(long[] r, int corner, int x, int across, int down, int flags) {
    var top = fromArray(S, r, across);
    var middle = fromArray(S, r, across + 3 * W);
    var bottom = fromArray(S, r, across + 6 * W);
    var left = fromArray(S, r, down);
    var centre = fromArray(S, r, down + 3 * W);
    var right = fromArray(S, r, down + 6 * W);
    var offLeft = centre.or(right);
    var offCentre = left.or(right);
    var offRight = left.or(centre);

    var changed = fromArray(S, r, flags);
    var offLine = middle.or(bottom);
    var free = fromArray(S, r, corner + FREE);
    var before = fromArray(S, r, x);
    var after = before.and(free).and(top).and(left);
    after.intoArray(r, x);
    free.and(offLine.or(offLeft)).intoArray(r, corner + FREE);
    changed = changed.or(before.lanewise(XOR, after));
    free = fromArray(S, r, corner + FREE + W);
    before = fromArray(S, r, x + W);
    after = before.and(free).and(top).and(centre);
    after.intoArray(r, x + W);
    free.and(offLine.or(offCentre)).intoArray(r, corner + FREE + W);
    changed = changed.or(before.lanewise(XOR, after));
    free = fromArray(S, r, corner + FREE + 2 * W);
    before = fromArray(S, r, x + 2 * W);
    after = before.and(free).and(top).and(right);
    after.intoArray(r, x + 2 * W);
    free.and(offLine.or(offRight)).intoArray(r, corner + FREE + 2 * W);
    changed = changed.or(before.lanewise(XOR, after));

    offLine = top.or(bottom);
    free = fromArray(S, r, corner + FREE + 9 * W);
    before = fromArray(S, r, x + 9 * W);
    after = before.and(free).and(middle).and(left);
    after.intoArray(r, x + 9 * W);
    free.and(offLine.or(offLeft)).intoArray(r, corner + FREE + 9 * W);
    changed = changed.or(before.lanewise(XOR, after));
    free = fromArray(S, r, corner + FREE + 10 * W);
    before = fromArray(S, r, x + 10 * W);
    after = before.and(free).and(middle).and(centre);
    after.intoArray(r, x + 10 * W);
    free.and(offLine.or(offCentre)).intoArray(r, corner + FREE + 10 * W);
    changed = changed.or(before.lanewise(XOR, after));
    free = fromArray(S, r, corner + FREE + 11 * W);
    before = fromArray(S, r, x + 11 * W);
    after = before.and(free).and(middle).and(right);
    after.intoArray(r, x + 11 * W);
    free.and(offLine.or(offRight)).intoArray(r, corner + FREE + 11 * W);
    changed = changed.or(before.lanewise(XOR, after));

    offLine = top.or(middle);
    free = fromArray(S, r, corner + FREE + 18 * W);
    before = fromArray(S, r, x + 18 * W);
    after = before.and(free).and(bottom).and(left);
    after.intoArray(r, x + 18 * W);
    free.and(offLine.or(offLeft)).intoArray(r, corner + FREE + 18 * W);
    changed = changed.or(before.lanewise(XOR, after));
    free = fromArray(S, r, corner + FREE + 19 * W);
    before = fromArray(S, r, x + 19 * W);
    after = before.and(free).and(bottom).and(centre);
    after.intoArray(r, x + 19 * W);
    free.and(offLine.or(offCentre)).intoArray(r, corner + FREE + 19 * W);
    changed = changed.or(before.lanewise(XOR, after));
    free = fromArray(S, r, corner + FREE + 20 * W);
    before = fromArray(S, r, x + 20 * W);
    after = before.and(free).and(bottom).and(right);
    after.intoArray(r, x + 20 * W);
    free.and(offLine.or(offRight)).intoArray(r, corner + FREE + 20 * W);
    changed = changed.or(before.lanewise(XOR, after));

    changed.intoArray(r, flags);
  }
}
