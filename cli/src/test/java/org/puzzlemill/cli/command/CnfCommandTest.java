package org.puzzlemill.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;

class CnfCommandTest {
  @TempDir Path folder;

  static Stream<Arguments> puzzles() throws IOException {
    Map<String, Boolean> solvable =
        Map.of(
            Files.readString(Cli.fixture("standard-9x9.sdk")),
            true,
            Files.readString(Cli.fixture("unsat-9x9.sdk")),
            false,
            Files.readString(Cli.fixture("liars.formula")),
            true,
            "p cnf 3 2\n1 -2 0\n2 0\n",
            true,
            "https://puzz.link/p?slither/5/5/cbcbcddad",
            true,
            "https://puzz.link/p?numlin/5/5/1j2h3m1h2j3",
            true,
            // Only two loops could meet these clues, and only a loop could fill this board's right
            // side.
            "https://puzz.link/p?slither/5/1/33g33",
            false,
            "https://puzz.link/p?arukone/5/2/1g1h2g2h",
            false);
    return Stream.of("cadical", "minisat")
        .flatMap(
            solver ->
                solvable.entrySet().stream()
                    .map(puzzle -> Arguments.of(solver, puzzle.getKey(), puzzle.getValue())));
  }

  @ParameterizedTest
  @MethodSource("puzzles")
  void anotherSolversAnswerComesBackAsTheCheckedBoard(
      String solver, String text, boolean isSolvable) throws IOException {
    Path program = Cli.program(solver);
    Path puzzle = Files.writeString(folder.resolve("puzzle"), text);
    Path answer = folder.resolve("answer");
    Cli.call("cnf", puzzle, "--output", folder.resolve("p.cnf"));

    Cli.Exit sat =
        new Launched(
                folder,
                Map.of(),
                Cli.words(program, "p.cnf", solver.equals("minisat") ? List.of(answer) : List.of()))
            .exit();
    Cli.Exit back =
        Cli.pipe(sat.out(), "cnf", puzzle, "--model", solver.equals("minisat") ? answer : "-");

    assertThat(sat.status()).as(sat.out() + sat.err()).isEqualTo(isSolvable ? 10 : 20);
    assertThat(back.status()).as(back.err()).isZero();
    if (isSolvable) {
      Map<String, String> row = Cli.call("solve", puzzle).rows().get(0);
      assertThat(back.out().lines().findFirst().orElseThrow())
          .isIn("# checked: " + row.get("solution"), "# checked: " + row.get("second_solution"));
    } else {
      assertThat(back.err()).contains("unsat");
    }
  }

  @Test
  void aWrongModelIsRefused() throws IOException {
    Path puzzle = Cli.fixture("liars.formula");

    assertThat(Cli.pipe("v -1 -2 3 -4 0", "cnf", puzzle, "--model", "-").out())
        .contains("C = true");
    assertThat(Cli.pipe("v 1 -2 3 -4 0", "cnf", puzzle, "--model", "-").status()).isEqualTo(1);
    assertThat(Cli.pipe("v 1 5000 0", "cnf", puzzle, "--model", "-").err())
        .contains("for other clauses");
    assertThat(Cli.pipe("s UNKNOWN", "cnf", puzzle, "--model", "-").err())
        .contains("holds no model");
  }

  @Test
  void theFileNamesItsVariablesAndReadsBack() {
    String cnf = Cli.call("cnf", Cli.fixture("standard-9x9.sdk")).out();

    assertThat(cnf).contains("\nc 1 r1c1 holds 1\n", "\nc 729 r9c9 holds 9\n", "\np cnf 729 ");
    assertThat(Cli.pipe(cnf, "solve").column("verdict")).containsExactly("unique");
  }

  @Test
  void itTakesOnePuzzleOfModestSize() {
    assertThat(Cli.call("cnf", Cli.fixture("sample.txt")).err())
        .containsOnlyOnce("sample.txt")
        .contains("sample.txt: line 2: a second puzzle");
    assertThat(Cli.pipe("https://puzz.link/p?slither/40/40/" + "z".repeat(80), "cnf", "-").err())
        .contains("limit of 1,000");
  }
}
