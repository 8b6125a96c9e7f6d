package org.puzzlemill.cli.command;

import java.util.List;
import java.util.Optional;

/** Every command, in the order of the help. */
public final class Commands {
  public static final List<String> NAMES =
      List.of(
          "run",
          "solve",
          "inspect",
          "sweep",
          "serve",
          "submit",
          "runs",
          "attach",
          "compare",
          "export",
          "cancel",
          "delete",
          "delete-topics",
          "backup",
          "cnf",
          "generate",
          "broker",
          "ingest",
          "worker",
          "aggregator");

  private Commands() {}

  public static List<Command> all() {
    return NAMES.stream().flatMap(name -> named(name).stream()).toList();
  }

  /**
   * Declaring a command loads the classes of its services, so only the one asked for is declared.
   */
  public static Optional<Command> named(String name) {
    return Optional.ofNullable(
        switch (name) {
          case "run" -> RunCommand.declare();
          case "solve" -> SolveCommand.declare();
          case "inspect" -> InspectCommand.declare();
          case "serve" -> ServiceCommands.serve();
          case "submit" -> SubmitCommand.declare();
          case "runs" -> RunsCommand.declare();
          case "compare" -> CompareCommand.declare();
          case "sweep" -> SweepCommand.declare();
          case "export" -> StoreCommands.export();
          case "cancel" -> StoreCommands.cancel();
          case "attach" -> AttachCommand.declare();
          case "delete" -> DeleteCommand.declare();
          case "delete-topics" -> DeleteTopicsCommand.declare();
          case "backup" -> BackupCommand.declare();
          case "cnf" -> CnfCommand.declare();
          case "generate" -> GenerateCommand.declare();
          case "broker" -> ServiceCommands.broker();
          case "ingest" -> ServiceCommands.ingest();
          case "worker" -> ServiceCommands.worker();
          case "aggregator" -> ServiceCommands.aggregator();
          default -> null;
        });
  }
}
