package org.puzzlemill.formats.read.stretch;

import static java.util.Objects.requireNonNullElseGet;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.roles.Choices;
import org.puzzlemill.formats.read.roles.Ends;
import org.puzzlemill.formats.read.roles.FileRoles;
import org.puzzlemill.formats.read.roles.Seams;
import org.puzzlemill.solver.batch.batching.RecordSink;

/**
 * Threads that read ahead of a file's main reader, a piece each. They cannot know what came before
 * their piece, so their work is a guess: it is used only if the {@link Ends} and the main reader's
 * {@link Seams} show that reading in order would have given the same. Otherwise, and after any
 * failure, the main reader reads that piece itself. So the records never depend on the threads.
 *
 * @param threads with 1 there are no helpers
 * @param roles the main reader's
 * @param sink where the main reader's records go
 */
public record Helpers(int threads, FileRoles roles, Choices choices, RecordSink sink) {
  /** A smaller file is read before the helpers would be ready. */
  static final int LEAST_BYTES = 2 << 20;

  private static final int MOST_AHEAD = 48;

  /** After so many useless pieces in a row, the rest of the file gets no help. */
  private static final int MOST_MISSES = 8;

  /**
   * A helper that fails is dropped. Its successor must read the head, so it is earned by so many
   * useful pieces.
   */
  private static final int PIECES_FOR_A_HELPER = 16;

  /** The records that wait may take the heap's size over this. */
  private static final int SHARE_OF_HEAP = 8;

  boolean exist() {
    return threads > 1;
  }

  <P> void readAll(Pieces<P> pieces) throws IOException {
    ExecutorService pool = Executors.newFixedThreadPool(Math.min(threads, MOST_AHEAD));
    try {
      new Lookahead<>(this, pieces, pool).run();
    } finally {
      pool.shutdownNow();
    }
  }

  private record Guess(Recording records, Extent extent, Object memoryOfHead) {}

  private record Ahead<P>(P piece, CompletableFuture<Optional<Guess>> guess) {}

  private static final class Lookahead<P> {
    private final Helpers setup;
    private final Pieces<P> pieces;
    private final Executor pool;
    private final Seams seams;
    private final int depth;
    private final Deque<Ahead<P>> ahead = new ArrayDeque<>();
    private int misses;
    private long hits;

    // Shared with the helpers' threads.
    private final Deque<Pieces.Helper<P>> idle = new ConcurrentLinkedDeque<>();
    private final Deque<Recording> spare = new ConcurrentLinkedDeque<>();
    private final Semaphore newHelpers;

    Lookahead(Helpers setup, Pieces<P> pieces, Executor pool) {
      this.setup = setup;
      this.pieces = pieces;
      this.pool = pool;
      seams = setup.roles.seams();
      depth = Math.min(setup.threads + 2, MOST_AHEAD);
      newHelpers = new Semaphore(Math.min(setup.threads, MOST_AHEAD));
    }

    void run() throws IOException {
      for (fill(); !ahead.isEmpty(); fill()) {
        Optional<Guess> guess = ahead.element().guess().join().filter(this::holds);
        if (guess.isPresent()) {
          long shift = pieces.passOver(ahead.remove().piece(), guess.get().extent().lines());
          guess.get().records().replay(setup.roles.file(), shift, setup.sink);
          spare.push(guess.get().records());
          misses = 0;
          newHelpers.release(++hits % PIECES_FOR_A_HELPER == 0 ? 1 : 0);
        } else {
          pieces.readHere(this::take);
          misses++;
        }
      }
    }

    private @Nullable P take() throws IOException {
      fill();
      return ahead.isEmpty() ? null : ahead.remove().piece();
    }

    private void fill() throws IOException {
      while (ahead.size() < depth) {
        P piece = pieces.cut();
        if (piece == null) {
          return;
        }
        ahead.add(
            new Ahead<>(
                piece,
                misses < MOST_MISSES && pieces.standsAlone(piece)
                    ? CompletableFuture.supplyAsync(() -> guess(piece), pool)
                    : CompletableFuture.completedFuture(Optional.empty())));
      }
    }

    /** The piece's last record has been closed, so the next piece must be known to leave it so. */
    private boolean holds(Guess guess) {
      Ends ends = guess.extent().ends();
      Ends.Start next =
          ahead.stream()
              .skip(1)
              .findFirst()
              .map(each -> each.guess().join().map(Lookahead::start).orElse(Ends.Start.BOUND))
              .orElse(Ends.Start.FREE);
      return !Ends.join(ends.end(), next) && seams.stopBefore(ends.start(), guess.memoryOfHead());
    }

    private static Ends.Start start(Guess guess) {
      return guess.extent().ends().start();
    }

    /** Whatever goes wrong here, the main reader meets it again in its place, or has no trouble. */
    private Optional<Guess> guess(P piece) {
      try {
        Pieces.Helper<P> helper = idle.poll();
        if (helper == null && newHelpers.tryAcquire()) {
          helper = pieces.newHelper().orElse(null);
        }
        if (helper == null) {
          return Optional.empty();
        }
        Recording records = requireNonNullElseGet(spare.poll(), this::newRecording).clear();
        Extent extent = helper.read().apply(piece, records);
        if (extent.ends().end() != Ends.End.CHANGED) {
          idle.push(helper);
        }
        return Optional.of(new Guess(records, extent, helper.replica().memoryOfHead()));
      } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
        return Optional.empty();
      }
    }

    private Recording newRecording() {
      long share = Runtime.getRuntime().maxMemory() / SHARE_OF_HEAP / depth;
      return new Recording(Math.min(share, Integer.MAX_VALUE / 4));
    }
  }
}
