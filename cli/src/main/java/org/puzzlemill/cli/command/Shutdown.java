package org.puzzlemill.cli.command;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.puzzlemill.protocol.Loop;

/**
 * Turns Ctrl-C and SIGTERM into an interrupt, so that a command unwinds and closes what it opened.
 */
final class Shutdown {
  private static final Duration GRACE = Duration.ofSeconds(25);

  private Shutdown() {}

  /** A command's body. */
  interface Body {
    int run() throws IOException, InterruptedException;
  }

  static int interrupting(Body body) throws IOException, InterruptedException {
    Thread command = Thread.currentThread();
    CompletableFuture<Boolean> unwound = new CompletableFuture<>();
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  if (!unwound.isDone()) {
                    command.interrupt();
                    unwound
                        .completeOnTimeout(false, GRACE.toMillis(), TimeUnit.MILLISECONDS)
                        .join();
                    // Time for the command's last words.
                    Loop.pause(Loop.TICK);
                  }
                }));
    try {
      return body.run();
    } finally {
      unwound.complete(true);
    }
  }

  /** Returns when the process is asked to stop. */
  static void await() {
    try {
      new CountDownLatch(1).await();
    } catch (InterruptedException stop) {
      // The flag stays clear: closing the services has waiting to do.
    }
  }
}
