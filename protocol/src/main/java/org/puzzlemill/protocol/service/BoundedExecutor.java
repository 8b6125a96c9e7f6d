package org.puzzlemill.protocol.service;

import io.vertx.core.Context;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.puzzlemill.protocol.UnavailableException;

/**
 * Threads of their own for one sort of request that can take long, so that it never holds up
 * another sort. When all are taken, a request is told to come back.
 */
public final class BoundedExecutor {
  private final String requests;
  private final int size;
  private final Semaphore free;
  private final ExecutorService threads;

  /** What a request's thread does. What it throws fails the request. */
  public interface Work {
    void run() throws IOException;
  }

  /** {@code requests} names them in the plural. */
  public BoundedExecutor(String requests, int size) {
    this.requests = requests;
    this.size = size;
    free = new Semaphore(size);
    threads =
        Executors.newCachedThreadPool(
            work -> {
              Thread thread = new Thread(work, requests);
              thread.setDaemon(true);
              return thread;
            });
  }

  public int busy() {
    return size - free.availablePermits();
  }

  /** Takes a place, or throws. With one, it prepares the work on this thread and starts it. */
  public void admit(RoutingContext context, Supplier<Work> preparation) {
    if (threads.isShutdown()) {
      throw new UnavailableException("the service is stopping");
    }
    if (!free.tryAcquire()) {
      context.response().putHeader("Retry-After", "2");
      throw new HttpError(429, "too many " + requests + " are in progress; try again shortly");
    }
    try {
      Work work = preparation.get();
      Context eventLoop = context.vertx().getOrCreateContext();
      threads.execute(
          () -> perform(work, failure -> eventLoop.runOnContext(now -> context.fail(failure))));
    } catch (RuntimeException | Error e) {
      free.release();
      throw e;
    }
  }

  public void run(RoutingContext context, Work work) {
    admit(context, () -> work);
  }

  private void perform(Work work, Consumer<Throwable> onFailure) {
    try {
      work.run();
    } catch (IOException | RuntimeException | Error e) {
      onFailure.accept(e);
    } finally {
      free.release();
    }
  }

  /** Gives the requests in progress a moment to finish, and then interrupts them. */
  public void close(Duration grace) {
    threads.shutdown();
    try {
      if (!threads.awaitTermination(grace.toMillis(), TimeUnit.MILLISECONDS)) {
        threads.shutdownNow();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
