package org.puzzlemill.solver.engine.constraints;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Factor;
import org.puzzlemill.solver.engine.model.IntVar;
import org.puzzlemill.solver.engine.model.Messages;
import org.puzzlemill.solver.engine.model.Wiring;
import org.puzzlemill.solver.engine.sat.Clauses;

/**
 * Some integers from 1 up hold each value once, and successive values stand at neighbours. So a
 * value stays only where a neighbour may hold the one before it, and a neighbour the one after it.
 * It has no weighted messages.
 */
public final class Chain implements Factor {
  private final IntVar[] numbers;
  private final int[][] neighbours;

  private Chain(IntVar[] numbers, int[][] neighbours) {
    this.numbers = numbers;
    this.neighbours = neighbours;
  }

  /**
   * There are as many values as integers. The function gives each one's neighbours, by their places
   * in the array.
   */
  public static Constraint of(IntVar[] numbers, IntFunction<int[]> neighboursOf) {
    return model -> {
      model.require(new AllDifferent(numbers));
      model.require(
          new Chain(
              numbers,
              IntStream.range(0, numbers.length).mapToObj(neighboursOf).toArray(int[][]::new)));
    };
  }

  @Override
  public int[] scope() {
    return new int[0];
  }

  @Override
  public void send(Messages messages) {}

  @Override
  public void wire(Wiring wiring) {
    wiring.defer(this::prune, IntVar.lossesOf(numbers));
  }

  private boolean prune(Domains domains) {
    int words = numbers[0].words();
    int last = numbers.length - 1;
    // It has an empty word at either end.
    long[] near = new long[words + 2];
    domains.meter().spend(8L * numbers.length * words);
    for (int place = 0; place < numbers.length; place++) {
      Arrays.fill(near, 0);
      for (int other : neighbours[place]) {
        for (int word = 0; word < words; word++) {
          near[word + 1] |= domains.candidates(numbers[other], word);
        }
      }
      for (int word = 0; word < words; word++) {
        long afterOne = near[word + 1] << 1 | near[word] >>> 63 | (word == 0 ? 1 : 0);
        long beforeOne =
            near[word + 1] >>> 1 | near[word + 2] << 63 | (word == words - 1 ? 1L << last : 0);
        if (!domains.remove(numbers[place], word, ~(afterOne & beforeOne))) {
          return false;
        }
      }
    }
    return true;
  }

  @Override
  public void encode(Clauses clauses) {
    for (int place = 0; place < numbers.length; place++) {
      for (int value = 1; value < numbers.length; value++) {
        clauses.add(implication(place, value - 1, value));
        clauses.add(implication(place, value, value - 1));
      }
    }
  }

  private int[] implication(int place, int own, int next) {
    int[] clause = new int[neighbours[place].length + 1];
    Arrays.setAll(
        clause,
        at ->
            at == 0
                ? -(numbers[place].firstLiteral() + own)
                : numbers[neighbours[place][at - 1]].firstLiteral() + next);
    return clause;
  }
}
