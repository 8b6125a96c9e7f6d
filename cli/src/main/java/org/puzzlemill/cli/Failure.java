package org.puzzlemill.cli;

import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RejectedExecutionException;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.formats.write.Prose;
import org.puzzlemill.protocol.UnavailableException;
import org.puzzlemill.protocol.message.UndecodableException;
import org.puzzlemill.protocol.service.HttpError;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.splits.submit.SplitRequest;
import org.puzzlemill.storage.StorageException;
import org.slf4j.LoggerFactory;

/** Turns whatever ends a job early into one line and an exit status of 2 or more. */
final class Failure {
  static final int NOT_DONE = 2;

  /** What a shell reports of any filter whose reader has gone. */
  private static final int CLOSED_PIPE = 128 + 13;

  private Failure() {}

  /** Returns the exit status. The stack trace goes to the log, at its debug level. */
  static int report(Throwable thrown, PrintStream err) {
    Throwable failure = unwrap(thrown);
    if (failure instanceof Output.ClosedPipeException) {
      return CLOSED_PIPE;
    }
    // Another module's jar may be what is missing, so saying that must not need one.
    String line =
        failure instanceof LinkageError
            ? "a library or plugin is missing or does not fit: "
                + failure.toString().lines().findFirst().orElseThrow()
            : Prose.printable(explain(failure));
    err.println("puzzlemill: " + line);
    LoggerFactory.getLogger(Failure.class).debug("The failure in full:", thrown);
    return NOT_DONE;
  }

  /**
   * For a thread that dies: others may be waiting for its work. Nothing is closed in order, as that
   * could wait for it too; stores and files outlast a kill.
   *
   * <p>A rejected task is no failure. No executor here has a bounded queue, so one rejects only
   * once it is shut down: for example, a request's thread finishes after the HTTP server has
   * closed.
   */
  static synchronized void halt(Throwable thrown) {
    if (thrown instanceof RejectedExecutionException) {
      LoggerFactory.getLogger(Failure.class).debug("A thread outlived its service:", thrown);
      return;
    }
    try {
      report(thrown, System.err);
    } finally {
      Runtime.getRuntime().halt(NOT_DONE);
    }
  }

  private static Throwable unwrap(Throwable failure) {
    Throwable cause = failure.getCause();
    boolean isWrapper =
        failure instanceof UncheckedIOException
            || failure instanceof CompletionException
            || failure instanceof ExecutionException
            || failure instanceof ExceptionInInitializerError;
    return isWrapper && cause != null ? unwrap(cause) : failure;
  }

  private static String explain(Throwable failure) {
    if (failure instanceof OutOfMemoryError) {
      return "out of memory; allow more with, say, PUZZLEMILL_JAVA_OPTS=-Xmx8g";
    }
    if (failure instanceof StackOverflowError) {
      return "out of stack; allow more with, say, PUZZLEMILL_JAVA_OPTS=-Xss64m";
    }

    if (failure instanceof InterruptedException) {
      return "interrupted";
    }
    if (failure instanceof NoSuchFileException missing) {
      return missing.getFile() + ": no such file or folder";
    }
    if (failure instanceof AccessDeniedException denied) {
      return denied.getFile() + ": permission denied";
    }
    if (failure instanceof FileAlreadyExistsException file) {
      return file.getFile() + ": not a folder";
    }
    if (failure instanceof IOException
        || failure instanceof InvalidPathException
        || failure instanceof BadInputException
        || failure instanceof StorageException
        || failure instanceof SplitRequest.OccupiedException
        || failure instanceof UnavailableException
        || failure instanceof HttpError
        || failure instanceof UndecodableException) {
      return Objects.requireNonNullElse(failure.getMessage(), failure.toString());
    }
    return "internal error: " + failure;
  }
}
