package org.puzzlemill.cli.command;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.puzzlemill.formats.summary.Figures;
import org.puzzlemill.solver.audits.canonical.Canonical;
import org.puzzlemill.solver.audits.duplicates.KeyIndex;
import org.puzzlemill.solver.audits.generate.Recipe;
import org.puzzlemill.solver.core.BadInputException;

/**
 * Follows recipes on several threads, and writes the puzzles that are new under symmetry. What it
 * writes depends on the random numbers alone.
 */
final class Workshop implements Closeable {

  private final KeyIndex seen = new KeyIndex();

  private final int threads;
  private final Consumer<Recipe.Made> out;
  private long missing;
  private int fruitless;

  Workshop(int threads, Consumer<Recipe.Made> out) throws IOException {
    this.threads = threads;
    this.out = out;
  }

  void make(Recipe recipe, long count, SplittableRandom own) {
    missing = count;
    fruitless = 0;
    int tries = (int) Math.min(count, recipe.triesAtOnce());
    Consumer<List<Optional<Recipe.Made>>> delivery =
        results -> results.forEach(result -> take(result, recipe, count));
    try (var pool = new OrderedPool<>(threads, () -> recipe, delivery)) {
      while (missing > 0) {
        SplittableRandom random = own.split();
        pool.submit(same -> Stream.generate(() -> same.attempt(random)).limit(tries).toList());
      }
    }
  }

  private void take(Optional<Recipe.Made> result, Recipe recipe, long count) {
    if (missing > 0
        && result.isPresent()
        && Uncheck.get(() -> seen.putIfAbsent(Canonical.keyOf(result.get().puzzle()), new byte[0]))
            .isEmpty()) {
      out.accept(result.get());
      missing--;
      fruitless = 0;
    } else if (missing > 0 && ++fruitless == recipe.patience()) {
      throw new BadInputException(
          Figures.format(
              "only %,d of %,d such puzzles were found, and no new one in %,d tries; ask for fewer, or allow more",
              count - missing, count, fruitless));
    }
  }

  @Override
  public void close() throws IOException {
    seen.close();
  }
}
