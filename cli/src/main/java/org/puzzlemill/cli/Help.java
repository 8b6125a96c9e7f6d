package org.puzzlemill.cli;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import org.puzzlemill.cli.command.Command;
import org.puzzlemill.cli.command.Commands;
import org.puzzlemill.solver.core.Option;

/** Help and shell completion, derived from the commands' declarations. */
final class Help {
  private static final int INDENT = 30;
  private static final Pattern LINE = Pattern.compile("(\\S.{0,68})(?: |$)");

  private Help() {}

  static String overview() {
    return "Usage: puzzlemill COMMAND [OPTIONS]\nClassifies puzzles in bulk as unique, multiple or unsat.\n\nCommands:\n"
        + Commands.all().stream()
            .map(command -> entry(command.name(), command.summary()))
            .collect(joining())
        + entry("prepare", "Make a start-up cache for this JDK, which halves the time to start.")
        + entry("completion", "Print a completion script for bash and zsh.")
        + "\nOptions:\n"
        + entry("--help", "Show this help or, after a command, that command's.")
        + entry("--version", "Show the version.")
        + "\nExample:\n  puzzlemill run puzzles.txt --output results.csv\n";
  }

  static String of(Command command) {
    Command.Operands operands = command.operands();
    String label = operands.label() + (operands.most() > 1 ? "..." : "");
    String usage = operands.least() == 0 && operands.most() > 0 ? "[" + label + "]" : label;
    return ("Usage: puzzlemill " + command.name() + " [OPTIONS] " + usage).strip()
        + "\n"
        + command.summary()
        + "\n\n"
        + (label.isEmpty() ? "" : entry(operands.label(), operands.help()))
        + command.jobOptions().stream().map(option -> entry(option, "")).collect(joining())
        + command.serviceOptions().stream()
            .map(option -> entry(option, " Also " + Parser.variable(option) + "."))
            .collect(joining())
        + "\nExample:\n  puzzlemill "
        + command.example()
        + "\n";
  }

  private static String entry(Option<?> option, String more) {
    String fallback =
        option.fallback() == null || option.isFlag() ? "" : " Default: " + option.fallback() + ".";
    return entry("--" + option.name() + " " + option.label(), option.help() + fallback + more);
  }

  private static String entry(String term, String text) {
    String margin = "\n" + " ".repeat(INDENT);
    String gap = term.length() + 4 > INDENT ? margin : " ".repeat(INDENT - 2 - term.length());
    return "  "
        + term
        + gap
        + LINE.matcher(text).results().map(line -> line.group(1)).collect(joining(margin))
        + "\n";
  }

  static String completion() {
    StringBuilder cases = new StringBuilder();
    Set<String> choices = new TreeSet<>();
    for (Command command : Commands.all()) {
      String options =
          command.options().stream().map(option -> "--" + option.name()).collect(joining(" "));
      cases
          .append("    ")
          .append(command.name())
          .append(":*:-*) words='")
          .append(options)
          .append(" --help' ;;\n");
      command.options().stream()
          .filter(option -> option.label().contains("|"))
          .forEach(
              option ->
                  choices.add(
                      "    *:--"
                          + option.name()
                          + ":*) words='"
                          + option.label().replace('|', ' ')
                          + "' ;;\n"));
    }
    return """
        [ -n "$ZSH_VERSION" ] && autoload -U +X bashcompinit && bashcompinit
        _puzzlemill() {
          local words= word=${COMP_WORDS[COMP_CWORD]}
          case ${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD - 1]}:$word in
        %s%s  esac
          [ "$COMP_CWORD" = 1 ] && words='%s prepare completion'
          COMPREPLY=($(compgen -W "$words" -- "$word"))
        }
        complete -o default -F _puzzlemill puzzlemill
        """
        .formatted(String.join("", choices), cases, String.join(" ", Commands.NAMES));
  }

  /**
   * The end of a sentence that offers the first name that was cut short, or else the one with most
   * letters in common, if it is close.
   */
  static String suggestion(String typed, List<String> names) {
    ToIntFunction<String> distance =
        name -> name.startsWith(typed) || name.startsWith("-" + typed) ? 0 : unshared(typed, name);
    return names.stream()
        .filter(name -> distance.applyAsInt(name) <= 2)
        .min(Comparator.comparingInt(distance))
        .map(name -> "; did you mean " + name + "?")
        .orElse("");
  }

  private static int unshared(String a, String b) {
    StringBuilder rest = new StringBuilder(b);
    int missing = 0;
    for (int i = 0; i < a.length(); i++) {
      int at = rest.indexOf(a.substring(i, i + 1));
      if (at < 0) {
        missing++;
      } else {
        rest.deleteCharAt(at);
      }
    }
    return missing + rest.length();
  }
}
