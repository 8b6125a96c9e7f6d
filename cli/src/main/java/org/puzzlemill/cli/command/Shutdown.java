package org.puzzlemill.cli.command;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.puzzlemill.protocol.ServiceLoop;

/**
 * Turns Ctrl-C and SIGTERM into an interrupt, so that a command unwinds and closes what it opened.
 */
final class Shutdown {
  private static final Duration GRACE = Duration.ofSeconds(25);

  private Shutdown() {}

  static Command.Action interrupting(Command.Action action) {
    return call -> {
      Thread command = Thread.currentThread();
      CompletableFuture<Boolean> unwound = new CompletableFuture<>();
      Runtime.getRuntime().addShutdownHook(new Thread(() -> interrupt(command, unwound)));
      try {
        return action.run(call);
      } finally {
        unwound.complete(true);
      }
    };
  }

  private static void interrupt(Thread command, CompletableFuture<Boolean> unwound) {
    if (!unwound.isDone()) {
      command.interrupt();
      unwound.completeOnTimeout(false, GRACE.toMillis(), TimeUnit.MILLISECONDS).join();
      // Time for the command to print its last message.
      ServiceLoop.pause(ServiceLoop.TICK);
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
