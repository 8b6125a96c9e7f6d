package org.puzzlemill.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.puzzlemill.cli.command.Command;
import org.puzzlemill.cli.command.Commands;
import org.puzzlemill.cli.io.Terminal;

class HelpTest {
  static List<Command> commands() {
    return Commands.all();
  }

  @Test
  void completionFallsBackOnFileNames() {
    assertThat(Cli.call("completion").out())
        .contains("-o default puzzlemill")
        .doesNotContain("+o default");
  }

  @ParameterizedTest
  @MethodSource("commands")
  void eachCommandsExampleParsesAndItsOptionsAreInTheManual(Command command) throws IOException {
    List<String> example = List.of(command.example().split(" ", -1));
    String manual = Files.readString(Cli.ROOT.resolve("docs/command-line.md"));

    assertThat(Cli.call(command.name(), "--help").out())
        .contains("puzzlemill " + command.example());
    assertThat(
            new Parser(command, example.subList(1, example.size()))
                .invocation(Map.of(), Terminal.ofProcess())
                .options()
                .given())
        .hasSize((int) example.stream().filter(word -> word.startsWith("--")).count());
    assertThat(command.options())
        .allMatch(option -> Pattern.compile("`--" + option.name() + "[` ]").matcher(manual).find());
  }
}
