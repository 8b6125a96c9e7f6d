package org.puzzlemill.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.solver.batch.batching.Note;
import org.puzzlemill.solver.batch.batching.RecordSink;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Original;
import org.puzzlemill.solver.core.Kind;

/** No verdict on a guess: the five rules, on records that the fixtures do not have. */
class RulesTest {
  private static final String P = "1..4.4....2.2..3";
  private static final String S = "1234341243212143";
  private static final String NINE =
      "500600902000105308000000500800001020000003000010920800060500004280000000305000070";
  private static final String FULL =
      "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
  private static final String REGIONS =
      "111222333111222333114222333144555666444555666444555666777888999777888999777888999";

  /** With single quotes for double ones, and capitals for the grids. */
  private static String filled(String text) {
    return text.replace("\\n", "\n")
        .replace("~", "\\n")
        .replace('\'', '"')
        .replace("$NINE", NINE)
        .replace("$FULL", FULL)
        .replace("$REGIONS", REGIONS)
        .replace("$P", P)
        .replace("$S", S);
  }

  private static List<String> judged(String text, String... options) {
    return MemoryCorpus.read(filled(text), options).stream()
        .map(
            entry ->
                entry.puzzle() == null
                    ? "invalid"
                    : (entry.puzzle().line().equals(P)
                            ? "P"
                            : entry.puzzle().line().replace('.', '0').equals(NINE)
                                ? "NINE"
                                : entry.puzzle().line())
                        + (entry.stored() == null ? "" : " " + entry.stored()))
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{'type': 'Killer Sudoku', 'puzzle': '$P'} | each cell's cage",
        "{'variant': 'anti-camel', 'puzzle': '$P'} | anti-camel",
        "{'variant': 'X', 'puzzle': '$P'} | 'X'",
        "{'meta': {'genre': 'fillomino'}, 'game': {'board': '$P'}} | fillomino",
        "puzzle,variant\\n$NINE,windoku | windoku",
        "puzzle,is_diagonal\\n$NINE,1 | diagonal",
        "{'puzzle': '$P', 'constraints': {'antiKnight': true}} | constraint",
        "{'puzzle': '$P', 'thermos': [[0, 1, 2]]} | thermo",
        "{'puzzle': '$P', 'rules': 'Each row and column holds every digit once.'} | rule",
        "{'puzzle': '$NINE', 'other': '$REGIONS'} | --ignore other",
        "puzzle,other\\n$NINE,$REGIONS | --ignore other",
        "{'prompt': 'Solve this diagonal Sudoku: $NINE', 'completion': '$FULL'} | diagonal",
        "{'messages': [{'role': 'system', 'content': 'No two cells a knight apart match.'}, {'role': 'user', 'content': '$NINE'}]} | knight",
        "{'prompt': 'Solve this Kurotto.~1 2 2 4~3 4 1 2~4 3 2 1~2 1 4 4'} | Kurotto",
        "{'prompt': 'As $P gives $S, solve .2.434.22.....23'} | grids that could be the puzzle",
        "{'prompt': 'Use 3x2 boxes: .5.2.3....5....43..36512.24.6.3.....'} | --box",
        "{'count_sol': 1, 'name': 'Skyscraper', 'data': {'a': {'problem': '$P'}}} | Skyscraper",
        "{'data': {'a': {'problem': '$P'}, 'b': {'problem': '$P'}}, 'name': 'JigsawSudoku'} | each cell's region",
        "{'puzzle': '$P', 'box_rows': 2, 'box_cols': 3} | do not fit",
        "{'kind': 'cnf', 'puzzle': '$P'} | p cnf",
        "{'prompt': 'r1c1=5 r1c4=6 r1c7=9 r1c9=2 r2c4=1 r2c6=3 and so on', 'grid': '$FULL'} | cells",
        "{'grid': '$FULL', 'holes': [0, 1, 4, 5, 7, 9, 10, 12, 13, 15, 16]} | found 11 cells",
        "{'puzzle': '$P', 'description': 'Digits may not repeat on the two diagonals.'} | diagonal",
        "{'puzzle': '$P', 'extra_regions': [[0, 1, 2, 3], [5, 6, 9, 10], [3, 7, 11, 15]]} | extra_regions",
        "{'prompt': 'An X-Sudoku: $NINE'} | X-Sudoku",
        "https://example.org/sudokux.htm?bd=$NINE | sudokux",
        "pzprv3.1\\nslither\\n1\\n2\\nf\\n3 3 | other rules",
        "SIZE 2X2X2\\nLINE_NUM 1\\nLINE#1 (0,0,1)-(1,1,2) | layers",
        "begin\\npuzzle sudoku\\noptions windoku\\nsize 4\\nproblem\\n1 - - 4\\n- 4 - -\\n- - 2 -\\n2 - - 3\\nend | windoku",
        "Title,,,\\n,,,\\n1,,,4\\n,4,,\\n,,2, | where this grid begins",
        "1,,,4\\n,,4,,\\n,,2,\\n2,,,3 | has 5 fields"
      })
  void whatCouldChangeTheVerdictIsRefusedByName(String text, String words) {
    assertThat(MemoryCorpus.complaint(filled(text).getBytes(UTF_8))).contains(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{'name': 'Formula', 'puzzle': '$P'} | P",
        "{'title': 'Monday', 'type': 'easy', 'variant': 'classic 4x4', 'puzzle': '$P'} | P",
        "{'puzzle': '$P', 'cages': [], 'diagonals': false, 'region': 'EU', 'symmetry': 'diagonal'} | P",
        "{'puzzle': '$P', 'rules': 'Normal sudoku rules apply.'} | P",
        "{'puzzle': '$P', 'regions': [[0,0,1,1],[0,0,1,1],[2,2,3,3],[2,2,3,3]], 'mask': '1001010000101001'} | P",
        "{'grid': '$S', 'start': '$P'} | P VALID",
        "{'puzzle': {'grid': '$P'}, 'solution': {'grid': '$S'}} | P VALID",
        "{'puzzle': '$P', 'steps': ['12.4.4....2.2..3', '$S']} | P",
        "{'a': '$P', 'b': '$S'}\\n{'b': '$S'} | P VALID, invalid",
        "{'question': 'Solve:~Row 1: 1 _ _ 4~Row 2: _ 4 _ _~Row 3: _ _ 2 _~Row 4: 2 _ _ 3', 'answer': 'It is <answer>$S</answer>'} | P VALID",
        "{'conversations': [{'from': 'human', 'value': 'Fill [[1,0,0,4],[0,4,0,0],[0,0,2,0],[2,0,0,3]] in.'}, {'from': 'gpt', 'value': '$S'}]} | P VALID",
        "prompt,completion\\n'Fill in, please:\\n1 0 0 4\\n0 4 0 0\\n0 0 2 0\\n2 0 0 3',$S | P VALID",
        "note,puzzle\\n'two\\nlines',$P\\nplain,$P | P, P",
        "{'puzzle': {'0': '$P', '1': '$P'}, 'solution': {'0': '$S', '1': '2143432134121234'}} | P VALID, P WRONG",
        "[['a', '$P', '$S'], ['b', '$P', '$S']] | P VALID, P VALID",
        "{'easy': ['$P', '$P'], 'hard': ['$NINE', '$NINE']} | P, P, NINE, NINE",
        "{'grid': [{'value': 1, 'given': true}, {'value': 2}, {}, {'value': 4, 'given': true}, {}, {'value': 4, 'given': true}, {}, {}, {}, {}, {'value': 2, 'given': true}, {}, {'value': 2, 'given': true}, {}, {}, {'value': 3, 'given': true}]} | P",
        "$NINE\\n$FULL\\n$P\\n2143432134121234 | NINE VALID, P WRONG",
        "$S\\n$P\\n$FULL\\n$NINE | P VALID, NINE VALID",
        "Puzzle\\n1..4\\n.4..\\n..2.\\n2..3\\nSolution\\n1234\\n3412\\n4321\\n2143 | P VALID",
        "$S\\n$S | 1234341243212143, 1234341243212143",
        "puzzle,solution\\n$NINE,$FULL.0 | NINE VALID",
        "puzzle,solution\\n$P,see the next issue | P UNREADABLE",
        "puzzle,solutions\\n$P,1 | P",
        ",0,1,2,3\\n0,1,,,4\\n1,,4,,\\n2,,,2,\\n3,2,,,3 | P",
        ",,,,\\n,1,,,4\\n,,4,,\\n,,,2,\\n,2,,,3\\n,,,,\\n,1,,,4\\n,,4,,\\n,,,2,\\n,2,,,3 | P, P",
        "  A B C D\\n1 1 . . 4\\n2 . 4 . .\\n3 . . 2 .\\n4 2 . . 3 | P",
        "{'instruction': 'Solve this 9x9 Sudoku', 'input': '$NINE', 'output': 'It is $FULL.'} | NINE VALID",
        "{'text': 'Puzzle: $NINE~Solution: $FULL'} | NINE VALID",
        "{'$NINE': '$FULL', '$P': '$S'} | NINE VALID, P VALID",
        "array([[1, 0, 0, 4],\\n [0, 4, 0, 0],\\n [0, 0, 2, 0],\\n [2, 0, 0, 3]], dtype=int8) | P",
        "<b>Weekly</b>\\n$P\\n$P | P, P",
        "2x2:1b4a4d2a2b3 | P"
      })
  void whatCannotIsRead(String text, String expected) {
    assertThat(String.join(", ", judged(text))).isEqualTo(expected);
  }

  @Test
  void kindAndColumnTogetherOverruleARecord() {
    String killer = "{'variant': 'killer', 'data': {'givens': '$P'}, 'cages': [[0, 1]]}";

    assertThat(judged(killer, "kind", "sudoku")).containsExactly("invalid");
    assertThat(judged(killer, "column", "data.givens")).containsExactly("invalid");
    assertThat(judged(killer, "kind", "sudoku", "column", "data.givens")).containsExactly("P");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{'a': {'b': '$P'}} | a.b",
        "{'a': {'b': '$P'}, 'c': {'b': '$NINE'}} | a.b",
        "{'x': '$NINE', 'y': '$P', 'z': '$NINE'} | y",
        "{'x': ['$NINE', '$NINE'], 'y': ['$P']} | y",
        "{'all': [{'puzzle': '$NINE', 'small': '$P'}]} | all.small",
        "{'messages': [{'role': 'user', 'content': '$NINE'}, {'role': 'user', 'content': '$P'}]} | messages.user2"
      })
  void aPathReachesAnyField(String json, String path) {
    assertThat(judged(json, "column", path)).containsExactly("P");
  }

  @Test
  void theSolutionsColumnCanBeNamed() {
    String table = "puzzle,solution,mine\\n$P,$S,2143432134121234";

    assertThat(judged(table, "solution-column", "mine")).containsExactly("P WRONG");
    assertThatThrownBy(() -> judged(table, "solution-column", "other"))
        .hasMessageContaining("'other'");
  }

  @Test
  void aSolutionOrAMapIsFoundPastTheFirstRecordsToo() {
    List<String> found =
        judged("$NINE\\n".repeat(100) + "$FULL\\n$NINE\\n$REGIONS\\n$NINE $REGIONS\\n$NINE");

    String jigsaw = judged("{'puzzle': '$NINE', 'regions': '$REGIONS'}").get(0);

    assertThat(jigsaw).startsWith("jigsaw:9x9:givens=5..6");
    assertThat(found.subList(98, found.size()))
        .containsExactly("NINE", "NINE VALID", jigsaw, jigsaw, "NINE");
  }

  @Test
  void cellsThatStateTheirPlacesGoThere() {
    List<String> cells =
        IntStream.range(0, 16)
            .map(i -> i % 4 * 4 + i / 4)
            .mapToObj(
                cell ->
                    "{'row': "
                        + cell / 4
                        + ", 'col': "
                        + cell % 4
                        + ", 'value': '"
                        + P.charAt(cell)
                        + "'}")
            .toList();

    assertThat(judged("{'board': " + cells + "}")).containsExactly("P");
    assertThatThrownBy(
            () -> judged("{'board': " + cells.toString().replace("'row': 3", "'row': 7") + "}"))
        .hasMessageContaining("no puzzle");
  }

  @Test
  void gridsSideBySideAreNoLargeOne() {
    String pair =
        IntStream.range(0, 9)
            .mapToObj(
                y ->
                    (NINE.substring(9 * y, 9 * y + 9) + FULL.substring(9 * y, 9 * y + 9))
                            .replace("", " ")
                        + "\n")
            .collect(joining());

    assertThat(MemoryCorpus.complaint((pair + "\n" + pair).getBytes(UTF_8)))
        .contains("side by side");
  }

  @Test
  void linesThatMayBeOneLargeGridAskForTheBoxes() {
    String dots = (". ".repeat(36) + "\n").repeat(36);

    assertThatThrownBy(() -> MemoryCorpus.read(dots)).hasMessageContaining("--box");
    assertThat(MemoryCorpus.read(dots, "box", "2x3")).hasSize(36);
    assertThat(MemoryCorpus.read(dots, "box", "6x6"))
        .singleElement()
        .matches(entry -> entry.puzzle().answerSize() == 1296);
  }

  @ParameterizedTest
  @ValueSource(ints = {100, 1000})
  void aLongWordIsALabel(int length) {
    String word = "abcdefghij".repeat(length / 10);

    assertThat(MemoryCorpus.read(NINE + " " + word))
        .singleElement()
        .matches(entry -> entry.puzzle() != null && entry.label().equals(word));
  }

  @Test
  void aBoardOverTheLimitIsOneRow() {
    String board =
        "# large\n200 200\nA"
            + ".".repeat(199)
            + "\n"
            + (".".repeat(200) + "\n").repeat(198)
            + ".".repeat(199)
            + "A\n";

    assertThat(MemoryCorpus.lines(board)).singleElement().asString().contains("10,000 cells");
  }

  @Test
  void eastMayBeAnOAndWhatCannotBeReadIsNotJudged() {
    String board = "{'kind': 'numberlink', 'problem': '1 3~1 - 1', 'solution': '1 3~%s'}";
    Entry.Parsed unread =
        (Entry.Parsed) MemoryCorpus.read(filled(board.formatted("r lr l"))).get(0).content();

    assertThat(MemoryCorpus.read(filled(board.formatted("o ow w"))).get(0).stored())
        .isEqualTo(Entry.StoredSolution.VALID);
    assertThat(unread.stored()).isEqualTo(Entry.StoredSolution.UNREADABLE);
    assertThat(unread.remark()).contains("not judged");
  }

  @Test
  void theUsersSymbolsAreKept() {
    String hex = "0123456789ABCDEF";

    assertThat(((Entry.Parsed) MemoryCorpus.read(hex + ".".repeat(240)).get(0).content()).symbols())
        .isEqualTo(List.of(hex.split("")));
  }

  @Test
  void everyLineIsARecordACommentOrCounted() throws IOException {
    List<Note> notes = new ArrayList<>();
    List<Entry> entries = new ArrayList<>();
    byte[] text = filled("12345\\n# fine\\nbroken line\\n$NINE\\n1..4.4\\n$P.\\n").getBytes(UTF_8);

    new CorpusReader(ReadOptions.NONE)
        .read(
            Corpus.of("in", new ByteArrayInputStream(text)),
            new RecordSink() {
              @Override
              public void add(Entry entry) {
                entries.add(entry);
              }

              @Override
              public void note(Note note) {
                notes.add(note);
              }
            });

    assertThat(notes)
        .containsExactly(
            new Note.ReadAs("one puzzle a line"),
            new Note.Skipped(1, "in:1: '12345'"),
            new Note.Skipped(1, "in:3: 'broken line'"));
    assertThat(entries).extracting(Entry::line).containsExactly(4L, 5L, 6L);
    assertThat(((Entry.Unreadable) entries.get(2).content()).cause()).contains("'" + P + ".'");
  }

  @Test
  void aFileThatIsRefusedCostsNoOther() throws IOException {
    byte[] zip =
        MemoryCorpus.archive(
            "zip",
            List.of(
                Map.entry("a", filled("first,second\\n$P,$NINE").getBytes(UTF_8)),
                Map.entry("b", filled("[{'puzzle': '$P'}, {'puz").getBytes(UTF_8)),
                Map.entry("c", P.getBytes(UTF_8))));

    assertThat(MemoryCorpus.read(zip))
        .extracting(entry -> entry.source() + " " + (entry.puzzle() != null))
        .containsExactly("in/a false", "in/b false", "in/c true");
  }

  @Tag("long")
  @Test
  void aLargeDocumentIsReadLikeASmallOne() {
    int count = 30_000;
    String puzzles = String.join(",\\n", Collections.nCopies(count, "'$NINE'"));
    String records =
        IntStream.range(0, count)
            .mapToObj(i -> "'p" + i + "': {'problem': '1 2~3 3'}")
            .collect(joining(","));

    assertThat(
            judged(
                "{'solution': ["
                    + puzzles.replace("NINE", "FULL")
                    + "], 'puzzle': ["
                    + puzzles
                    + "]}"))
        .hasSize(count)
        .containsOnly("NINE VALID");
    assertThat(MemoryCorpus.read(filled("{'data': {" + records + "}, 'name': 'Slitherlink'}")))
        .hasSize(count)
        .allMatch(entry -> entry.puzzle().kind() == Kind.SLITHERLINK)
        .last()
        .extracting(Entry::label)
        .isEqualTo("p" + (count - 1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFFid,puzzle\r\n1, $NINE \r\n'a\r\nb',$P",
        "$NINE\r\n$FULL\r\n$P # größe\rno puzzle\n",
        "{'puzzle':  '$P'}\n{'puzzle': 7}\n",
        "p cnf 2 1\nc within\n1 2 0\np cnf 1 1\n1 0\n"
      })
  void theOriginalsMakeTheFileAgain(String file) {
    String text = filled(file);
    List<Original> originals =
        MemoryCorpus.read(text, "keep-originals", "true").stream()
            .map(entry -> entry.carried().original())
            .toList();

    assertThat(
            new String(originals.get(0).head(), UTF_8)
                + originals.stream()
                    .map(original -> new String(original.bytes(), UTF_8))
                    .collect(joining()))
        .isEqualTo(text);
  }
}
