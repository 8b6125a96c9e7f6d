package org.puzzlemill.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.formats.write.RowWriter;
import org.puzzlemill.solver.audits.plan.Schema;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.puzzles.catalog.Genres;

/** Sudoku's variants and the other genres of digits, in every way in which they are read. */
class DigitGenresTest {
  private static final String GIVENS = "4..3...1....31..";
  private static final String REGIONS = "0001201122312333";
  private static final String DIAGONAL = "diagonal:4x4:givens=" + GIVENS + ":regions=2x2:diagonal";
  private static final String JIGSAW = "jigsaw:4x4:givens=" + GIVENS + ":regions=" + REGIONS;

  /** One cage, in the first row's last two cells. */
  private static final String KILLER =
      "killer:4x4:givens=" + GIVENS + ":regions=2x2:cages=..00............:clues=..5.............";

  private static final String KENKEN = "kenken:3x3:cages=001221331:clues=3+_._6x_1-_._._2/_._.";
  private static final String KAKURO = "kakuro:3x3:clues=/_4/_6/_/3_._._/7_._.";

  /** A record with the givens and these fields, in which ' stands for ". */
  private static String with(String fields) {
    return ("{'puzzle': '" + GIVENS + "', " + fields + "}").replace('\'', '"');
  }

  static Stream<Arguments> forms() {
    String regions = "'regions': '" + REGIONS + "'";
    String cage = "'cages': [{'sum': 5, 'cells': [[0, 2], [0, 3]]}]";
    return Stream.of(
        Arguments.of(with("'variant': 'X-Sudoku'"), "", DIAGONAL),
        Arguments.of(with("'diagonals': true"), "", DIAGONAL),
        Arguments.of(with("'variant': 'diagonal', 'game': 'sudoku'"), "", DIAGONAL),
        Arguments.of(with("'diagonals': false"), "", GIVENS),
        Arguments.of(GIVENS, "rules diagonal", DIAGONAL),
        Arguments.of("4..3\n...1\n....\n31..", "kind diagonal", DIAGONAL),
        Arguments.of("2x2x:4b3c1d3_1b", "", DIAGONAL),
        Arguments.of("https://puzz.link/p?sudoku/4/4/4h3i1j31h", "rules diagonal", DIAGONAL),
        Arguments.of(with(regions), "", JIGSAW),
        Arguments.of(
            with(
                "'areas': [['a','a','a','b'],['c','a','b','b'],['c','c','d','b'],['c','d','d','d']]"),
            "",
            JIGSAW),
        Arguments.of(with(regions), "kind jigsaw column puzzle", JIGSAW),
        Arguments.of(with(regions), "kind sudoku column puzzle", GIVENS),
        Arguments.of(with("'regions': '0011001122332233'"), "", GIVENS),
        Arguments.of(with(regions + ", 'variant': 'diagonal'"), "", JIGSAW + ":diagonal"),
        Arguments.of(with(regions + ", 'kind': 'Diagonal Jigsaw'"), "", JIGSAW + ":diagonal"),
        Arguments.of(JIGSAW, "rules diagonal", JIGSAW + ":diagonal"),
        Arguments.of(
            "4 4\n4 - - 3\n- - - 1\n- - - -\n3 1 - -\n1 1 1 2\n3 1 2 2\n3 3 4 2\n3 4 4 4",
            "kind jigsaw",
            JIGSAW),
        Arguments.of(with(cage), "", KILLER),
        Arguments.of(
            with("'cages': [{'id': 7, 'cells': ['r1c3', 'R1C4'], 'total': 5.0}]"), "", KILLER),
        Arguments.of(with("'cages': [{'cells': [[1, 3], [1, 4]], 'value': 5}]"), "", KILLER),
        Arguments.of(
            with("'cages': [{'cells': [{'x': 2, 'y': 0}, {'x': 3, 'y': 0}], 'sum': 5}]"),
            "",
            KILLER),
        Arguments.of(
            "puzzle,cages\n" + GIVENS + ",\"[{'sum': 5, 'cells': [(0, 2), (0, 3)]}]\"", "", KILLER),
        Arguments.of(
            with(
                "'kind': ['http://ipuz.org/sudoku/killersudoku#1'], 'cages': [{'rect': [3, 1, 4, 1], 'value': 5, 'operator': '+'}]"),
            "",
            KILLER),
        Arguments.of(with("'kind': ['http://ipuz.org/sudoku#1'], 'boxes': true"), "", GIVENS),
        Arguments.of(
            with(cage + ", 'type': 'killer', 'options': 'diagonals'"), "", KILLER + ":diagonal"),
        Arguments.of(with(cage + ", " + regions), "", KILLER.replace("2x2", REGIONS)),
        Arguments.of("3 3\n3+ . 6*\n1- . .\n. 2÷ .\n1 1 2\n3 3 2\n4 4 2", "kind kenken", KENKEN),
        Arguments.of("3:aaa_4b,a3m6s1d2", "", KENKEN),
        Arguments.of("3 3\n- 4, 6,\n,3 0 0\n,7 0 0", "kind kakuro", KAKURO),
        Arguments.of("3 3\n– 4, 6,\n,3 0 0\n,7 0 0", "kind kakuro", KAKURO),
        Arguments.of("x 4\\ 6\\\n\\3 . .\n\\7 . .", "kind kakuro", KAKURO),
        Arguments.of("https://puzz.link/p?kakuro/2/2/n4637", "", KAKURO),
        Arguments.of(
            "{\"puzzle\": \"kakuro\", \"solution\": [[\"-\",\"-\",\"-\"],[\"-\",1,2],[\"-\",3,4]]}",
            "",
            KAKURO));
  }

