package org.puzzlemill.cli.generate;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.puzzlemill.formats.summary.Figures;
import org.puzzlemill.solver.audits.canonical.Canonical;
import org.puzzlemill.solver.audits.duplicates.KeyIndex;
import org.puzzlemill.solver.audits.generate.Recipe;
import org.puzzlemill.solver.audits.rate.Rate;
import org.puzzlemill.solver.batch.batching.OrderedPool;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.limits.TooLarge;

/**
 * Follows recipes on several threads, and writes the puzzles that are new under symmetry. What it
 * writes depends on the random numbers alone. The clock can only end it with an error.
 */
public final class Workshop implements Closeable {

  private final KeyIndex seen = new KeyIndex();
  private final int threads;
  private final Duration timeLimit;
  private final boolean rates;
  private final Consumer<Product> out;
  private long missing;
  private int fruitless;

  /** By when the next puzzle must be found. */
  private Deadline next = Deadline.never();

  public Workshop(int threads, Duration timeLimit, boolean rates, Consumer<Product> out)
      throws IOException {
    this.threads = threads;
    this.timeLimit = timeLimit;
    this.rates = rates;
    this.out = out;
  }

  public void make(Recipe recipe, long count, SplittableRandom own) {
    missing = count;
    fruitless = 0;
    next = Deadline.after(timeLimit.toNanos());
    int tries = (int) Math.min(count, recipe.triesAtOnce());
    Consumer<Supplier<List<Optional<Product>>>> delivery =
        outcome -> {
          try {
            if (missing > 0) {
              outcome.get().forEach(result -> take(result, recipe, count));
            }
          } catch (Deadline.Expired e) {
            throw tooFew(
                count,
                "the --time-limit of " + Figures.format("%,.1f s", timeLimit.toMillis() / 1e3));
          }
        };
    try (var pool = new OrderedPool<>(threads, () -> recipe, delivery)) {
      while (missing > 0) {
        SplittableRandom random = own.split();
        pool.submit(same -> attempts(same, tries, random));
      }
    }
  }

  /**
   * A failure is thrown when its turn comes, and not at all if enough puzzles have come before it.
   */
  private Supplier<List<Optional<Product>>> attempts(
      Recipe recipe, int tries, SplittableRandom random) {
    Deadline deadline = Deadline.after(timeLimit.toNanos());
    try {
      List<Optional<Product>> all =
          Stream.generate(
                  () -> recipe.attempt(random, deadline).map(made -> product(made, deadline)))
              .limit(tries)
              .toList();
      return () -> all;
    } catch (Deadline.Expired | BadInputException e) {
      return () -> {
        throw e;
      };
    } catch (TooLarge e) {
      return () -> {
        throw new BadInputException("such a puzzle is too large: " + e.getMessage());
      };
    }
  }

  private Product product(Recipe.Made made, Deadline deadline) {
    return new Product(
        made.puzzle(),
        made.solution(),
        Canonical.keyOf(made.puzzle()),
        rates
            ? OptionalDouble.of(Rate.difficultyOf(made.puzzle(), deadline))
            : OptionalDouble.empty());
  }

  private void take(Optional<Product> result, Recipe recipe, long count) {
    if (missing > 0
        && result.isPresent()
        && Uncheck.get(() -> seen.putIfAbsent(result.get().key(), new byte[0])).isEmpty()) {
      out.accept(result.get());
      missing--;
      fruitless = 0;
      next = Deadline.after(timeLimit.toNanos());
    } else if (missing > 0) {
      next.check();
      if (++fruitless == recipe.patience()) {
        throw tooFew(count, Figures.format("%,d tries", fruitless));
      }
    }
  }

  private BadInputException tooFew(long count, String spent) {
    return new BadInputException(
        Figures.format(
            "only %,d of %,d such puzzles were found, and no new one in %s; ask for fewer, or allow more",
            count - missing, count, spent));
  }

  @Override
  public void close() throws IOException {
    seen.close();
  }
}
