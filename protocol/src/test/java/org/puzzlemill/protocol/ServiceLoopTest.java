package org.puzzlemill.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ServiceLoopTest {
  @Test
  void anErrorShowsAsAProblemUntilAStepSucceeds() throws InterruptedException {
    Semaphore entered = new Semaphore(0);
    Semaphore go = new Semaphore(0);
    AtomicInteger steps = new AtomicInteger();
    Runnable step =
        () -> {
          if (steps.incrementAndGet() == 1) {
            throw new StackOverflowError("too deep");
          }
          entered.release();
          go.acquireUninterruptibly();
        };
    try (ServiceLoop loop = ServiceLoop.start("test", step, go::release, () -> {})) {
      assertThat(entered.tryAcquire(1, TimeUnit.MINUTES)).isTrue();
      assertThat(loop.problem()).hasValue("java.lang.StackOverflowError: too deep");

      go.release();
      assertThat(entered.tryAcquire(1, TimeUnit.MINUTES)).isTrue();
      assertThat(loop.problem()).isEmpty();
    }
  }
}
