package org.puzzlemill.cli.generate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.batch.batching.OrderedPool;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.sudoku.Generator;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * Makes 9×9 Sudokus with chosen verdicts.
 *
 * @param shares of the unique puzzles, of those with several solutions, and of those with none
 */
public record VerdictMix(List<Integer> shares) {
  private static final int CHUNK = 2048;
  private static final List<Verdict> VERDICTS =
      List.of(Verdict.UNIQUE, Verdict.MULTIPLE, Verdict.UNSAT);

  public static VerdictMix parse(String text) {
    Integer[] shares = {0, 0, 0};
    for (String part : text.split(",", -1)) {
      Matcher share =
          Pattern.compile(" *(unique|multiple|unsat)(?:[=:](\\d{1,6}))? *").matcher(part);
      if (!share.matches()) {
        throw new BadInputException("expected shares such as unique=80,multiple=10,unsat=10");
      }
      shares[VERDICTS.indexOf(Labels.parse(Verdict.class, share.group(1)))] =
          share.group(2) == null ? 1 : Integer.parseInt(share.group(2));
    }
    if (Arrays.stream(shares).allMatch(share -> share == 0)) {
      throw new BadInputException("expected a share above 0");
    }
    return new VerdictMix(List.of(shares));
  }

  public boolean isAllUnique() {
    return shares.stream().skip(1).allMatch(share -> share == 0);
  }

  public void make(long count, SplittableRandom seeds, int threads, Consumer<List<Product>> out) {
    long[] owed = new long[VERDICTS.size()];
    Consumer<List<Sudoku>> delivery =
        puzzles -> out.accept(puzzles.stream().map(VerdictMix::productOf).toList());
    try (var pool = new OrderedPool<>(threads, () -> new Solver(Settings.DEFAULT), delivery)) {
      for (long first = 0; first < count; first += CHUNK) {
        List<Verdict> verdicts = new ArrayList<>();
        while (verdicts.size() < Math.min(CHUNK, count - first)) {
          verdicts.add(deal(owed));
        }
        Collections.shuffle(verdicts, new Random(seeds.nextLong()));
        long seed = seeds.nextLong();
        pool.submit(solver -> new Generator(seed, solver::solve).generate(verdicts));
      }
      pool.finish();
    }
  }

  /** The verdict that is owed most, so that the shares hold as well as they can at every count. */
  private Verdict deal(long[] owed) {
    int most = 0;
    for (int i = 0; i < owed.length; i++) {
      owed[i] += shares.get(i);
      most = owed[i] > owed[most] ? i : most;
    }
    owed[most] -= shares.stream().mapToLong(share -> share).sum();
    return VERDICTS.get(most);
  }

  private static Product productOf(Sudoku puzzle) {
    return new Product(puzzle, Optional.empty(), new byte[0], OptionalDouble.empty());
  }
}
