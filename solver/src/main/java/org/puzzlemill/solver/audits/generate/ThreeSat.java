package org.puzzlemill.solver.audits.generate;

import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.puzzlemill.solver.cnf.Cnf;
import org.puzzlemill.solver.engine.limits.Deadline;

/** Uniform random 3-SAT: each clause has three different variables, with random signs. */
public record ThreeSat(int variables, double ratio) implements Recipe {
  @Override
  public String name() {
    return "3-SAT " + variables + " " + Math.round(1e6 * ratio);
  }

  @Override
  public Optional<Made> attempt(SplittableRandom random, Deadline deadline) {
    return Optional.of(new Made(draw(new Random(random.nextLong())), Optional.empty()));
  }

  public Cnf draw(Random random) {
    IntStream.Builder literals = IntStream.builder();
    for (long clause = Math.round(ratio * variables); clause > 0; clause--) {
      random
          .ints(1, variables + 1)
          .distinct()
          .limit(3)
          .forEach(variable -> literals.add(random.nextBoolean() ? variable : -variable));
      literals.add(0);
    }
    return new Cnf(variables, literals.build().toArray());
  }
}
