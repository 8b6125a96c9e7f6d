package org.puzzlemill.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.puzzlemill.solver.puzzles.shading.Nurikabe;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.types.ConstraintTypes;

/** The pages that show source or tables by hand agree with the code. */
class GenresPageTest {

  @Test
  void theArchitecturesExampleIsTheGenresOwnSource() throws IOException {
    String source =
        Files.readString(
            Path.of(
                "../solver/src/main/java", Nurikabe.class.getName().replace('.', '/') + ".java"));

    assertThat(Files.readString(Path.of("../docs/architecture.md")))
        .contains(source.substring(source.indexOf("public final class")));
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
}