  private static String[] words(String options) {
    return options.isEmpty() ? new String[0] : options.split(" ", -1);
  }

  @ParameterizedTest
  @MethodSource("forms")
  void aFormGivesItsPuzzleWhoseLineIsInputAgain(String text, String options, String line) {
    assertThat(MemoryCorpus.lines(text + "\n", words(options))).containsExactly(line);
    assertThat(MemoryCorpus.lines(line + "\n")).containsExactly(line);
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        Arguments.of(
            with("'regions': '0001201122312332'"), "the region of r2c1 has 5 cells, not 4"),
        Arguments.of(with("'variant': 'jigsaw'"), "each cell's region"),
        Arguments.of(with("'variant': 'killer'"), "each cell's cage"),
        Arguments.of(with("'diagonals': 'main'"), "--ignore diagonals"),
        Arguments.of(
            with("'variant': 'diagonal', 'rules': 'A knight must not see its digit.'"),
            "A knight must not"),
        Arguments.of(with("'variant': 'killer thermo'"), "is not among the kinds"),
        Arguments.of(with("'variant': 'diagonal', 'mask': '1111000011110000'"), "mask"),
        Arguments.of(with("'description': 'This is a diagonal Sudoku.'"), "--rules diagonal"),
        Arguments.of(
            with("'kind': ['http://ipuz.org/sudoku/hypersudoku#1']"), "is not among the kinds"),
        Arguments.of(with("'kind': ['http://ipuz.org/sudoku#1'], 'boxes': false"), "regions"),
        Arguments.of(with("'cages': [{'sum': 5, 'cells': [[1, 2], [1, 3]]}]"), "from 0 or from 1"),
        Arguments.of(with("'cages': [{'sum': 5, 'cells': [[0, 3], [0, 4]]}]"), "outside the board"),
        Arguments.of(
            with("'cages': [{'sum': 5, 'cells': [0, 1]}, {'sum': 3, 'cells': [1, 2]}]"),
            "r1c2 is listed twice"),
        Arguments.of(with("'cages': [{'cells': [0, 1]}]"), "no clue"),
        Arguments.of(with("'cages': [{'sum': 5, 'cells': [0, 1], 'repeats': true}]"), "repeats"),
        Arguments.of(with("'cages': [{'target': 6, 'op': '*', 'cells': [0, 1]}]"), "--kind kenken"),
        Arguments.of(KILLER.replace("..5..", "..55."), "two clues, at r1c3 and r1c4"),
        Arguments.of(KILLER.replace("..5..", "5.5.."), "the clue at r1c1 is in no cage"),
        Arguments.of(KENKEN.replace("6x", "1-"), "at r1c3 is on 3 cells"),
        Arguments.of(KENKEN + ":diagonal", "cannot have the diagonal rule"),
        Arguments.of(
            "{\"variant\": \"samurai\", \"puzzle\": \"" + KAKURO + "\"}", "says 'samurai'"),
        Arguments.of(
            "{\"variant\": \"diagonal\", \"puzzle\": \"puzz.link/p?slither/2/1/33\"}",
            "says 'diagonal'"),
        Arguments.of(
            KAKURO.replace("/_4/", "/5_4/"), "the sum 5 at r1c1 has no white cell beside it"),
        Arguments.of(
            "samurai:21x21:givens=" + ".".repeat(9) + "1" + ".".repeat(431),
            "r1c10 is outside the grids"),
        Arguments.of("https://puzz.link/p?kakuro/2/2/n463", "cut short"),
        Arguments.of(
            "{\"cages\": [{\"cells\": [0, 1, 2, 3], \"sum\": 6}], \"start\": [{\"at\": 0, \"is\": 1}]}",
            "has no puzzle"),
        Arguments.of("3x3k#12345", "random seed"),
        Arguments.of("kakuro:999x999:clues=.", "over the limit"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aFaultIsNamed(String text, String cause) {
    assertThat(MemoryCorpus.complaint((text + "\n").getBytes(UTF_8))).contains(cause);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "diagonal.jsonl",
        "jigsaw.csv",
        "killer.ipuz",
        "samurai-janko.txt",
        "kenken-puzzlekit.json",
        "kakuro-puzzlekit.json"
      })
  void aFixtureIsUniqueAndItsResultsAreInputAgain(String file) throws IOException {
    Block block =
        MemoryCorpus.solved(
            MemoryCorpus.read(Files.readAllBytes(MemoryCorpus.FIXTURES.resolve(file))));
    RowWriter writer = new RowWriter(OutputFormat.CSV, Schema.STANDARD);
    ByteList text = new ByteList();
    writer.write(block, RowFilter.ALL.select(block), text);

    for (Block each :
        List.of(block, MemoryCorpus.solved(MemoryCorpus.read(writer.header() + text)))) {
      Row row = new Row(each, 0);
      assertThat(file).startsWith(row.word(Fields.KIND));
      assertThat(row.word(Fields.VERDICT)).isEqualTo("unique");
      assertThat(row.word(Fields.STORED_SOLUTION)).isEqualTo("valid");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'size': 2, 'kind': 'kenken', 'cages': CAGES, 'solution': [[1, 2], [2, 1]]}",
        "[{'id': 1, 'kind': 'kenken', 'cages': CAGES, 'solution': '1221'}]",
        "id,kind,cages,solution\n1,kenken,`CAGES`,1221"
      })
  void cagesNeedNoGridBesideThem(String form) {
    String cages =
        "[{'cells': [0], 'target': 1}, {'cells': [1, 2, 3], 'target': 4, 'op': 'multiply'}]";
    String text = form.replace("CAGES", cages);

    List<Entry> entries =
        MemoryCorpus.read(form.contains("`") ? text.replace('`', '"') : text.replace('\'', '"'));

    assertThat(entries)
        .extracting(entry -> entry.puzzle().line(), Entry::stored)
        .containsExactly(tuple("kenken:2x2:cages=0111:clues=1_4x_._.", Entry.StoredSolution.VALID));
  }

