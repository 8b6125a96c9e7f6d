package org.puzzlemill.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.formats.write.RowWriter;
import org.puzzlemill.solver.audits.explain.Explain;
import org.puzzlemill.solver.audits.plan.Schema;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Problem;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.variants.Variant;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.types.NegativeRule;

/** Variant Sudokus, in every way in which they are read. */
class VariantsTest {
  private static final String SHAPE = ".Shape~4x4";
  private static final String EMPTY_GRID =
      "[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]";

  /**
   * Packed by the lz-string library. It has a title beyond ASCII, a ruleset, a plus and two slashes
   * in a row.
   */
  private static final String DATA =
      "N4IgzglgXgpiBcAWANCALhNAbO8QHUATgJwFsYACQSjtAyvQsH//igRhFWIFccwY0EQARCAHNMYCsQjcKAM2IB7UhTQALSgCNOagHSsQQiQBMEAbWPAAvsgtXLoAG4BDLO1wo9EOzAB2CNBxjmALrIZrZhNsGhNtEWkdbxYYHB6KpkCjwwxCagWBBeMGAmxiAASgBMAMIsqOUVZbq1AMwgSUGoYHLOGHI+8MaB5kA===";

  private static final String OF_DATA = SHAPE + ".~R1C4_4.Thermo~R2C1~R2C2~R2C3";

  /** A 4×4 record with these keys, in which ' stands for ". Its first cell has the given fields. */
  private static String record(String keys, String firstCell) {
    return ("{'size':4,'grid':"
            + EMPTY_GRID.replaceFirst("\\{}", "{" + firstCell + "}")
            + (keys.isEmpty() ? "" : ",")
            + keys
            + "}\n")
        .replace('\'', '"');
  }

  private static String record(String keys) {
    return record(keys, "");
  }

  private static List<Row> rows(String text, Map<String, String> options) throws IOException {
    return MemoryCorpus.rows(
        Corpus.of("in", new ByteArrayInputStream(text.getBytes(UTF_8))), new Options(options));
  }

