package org.puzzlemill.system.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;

/** Runs the Python package's own tests and checks. */
@Tag("long")
class PythonIT {
  @TempDir Path folder;

  /**
   * The Python beside mypy is the one that has pandas, where {@code .ci/run} has installed them.
   */
  private static Path python() {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
        .filter(place -> Files.isExecutable(Path.of(place, "mypy")))
        .map(place -> Path.of(place, "python3"))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseGet(() -> Cli.program("python3"));
  }

  private void assertSucceeds(Object... command) throws IOException {
    PathUtils.copyDirectory(
        Cli.ROOT.resolve("python"), Files.createDirectory(folder.resolve("python")));
    for (String name : List.of("fixtures", "docs")) {
      Files.createSymbolicLink(folder.resolve(name), Cli.ROOT.resolve(name));
    }
    Cli.Exit exit =
        new Launched(
                folder.resolve("python"),
                Map.of("PUZZLEMILL", Cli.SCRIPT.toString()),
                Cli.words(command))
            .exit();
    assertThat(exit.status()).as(exit.out() + exit.err()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"KeptProcess", "Service"})
  void itsTestsPass(String group) throws IOException {
    assertSucceeds(python(), "-m", "unittest", "tests.test_puzzlemill." + group);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ruff check", "ruff format --check", "mypy"})
  void itsChecksPass(String check) throws IOException {
    List<String> words = List.of(check.split(" ", -1));
    assertSucceeds(Cli.program(words.get(0)), words.subList(1, words.size()));
  }
}
