package org.puzzlemill.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Stack;
import org.puzzlemill.cli.command.Command;
import org.puzzlemill.solver.core.Option;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * A command's declaration in picocli's terms. Picocli only tells the words apart: each value stays
 * text, for its {@link Option} to read. The type {@code Path} serves to have file names completed.
 */
final class Syntax {
  private static final Text TEXT = new Text();

  static {
    // Picocli would search every jar for Groovy, and load the classes of all types that it can
    // read.
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", ".*");
  }

  private Syntax() {}

  /** What help and completion show. */
  static CommandSpec shown(Command command) {
    return of(command, List.of("--"));
  }

  /** The same, but one dash before an option's name does as well as two. */
  static CommandSpec accepted(Command command) {
    return of(command, List.of("--", "-"));
  }

  private static CommandSpec of(Command command, List<String> dashes) {
    CommandSpec spec = named(command.name(), command.summary());
    spec.usageMessage().footer("", "Example:", "  puzzlemill " + literal(command.example()));
    if (command.operands().most() > 0) {
      spec.addPositional(operands(command.operands()));
    }
    command.jobOptions().forEach(option -> spec.addOption(option(option, dashes, "")));
    for (Option<?> option : command.serviceOptions()) {
      spec.addOption(option(option, dashes, " Also " + variable(option) + "."));
    }
    return spec.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help.").build());
  }

  /** A command that takes nothing yet. */
  static CommandSpec named(String name, String summary) {
    CommandSpec spec = CommandSpec.create().name(name).interpolateVariables(false);
    spec.parser()
        .expandAtFiles(false)
        .trimQuotes(false)
        .posixClusteredShortOptionsAllowed(false)
        .overwrittenOptionsAllowed(true)
        .allowOptionsAsOptionParameters(true)
        .collectErrors(true);
    spec.usageMessage()
        .description(literal(summary), "")
        .abbreviateSynopsis(true)
        .sortOptions(false)
        .width(100)
        .longOptionsMaxWidth(26);
    return spec;
  }

  /** The environment's name for an option. */
  static String variable(Option<?> option) {
    return "PUZZLEMILL_" + option.name().toUpperCase(Locale.ROOT).replace('-', '_');
  }

  /** An option's name, without a value that is attached to it. */
  static String nameIn(String word) {
    int end = word.indexOf('=');
    return end < 0 ? word : word.substring(0, end);
  }

  private static PositionalParamSpec operands(Command.Operands operands) {
    boolean areMany = operands.most() > 1;
    Class<?> each =
        operands.label().equals(Command.Operands.RUN.label()) ? String.class : Path.class;
    return PositionalParamSpec.builder()
        .paramLabel(operands.label())
        .description(operands.help())
        .index(areMany ? "0..*" : "0")
        .arity(operands.least() + ".." + (areMany ? "*" : "1"))
        .required(operands.least() > 0)
        .type(areMany ? List.class : each)
        .auxiliaryTypes(each)
        .converters(TEXT)
        .build();
  }

  private static OptionSpec option(Option<?> option, List<String> dashes, String more) {
    String fallback =
        option.fallback() == null || option.isFlag() ? "" : " Default: " + option.fallback() + ".";
    OptionSpec.Builder spec =
        OptionSpec.builder(dashes.stream().map(each -> each + option.name()).toArray(String[]::new))
            .description(option.help() + fallback + more);
    if (option.isFlag()) {
      return spec.arity("0").build();
    }
    String label = option.label();
    if (label.contains("|")) {
      spec.completionCandidates(List.of(label.split("\\|")));
    }
    return spec.arity("1")
        .paramLabel(label)
        .type(label.equals("FILE") || label.equals("FOLDER") ? Path.class : String.class)
        .converters(TEXT)
        .preprocessor(TEXT)
        .build();
  }

  /** Picocli takes a command's texts, though not an option's, for format strings. */
  private static String literal(String text) {
    return text.replace("%", "%%");
  }

  /**
   * Takes any word for a value, except an option that follows as a word of its own. Picocli's rule
   * would also refuse {@code --name=--count}, and a token that starts with {@code -h}.
   */
  private static final class Text implements IParameterPreprocessor, ITypeConverter<String> {
    @Override
    public boolean preprocess(
        Stack<String> rest, CommandSpec command, ArgSpec option, Map<String, Object> context) {
      if (!"=".equals(context.get("separator"))
          && !rest.isEmpty()
          && command.optionsMap().containsKey(nameIn(rest.peek()))) {
        throw new MissingParameterException(command.commandLine(), option, "no value");
      }
      return false;
    }

    @Override
    public String convert(String text) {
      return text;
    }
  }
}
