package org.puzzlemill.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.puzzlemill.cli.io.Terminal;
import org.puzzlemill.solver.batch.scratch.Scratch;
import org.puzzlemill.solver.batch.scratch.TemporaryPath;

/** Goes through the usual commands once, for the JVM to record a start-up cache from. */
final class Rehearsal {
  /**
   * Its value is "light" to leave out the services, whose classes would slow a short command down.
   */
  static final String PROPERTY = "puzzlemill.rehearsal";

  private Rehearsal() {}

  static int run() {
    try (TemporaryPath scratch = Scratch.folder()) {
      Path folder = scratch.path();
      String corpus = folder.resolve("corpus.txt").toString();
      String results = folder.resolve("results.csv").toString();
      Path grid = Files.writeString(folder.resolve("grid.txt"), ".........\n".repeat(9));
      Path others = Files.createDirectory(folder.resolve("others"));
      Files.writeString(others.resolve("small.txt"), ".".repeat(36) + "\n");
      Files.writeString(others.resolve("clauses.cnf"), "p cnf 5 2\n1 2 3 4 5 0\n-1 2 0\n");
      List<List<String>> commands =
          new ArrayList<>(
              List.of(
                  List.of("generate", "--count", "1000", "--output", corpus),
                  List.of("solve", grid.toString()),
                  List.of("solve", others.toString(), "--output", results),
                  List.of("solve", corpus, "--output", results, "--sat", "sat4j"),
                  List.of("solve", corpus, "--output", results),
                  List.of("solve", results, "--output", corpus)));
      if (!System.getProperty(PROPERTY).equals("light")) {
        String data = folder.toString();
        String parts = folder.resolve("parts").toString();
        commands.add(
            List.of("run", results, "--output", corpus, "--port", "0", "--data-dir", data));
        commands.add(List.of("run", corpus, "--results", parts, "--port", "0", "--data-dir", data));
      }
      return commands.stream()
          .mapToInt(command -> Main.run(command, Map.of(), Terminal.ofProcess()))
          .max()
          .orElseThrow();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
