package org.puzzlemill.cli;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.puzzlemill.cli.command.Command;
import org.puzzlemill.cli.command.Invocation;
import org.puzzlemill.cli.io.Terminal;
import org.puzzlemill.solver.audits.duplicates.SharedSolutions;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import picocli.CommandLine;
import picocli.CommandLine.MaxValuesExceededException;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns a command's words and the environment into an invocation. */
final class Parser {
  private final Command command;
  private final List<String> words;
  private final ParseResult parsed;

  Parser(Command command, List<String> words) {
    this.command = command;
    this.words = words;
    parsed = new CommandLine(Syntax.accepted(command)).parseArgs(words.toArray(String[]::new));
  }

  /** If so, mistakes among the other words do not matter. */
  boolean asksForHelp() {
    return parsed.isUsageHelpRequested();
  }

  /** Refuses a mistake, and warns of each option among the words that will have no effect. */
  Invocation invocation(Map<String, String> environment, Terminal terminal) {
    if (!parsed.errors().isEmpty()) {
      throw new BadInputException(
          explain(parsed.errors().get(0)) + " (see puzzlemill " + command.name() + " --help)");
    }
    Map<String, String> given = new HashMap<>();
    for (Option<?> option : command.serviceOptions()) {
      String text = environment.getOrDefault(Syntax.variable(option), "");
      if (!text.isEmpty()) {
        given.put(option.name(), text);
      }
    }
    List<Option<?>> known = command.options();
    List<Option<?>> typed =
        known.stream().filter(option -> parsed.hasMatchedOption("--" + option.name())).toList();
    for (Option<?> option : typed) {
      given.remove(option.name());
      for (String text : parsed.matchedOption("--" + option.name()).stringValues()) {
        Options.give(known, given, option.name(), text);
      }
    }
    Options options = Options.parse(known, given);
    typed.forEach(option -> new IdleOptions(command, options).warnOf(option, terminal));
    List<String> operands =
        parsed.hasMatchedPositional(0) ? parsed.matchedPositional(0).stringValues() : List.of();
    return new Invocation(operands, SharedSolutions.withImplied(options), terminal);
  }

  private String explain(Exception mistake) {
    if (mistake instanceof MissingParameterException missing
        && missing.getMissing().get(0) instanceof OptionSpec option) {
      return option.longestName() + " needs a value";
    }
    if (mistake instanceof MaxValuesExceededException) {
      return flagWithValue() + " takes no value";
    }
    if (!parsed.unmatched().isEmpty()) {
      return explainUnmatched();
    }
    return mistake instanceof MissingParameterException
        ? "the " + command.operands().label() + " is missing"
        : String.valueOf(mistake.getMessage());
  }

  private String flagWithValue() {
    return words.stream()
        .filter(word -> word.contains("="))
        .map(Syntax::nameIn)
        .filter(parsed.commandSpec().optionsMap()::containsKey)
        .filter(name -> parsed.commandSpec().findOption(name).arity().max() == 0)
        .findFirst()
        .orElseThrow();
  }

  private String explainUnmatched() {
    var unmatched =
        new UnmatchedArgumentException(parsed.commandSpec().commandLine(), parsed.unmatched());
    String word = parsed.unmatched().get(0);
    if (!unmatched.isUnknownOption()) {
      return "unexpected argument '" + word + "'";
    }
    String name = Syntax.nameIn(word);
    List<String> names =
        parsed.commandSpec().options().stream().map(OptionSpec::longestName).toList();
    Optional<String> guess =
        Spelling.closest(name, names)
            .or(() -> unmatched.getSuggestions().stream().filter(names::contains).findFirst());
    return "there is no option " + name + Spelling.offer(guess);
  }
}
