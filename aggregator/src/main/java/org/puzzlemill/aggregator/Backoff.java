package org.puzzlemill.aggregator;

import java.time.Duration;
import java.time.Instant;

/** Lets a chore skip most of its turns while nothing calls for it. For all threads. */
final class Backoff {
  private static final Duration EAGER_TIME = Duration.ofSeconds(15);
  private static final Duration IDLE_PERIOD = Duration.ofSeconds(15);

  private Instant lastCall = Instant.now();
  private Instant lastTurn = Instant.EPOCH;

  synchronized void hurry() {
    lastCall = Instant.now();
  }

  synchronized boolean takeTurn() {
    Instant now = Instant.now();
    boolean isDue =
        now.isBefore(lastCall.plus(EAGER_TIME)) || now.isAfter(lastTurn.plus(IDLE_PERIOD));
    lastTurn = isDue ? now : lastTurn;
    return isDue;
  }
}
