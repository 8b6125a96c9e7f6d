package org.puzzlemill.formats.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;

/** The files of {@code fixtures/layouts} give the verdicts that their table has. */
class LayoutsTest {
  private static final Path FOLDER = Path.of("../fixtures/layouts");

  /** The files that may be refused and are, with the words that say why. */
  private static final Map<String, String> REFUSED =
      Map.ofEntries(
          Map.entry("board-and-mask.jsonl", "mask"),
          Map.entry("data-and-levels.json", "--column"),
          Map.entry("rules-field.jsonl", "Both long diagonals"),
          Map.entry("solo-killer-id.txt", "does not spell"),
          Map.entry("numberlink-digits-4x4.txt", "sudoku or numberlink; say which with --kind"),
          Map.entry("headerless.cnf", "sudoku or cnf; say which with --kind"),
          Map.entry("hodoku-deleted-candidate.txt", "deleted candidates"),
          Map.entry("zero-based.jsonl", "--symbols 0-8"));

  static List<Arguments> table() throws IOException {
    return Files.readAllLines(FOLDER.resolve("expected.tsv")).stream()
        .skip(1)
        .map(line -> List.of(line.split("\t", -1)))
        .map(row -> Arguments.of(row.get(0), row))
        .toList();
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("table")
  void aFileGivesItsVerdictsOrSaysWhyNot(String file, List<String> expected) throws IOException {
    byte[] bytes = Files.readAllBytes(FOLDER.resolve(file));
    if (REFUSED.containsKey(file)) {
      assertThat(expected.get(7)).isEqualTo("yes");
      assertThat(MemoryCorpus.complaint(bytes)).contains(REFUSED.get(file));
      return;
    }
    List<Row> rows = Row.allOf(MemoryCorpus.solved(MemoryCorpus.read(bytes))).toList();
    assertThat(rows).allMatch(row -> expected.get(1).equals(row.word(Fields.KIND)));
    List<String> verdicts = rows.stream().map(row -> row.word(Fields.VERDICT)).toList();
    List<String> stored = rows.stream().map(row -> row.word(Fields.STORED_SOLUTION)).toList();
    List<String> columns = List.of("unique", "multiple", "unsat", "valid", "wrong");
    assertThat(columns.subList(0, 3)).containsAll(verdicts);
    for (int i = 0; i < columns.size(); i++) {
      if (!expected.get(2 + i).isEmpty()) {
        assertThat(Collections.frequency(i < 3 ? verdicts : stored, columns.get(i)))
            .as(columns.get(i))
            .isEqualTo(Integer.parseInt(expected.get(2 + i)));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "data-and-levels.json, column, easy, unique",
    "data-and-levels.json, column, hard, multiple",
    "numberlink-digits-4x4.txt, kind, numberlink, unique",
    "zero-based.jsonl, symbols, 0-8, unique"
  })
  void theOptionThatARefusalNamesSettlesIt(String file, String option, String value, String verdict)
      throws IOException {
    List<Entry> entries =
        MemoryCorpus.read(Files.readAllBytes(FOLDER.resolve(file)), option, value);
    assertThat(Row.allOf(MemoryCorpus.solved(entries)))
        .extracting(row -> row.word(Fields.VERDICT))
        .containsExactly(verdict);
  }

  @Tag("long")
  @ParameterizedTest(name = "{0}")
  @MethodSource("table")
  void aMutatedFileIsReadOrRefused(String file) throws IOException {
    byte[] whole = Files.readAllBytes(FOLDER.resolve(file));
    for (int seed = 0; seed < 2 * RoundTripTest.SEEDS; seed++) {
      RoundTripTest.readMutated(whole, seed);
    }
  }
}
