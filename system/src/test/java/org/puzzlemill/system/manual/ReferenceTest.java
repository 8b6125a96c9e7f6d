package org.puzzlemill.system.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.command.Command;
import org.puzzlemill.cli.command.Commands;
import org.puzzlemill.formats.read.notation.Formats;
import org.puzzlemill.formats.summary.Measure;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.solver.audits.plan.Schema;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.puzzles.shading.Nurikabe;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.types.ConstraintTypes;

/** The manual's tables that are written by hand agree with the code. */
class ReferenceTest {
  private static String page(String name) throws IOException {
    return Files.readString(Cli.ROOT.resolve("docs").resolve(name));
  }

  /** The rows of the tables with this first heading, each as its cells. */
  private static List<List<String>> rows(String name, String heading) throws IOException {
    return Stream.of(page(name).split("\n\n", -1))
        .filter(table -> table.startsWith("| " + heading + " |"))
        .flatMap(table -> table.lines().skip(2))
        .map(line -> Stream.of(line.split("(?<!\\\\)\\|", -1)).skip(1).map(String::strip).toList())
        .toList();
  }

  /** The first word of everything that a text has in backticks. */
  private static Stream<String> names(String text) {
    return Pattern.compile("`([^` ]+)[^`]*`").matcher(text).results().map(name -> name.group(1));
  }

  private static List<String> column(String name, String heading, int cell) throws IOException {
    return rows(name, heading).stream().flatMap(row -> names(row.get(cell))).toList();
  }

  private static List<Option<?>> options() {
    return Commands.all().stream().flatMap(command -> command.options().stream()).toList();
  }

  @Test
  void theCommandsAndTheirOptionsAreThoseOfTheCode() throws IOException {
    assertThat(column("command-line.md", "command", 0))
        .containsAll(Commands.all().stream().map(Command::name).toList());
    assertThat(Set.copyOf(column("command-line.md", "option", 0)))
        .hasSameElementsAs(options().stream().map(option -> "--" + option.name()).toList());
  }

  @Test
  void theSolvingOptionsHaveTheirDefaults() throws IOException {
    List<List<String>> rows = rows("command-line.md", "option | default");
    for (Option<?> option : Settings.OPTIONS) {
      if (!option.isFlag() && option.fallback() != null) {
        assertThat(rows)
            .filteredOn(row -> row.get(0).startsWith("`--" + option.name() + " "))
            .extracting(row -> row.get(1).replace("`", ""))
            .containsExactly(option.fallback());
      }
    }
  }

  @Test
  void theColumnsAreThoseOfTheSchema() throws IOException {
    List<String> own = column("results.md", "column | holds", 0);
    List<String> ofAudits = column("audits.md", "option | adds the columns", 1);

    assertThat(own).startsWith(Schema.STANDARD.stream().map(Field::name).toArray(String[]::new));
    assertThat(Stream.concat(own.stream(), ofAudits.stream()))
        .hasSameElementsAs(Schema.ALL.stream().map(Field::name).toList());
  }

  @Test
  void theFormatsAreThoseThatAreReadAndWritten() throws IOException {
    assertThat(column("results.md", "`--output-format`", 0))
        .hasSameElementsAs(Labels.all(OutputFormat.class));
    assertThat(column("input-formats.md", "`--format`", 0))
        .containsExactlyInAnyOrder(Formats.OPTION.label().split("\\|", -1));
    assertThat(column("studies.md", "`--measure`", 0)).isEqualTo(Labels.all(Measure.class));
  }

  @Test
  void everyRouteOfTheApiHasARow() throws IOException {
    Path description = Cli.ROOT.resolve("aggregator/src/main/resources/openapi.json");

    assertThat(new JsonObject(Files.readString(description)).getJsonObject("paths").fieldNames())
        .allSatisfy(
            path ->
                assertThat(page("http-api.md"))
                    .containsPattern("\\| `[A-Z]+ " + Pattern.quote(path) + "[`?]"));
  }

  @Test
  void theExampleOfAGenreIsItsOwnSource() throws IOException {
    String source =
        Files.readString(
            Cli.ROOT.resolve(
                "solver/src/main/java/" + Nurikabe.class.getName().replace('.', '/') + ".java"));

    assertThat(page("contributing/genres.md"))
        .contains(source.substring(source.indexOf("public final class")));
  }

  @Test
  void thePageOfVariantsHasARowForEachConstraint() throws IOException {
    assertThat(column("variants.md", "type", 0))
        .containsExactlyInAnyOrderElementsOf(
            ConstraintTypes.ALL.stream().map(ConstraintType::label).toList());
  }
}