  private static Entry.Unreadable refusal(String text, String... options) {
    List<Entry> entries = MemoryCorpus.read(text, options);
    assertThat(entries).singleElement().extracting(Entry::puzzle).isNull();
    return (Entry.Unreadable) entries.get(0).content();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      'diagonal+':true | .Diagonal~1
      'diagonal-':true,'antiking':false | .Diagonal~-1
      'antiknight':true,'antiking':true,'disjointgroups':true | .AntiKing.AntiKnight.DisjointSets
      'nonconsecutive':true | .AntiConsecutive
      'killercage':[{'cells':['R1C2','R1C1']},{'cells':['R1C1','R2C1'],'value':5}] | .Cage~0~R1C1~R1C2.Cage~5~R1C1~R2C1
      'extraregion':[{'cells':['R1C1','R3C3']}] | .AllDifferent~R1C1~R3C3
      'odd':[{'cell':'R1C1'}],'even':[{'cell':'R1C2'}] | .~R1C2_2_4.~R1C1_1_3
      'maximum':[{'cell':'R1C1'},{'cell':'R2C1'}] | .Pair~QMH~_maximum~R1C1~R1C2.Pair~QMH~_maximum~R2C1~R2C2~~R2C1~R3C1
      'minimum':[{'cell':'R1C1'}] | .Pair~Oj~_minimum~R1C1~R1C2~~R1C1~R2C1
      'difference':[{'cells':['R1C1','R1C2'],'value':''},{'cells':['R2C1','R2C2'],'value':'3'}] | .WhiteDot~R1C1~R1C2.Pair~IAB~_difference-3~R2C1~R2C2
      'ratio':[{'cells':['R1C2','R1C1']}] | .BlackDot~R1C1~R1C2
      'xv':[{'cells':['R1C1','R1C2'],'value':'V'},{'cells':['R2C1','R2C2'],'value':''}] | .V~R1C1~R1C2
      'quadruple':[{'cells':['R2C2','R2C3','R3C2','R3C3'],'values':[2,1,1]}] | .Quad~R2C2~1~1~2
      'clone':[{'cells':['R1C1','R1C2'],'cloneCells':['R3C3','R3C4']}] | .Pair~hQI~_clone~R1C1~R3C3~~R1C2~R3C4
      'thermometer':[{'lines':[['R1C2','R1C1'],['R1C2','R1C3']]}] | .Thermo~R1C2~R1C1.Thermo~R1C2~R1C3
      'palindrome':[{'lines':[['R1C2','R2C3']]}],'betweenline':[{'lines':[['R4C1','R4C2','R4C3']]}] | .Between~R4C1~R4C2~R4C3.Palindrome~R1C2~R2C3
      'arrow':[{'cells':['R1C1'],'lines':[['R1C1','R1C2','R1C3']]}] | .Arrow~R1C1~R1C2~R1C3
      'arrow':[{'cells':['R1C1','R1C2'],'lines':[['R1C1','R2C1','R3C2']]}] | .PillArrow~2~R1C1~R1C2~R2C1~R3C2
      'littlekillersum':[{'cell':'R5C4','direction':'UL','value':'6'}] | .LittleKiller~6~R2C1
      'sandwichsum':[{'cell':'R2C0','value':0},{'cell':'R0C1','value':''}] | .Sandwich~0~R2
      'xsum':[{'cell':'R5C2','value':'6'}],'skyscraper':[{'cell':'R1C0','value':'2'}] | .Skyscraper~R1~2~.XSum~C2~~6
      'renban':[{'lines':[['R1C1','R1C2','R2C2','R1C1']]}] | .Renban~R1C1~R1C2~R2C2
      'whispers':[{'lines':[['R1C1','R1C2']]},{'lines':[['R2C1','R2C2']],'value':'3'}] | .Whisper~2~R1C1~R1C2.Whisper~3~R2C1~R2C2
      'regionsumline':[{'lines':[['R1C1','R1C2','R1C3']]}] | .RegionSumLine~R1C1~R1C2~R1C3
      'modularline':[{'lines':[['R1C1','R1C2']]}],'zipperline':[{'lines':[['R3C1','R3C2','R3C3']]}] | .Modular~3~R1C1~R1C2.Zipper~R3C1~R3C2~R3C3
      'entropicline':[{'lines':[['R1C1','R1C2']]}] | .PairX~emH~_entropicline~R1C1~R1C2
      'nabner':[{'lines':[['R1C1','R1C2']]}] | .PairX~MGD~_nabner~R1C1~R1C2
      'slowthermometer':[{'lines':[['R1C2','R1C1']]}] | .Pair~vzI~_slowthermometer~R1C2~R1C1
      'doublearrow':[{'lines':[['R1C1','R1C2','R1C3']]}],'lockout':[{'lines':[['R3C1','R3C2','R3C3']]}] | .DoubleArrow~R1C1~R1C2~R1C3.Lockout~2~R3C1~R3C2~R3C3
      'rowindexer':[{'cells':['R1C1']}],'columnindexer':[{'cells':['R2C2']}] | .Indexing~C~R2C2.Indexing~R~R1C1
      'antiking':true,'line':[{'lines':[['R1C1','R1C2']],'fromConstraint':'Renban'}],'cage':[{'value':'msgcorrect: Well done'}],'future':[] | .AntiKing
      """)
  void aKeyOfFPuzzlesGivesItsConstraintsWhoseLineIsInputAgain(String keys, String items) {
    assertThat(MemoryCorpus.lines(record(keys))).containsExactly(SHAPE + items);
    assertThat(MemoryCorpus.lines(SHAPE + items)).containsExactly(SHAPE + items);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      'value':3,'given':true | .~R1C1_3.AntiKing
      'value':3,'highlight':'#FFA0A0','cornerPencilMarks':[1,2] | .AntiKing
      'givenPencilMarks':[1,4] | .AntiKing.~R1C1_1_4
      'givenPencilMarks':null,'region':0 | .AntiKing
      'region':null | .AntiKing.AllDifferent~R1C2~R2C1~R2C2
      'region':null,'value':null,'given':null | .AntiKing
      """)
  void aCellOfFPuzzlesHasCluesAndAPlayersEntries(String cell, String items) {
    assertThat(MemoryCorpus.lines(record("'antiking':true", cell))).containsExactly(SHAPE + items);
  }

