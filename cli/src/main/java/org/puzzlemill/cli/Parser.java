package org.puzzlemill.cli;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;
import org.puzzlemill.cli.command.Command;
import org.puzzlemill.cli.command.Invocation;
import org.puzzlemill.cli.io.Terminal;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/** Turns a command's words and the environment into an invocation. */
record Parser(Command command, Map<String, String> environment, Terminal terminal) {
  Invocation parse(List<String> words) {
    CommandLine line = split(words);
    Command.Operands operands = command.operands();
    if (line.getArgList().size() < operands.least()) {
      throw mistake("the " + operands.label() + " is missing");
    }
    if (line.getArgList().size() > operands.most()) {
      throw mistake("unexpected argument '" + line.getArgList().get(operands.most()) + "'");
    }
    Map<String, String> given = new HashMap<>();
    for (Option<?> option : command.serviceOptions()) {
      String text = environment.getOrDefault(variable(option), "");
      if (!text.isEmpty()) {
        given.put(option.name(), text);
      }
    }
    for (var option : line.getOptions()) {
      Options.give(command.options(), given, option.getLongOpt(), option.getValue("true"));
    }
    return new Invocation(line.getArgList(), Options.parse(command.options(), given), terminal);
  }

  static String variable(Option<?> option) {
    return "PUZZLEMILL_" + option.name().toUpperCase(Locale.ROOT).replace('-', '_');
  }

  private CommandLine split(List<String> words) {
    var known = new org.apache.commons.cli.Options();
    command
        .options()
        .forEach(option -> known.addOption(null, option.name(), !option.isFlag(), null));
    try {
      return DefaultParser.builder()
          .setAllowPartialMatching(false)
          .setStripLeadingAndTrailingQuotes(false)
          .get()
          .parse(known, words.toArray(String[]::new));
    } catch (UnrecognizedOptionException e) {
      String typed = e.getOption().replaceFirst("=.*", "");
      List<String> names = command.options().stream().map(option -> "--" + option.name()).toList();
      throw mistake(
          names.contains(typed)
              ? typed + " takes no value"
              : "there is no option " + typed + Help.suggestion(typed, names));
    } catch (MissingArgumentException e) {
      throw mistake("--" + e.getOption().getLongOpt() + " needs a value");
    } catch (ParseException e) {
      throw mistake(String.valueOf(e.getMessage()));
    }
  }

  private BadInputException mistake(String what) {
    return new BadInputException(what + " (see puzzlemill " + command.name() + " --help)");
  }
}
