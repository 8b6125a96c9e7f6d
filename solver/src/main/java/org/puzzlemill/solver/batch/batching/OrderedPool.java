package org.puzzlemill.solver.batch.batching;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Works on several threads, each with a solver of its own, and delivers in the order of asking. */
public final class OrderedPool<S, T> implements AutoCloseable {
  /** So many results may wait behind a slow one before the threads run out of work. */
  private static final int WAITING_PER_THREAD = 16;

  private final ExecutorService threads;
  private final ThreadLocal<S> solvers;
  private final Consumer<T> delivery;
  private final Queue<CompletableFuture<T>> pending = new ArrayDeque<>();
  private final Semaphore room;
  private final int mostPending;
  private Executor executor;
  private long submitted;

  /** Written by the asking thread, read by the others. */
  private volatile long delivered;

  /** The delivery runs on the asking thread. */
  public OrderedPool(int threadCount, Supplier<S> solver, Consumer<T> delivery) {
    this.threads = Executors.newFixedThreadPool(threadCount);
    executor = threads;
    this.solvers = ThreadLocal.withInitial(solver);
    this.delivery = delivery;
    room = new Semaphore(threadCount + 1);
    mostPending = WAITING_PER_THREAD * threadCount;
  }

  public void submit(Function<S, T> work) {
    submit((solver, isNext) -> work.apply(solver));
  }

  /**
   * The work is also told whether all before it has been delivered. From then until it returns, no
   * delivery runs, so it may do that job itself.
   */
  public void submit(BiFunction<S, BooleanSupplier, T> work) {
    long number = submitted++;
    room.acquireUninterruptibly();
    CompletableFuture<T> result =
        CompletableFuture.supplyAsync(
            () -> work.apply(solvers.get(), () -> delivered == number), executor);
    // It is done before the asking thread wakes, which therefore delivers it at once.
    var unused = result.whenComplete((value, failure) -> room.release());
    pending.add(result);
    while (!pending.isEmpty() && (pending.element().isDone() || pending.size() > mostPending)) {
      deliverNext();
    }
  }

  @SuppressWarnings("NonAtomicVolatileUpdate") // Only this thread writes it.
  private void deliverNext() {
    delivery.accept(pending.remove().join());
    delivered++;
  }

  /** What is asked for meanwhile is done on the asking thread, which saves waking two threads. */
  public void workHere(Runnable asking) {
    executor = Runnable::run;
    try {
      asking.run();
    } finally {
      executor = threads;
    }
  }

  public void finish() {
    while (!pending.isEmpty()) {
      deliverNext();
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }
}
