package org.puzzlemill.system.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.solving.GuardedSolver;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.puzzles.genre.Genre;

/** The manual's example of a genre, built as a user would build it. */
@Tag("long")
class PluginIT {
  private static final String PUZZLES =
      "gems:3x2:numbers=2.2.3.\ngems:2x2:numbers=1...\ngems:2x1:numbers=2.\n";

  @TempDir static Path folder;
  private static Path plugins;

  @BeforeAll
  static void buildThePlugin() throws IOException {
    String manual = Files.readString(Cli.ROOT.resolve("docs/library.md"));
    String source = manual.substring(manual.indexOf("package example;")).split("```", 2)[0];
    Path classes =
        Files.createDirectories(folder.resolve("classes/META-INF/services"))
            .getParent()
            .getParent();
    Files.writeString(
        classes.resolve("META-INF/services/" + Genre.class.getName()), "example.Gems\n");
    plugins = Files.createDirectory(folder.resolve("plugins"));
    tool(
        "javac",
        "-cp",
        System.getProperty("java.class.path"),
        "-proc:none",
        "-d",
        classes,
        Files.writeString(folder.resolve("Gems.java"), source));
    tool("jar", "cf", plugins.resolve("gems.jar"), "-C", classes, ".");
    Files.writeString(folder.resolve("gems.txt"), PUZZLES);
  }

  private static void tool(String name, Object... words) {
    assertThat(
            java.util.spi.ToolProvider.findFirst(name)
                .orElseThrow()
                .run(System.out, System.err, Cli.words(words).toArray(String[]::new)))
        .isZero();
  }

  private static Cli.Exit call(Object... words) {
    return new Launched(
            folder,
            Map.of("PUZZLEMILL_PLUGINS", plugins.toString()),
            Cli.words(Cli.SCRIPT, List.of(words)))
        .exit();
  }

  @ParameterizedTest
  @ValueSource(strings = {"solve", "run"})
  void itsPuzzlesGetTheirVerdictsAndAudits(String command) {
    Cli.Exit exit =
        call(command, "gems.txt", "--canonical", "--output-format", "csv", "--output", "-");

    assertThat(exit.column("kind")).as(exit.err()).containsOnly("gems");
    assertThat(exit.column("verdict")).containsExactly("unique", "multiple", "unsat");
    assertThat(exit.column("canonical").get(1)).isEqualTo("gems:2x2:numbers=...1");
  }

  @Test
  void itsRowsAreReadAndItsBoardsDrawn() throws IOException {
    Files.writeString(folder.resolve("rows.txt"), "2 -\n- 2\n");

    assertThat(call("solve", "rows.txt", "--kind", "gems", "--output-format", "grid").out())
        .contains("unique\n 2  ★\n ★  2\n");
  }

  /** This JVM has no plugin, and its solver is a worker's. */
  @Test
  void aWorkerWithoutItSaysSoInTheRow() {
    Block block = new Block();
    int row = block.addRows(1);
    block.get(Fields.KIND).set(row, "gems");
    block.get(Fields.PUZZLE).bytes().set(row, new byte[] {0, 2, 1, 4, 1});
    new GuardedSolver(new Plan(Options.NONE)).solve(block);

    assertThat(new Row(block, row).values(List.of(Fields.VERDICT, Fields.MESSAGE)).values())
        .containsExactly(
            "unknown",
            "this worker does not know the kind 'gems'; upgrade it, or give it the kind's plugin");
  }
}
