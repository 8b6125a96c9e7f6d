package org.puzzlemill.protocol;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A thread that repeats a step until it is closed. A step that fails, even with an {@link Error},
 * is logged, shows as a problem, and is tried again; so it must find its place again by itself.
 */
public final class ServiceLoop implements AutoCloseable {
  /** How long a step should wait at most, so that closing is prompt. */
  public static final Duration TICK = Duration.ofMillis(50);

  /** How long a step may wait that closing can wake, or need not wait for. */
  public static final Duration LONG_TICK = Duration.ofSeconds(2);

  private static final Duration AFTER_FAILURE = Duration.ofSeconds(1);
  private static final Logger LOG = LoggerFactory.getLogger(ServiceLoop.class);

  private final Thread thread;
  private final Runnable wake;
  private final CountDownLatch closing = new CountDownLatch(1);

  /** Written by the loop's thread, read by health checks. */
  private volatile @Nullable String problem;

  private ServiceLoop(
      String name, Duration period, Runnable step, Runnable wake, Runnable cleanUp) {
    this.wake = wake;
    thread = new Thread(() -> run(period, step, cleanUp), name);
    thread.setDaemon(true);
  }

  /** Starts at once. Both the step and the clean-up run on the loop's thread. */
  public static ServiceLoop start(String name, Runnable step, Runnable cleanUp) {
    return start(name, step, () -> {}, cleanUp);
  }

  /** The same, for a step whose waiting another thread can end with {@code wake}. */
  public static ServiceLoop start(String name, Runnable step, Runnable wake, Runnable cleanUp) {
    return new ServiceLoop(name, Duration.ZERO, step, wake, cleanUp).started();
  }

  /** Runs the step after every period. */
  public static ServiceLoop every(Duration period, String name, Runnable step) {
    return every(period, name, step, () -> {});
  }

  public static ServiceLoop every(Duration period, String name, Runnable step, Runnable cleanUp) {
    return new ServiceLoop(name, period, step, () -> {}, cleanUp).started();
  }

  private ServiceLoop started() {
    thread.start();
    return this;
  }

  /** The first problem among these loops. */
  public static Optional<String> problemOf(List<ServiceLoop> loops) {
    return loops.stream().flatMap(loop -> loop.problem().stream()).findFirst();
  }

  /** Waits for a signal, and takes all that have been given. Returns false if none came. */
  public static boolean await(Semaphore signals, Duration time) {
    try {
      return signals.tryAcquire(time.toNanos(), TimeUnit.NANOSECONDS)
          && signals.drainPermits() >= 0;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  /** Sleeps, and returns early with the flag set if the thread is interrupted. */
  public static void pause(Duration time) {
    await(new CountDownLatch(1), time);
  }

  /** Why the last step failed, if it did. */
  public Optional<String> problem() {
    return Optional.ofNullable(problem);
  }

  private void run(Duration period, Runnable step, Runnable cleanUp) {
    while (!await(closing, problem == null ? period : AFTER_FAILURE)) {
      try {
        step.run();
        problem = null;
      } catch (RuntimeException | Error e) {
        String message =
            e instanceof UnavailableException || e instanceof KafkaException
                ? e.getMessage()
                : e.toString();
        if (problem == null && closing.getCount() > 0) {
          LOG.warn("{} will keep trying: {}", thread.getName(), message);
          LOG.debug("The failure in full", e);
        }
        problem = String.valueOf(message);
      }
    }
    cleanUp.run();
  }

  /** Returns false if the time has run out. An interrupt ends the waiting too, and stays set. */
  public static boolean await(CountDownLatch latch, Duration time) {
    try {
      return latch.await(time.toNanos(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return true;
    }
  }

  /** Lets the current step be the last, without waiting for it. */
  public void stop() {
    closing.countDown();
    wake.run();
  }

  /** Lets the current step finish, and waits for the clean-up. */
  @Override
  public void close() {
    stop();
    try {
      thread.join(Duration.ofSeconds(15).toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