  @Test
  void aNegativeRuleSparesTheDotsOfEitherColour() {
    String dots =
        "'difference':[{'cells':['R1C1','R1C2'],'value':2}],'ratio':[{'cells':['R1C3','R1C4']}]";
    Board board =
        (Board)
            MemoryCorpus.read(record("'nonconsecutive':true,'negative':['ratio','xv']," + dots))
                .get(0)
                .puzzle();

    assertThat(Variant.CONSTRAINTS.values(board))
        .filteredOn(each -> each.type() instanceof NegativeRule)
        .extracting(each -> each.type().label(), SudokuConstraint::cells)
        .containsExactly(
            tuple("negativeratio", new int[] {0, 1, 2, 3}),
            tuple("negativexv", new int[0]),
            tuple("nonconsecutive", new int[] {0, 1, 2, 3}));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      .~R1C1_1 | 1...............
      .Diagonal~1.Diagonal~-1 | diagonal:4x4:regions=2x2:diagonal
      .NoBoxes.Jigsaw~aaabcabbccdbcddd | jigsaw:4x4:regions=0001201122312333
      .Cage~5~R1C3~R1C4.Diagonal~1.Diagonal~-1 | killer:4x4:regions=2x2:cages=..00............:clues=..5.............:diagonal
      .NoBoxes | .Shape~4x4.NoBoxes
      .Windoku | .Shape~4x4.AllDifferent~R2C2~R2C3~R3C2~R3C3
      .Whisper~r1c2~r1c1 | .Shape~4x4.Whisper~5~R1C1~R1C2
      .WhiteDot~R1C1~R1C2~R2C1 | .Shape~4x4.WhiteDot~R1C1~R1C2.WhiteDot~R1C1~R2C1
      .GreaterThan~R1C2~R1C1 | .Shape~4x4.GreaterThan~R1C2~R1C1
      .Cage~7~R1C1~R1C2~R1C1 | .Shape~4x4.Cage~0~R1C1~R1C2.Sum~7_=_2_1~R1C1~R1C2
      .Sum~-1_=_1_-1~R1C1~R4C4 | .Shape~4x4.Sum~-1_=_1_-1~R1C1~R4C4
      .EqualSum~R1C1~-~R2C3~R2C4 | .Shape~4x4.Sum~0_=_1_-1_-1~R1C1~R2C3~R2C4
      .PillArrow~2~R1C2~R1C1~R2C1~R3C2 | .Shape~4x4.PillArrow~2~R1C1~R1C2~R2C1~R3C2
      .SameValues~2~R3C3~R1C1 | .Shape~4x4.Pair~hQI~_clone~R1C1~R3C3
      .ContainAtLeast~2_1~R1C1~R4C4 | .Shape~4x4.ContainAtLeast~1_2~R1C1~R4C4
      .Pair~Oj~_less%20than~R1C1~R1C2~~R2C1~R2C2 | .Shape~4x4.Pair~Oj~_~R1C1~R1C2.Pair~Oj~_~R2C1~R2C2
      .Pair~Oj~_clone~R1C1~R3C3 | .Shape~4x4.Pair~Oj~_~R1C1~R3C3
      .~R1C1_1~R1C1_2 | .Shape~4x4.~R1C1_1.~R1C1_2
      """)
  void issItemsGiveThePlainestKindThatHoldsThem(String items, String line) {
    assertThat(MemoryCorpus.lines(SHAPE + items)).containsExactly(line);
  }

  @Test
  void issKillersInTheirCompactFormsAreKillers() {
    String rows =
        ".Cage~3~R1C1~R1C2.Cage~45"
            + IntStream.range(1, 10).mapToObj(x -> "~R2C" + x).collect(joining());
    String killer = MemoryCorpus.lines(rows).get(0);

    assertThat(
            MemoryCorpus.lines(
                "3x3::k:768:768:" + "0:".repeat(7) + "11521:".repeat(9) + "0:".repeat(63)))
        .containsExactly(killer);
    assertThat(MemoryCorpus.read("j<<<<<<<<".repeat(8) + "3<^^^^^^^").get(0).puzzle().line())
        .startsWith("killer:9x9")
        .contains("clues=45_")
        .endsWith("_3_._._._._._._._.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://f-puzzles.com/?load=DATA",
        "https://sudokupad.app/fpuzzlesESCAPED?setting-nogrid=1",
        "https://sudokupad.app/fpuzzlesCOLLAPSED",
        "f-puzzles.com/?load=SPACED",
        "DATA",
        "Monday https://www.f-puzzles.com/?load=DATA easy",
        "id,type,link\n7,Thermo Sudoku,https://f-puzzles.com/?load=DATA",
        "[\"https://f-puzzles.com/?load=DATA\"]",
        "https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Shape%7E4x4.%7ER1C4_4.Thermo~R2C1~R2C2~R2C3&other=1",
        "first thermo\t.Shape~4x4.~R1C4_4 .Thermo~R2C1~R2C2~R2C3",
        "...4............ .Thermo~R2C1~R2C2~R2C3",
        "# A thermo Sudoku\n...4............\n\n.Thermo~R2C1\n  ~R2C2~R2C3\n",
        ".Shape~4x4\r\n.~R1C4_4\r\n.Thermo~R2C1~R2C2~R2C3\r\n",
        "{\"id\": 1, \"puzzle\": \". . . 4\\n. . . .\\n. . . .\\n. . . .\\n\\n# warm\\n.Thermo~R2C1~R2C2~R2C3\"}"
      })
  void aLinkOrATextAsPeopleWriteItGivesThePuzzle(String form) {
    String text =
        form.replace("ESCAPED", URLEncoder.encode(DATA, UTF_8))
            .replace("COLLAPSED", DATA.replace("//", "/"))
            .replace("SPACED", DATA.replace('+', ' '))
            .replace("DATA", DATA);

    assertThat(MemoryCorpus.lines(text)).containsExactly(OF_DATA);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "PUZZLE",
        "[PUZZLE]",
        "{\"name\": \"Book\", \"puzzles\": [PUZZLE]}",
        "{\"id\": 3, \"puzzle\": PUZZLE}",
        "id,json\n3,\"QUOTED\""
      })
  void anObjectOfFPuzzlesIsFoundAtAnyDepth(String form) {
    String puzzle =
        record(
                "'thermometer':[{'lines':[['R2C1','R2C2']]}],'killercage':[{'cells':['R1C1','R1C2'],'value':'3'}]")
            .strip();
    String text =
        form.replace("PUZZLE", puzzle.replace("],", "],\n"))
            .replace("QUOTED", puzzle.replace("\"", "\"\""));

    assertThat(MemoryCorpus.lines(text))
        .containsExactly(SHAPE + ".Cage~3~R1C1~R1C2.Thermo~R2C1~R2C2");
  }

  @Test
  void aGridOfLettersAndDotsIsNoTextOfIss() {
    assertThat(MemoryCorpus.read(".Abc.\n.....\n.....\n.....\n.Abc.\n"))
        .extracting(entry -> entry.puzzle().kind())
        .containsExactly(Kind.NUMBERLINK);
  }

  @Test
  void linesThatCouldBeOnePuzzleOrSeveralAreAskedAbout() {
    String lines = ".Thermo~R1C1~R1C2.Thermo~R2C1~R2C2\n.Renban~R5C1~R5C2.Renban~R6C1~R6C2\n";

    assertThat(MemoryCorpus.complaint(lines.getBytes(UTF_8)))
        .contains("iss or iss-lines", "--format");
    assertThat(MemoryCorpus.read(lines, "format", "iss"))
        .extracting(entry -> entry.puzzle().clueCount())
        .containsExactly(4);
    assertThat(MemoryCorpus.read(lines, "format", "iss-lines"))
        .extracting(entry -> entry.puzzle().clueCount())
        .containsExactly(2, 2);
    assertThat(MemoryCorpus.read(lines.replace("\n", ".AntiKing\n")))
        .extracting(entry -> entry.puzzle().clueCount())
        .containsExactly(3, 3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      'wombat':[{'cell':'R1C1'}] | wombat | --ignore wombat
      'killercage':[{'cells':['R1C1','R1C2'],'unique':false}] | killercage.unique | --ignore killercage.unique
      'negative':['fog'] | negative | 'fog'
      'line':[{'lines':[['R1C1','R1C2']]}],'text':[{'cells':['R1C1'],'value':'>'}] | free drawings | 'line', 'text'
      'killercage':[{'cells':['R1C1','R1C2'],'value':'>4'}] | free drawings | 'killercage'
      .Shape~4x4.Lunchbox~3~R1C1~R1C2 | Lunchbox | 'Lunchbox'
      .~VA1_3.Var~A~x~1 | Var | 'Var'
      .Shape~9x9~0-8 | Shape | digits from 1
      https://f-puzzles.com/?id=y2abc3de | short link | needs the site
      https://sudokupad.app/a1b2c3d4 | short link | needs the site
      https://sudokupad.app/sclN4IglgJiBcIJ4FEBGAPAQmgAgFYGcC | SudokuPad | no rules
      """)
  void whatIsNotUnderstoodIsUnsupportedByName(String text, String name, String words) {
    Entry.Unreadable refusal = refusal(text.startsWith("'") ? record(text) : text);

    assertThat(refusal)
        .extracting(Entry.Unreadable::problem, Entry.Unreadable::subject)
        .containsExactly(Problem.UNSUPPORTED, name);
    assertThat(refusal.cause()).contains(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      'thermometer':[{'lines':[['R1C1','R1C5']]}] | 'R1C5', which is outside the board
      'thermometer':[{'lines':['R1C1','R1C2']}] | a list of cells
      'thermometer':'R1C1' | no list of objects
      'difference':[{'cells':['R1C1']}] | needs two
      'antiknight':'maybe' | neither true nor false
      'arrow':[{'cells':['R1C1'],'lines':[['R1C2','R1C3']]}] | does not start in its bulb
      'sandwichsum':[{'cell':'R2C2','value':3}] | from outside
      'littlekillersum':[{'cell':'R0C0','direction':'DR','cells':['R1C1'],'value':3}] | not its diagonal
      .Shape~4x4.Thermo~R1C1~R1C5 | 'R1C5', which is no cell
      .Shape~4x4.~R1C1_5 | 5 is no digit
      .Shape~17x17 | limit of 16x16
      .Shape~4x4.Shape~6x6 | two sizes
      .Cage~x~R1C1 | where a number
      .Cage~3~R1C1,R1C2 | no cell
      .Sum~3_=_1~R1C1~R1C2 | 1 coefficients for 2 cells
      .Shape~4x4.PairX~Oj~_~R1C1~R1C2 | must be symmetric
      .Shape~4x4.Pair~____~_~R1C1~R1C2 | no table of 4 by 4
      .X~R1C1~R2C2 | share a side
      https://f-puzzles.com/?load=N4IgzglgXgpiBcAWANCALhNAbO8QHUATgJwFsYAC | damaged or cut short
      """)
  void aFaultIsNamed(String text, String cause) {
    Entry.Unreadable refusal = refusal(text.startsWith("'") ? record(text) : text);

    assertThat(refusal.problem()).isEqualTo(Problem.MALFORMED);
    assertThat(refusal.cause()).contains(cause);
  }

  @Test
  void inputPastALimitIsRefused() throws IOException {
    assertThat(refusal(Files.readString(Path.of("../fixtures/link-past-the-limit.txt"))).cause())
        .contains("limit of 512 KB");
    assertThat(refusal(".Thermo" + "~R1C1~R1C2".repeat(50_000)).cause())
        .contains("limit of 1,000 cells");
  }

  @Test
  void aUserCanPassOverKeysAndDrawings() {
    String link =
        "N4IgzglgXgpiBcAWANCA5gJwgEwQbT2AF9ljSTQA3AQwBsBXOJVNCSmAOwQBcNGiAuskIVR5ISPJTiEsnNEChIah24QA1hA5oefGKgDuAewC2AI2rd8oAMYxatBCABKARgDCrkIKJA==";

    assertThat(refusal(link).subject()).isEqualTo("wombat");
    assertThat(MemoryCorpus.lines(link, "ignore", "wombat"))
        .containsExactly(SHAPE + ".~R1C4_4.AntiKing");
    assertThat(refusal(record("'antiking':true", "'c':'#A8A8A8'")).subject())
        .isEqualTo("free drawings");
    assertThat(MemoryCorpus.lines(record("'antiking':true", "'c':'#A8A8A8'"), "kind", "variant"))
        .containsExactly(SHAPE + ".AntiKing");
  }

  @Test
  void aFieldBesideALineIsNotTakenForUsed() {
    assertThat(
            refusal("{\"puzzle\": \".Shape~4x4.~R1C1_1\", \"regions\": \"0001201122312333\"}")
                .cause())
        .contains("--ignore regions");
  }

  @Test
  void onlyAPuzzleWithProseThatIsNotUniqueHearsThatTheVerdictCoversTheEncodedRules()
      throws IOException {
    String book =
        Files.readString(MemoryCorpus.FIXTURES.resolve("variant-fpuzzles.jsonl"))
            + record("'ruleset':'Knights rule.'")
            + record("");

    assertThat(rows(book, Map.of()))
        .extracting(
            row -> row.word(Fields.VERDICT),
            row -> row.word(Fields.STORED_SOLUTION),
            row -> row.word(Fields.MESSAGE).contains("encoded rules alone"))
        .containsExactly(
            tuple("unique", "valid", false),
            tuple("unique", "valid", false),
            tuple("multiple", "", true),
            tuple("multiple", "", false));
  }

  @Test
  void resultsAreInputAgain() throws IOException {
    Block block =
        MemoryCorpus.solved(
            MemoryCorpus.read(
                Files.readAllBytes(MemoryCorpus.FIXTURES.resolve("variant-fpuzzles.jsonl"))));
    RowWriter writer = new RowWriter(OutputFormat.CSV, Schema.STANDARD);
    ByteList text = new ByteList();
    writer.write(block, RowFilter.ALL.select(block), text);

    assertThat(rows(writer.header() + text, Map.of()))
        .extracting(
            row -> row.word(Fields.KIND),
            row -> row.word(Fields.RULES),
            row -> row.word(Fields.STORED_SOLUTION))
        .containsExactly(
            tuple("variant", "arrow difference killercage ratio thermometer", "valid"),
            tuple("variant", "littlekillersum renban sandwichsum whispers xv", "valid"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      1............... | antiknight | .Shape~4x4.~R1C1_1.AntiKnight
      1............... | diagonal, antiking,fill | .Shape~4x4.~R1C1_1.AntiKing.Diagonal~-1.Diagonal~1
      Anti-Knight 1............... | antiknight | .Shape~4x4.~R1C1_1.AntiKnight
      {"variant": "windoku", "puzzle": "1..............."} | windoku | .Shape~4x4.~R1C1_1.AllDifferent~R2C2~R2C3~R3C2~R3C3
      killer:4x4:regions=2x2:cages=00..............:clues=3............... | disjointgroups | .Shape~4x4.DisjointSets.Cage~3~R1C1~R1C2
      .Shape~4x4.~R1C1_1 | diagonal | diagonal:4x4:givens=1...............:regions=2x2:diagonal
      kenken:2x2:cages=0111:clues=1_4x_._. | antiking | kenken:2x2:cages=0111:clues=1_4x_._.
      """)
  void namedRulesAreAddedToAnySudoku(String text, String rules, String line) {
    assertThat(MemoryCorpus.lines(text, "rules", rules)).containsExactly(line);
  }

  @Test
  void aRuleThatOnlyTheRecordNamesIsRefusedWithItsOption() {
    assertThat(
            refusal(
                    "{\"variant\": \"anti-knight\", \"puzzle\": \"1...............\"}",
                    "rules",
                    "antiking")
                .cause())
        .contains("--rules antiknight");
  }

  @Test
  void theMissingGlobalRuleIsNamed() throws IOException {
    String record = "{\"puzzle\": \"123.............\", \"solution\": \"%s\"}\n";

    assertThat(
            rows(
                record.formatted("1234432134122143") + record.formatted("1234341221434321"),
                Map.of("explain", "true")))
        .extracting(
            row ->
                Pattern.compile("unique under --rules (\\w+)")
                    .matcher((String) row.value(Explain.EXPLANATION))
                    .results()
                    .map(rule -> rule.group(1))
                    .toList())
        .containsExactly(List.of("antiknight"), List.of());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      EvenOddSudoku | 1 E - -/- - - -/- - - -/- - - O | .~R1C1_1.~R1C2_2_4.~R4C4_1_3
      SkyscraperSudoku | 1 - - -/- 2 - -/- - 3 -/- - - 4/- - - -/- 1 - -/- - - -/- - - - | .~R2C2_1.Skyscraper~C1~1~.Skyscraper~R3~3~.Skyscraper~C2~~2.Skyscraper~R4~~4
      MarginSudoku | 3 - - -/- 4 - -/- - 5 -/- - - 6 | .Sum~3~R1C1~R2C1.Sum~5~R3C1~R3C2.Sum~4~R3C2~R4C2.Sum~6~R4C3~R4C4
      """)
  void puzzlekitsVariantsAreRead(String name, String rows, String items) {
    String file =
        "{\"count\": 1, \"count_sol\": 1, \"name\": \"%s\", \"data\": {\"1_4x4\": {\"problem\": \"4 4\\n%s\", \"solution\": \"4 4\\n1 2 3 4\\n3 4 1 2\\n2 1 4 3\\n4 3 2 1\", \"source\": \"\"}}}";

    assertThat(MemoryCorpus.read(file.formatted(name, rows.replace("/", "\\n"))))
        .extracting(
            Entry::label,
            entry -> entry.puzzle().line(),
            entry -> entry.stored() == Entry.StoredSolution.UNREADABLE)
        .containsExactly(tuple("1_4x4", SHAPE + items, false));
  }

  private static String janko(String folder, String fields) {
    return "{'file': '/Sudoku/%s/001.a.x-janko', 'data': {%s, 'size': 4, 'solution': [[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]}}\n"
        .formatted(folder, fields)
        .replace('\'', '"');
  }

  @Test
  void jankosDotsFollowFromItsSolution() {
    String problem =
        "'problem': [['1','-','-','-'],['-','-','-','-'],['-','-','-','-'],['-','-','-','-']]";
    List<Entry> entries =
        MemoryCorpus.read(
            janko("Kropki", "'puzzle': 'sudoku, kropki', 'patternx': 2, 'patterny': 2")
                + janko("Konsekutiv", "'puzzle': 'sudoku', " + problem));

    assertThat(entries)
        .extracting(entry -> entry.puzzle().ruleName(), Entry::stored)
        .containsExactly(
            tuple("difference negativeratio nonconsecutive ratio", Entry.StoredSolution.VALID),
            tuple("difference nonconsecutive", Entry.StoredSolution.VALID));
    assertThat(entries.get(0).puzzle().line())
        .startsWith(SHAPE + ".WhiteDot~R1C1~R1C2")
        .contains(".BlackDot~R1C2~R2C2");
    assertThat(entries.get(1).puzzle().line()).startsWith(SHAPE + ".NoBoxes.~R1C1_1.WhiteDot");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Odd-Even", "Randsummen", "Wolkenkratzer", "Vergleich"})
  void jankosOtherMarksDoNotFollow(String folder) {
    String problem =
        "'puzzle': 'sudoku', 'problem': [['1','-','-','-'],['-','-','-','-'],['-','-','-','-'],['-','-','-','-']]";

    assertThat(refusal(janko(folder, problem)).problem()).isEqualTo(Problem.UNSUPPORTED);
  }
}
