package org.puzzlemill.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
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
  void eachCommandsExampleParses(Command command) {
    List<String> example = List.of(command.example().split(" ", -1));

    assertThat(Cli.call(command.name(), "--help").out())
        .contains("puzzlemill " + command.example());
    assertThat(
            new Parser(command, example.subList(1, example.size()))
                .invocation(Map.of(), Terminal.ofProcess())
                .options()
                .given())
        .hasSize((int) example.stream().filter(word -> word.startsWith("--")).count());
  }
}
