package org.puzzlemill.protocol.service;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.protocol.UnavailableException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A thread that repeats a step until it is closed. A step that fails is logged and tried again. */
public final class Loop implements AutoCloseable {
  /** How long a step should wait at most, so that closing is prompt. */
  public static final Duration TICK = Duration.ofMillis(50);

  private static final Duration AFTER_FAILURE = Duration.ofSeconds(1);
  private static final Logger LOG = LoggerFactory.getLogger(Loop.class);

  private final Thread thread;
  private final CountDownLatch closing = new CountDownLatch(1);

  /** Written by the loop's thread, read by health checks. */
  private volatile @Nullable String problem;

  private Loop(String name, Duration period, Runnable step, Runnable cleanUp) {
    thread = new Thread(() -> run(period, step, cleanUp), name);
    thread.setDaemon(true);
  }

  /** Starts at once. Both the step and the clean-up run on the loop's thread. */
  public static Loop start(String name, Runnable step, Runnable cleanUp) {
    Loop loop = new Loop(name, Duration.ZERO, step, cleanUp);
    loop.thread.start();
    return loop;
  }

  /** Runs the step after every period. */
  public static Loop every(Duration period, String name, Runnable step) {
    Loop loop = new Loop(name, period, step, () -> {});
    loop.thread.start();
    return loop;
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
      } catch (RuntimeException e) {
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

  private static boolean await(CountDownLatch latch, Duration time) {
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
