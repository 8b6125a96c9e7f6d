package org.puzzlemill.cli.command;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Works on several threads, each with a solver of its own, and delivers in the order of asking. */
final class OrderedPool<S, T> implements AutoCloseable {
  /** So many results may wait behind a slow one before the threads run out of work. */
  private static final int WAITING_PER_THREAD = 16;

  private final ExecutorService threads;
  private final ThreadLocal<S> solvers;
  private final Consumer<T> delivery;
  private final Queue<CompletableFuture<T>> pending = new ArrayDeque<>();
  private final Semaphore room;
  private final int mostPending;

  /** The delivery runs on the asking thread. */
  OrderedPool(int threadCount, Supplier<S> solver, Consumer<T> delivery) {
    this.threads = Executors.newFixedThreadPool(threadCount);
    this.solvers = ThreadLocal.withInitial(solver);
    this.delivery = delivery;
    room = new Semaphore(threadCount + 1);
    mostPending = WAITING_PER_THREAD * threadCount;
  }

  void submit(Function<S, T> work) {
    room.acquireUninterruptibly();
    pending.add(
        CompletableFuture.supplyAsync(() -> work.apply(solvers.get()), threads)
            .whenComplete((result, failure) -> room.release()));
    while (!pending.isEmpty() && (pending.element().isDone() || pending.size() > mostPending)) {
      delivery.accept(pending.remove().join());
    }
  }

  void finish() {
    while (!pending.isEmpty()) {
      delivery.accept(pending.remove().join());
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }
}
