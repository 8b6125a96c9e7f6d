package org.puzzlemill.system.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;

/** {@code solve} in a heap that one puzzle really exhausts. */
@Tag("long")
class SmallHeapIT {
  @TempDir Path folder;

  @Test
  void aPuzzleThatExhaustsTheHeapCostsItsOwnRowAlone() throws IOException {
    Path sample = Cli.fixture("sample.txt");
    Path huge = Files.writeString(folder.resolve("huge.cnf"), "p cnf 1000000 1\n1 2 0\n");
    List<String> sound = Cli.call("solve", sample).column("verdict");
    List<String> expected = new ArrayList<>(sound);
    expected.add("unknown");
    expected.addAll(sound);

    Cli.Exit exit =
        new Launched(
                folder,
                Map.of("PUZZLEMILL_JAVA_OPTS", "-Xms16m -Xmn24m -Xmx96m"),
                Cli.words(
                    Cli.SCRIPT,
                    "solve",
                    sample,
                    huge,
                    sample,
                    "--threads",
                    3,
                    "--time-limit",
                    "10m"))
            .exit();

    assertThat(exit.column("verdict")).as(exit.err()).isEqualTo(expected);
    assertThat(exit.column("message").get(sound.size())).contains("OutOfMemoryError");
    assertThat(exit.err()).containsPattern("puzzlemill: .*huge.cnf.*OutOfMemoryError");
  }
}
