package org.puzzlemill.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Verdict;

@Tag("long")
class OutsideSolversTest {
  private static final String SMALL = "1..4.4....2.2..3\n";

  @TempDir Path folder;

  private Path script(String text) throws IOException {
    Cli.program("sh");
    Path script = Files.writeString(folder.resolve("my solver"), "#!/bin/sh\n" + text + "\n");
    assertThat(script.toFile().setExecutable(true)).isTrue();
    return script;
  }

  private static Cli.Exit solve(String corpus, String command, Object... more) {
    return Cli.pipe(
        corpus,
        "solve",
        "--bp",
        "none",
        "--solver",
        "mine=" + command,
        "--sat",
        "mine",
        List.of(more));
  }

  @ParameterizedTest
  @ValueSource(strings = {"cadical", "minisat"})
  void itGivesOurVerdictsUnderItsOwnName(String name) throws IOException {
    Cli.program(name);
    String corpus =
        Files.readString(Cli.fixture("genres.jsonl"))
            + "{\"puzzle\": \"................\"}\n{\"puzzle\": \"12....3...4.....\"}\n";
    List<Object> columns =
        List.of("--columns", "kind,verdict,solution_count", "--count", 4, "--time-limit", "5m");

    Cli.Exit theirs = solve(corpus, name, columns.toArray());

    assertThat(theirs.out())
        .isEqualTo(Cli.pipe(corpus, "solve", columns).out())
        .contains("multiple,4", "unsat");
    assertThat(theirs.err()).contains("mine " + theirs.rows().size());
    assertThat(solve(SMALL, name, "--only", "decided_by=mine", "--columns", "sat_millis").out())
        .matches("sat_millis\n[\\d.]+\n");
  }

  @Test
  void itGetsWhatBpLeavesOfTheKernelsPuzzles() throws IOException {
    Cli.program("cadical");
    String corpus = String.join("\n", Files.readAllLines(Cli.fixture("sample.txt")).subList(0, 40));

    List<Map<String, String>> rows =
        Cli.pipe(corpus, "solve", "--solver", "c=cadical -q {cnf}", "--sat", "c").rows();

    assertThat(rows.stream().map(row -> row.get("decided_by")).distinct()).containsOnly("bp", "c");
    assertThat(rows.stream().map(row -> row.get("verdict")))
        .isEqualTo(
            Cli.pipe(corpus, "solve").rows().stream().map(row -> row.get("verdict")).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          echo s UNSATISFIABLE; kill -SEGV $$ | ended with status 139
          echo hello                          | gave no usable answer
          echo s UNKNOWN                      | gave no usable answer
          echo v 1 2 3 0                      | gave a model that breaks a clause
          echo v 99999 0                      | is not a literal
          echo s UNSATISFIABLE; exit 10       | against its own answer
          echo s UNSATISFIABLE; exit 20       | but there is one
          """)
  void aCrashOrNonsenseCostsOnlyItsRow(String text, String message) throws IOException {
    Cli.program("cadical");
    Path script = script("grep -q '^p cnf 64 ' \"$1\" || exec cadical \"$1\"\n" + text);

    List<Map<String, String>> rows =
        solve(SMALL + ".".repeat(36) + "\n", "'" + script + "'").rows();

    assertThat(rows).extracting(row -> row.get("verdict")).containsExactly("unknown", "multiple");
    assertThat(rows.get(0).get("message")).startsWith("the solver mine ").contains(message);
  }

  @Test
  void itIsStoppedAtTheTimeLimitWithItsChildren() throws IOException {
    Path pid = folder.resolve("pid");
    Path script = script("sleep 600 & echo $! > " + pid + "; wait");

    assertThat(solve(SMALL, "'" + script + "'", "--time-limit", "2s").rows().get(0))
        .containsEntry("verdict", "unknown")
        .containsEntry("message", "the time limit ran out");
    long sleeper = Long.parseLong(Files.readString(pid).strip());
    Cli.await(
        "the child's end",
        () -> ProcessHandle.of(sleeper).flatMap(process -> process.info().command()).isEmpty());
  }

  @Test
  void noShellSeesTheCommand() {
    Cli.program("echo");
    Path file = folder.resolve("file");

    assertThat(solve(SMALL, "echo $(touch " + file + ") > " + file).rows().get(0))
        .containsEntry("verdict", "unknown");
    assertThat(file).doesNotExist();
  }

  @Test
  void whoeverLacksTheSolverLeavesTheRowUnknown() {
    Result result =
        new Solver(Settings.DEFAULT.with(Settings.SAT, "cadical"))
            .solve(Puzzle.parse(".".repeat(81)));

    assertThat(result.verdict()).isEqualTo(Verdict.UNKNOWN);
    assertThat(result.message()).contains("cadical is not defined here");
  }

  @Test
  void mistakesAreNamed() {
    assertThat(Cli.pipe(SMALL, "solve", "--sat", "sat4").err()).contains("'sat4'", "--solver");
    assertThat(Cli.pipe(SMALL, "sweep", "-", "--sat", "auto,x").err()).contains("'x'", "--solver");
    assertThat(Cli.pipe(SMALL, "solve", "--solver", "cadical").err()).contains("NAME=COMMAND");
    assertThat(Cli.pipe(SMALL, "solve", "--solver", "sat4j=x").err())
        .contains("a name of your own");
    assertThat(Cli.pipe(SMALL, "solve", "--solver", "x=").err()).contains("command is missing");
    assertThat(solve(SMALL, folder + "/nothing").rows().get(0).get("message"))
        .contains("could not be run");
  }
}
