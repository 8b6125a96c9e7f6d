package org.puzzlemill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import org.puzzlemill.cli.command.Command;
import org.puzzlemill.cli.command.Commands;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.cli.io.Terminal;
import org.puzzlemill.formats.write.Prose;
import org.puzzlemill.protocol.UnavailableException;
import org.puzzlemill.protocol.message.UndecodableException;
import org.puzzlemill.protocol.service.HttpError;
import org.puzzlemill.solver.core.BadInputException;

/** Runs one command, and turns whatever goes wrong into one clear line and an exit status. */
public final class Main {
  private static final int NOT_DONE = 2;

  private Main() {}

  public static void main(String[] arguments) {
    System.exit(
        System.getProperty(Rehearsal.PROPERTY) != null
            ? Rehearsal.run()
            : run(List.of(arguments), System.getenv(), Terminal.ofProcess()));
  }

  /** Returns the exit status. */
  public static int run(
      List<String> arguments, Map<String, String> environment, Terminal terminal) {
    try {
      return dispatch(arguments, environment, terminal);
    } catch (Output.ClosedPipeException e) {
      return 0;

    } catch (Exception | OutOfMemoryError e) {
      terminal.say("puzzlemill: " + Prose.printable(explain(e, terminal)));
    }
    return NOT_DONE;
  }

  private static int dispatch(
      List<String> arguments, Map<String, String> environment, Terminal terminal)
      throws IOException, InterruptedException {
    if (arguments.isEmpty()) {
      terminal.err().print(Help.overview());
      return NOT_DONE;
    }
    List<String> rest = arguments.subList(1, arguments.size());
    return switch (arguments.get(0)) {
      case "--help", "-h", "help" ->
          print(rest.isEmpty() ? Help.overview() : Help.of(command(rest.get(0))), terminal);
      case "--version", "-V" ->
          print(
              "puzzlemill " + Main.class.getPackage().getImplementationVersion() + "\n", terminal);
      case "completion" -> print(Help.completion(), terminal);
      default -> {
        Command command = command(arguments.get(0));
        yield rest.contains("--help") || rest.contains("-h")
            ? print(Help.of(command), terminal)
            : command.action().run(new Parser(command, environment, terminal).parse(rest));
      }
    };
  }

  private static Command command(String name) {
    return Commands.named(name)
        .orElseThrow(
            () ->
                new BadInputException(
                    "there is no command '"
                        + name
                        + "'"
                        + Help.suggestion(name, Commands.NAMES)
                        + " (see puzzlemill --help)"));
  }

  private static int print(String text, Terminal terminal) throws IOException {
    terminal.out().write(text.getBytes(UTF_8));
    return 0;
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
