package org.puzzlemill.cli;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.puzzlemill.cli.command.Command;
import org.puzzlemill.cli.command.Commands;
import org.puzzlemill.cli.io.Terminal;
import org.puzzlemill.solver.batch.corpus.Version;
import org.puzzlemill.solver.batch.scratch.Scratch;
import org.puzzlemill.solver.core.BadInputException;

/** Runs one command. Its exit status is 0 or 1 only if the job finished. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) throws InterruptedException {
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> Failure.halt(failure));
    // On its own thread, as a crowded temporary folder takes a while to list.
    Thread clearing = new Thread(Scratch::clearAbandoned, "clear-scratch");
    clearing.start();
    int status =
        System.getProperty(Rehearsal.PROPERTY) != null
            ? Rehearsal.run()
            : run(List.of(arguments), System.getenv(), Terminal.ofProcess());
    // A command that was interrupted may have left the flag set.
    Thread.interrupted();
    clearing.join();
    System.exit(status);
  }

  /** Returns the exit status. */
  public static int run(
      List<String> arguments, Map<String, String> environment, Terminal terminal) {
    try {
      return dispatch(arguments, environment, terminal);
    } catch (Throwable failure) {
      return Failure.report(failure, terminal.err());
    }
  }

  private static int dispatch(
      List<String> arguments, Map<String, String> environment, Terminal terminal)
      throws IOException, InterruptedException {
    if (arguments.isEmpty()) {
      terminal.err().print(Help.overview());
      return Failure.NOT_DONE;
    }
    List<String> rest = arguments.subList(1, arguments.size());
    return switch (arguments.get(0)) {
      case "--help", "-h", "help" ->
          print(rest.isEmpty() ? Help.overview() : Help.of(command(rest.get(0))), terminal);
      case "--version", "-V" -> print("puzzlemill " + Version.TEXT + "\n", terminal);
      case "completion" -> print(Help.completion(), terminal);
      default -> {
        Command command = command(arguments.get(0));
        Parser parser = new Parser(command, rest);
        yield parser.asksForHelp()
            ? print(Help.of(command), terminal)
            : command.run(parser.invocation(environment, terminal));
      }
    };
  }

  private static Command command(String name) {
    Optional<Command> command = Commands.named(name);
    if (command.isEmpty()) {
      String offer = Spelling.offer(Spelling.closest(name, Commands.NAMES));
      throw new BadInputException(
          "there is no command '%s'%s (see puzzlemill --help)".formatted(name, offer));
    }
    return command.get();
  }

  private static int print(String text, Terminal terminal) throws IOException {
    terminal.print(text);
    return 0;
  }
}
