package org.puzzlemill.solver.engine.expressions;

import java.util.List;
import org.puzzlemill.solver.engine.model.IntVar;

/** An integer expression: a variable, a count, or a weighted sum of those. */
public sealed interface Int {
  static Int of(int constant) {
    return new Sum(List.of(), List.of(), constant);
  }

  /** The value is from the least to the most. */
  default Bool between(long least, long most) {
    return BoundedSum.of(this, least, most);
  }

  default Bool is(long value) {
    return between(value, value);
  }

  default Bool atLeast(long least) {
    return between(least, BoundedSum.UNBOUNDED);
  }

  default Bool atMost(long most) {
    return between(-BoundedSum.UNBOUNDED, most);
  }

  default Bool is(Int other) {
    return minus(other).is(0);
  }

  default Bool isLessThan(Int other) {
    return minus(other).atMost(-1);
  }

  default Int plus(Int other) {
    return new Sum(List.of(this, other), List.of(1, 1), 0);
  }

  default Int minus(Int other) {
    return new Sum(List.of(this, other), List.of(1, -1), 0);
  }

  default Int times(int weight) {
    return new Sum(List.of(this), List.of(weight), 0);
  }

  record Variable(IntVar number) implements Int {
    @Override
    public Bool between(long least, long most) {
      int low = (int) Math.max(number.least(), Math.min(least, number.most() + 1L));
      int high = (int) Math.min(number.most(), Math.max(most, number.least() - 1L));
      return high - low + 1 == number.size()
          ? Bool.of(true)
          : Bools.of(
                  Math.max(0, high - low + 1),
                  i -> new Bool.Literal(number.firstLiteral() + low - number.least() + i))
              .any();
    }
  }

  /** How many of some statements hold. */
  record HowMany(Bools statements) implements Int {
    @Override
    public Bool between(long least, long most) {
      return Counted.of(least, most, statements.parts);
    }
  }

  record Sum(List<Int> terms, List<Integer> weights, int constant) implements Int {}
}
