package org.puzzlemill.system.commands;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;

/** A user's text stays text on a terminal. */
@Tag("long")
class ScreenIT {
  private static final String LABEL = "a\u001b[2Jb\u009b31mc\u202ed\re";

  @TempDir Path folder;

  private Path input() throws IOException {
    return Files.writeString(
        folder.resolve("in.jsonl"),
        JsonObject.of("id", LABEL, "puzzle", "1...............").encode() + "\n");
  }

  /** The program {@code script} gives the command a real terminal. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "--output-format csv",
        "--output-format jsonl",
        "--output-format original",
        "--output-format grid",
        "--output /dev/stdout"
      })
  void nothingThatATerminalActsOnReachesIt(String options) throws IOException {
    String command = Cli.SCRIPT + " solve " + input() + " --expect unique " + options + " 2>&1";

    Cli.Exit exit =
        new Launched(
                folder,
                Map.of("LC_ALL", "C.UTF-8"),
                Cli.words(Cli.program("script"), "-qec", command, "/dev/null"))
            .exit();

    assertThat(exit.status()).isOne();
    assertThat(exit.out())
        .contains("31mc d")
        .doesNotContain("\u001b[2J", "\u009b", "\u202e", "d\re");
  }

  @Test
  void aFileKeepsTheTextAndProseNeverDoes() throws IOException {
    assertThat(Cli.call("solve", input()).column("label")).containsExactly(LABEL);
    assertThat(Cli.call("solve", input(), "--output-format", "brief").out())
        .contains("(a [2Jb 31mc d e)");
  }
}
