package org.puzzlemill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.puzzlemill.cli.command.Command;
import org.puzzlemill.cli.command.Commands;
import org.puzzlemill.cli.command.Invocation;
import org.puzzlemill.cli.io.Terminal;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Derives parsing, help and completion from the commands' declarations. */
record Parser(List<String> arguments, Map<String, String> environment, Terminal terminal) {
  private static final String COMPLETION = "completion";

  /** What the arguments ask for. */
  Callable<Integer> parse() {
    // Declaring a command loads its services' classes, so only the one that is named is declared.
    Optional<Command> named = arguments.stream().findFirst().flatMap(Commands::named);
    CommandLine root = commandLine(named.map(List::of).orElseGet(Commands::all));
    ParseResult parsed = root.parseArgs(arguments.toArray(String[]::new));
    ParseResult chosen = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
    if (parsed.isVersionHelpRequested()) {
      return print("puzzlemill " + Main.class.getPackage().getImplementationVersion() + "\n");
    }
    if (chosen.isUsageHelpRequested() || parsed.isUsageHelpRequested()) {
      return print(chosen.commandSpec().commandLine().getUsageMessage());
    }
    if (chosen.commandSpec().name().equals(COMPLETION)) {
      return print(AutoComplete.bash("puzzlemill", root));
    }
    if (named.isEmpty()) {
      terminal.say(root.getUsageMessage().stripTrailing());
      return () -> 2;
    }
    Command command = named.get();
    Invocation invocation =
        new Invocation(
            chosen.matchedPositionalValue(0, List.<String>of()),
            options(command, chosen),
            terminal);
    return () -> command.action().run(invocation);
  }

  private Options options(Command command, ParseResult parsed) {
    Map<String, String> given = new HashMap<>();
    for (Option<?> option : command.options()) {
      String text = command.isFromEnvironment(option) ? environment.get(variable(option)) : null;
      Object typed = parsed.matchedOptionValue(option.name(), null);
      if (typed != null || (text != null && !text.isEmpty())) {
        given.put(option.name(), String.valueOf(typed != null ? typed : text));
      }
    }
    return Options.parse(command.options(), given);
  }

  private static String variable(Option<?> option) {
    return "PUZZLEMILL_" + option.name().toUpperCase(Locale.ROOT).replace('-', '_');
  }

  private Callable<Integer> print(String text) {
    return () -> {
      terminal.out().write(text.getBytes(UTF_8));
      return 0;
    };
  }

  private static CommandLine commandLine(List<Command> commands) {
    CommandSpec root =
        spec(
            "puzzlemill",
            "Classifies puzzles in bulk as unique, multiple or unsat.",
            "run fixtures/sample.txt");
    root.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Show the version.")
            .build());
    commands.forEach(command -> root.addSubcommand(command.name(), spec(command)));
    root.addSubcommand(
        COMPLETION,
        spec(
            COMPLETION,
            "Print a completion script for bash and zsh.",
            "completion > ~/.puzzlemill-completion"));
    return new CommandLine(root)
        .setExpandAtFiles(false)
        .setOverwrittenOptionsAllowed(true)
        .setUsageHelpWidth(100)
        .setUsageHelpLongOptionsMaxWidth(26)
        .setSeparator("=")
        .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF));
  }

  private static CommandSpec spec(String name, String summary, String example) {
    CommandSpec spec = CommandSpec.create().name(name).interpolateVariables(false);
    spec.usageMessage()
        .description(summary)
        .footer("%nExample:%n  puzzlemill " + example)
        .abbreviateSynopsis(true)
        .sortOptions(false);
    return spec.addOption(
        OptionSpec.builder("-h", "--help")
            .usageHelp(true)
            .description("Show this help.")
            .order(Integer.MAX_VALUE)
            .build());
  }

  private static CommandSpec spec(Command command) {
    CommandSpec spec = spec(command.name(), command.summary(), command.example());
    Command.Operands operands = command.operands();
    if (operands != Command.Operands.NONE) {
      spec.addPositional(
          PositionalParamSpec.builder()
              .index("0..*")
              .arity(operands.arity())
              .required(operands.arity().startsWith("1"))
              .type(List.class)
              .auxiliaryTypes(String.class)
              .paramLabel(operands.label())
              .description(operands.help())
              .build());
    }
    for (Option<?> option : command.options()) {
      String fallback =
          option.fallback() == null || option.isFlag()
              ? ""
              : " Default: " + option.fallback() + ".";
      String variable = command.isFromEnvironment(option) ? " Also " + variable(option) + "." : "";
      OptionSpec.Builder builder =
          OptionSpec.builder("--" + option.name()).description(option.help() + fallback + variable);
      if (option.label().contains("|")) {
        builder.completionCandidates(List.of(option.label().split("\\|")));
      }
      spec.addOption(
          (option.isFlag()
                  ? builder.type(boolean.class)
                  : builder.type(String.class).paramLabel(option.label()))
              .build());
    }
    return spec;
  }

  static String explain(ParameterException mistake) {
    List<String> close =
        mistake instanceof UnmatchedArgumentException unmatched
            ? unmatched.getSuggestions()
            : List.of();
    String hint =
        close.isEmpty()
            ? ""
            : "; did you mean "
                + String.join(" or ", close.subList(0, Math.min(2, close.size())))
                + "?";
    return mistake.getMessage()
        + hint
        + " (see "
        + mistake.getCommandLine().getCommandSpec().qualifiedName()
        + " --help)";
  }
}
