package org.puzzlemill.cli;

import org.puzzlemill.cli.command.Command;
import org.puzzlemill.cli.command.Commands;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Help and shell completion, derived from the commands' declarations. */
final class Help {
  private static final String PROGRAM = "puzzlemill";

  private Help() {}

  static String overview() {
    return text(program());
  }

  static String of(Command command) {
    return text(Syntax.shown(command).name(PROGRAM + " " + command.name()));
  }

  /**
   * Picocli's script can miscount the operands, so the shell's own file names stay on as a
   * fallback.
   */
  static String completion() {
    return AutoComplete.bash(PROGRAM, new CommandLine(program()))
        .replace("compopt +o default", "compopt -o default");
  }

  private static CommandSpec program() {
    CommandSpec spec =
        Syntax.named(PROGRAM, "Classifies puzzles in bulk as unique, multiple or unsat.")
            .addOption(
                OptionSpec.builder("-h", "--help")
                    .description("Show this help or, after a command, that command's.")
                    .build())
            .addOption(
                OptionSpec.builder("-V", "--version").description("Show the version.").build());
    spec.usageMessage()
        .customSynopsis(PROGRAM + " COMMAND [OPTIONS]")
        .commandListHeading("%nCommands:%n")
        .footer("", "Example:", "  puzzlemill run puzzles.txt --output results.csv");
    Commands.all().forEach(command -> spec.addSubcommand(null, Syntax.shown(command)));
    String prepare = "Make a start-up cache for this JDK, which halves the time to start.";
    String completion = "Print a completion script for bash and zsh.";
    return spec.addSubcommand(null, Syntax.named("prepare", prepare))
        .addSubcommand(null, Syntax.named("completion", completion));
  }

  private static String text(CommandSpec spec) {
    return new CommandLine(spec).setSeparator(" ").getUsageMessage(Ansi.OFF);
  }
}
