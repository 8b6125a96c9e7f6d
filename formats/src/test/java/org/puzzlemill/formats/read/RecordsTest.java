package org.puzzlemill.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Verdict;

/** What the readers make of particular records, good and bad. */
class RecordsTest {
  private static final String FOUR = "1..4.4....2.2..3";
  private static final String SLITHER = "https://puzz.link/p?slither/5/5/cbcbcddad";

  private static String unescaped(String text) {
    return text.replace("\\n", "\n").replace("\\\n", "\\n").replace("FOUR", FOUR);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "puzz.link/p?slither/4/4/dgdh2c71 | slither/4/4/dgdh2c7b",
        "puzz.link/p?slither/4/4/dgdh2c7b | slither/4/4/dgdh2c7b",
        "see <https://pzprxs.vercel.app/p?type=editor&slitherlink_edit/2/1/3./>. | slither/2/1/d",
        "http://pzv.jp/p?slither/f/1/1/g | slither/f/1/1/g",
        "puzz.link/p?arukone/e/2/1/11 | numlin/2/1/11",
        "pzprv3\\narukone\\n1\\n3\\npassallcell\\nA . A\\n0 0 | arukone/3/1/1g1",
        "pzprv3\\narukone\\n1\\n3\\nallowempty\\nA . A\\n0 0 | numlin/3/1/1g1",
        "puzz.link/p?numlin/4/1/-1f-1f+100+100 | numlin/4/1/-1f-1f+100+100",
        "puzz.link/p?numlin/2/1/@000%000 | numlin/2/1/11",
        "3x1t0:3a2 | slither/3/1/8c",
        "2:3b1 | slither/2/2/db",
        "3 2\\n#.#\\nA.A | numlin/3/2/1g12g2",
        "3 1\\n0.0 | numlin/3/1/0g0",
        "1 2\\nA\\nA | numlin/1/2/11",
        "R1R\\nb.b | arukone/3/2/1g12g2"
      })
  void aBoardIsSpeltAsItsSourceMeansIt(String text, String link) {
    assertThat(MemoryCorpus.lines(unescaped(text))).containsExactly("https://puzz.link/p?" + link);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "puzz.link/p?slither/5/5/cbcbc | cut short",
        "puzz.link/p?slither/1/1/22 | goes on past",
        "puzz.link/p?slither/2/1/f1 | cannot be read at 'f'",
        "puzz.link/p?slither/v:/1/1/g | variant",
        "puzz.link/p?tslither/1/1/g | is not among the kinds",
        "puzz.link/p?slither/99999999999/99999999999/g | limit of 10,000 cells",
        "puzz.link/p?numlin/3/1/1.1 | '?'",
        "puzz.link/p?numlin/3/1/111 | occurs 3 times",
        "7x7t0#12345 | random seed",
        "7x7t3:a | tiling 3",
        "7x7t0:abc | does not spell the 49 cells",
        "2..1.\\n.2..1\\n..2..\\n3..3.\\n.0..3 | --kind",
        "1..0\\n....\\n1.21\\n.23. | --kind",
        "3 3\\nA.A\\nB.B | found 2 rows",
        "p cnf 2 2\\n1 0 | found 1 clauses",
        "p cnf 2 1\\n1 3 0 | line 2: '3' is not a literal",
        "a && b\\nc -> | line 2: expected a name",
        "id,puzzle\\n1,4.3E+78 | spreadsheet"
      })
  void aBadRecordNamesItsCause(String text, String words) {
    assertThat(MemoryCorpus.lines(unescaped(text))).singleElement().asString().contains(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "FOUR\\n1..4.4....2.2..\\nFOUR | 1 2 3",
        "id,puzzle\\n1,FOUR\\n2,\\n3,FOUR | 2 3 4",
        "puzzle,id\\nFOUR,1\\n#N/A,2\\nFOUR,3 | 2 3 4",
        "id,puzzle\\n1,FOUR\\n\"2,1..4\\n3,FOUR | 2 3 4",
        "{\"puzzle\":\"FOUR\"}\\n{\"puzzle\":\"1.\\n{\"puzzle\":\"FOUR\"} | 1 2 3",
        "[{\"puzzle\":\"FOUR\"},\\n{\"other\":1},\\n{\"puzzle\":\"FOUR\"}] | 1 2 3",
        "[\"FOUR\",\\nnull,\\n\"FOUR\"] | 1 2 3",
        "<a><game data='FOUR'/>\\n<game/>\\n<game data='FOUR'/></a> | 1 2 3",
        "1..4\\n.4..\\n..2.\\n2..3\\n\\n1..4\\n.4..\\n2..3\\n\\n1..4\\n.4..\\n..2.\\n2..3 | 1 6 10",
        "3 1\\nA.A\\n3 2\\nA.A\\n3 1\\nB.B | 1 3 5"
      })
  void aBadRecordStaysInItsPlaceAndShiftsNoNeighbour(String text, String lines) {
    List<Entry> entries = MemoryCorpus.read(unescaped(text));

    assertThat(entries)
        .extracting(entry -> entry.puzzle() != null)
        .containsExactly(true, false, true);
    assertThat(entries.stream().map(entry -> "" + entry.line()).collect(joining(" ")))
        .isEqualTo(lines);
    assertThat(entries.get(2).puzzle()).isEqualTo(entries.get(0).puzzle());
  }

  @Test
  void twoPossibleColumnsAskForTheOption() {
    String table = "first,second\n" + FOUR + "," + SLITHER + "\n";

    assertThatThrownBy(() -> MemoryCorpus.read(table)).hasMessageContaining("--column");
    assertThat(MemoryCorpus.lines(table, "column", "second")).containsExactly(SLITHER);
    assertThat(MemoryCorpus.lines(table, "column", "1")).containsExactly(FOUR);
  }

  @Test
  void theRulesOptionOverridesWhatAFormImplies() {
    assertThat(MemoryCorpus.read("A.A\nB.B\n", "rules", "free").get(0).puzzle().ruleName())
        .isEqualTo("free");
    assertThat(
            MemoryCorpus.read("puzz.link/p?numlin/2/1/11", "rules", "fill")
                .get(0)
                .puzzle()
                .ruleName())
        .isEqualTo("fill");
  }

  @Test
  void aBoardsStoredSolutionIsChecked() {
    String json =
        """
        {"name": "Slitherlink", "data": {
          "a": {"problem": "1 2\\n3 3", "solution": "1 2\\nx x\\n[end]"},
          "b": {"problem": "1 2\\n3 3", "solution": "1 2\\nx -"}}}
        {"name": "Numberlink", "data": {
          "c": {"problem": "1 3\\n1 - 1", "solution": "1 3\\ne ew w"},
          "d": {"problem": "1 3\\n1 - 1", "solution": "1 3\\ne ew sw"}}}""";

    assertThat(MemoryCorpus.read(json))
        .extracting(entry -> entry.label() + " " + entry.stored())
        .containsExactly("a VALID", "b WRONG", "c VALID", "d WRONG");
  }

  @Test
  void anArchivesFilesKeepTheirNamesAndHiddenOnesAreLeftOut() throws IOException {
    byte[] text = FOUR.getBytes(UTF_8);
    byte[] zip =
        MemoryCorpus.archive(
            "zip",
            List.of(
                Map.entry("a/one.txt", text),
                Map.entry("__MACOSX/a/._one.txt", text),
                Map.entry("two.gz", MemoryCorpus.compress("gz", text))));

    assertThat(MemoryCorpus.read(zip))
        .extracting(Entry::source)
        .containsExactly("in/a/one.txt", "in/two.gz");
  }

  @Test
  void everyFixtureHoldsUniquePuzzlesAndNoWrongSolution() throws IOException {
    try (Stream<Path> files = Files.list(MemoryCorpus.FIXTURES)) {
      assertThat(files)
          .hasSizeGreaterThan(20)
          .allSatisfy(
              file -> {
                List<Entry> entries = MemoryCorpus.read(Files.readAllBytes(file));
                assertThat(Row.allOf(MemoryCorpus.solved(entries)))
                    .as("%s", file)
                    .allMatch(
                        row ->
                            row.has(Fields.VERDICT, Verdict.UNIQUE)
                                && !row.has(Fields.STORED_SOLUTION, Entry.StoredSolution.WRONG));
                assertThat(entries)
                    .as("%s", file)
                    .hasSize(file.toString().matches(".*\\.(sdk|ss|cnf|flow|ipuz)") ? 1 : 2);
              });
    }
  }

  @Test
  void aKindMayBeNamedAfterThePuzzles() {
    String json =
        "{\"data\": {\"a\": {\"problem\": \"4 4\\n1 - - 1\\n- - - -\\n- - - -\\n2 - - 2\"}}, \"name\": \"Numberlink\"}";

    assertThat(MemoryCorpus.read(json).get(0).puzzle().kind()).isEqualTo(Kind.NUMBERLINK);
  }

  @Test
  void aFenceIsNoRecordAndAMissingSolutionIsNotWrong() {
    assertThat(MemoryCorpus.read("```csv\npuzzle,solution\n" + FOUR + ",NaN\n```\n"))
        .singleElement()
        .matches(entry -> entry.puzzle() != null && entry.stored() == null);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
  void anEmptyLineInsideAGridChangesNothing(int row) throws IOException {
    String grid = Files.readString(Path.of("../fixtures/standard-9x9.sdk"));
    String cut = grid.substring(0, 10 * row) + "\n" + grid.substring(10 * row);

    assertThat(MemoryCorpus.lines(cut + "\n" + cut + "\n" + grid))
        .isEqualTo(Collections.nCopies(3, MemoryCorpus.lines(grid).get(0)));
    assertThat(MemoryCorpus.lines(grid.replace('.', '0').replaceAll("\\d", "$0.0,")))
        .isEqualTo(MemoryCorpus.lines(grid));
  }
}
