package org.puzzlemill.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.cli.io.Terminal;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.protocol.UnavailableException;
import org.puzzlemill.protocol.message.UndecodableException;
import org.puzzlemill.protocol.service.HttpError;
import org.puzzlemill.solver.core.BadInputException;
import picocli.CommandLine;

/** Runs one command, and turns whatever goes wrong into one clear line and an exit status. */
public final class Main {
  private static final int NOT_DONE = 2;

  private Main() {}

  public static void main(String[] arguments) {
    System.exit(
        Boolean.getBoolean(Rehearsal.PROPERTY)
            ? Rehearsal.run()
            : run(List.of(arguments), System.getenv(), Terminal.ofProcess()));
  }

  /** Returns the exit status. */
  public static int run(
      List<String> arguments, Map<String, String> environment, Terminal terminal) {
    try {
      return new Parser(arguments, environment, terminal).parse().call();
    } catch (Output.ClosedPipeException e) {
      return 0;
    } catch (CommandLine.ParameterException e) {
      terminal.say("puzzlemill: " + Parser.explain(e));
    } catch (Exception | OutOfMemoryError e) {
      terminal.say("puzzlemill: " + OutputFormat.printable(explain(e, terminal)));
    }
    return NOT_DONE;
  }

  private static String explain(Throwable failure, Terminal terminal) {
    Throwable cause = failure.getCause();
    if (cause != null
        && (failure instanceof UncheckedIOException
            || failure instanceof CompletionException
            || failure instanceof ExecutionException)) {
      return explain(cause, terminal);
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
    if (failure instanceof OutOfMemoryError) {
      return "out of memory; allow more with, say, PUZZLEMILL_JAVA_OPTS=-Xmx8g";
    }
    if (failure instanceof BadInputException
        || failure instanceof UnavailableException
        || failure instanceof HttpError
        || failure instanceof UndecodableException
        || failure instanceof IOException) {
      return String.valueOf(failure.getMessage());
    }
    failure.printStackTrace(terminal.err());
    return "internal error: " + failure;
  }
}