  @Test
  void aNumberThatIsNoneOfTheNamedSymbolsIsNoGiven() {
    assertThat(MemoryCorpus.lines(with("'regions': '" + REGIONS + "'") + "\n", "symbols", "0-3"))
        .singleElement()
        .asString()
        .contains("'4' at r1c1");
  }

  @Test
  void aStoredSolutionThatBreaksOnlyTheFurtherRuleIsWrong() {
    String record =
        "{\"puzzle\": \"1...............\", \"solution\": \"1234341221434321\", \"diagonals\": %s}\n";

    assertThat(
            Row.allOf(
                MemoryCorpus.solved(
                    MemoryCorpus.read(record.formatted(false) + record.formatted(true)))))
        .extracting(row -> row.word(Fields.STORED_SOLUTION))
        .containsExactly("valid", "wrong");
  }

  @Test
  void theTerminalShowsCagesAndWhereTwoSolutionsDiffer() {
    Puzzle puzzle = MemoryCorpus.read("kenken:2x2:cages=0011:clues=3+_._2x_.\n").get(0).puzzle();
    List<Solution> both =
        List.of(new Solution(new byte[] {1, 2, 2, 1}), new Solution(new byte[] {2, 1, 1, 2}));

    assertThat(Genres.pictureOf(puzzle).orElseThrow().text(both, 1))
        .isEqualTo(
            """
            ┏━━━━━━━┓
            ┃3+     ┃
            ┃ 2*  1*┃
            ┣━━━━━━━┫
            ┃2×     ┃
            ┃ 1*  2*┃
            ┗━━━━━━━┛
            """);
  }
}
