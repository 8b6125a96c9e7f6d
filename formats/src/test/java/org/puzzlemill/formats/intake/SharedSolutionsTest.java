package org.puzzlemill.formats.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.formats.Solved;

class SharedSolutionsTest {
  @TempDir Path folder;

  /** A puzzle with one given more, its own self, and one with another solution. */
  private static List<String> puzzles() throws IOException {
    List<Map<String, String>> made =
        Solved.of(
                String.join(
                    "\n", Files.readAllLines(Path.of("../fixtures/sample.txt")).subList(0, 9)),
                "--only",
                "unique")
            .rows();
    String puzzle = made.get(0).get("puzzle");
    int blank = puzzle.indexOf('.');
    String easier =
        puzzle.substring(0, blank)
            + made.get(0).get("solution").charAt(blank)
            + puzzle.substring(blank + 1);
    return List.of(easier, puzzle, made.get(1).get("puzzle"));
  }

  @Test
  void duplicatesAlsoNamesTheFirstRecordWithTheSameSolution() throws IOException {
    Solved solved = Solved.of(String.join("\n", puzzles()), "--duplicates");

    assertThat(solved.column("duplicate_of")).containsExactly("", "", "");
    assertThat(solved.column("same_solution_as")).containsExactly("", "1", "");
    assertThat(solved.summary()).contains("Duplicates: 0", "Shared solutions: 1");
  }

  @Test
  void aSolutionThatTheOtherCorpusGivesAwayIsFound() throws IOException {
    List<String> puzzles = puzzles();
    Path train = Files.writeString(folder.resolve("train.txt"), puzzles.get(0));

    Solved solved =
        Solved.of(puzzles.get(1) + "\n" + puzzles.get(2), "--shared-solutions", "--against", train);

    assertThat(solved.column("solution_found_in")).containsExactly(train + ":1", "");
    assertThatThrownBy(
            () -> Solved.of(puzzles.get(1), "--duplicates", "--only", "solution_found_in="))
        .hasMessageContaining("needs a run with --shared-solutions and --against");
  }

  @Test
  void otherGenresAreComparedByTheirValidStoredSolutions() {
    String table =
        "puzzle,solution\nhttps://puzz.link/p?akari/3/1/g2g,101\nhttps://puzz.link/p?akari/3/1/g.g,101\nhttps://puzz.link/p?akari/3/1/g1g,101\n";

    assertThat(Solved.of(table, "--duplicates").column("same_solution_as"))
        .containsExactly("", "1", "");
  }
}
