package org.puzzlemill.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.puzzlemill.formats.read.notation.Notations;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.shading.Nurikabe;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.types.ConstraintTypes;

/** The page of genres is whole, and its pictures are the program's. */
class GenresPageTest {
  private static final Pattern EXAMPLE = Pattern.compile("(?s)\n`([^`\n]+)`\n\n```text\n(.*?)```");

  @Test
  void theArchitecturesExampleIsTheGenresOwnSource() throws IOException {
    String source =
        Files.readString(
            Path.of(
                "../solver/src/main/java", Nurikabe.class.getName().replace('.', '/') + ".java"));

    assertThat(Files.readString(Path.of("../docs/architecture.md")))
        .contains(source.substring(source.indexOf("/**")));
  }

  @Test
  void thePageOfVariantsHasARowForEachConstraint() throws IOException {
    String table = Files.readString(Path.of("../docs/variants.md")).split("\n## ", -1)[1];

    assertThat(
            table
                .lines()
                .filter(line -> line.startsWith("| `"))
                .map(line -> line.split("`", -1)[1]))
        .containsExactlyInAnyOrderElementsOf(
            ConstraintTypes.ALL.stream().map(ConstraintType::label).toList());
  }

  @Test
  void everyGenreWithABoardHasItsSectionAndEachPictureIsOfItsExample() throws IOException {
    String page = Files.readString(Path.of("../docs/genres.md"));
    List<MatchResult> examples = EXAMPLE.matcher(page).results().toList();

    assertThat(page.lines().filter(line -> line.startsWith("## ")).map(line -> line.substring(3)))
        .containsExactlyInAnyOrderElementsOf(
            Genres.LABELS.stream().filter(kind -> !kind.matches("cnf|formula")).toList());
    assertThat(examples).hasSizeGreaterThan(15);
    for (MatchResult example : examples) {
      Puzzle puzzle = new Notations(Options.NONE, null).tryToRead(example.group(1)).orElseThrow();
      assertThat(puzzle.draw(new Solver(Settings.DEFAULT).solve(puzzle).solutions().get(0)))
          .isEqualTo(example.group(2));
    }
  }
}
