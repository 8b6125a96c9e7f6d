package org.puzzlemill.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharedSolutionsTest {
  @TempDir Path folder;

  /** A puzzle with one given more, its own self, and one with another solution. */
  private static List<String> puzzles() {
    List<Map<String, String>> made =
        Cli.pipe(Cli.call("generate", "--count", 2, "--mix", "unique").out(), "solve").rows();
    String puzzle = made.get(0).get("puzzle");
    int blank = puzzle.indexOf('.');
    String easier =
        puzzle.substring(0, blank)
            + made.get(0).get("solution").charAt(blank)
            + puzzle.substring(blank + 1);
    return List.of(easier, puzzle, made.get(1).get("puzzle"));
  }

  @Test
  void duplicatesAlsoNamesTheFirstRecordWithTheSameSolution() {
    Cli.Exit exit = Cli.pipe(String.join("\n", puzzles()), "solve", "--duplicates");

    assertThat(exit.column("duplicate_of")).containsExactly("", "", "");
    assertThat(exit.column("same_solution_as")).containsExactly("", "1", "");
    assertThat(exit.err()).contains("Duplicates: 0", "Shared solutions: 1");
  }

  @Test
  void aSolutionThatTheOtherCorpusGivesAwayIsFound() throws IOException {
    List<String> puzzles = puzzles();
    Path train = Files.writeString(folder.resolve("train.txt"), puzzles.get(0));

    Cli.Exit exit =
        Cli.pipe(
            puzzles.get(1) + "\n" + puzzles.get(2),
            "solve",
            "--shared-solutions",
            "--against",
            train,
            "--expect",
            "solution_found_in=");

    assertThat(exit.column("solution_found_in")).containsExactly(train + ":1", "");
    assertThat(exit.status()).isOne();
    assertThat(
            Cli.pipe(puzzles.get(1), "solve", "--duplicates", "--expect", "solution_found_in=")
                .err())
        .contains("needs a run with --shared-solutions and --against");
  }

  @Test
  void otherGenresAreComparedByTheirValidStoredSolutions() {
    String table =
        "puzzle,solution\nhttps://puzz.link/p?akari/3/1/g2g,101\nhttps://puzz.link/p?akari/3/1/g.g,101\nhttps://puzz.link/p?akari/3/1/g1g,101\n";

    assertThat(Cli.pipe(table, "solve", "--duplicates").column("same_solution_as"))
        .containsExactly("", "1", "");
  }

  @Test
  void differentOrdersDrawDifferentGridsAtOneSeed() {
    List<String> orders =
        List.of(
            "--technique singles",
            "--technique hidden-singles",
            "--technique chains",
            "--symmetry mirror",
            "--clues 30-35",
            "--mix unique",
            "--mix unique=9,unsat=1",
            "--threads 1");
    String all =
        orders.stream()
            .map(order -> Cli.call("generate", "--count", 10, List.of(order.split(" "))).out())
            .collect(joining());

    assertThat(Cli.pipe(all, "solve", "--only", "unique").column("solution"))
        .hasSizeGreaterThan(70)
        .doesNotHaveDuplicates();
  }
}
