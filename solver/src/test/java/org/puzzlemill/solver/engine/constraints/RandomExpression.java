package org.puzzlemill.solver.engine.constraints;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.engine.expressions.Bool;
import org.puzzlemill.solver.engine.expressions.Bools;
import org.puzzlemill.solver.engine.expressions.Int;

/** An expression on a model's first variables, and its value on their bits. */
record RandomExpression(Bool bool, IntPredicate rule) {
  static RandomExpression of(SplittableRandom random, int depth, int variables) {
    if (depth == 0) {
      int literal = random.nextInt(1, variables + 1) * (random.nextBoolean() ? 1 : -1);
      return random.nextInt(20) == 0
          ? new RandomExpression(Bool.of(literal > 0), bits -> literal > 0)
          : new RandomExpression(
              new Bool.Literal(literal), bits -> FactorTest.holds(literal, bits));
    }
    List<RandomExpression> parts =
        Stream.generate(() -> of(random, random.nextInt(depth), variables))
            .limit(random.nextInt(2, random.nextInt(8) == 0 ? 20 : 6))
            .toList();
    Bools bools = Bools.of(parts.size(), i -> parts.get(i).bool);
    IntPredicate a = parts.get(0).rule;
    IntPredicate b = parts.get(1).rule;
    int[] weights =
        random.nextBoolean()
            ? random.ints(parts.size(), -3, 4).toArray()
            : random.ints(parts.size(), 0, 2).map(n -> 2 * n - 1).toArray();
    IntUnaryOperator count =
        bits -> (int) parts.stream().filter(part -> part.rule.test(bits)).count();
    IntUnaryOperator sum =
        bits ->
            IntStream.range(0, weights.length)
                .map(i -> parts.get(i).rule.test(bits) ? weights[i] : 0)
                .sum();
    int bound = random.nextInt(parts.size() + 1);
    RandomExpression whole =
        switch (random.nextInt(8)) {
          case 0 ->
              new RandomExpression(bools.all(), bits -> count.applyAsInt(bits) == parts.size());
          case 1 -> new RandomExpression(bools.any(), bits -> count.applyAsInt(bits) > 0);
          case 2 -> new RandomExpression(bools.get(0).implies(bools.get(1)), a.negate().or(b));
          case 3 ->
              new RandomExpression(
                  bools.get(0).is(bools.get(1)), bits -> a.test(bits) == b.test(bits));
          case 4 ->
              new RandomExpression(
                  bools.count().is(bound), bits -> count.applyAsInt(bits) == bound);
          case 5 ->
              new RandomExpression(
                  bools.count().atMost(bound), bits -> count.applyAsInt(bits) <= bound);
          case 6 ->
              new RandomExpression(
                  bools.sum(weights).between(-1, 1), bits -> Math.abs(sum.applyAsInt(bits)) <= 1);
          default ->
              new RandomExpression(
                  bools.sum(weights).plus(Int.of(2)).isLessThan(bools.count()),
                  bits -> sum.applyAsInt(bits) + 2 < count.applyAsInt(bits));
        };
    return random.nextInt(3) == 0
        ? new RandomExpression(whole.bool.not(), whole.rule.negate())
        : whole;
  }
}
