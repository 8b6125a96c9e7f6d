package org.puzzlemill.cli.command;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.solver.audits.generate.Mirroring;
import org.puzzlemill.solver.audits.generate.Sampling;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Grids;
import org.puzzlemill.solver.sudoku.Sudoku;

/** What the product writes reads back as the same puzzles and values. */
@Tag("long")
class ReadBackTest {
  private static final List<String> SAME =
      List.of(
          "--columns", "kind,puzzle,verdict,rules,canonical", "--canonical", "--time-limit", "1m");
  private static final String PUZZLE = ".2.434.22.....23";

  @TempDir Path folder;

  private void assertReadsBack(String ending, Object... input) {
    Path file = folder.resolve("rows." + ending);
    Cli.call("solve", Cli.words(input), "--output", file, "--only", "puzzle!=");

    assertThat(Cli.call("solve", file, SAME).rows())
        .isNotEmpty()
        .isEqualTo(Cli.call("solve", Cli.words(input), SAME, "--only", "puzzle!=").rows());
  }

  @ParameterizedTest
  @ValueSource(strings = {"csv", "txt", "jsonl", "parquet"})
  void aSudokuKeepsItsBoxes(String ending) throws IOException {
    Random random = new Random(1);
    StringBuilder records = new StringBuilder();
    for (Boxes boxes :
        List.of(
            new Boxes(3, 2),
            new Boxes(2, 3),
            new Boxes(4, 2),
            new Boxes(2, 6),
            new Boxes(2, 8),
            new Boxes(9, 4))) {
      for (double share : new double[] {0.85, 1}) {
        Puzzle made =
            new Sampling(boxes, share, Mirroring.NONE)
                .attempt(new SplittableRandom(random.nextLong()), Deadline.never())
                .orElseThrow()
                .puzzle();
        String cells = made.format(new Solution(Grids.of((Sudoku) made)));
        records
            .append(JsonObject.of("puzzle", cells, "box", boxes.rows() + "x" + boxes.columns()))
            .append('\n');
      }
    }
    Path file = Files.writeString(folder.resolve("in.jsonl"), records);

    assertThat(Cli.call("solve", file).column("verdict"))
        .hasSize(12)
        .doesNotContain("invalid", "unsat");
    assertReadsBack(ending, file);
  }

  @Test
  void aFixAndACanonicalFormKeepTheBoxesToo() {
    Map<String, String> row =
        Cli.pipe(
                "1.........2....3.........4.......5..",
                "solve",
                "--box",
                "3x2",
                "--explain",
                "--canonical")
            .rows()
            .get(0);

    assertThat(Sudoku.parse(row.get("canonical")).boxes()).isEqualTo(new Boxes(3, 2));
    assertThat(Sudoku.parse(row.get("mended")).boxes()).isEqualTo(new Boxes(3, 2));
    assertThat(Cli.pipe(row.get("mended"), "solve").column("verdict")).containsExactly("unique");
  }

  @ParameterizedTest
  @ValueSource(strings = {"csv", "txt"})
  void aNumberlinkKeepsTheRuleThatItsRecordStates(String ending) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("in.jsonl"),
            """
            {"puzzle": "https://puzz.link/p?numlin/3/1/11g", "rules": "fill"}
            {"puzzle": "https://puzz.link/p?arukone/3/1/11g", "rules": "free"}
            """);

    assertThat(Cli.call("solve", file).column("verdict")).containsExactly("unsat", "unique");
    assertReadsBack(ending, file);
  }

  @ParameterizedTest
  @ValueSource(strings = {"csv", "txt", "jsonl", "parquet"})
  void everyKindAndVerdictReadsBack(String ending) {
    assertReadsBack(ending, Cli.fixture("formats"), Cli.fixture("awkward.csv"), "--rules", "fill");
  }

  @Test
  void everyGenresLineReadsBackBesideItsKind() {
    String table =
        Cli.call("solve", Cli.fixture("genres.jsonl"), "--columns", "kind,puzzle").out()
            + "skyscrapers,skyscrapers:3x3:margins=1...........:highest=2:diagonal\n";

    assertThat(table).contains("futoshiki:", "binairo:", "dominosa:");
    assertThat(Cli.pipe(table, "solve", "--columns", "kind,puzzle").out()).isEqualTo(table);
  }

  @Test
  void keptValuesAndNamesComeBackAsTheyWere() throws IOException {
    List<String> pieces =
        List.of(
            "=1+1",
            "'",
            "-",
            "@",
            "\0",
            "\n",
            "\t",
            " ",
            "\"",
            ",",
            ";",
            "x",
            "7",
            "é",
            "\u00a0",
            "#",
            "\u001b[2J");
    Random random = new Random(1);
    List<String> values =
        Stream.generate(
                () ->
                    random
                        .ints(1 + random.nextInt(4), 0, pieces.size())
                        .mapToObj(pieces::get)
                        .collect(joining()))
            .limit(500)
            .toList();
    Path json =
        Files.write(
            folder.resolve("in.jsonl"),
            values.stream()
                .map(value -> JsonObject.of("id", 1, "puzzle", PUZZLE, "=note", value).encode())
                .toList());
    List<String> keeping = List.of("--keep-columns", "--columns", "puzzle,id,=note");

    String csv = Cli.call("solve", json, keeping).out();

    assertThat(Cli.pipe(csv, "solve", keeping).out()).isEqualTo(csv);
    assertThat(
            Cli.pipe(csv, "solve", keeping, "--output-format", "jsonl")
                .out()
                .lines()
                .map(line -> new JsonObject(line).getString("=note")))
        .containsExactlyElementsOf(values);
    assertThat(Cli.rows(csv))
        .extracting(row -> row.get("'=note"))
        .noneMatch(value -> value.matches("(?s)[\\x00-\\x20]*[=+@].*"));
  }
}
