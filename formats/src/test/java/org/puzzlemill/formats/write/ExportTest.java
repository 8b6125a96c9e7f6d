package org.puzzlemill.formats.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.puzzlemill.formats.Jobs.ONLY;
import static org.puzzlemill.formats.Jobs.export;
import static org.puzzlemill.formats.Jobs.write;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.formats.Jobs;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.solver.batch.block.Type;
import org.puzzlemill.solver.batch.corpus.Carried;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Original;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.sudoku.Sudoku;

class ExportTest {
  private static final Sudoku UNIQUE = Sudoku.parse("1.343.122.434.21");
  private static final Sudoku UNSAT = Sudoku.parse("11..............");
  private static final Options KEEPING = Options.NONE.with(ReadOptions.KEEP_ORIGINALS, "true");

  private static Findings solve(Entry... entries) {
    return Jobs.solve(KEEPING, batcher -> Stream.of(entries).forEach(batcher::add));
  }

  private static Options only(String condition) {
    return Options.NONE.with(ONLY, condition);
  }

  private static Options columns(String names) {
    return Options.NONE.with(RowWriter.COLUMNS, names);
  }

  private static Entry keeping(Carried.Kept... fields) {
    return new Entry(
        "in", 1, "", new Entry.Parsed(UNIQUE, null), new Carried(List.of(fields), null));
  }

  private static Carried.Kept text(String name, String text) {
    return new Carried.Kept(name, Type.TEXT, text);
  }

  private static Entry original(
      String file, Original.Frame frame, String head, Sudoku puzzle, String text) {
    Original original = new Original(frame, head.getBytes(UTF_8), text.getBytes(UTF_8));
    return new Entry(file, 1, "", new Entry.Parsed(puzzle, null), new Carried(List.of(), original));
  }

  private static Entry line(String head, Sudoku puzzle, String text) {
    return original("in.csv", Original.Frame.LINES, head, puzzle, text);
  }

  @Test
  void theInputsColumnsAreTheUnionAfterTheStandardOnes() {
    Findings findings = solve(keeping(text("a", "1")), keeping(text("b", "2"), text("a", "3")));

    List<String> lines = write(findings, OutputFormat.CSV, Options.NONE).lines().toList();

    assertThat(lines.get(0)).endsWith(",message,rules,problem,a,b");
    assertThat(lines.get(1)).endsWith(",1,");
    assertThat(lines.get(2)).endsWith(",3,2");
  }

  @Test
  void everyFieldGetsANameOfItsOwn() {
    Stream<String> names = Stream.of("puzzle", "input_puzzle", "Clues", "", "a", "a", "=b,c");

    Findings findings =
        solve(keeping(names.map(name -> text(name, "x")).toArray(Carried.Kept[]::new)));

    assertThat(write(findings, OutputFormat.CSV, Options.NONE))
        .contains(
            ",problem,input_input_puzzle,input_puzzle,input_Clues,input_4,a,input_a,\"'=b,c\"\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          WHOLE   | -5                   | WHOLE   | 7     | WHOLE   | -5 7
          WHOLE   | 9007199254740991     | DECIMAL | 2.50  | DECIMAL | 9007199254740991 2.50
          WHOLE   | 9007199254740993     | DECIMAL | 2.50  | TEXT    | "9007199254740993" "2.50"
          WHOLE   | -9223372036854775808 | WHOLE   | 1     | WHOLE   | -9223372036854775808 1
          WHOLE   | 9223372036854775808  | WHOLE   | 1     | TEXT    | "9223372036854775808" "1"
          WHOLE   | 5                    | TEXT    | n/a   | TEXT    | "5" "n/a"
          WHOLE   | 99999999999999999999 | WHOLE   | 1     | TEXT    | "99999999999999999999" "1"
          DECIMAL | NaN                  | DECIMAL | 1e-3  | DECIMAL | null 1e-3
          TEXT    | ''                   | FLAG    | false | FLAG    | null false
          """)
  void aColumnHasTheNarrowestTypeOfAllItsValues(
      Type first, String one, Type second, String other, Type union, String json) {
    Findings findings =
        solve(
            keeping(new Carried.Kept("v", first, one)),
            keeping(new Carried.Kept("v", second, other)));

    assertThat(findings.columns().named("v").type()).isEqualTo(union);
    assertThat(write(findings, OutputFormat.JSONL, columns("v")))
        .isEqualTo("{\"v\":" + json.replace(" ", "}\n{\"v\":") + "}\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          -5      | -5
          -.5e3   | -.5e3
          -5+1    | '-5+1
          +49170  | '+49170
          =A1     | '=A1
          --3-5   | '--3-5
          a,"b"   | "a,""b\"""
          """)
  void aValueStaysTextInASpreadsheetButANegativeNumberStaysANumber(String value, String csv) {
    assertThat(write(solve(keeping(text("v", value))), OutputFormat.CSV, columns("v")))
        .isEqualTo("v\n" + csv + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          My rating>5                 | 2 6
          my rating <= 5              | 1 3
          My rating=5                 | 1
          My rating=hard,10           | 2 4
          My rating=                  | 5
          My rating!=                 | 1 2 3 4 6
          My rating=9007199254740992  | ''
          """)
  void aConditionComparesWhateverSpellsANumberAsOne(String condition, String indices) {
    Findings findings =
        solve(
            Stream.of("5.0", "10", "-7", "hard", "", "9007199254740993")
                .map(value -> keeping(text("My rating", value)))
                .toArray(Entry[]::new));

    String csv =
        write(findings, OutputFormat.CSV, only(condition).with(RowWriter.COLUMNS, "index"));

    assertThat(csv.lines().skip(1).collect(joining(" "))).isEqualTo(indices);
  }

  @Test
  void aNameThatNoRecordHasIsRefused() {
    Findings findings = solve(keeping(text("rating", "1")));

    assertThatThrownBy(() -> export(findings, OutputFormat.CSV, only("ratng!=1")))
        .hasMessageContaining("there is no column 'ratng'")
        .hasMessageEndingWith(", rating");
  }

  @Test
  void originalLinesStandUnderOneHeadAndGetOnlyTheLineEndsThatTheyLack() {
    Findings findings =
        solve(
            line("head\r\n", UNIQUE, " a \r\n"),
            line("head\r\n", UNSAT, "b\r\n"),
            line("head\r\n", UNIQUE, "c"),
            line("head\r\n", UNIQUE, "d"));

    assertThat(write(findings, OutputFormat.ORIGINAL, only("unique")))
        .isEqualTo("head\r\n a \r\nc\r\nd");
    assertThat(write(findings, OutputFormat.ORIGINAL, only("multiple"))).isEqualTo("head\r\n");
  }

  @Test
  void originalElementsMakeOneJsonList() {
    Findings findings =
        solve(
            original("a", Original.Frame.JSON_LIST, "", UNIQUE, "{\"a\": 1}"),
            original("b", Original.Frame.JSON_LIST, "", UNSAT, "[2]"));

    assertThat(write(findings, OutputFormat.ORIGINAL, Options.NONE))
        .isEqualTo("[\n{\"a\": 1},\n[2]\n]\n");
    assertThat(write(findings, OutputFormat.ORIGINAL, only("multiple"))).isEqualTo("[]\n");
  }

  @ParameterizedTest
  @CsvSource({"LINES, other, headers", "JSON_LIST, head, layouts"})
  void originalsThatMakeNoOneFileAreRefusedByName(Original.Frame frame, String head, String what) {
    Findings findings = solve(line("head", UNIQUE, "a"), original("b", frame, head, UNSAT, "b"));

    assertThatThrownBy(() -> export(findings, OutputFormat.ORIGINAL, Options.NONE))
        .hasMessageContaining("in.csv and b have different " + what);
  }

  @Test
  void aRecordWithoutAnOriginalSpoilsTheFileOnlyIfItIsChosen() {
    Entry unreadable = new Entry("notes.bin", 1, "", new Entry.Unreadable("no puzzle"));
    Findings findings = solve(unreadable, line("head\n", UNIQUE, "a\n"));

    assertThat(write(findings, OutputFormat.ORIGINAL, only("unique"))).isEqualTo("head\na\n");
    assertThatThrownBy(() -> export(findings, OutputFormat.ORIGINAL, Options.NONE))
        .hasMessageContaining("cannot write notes.bin:1");
    assertThatThrownBy(() -> export(solve(keeping()), OutputFormat.ORIGINAL, only("unsat")))
        .hasMessageContaining("cannot write records of this input's layout");
  }

  @Test
  void aRemarkStandsBeforeTheSolversMessage() {
    Findings findings =
        solve(
            new Entry("in", 1, "", new Entry.Parsed(UNIQUE, null, "odd", List.of())),
            new Entry("in", 2, "", new Entry.Parsed(UNSAT, null, "odd", List.of())));

    assertThat(write(findings, OutputFormat.JSONL, columns("message")))
        .startsWith("{\"message\":\"odd\"}\n{\"message\":\"odd; ")
        .contains("r1c2");
  }

  @ParameterizedTest
  @CsvSource({"a b c d, abcd, | a b | c d |", "0 1 2 10, 0 1 2 10, |  0  1 |  2 10 |"})
  void theGridIsDrawnInTheInputsSymbolsWhileTheColumnsStayCanonical(
      String symbols, String column, String firstRow) {
    Entry.Parsed puzzle = new Entry.Parsed(UNIQUE, null, "", List.of(symbols.split(" ")));
    Findings findings = solve(new Entry("in", 1, "", puzzle));

    assertThat(write(findings, OutputFormat.GRID, Options.NONE).lines().skip(2).findFirst())
        .contains(firstRow);
    assertThat(write(findings, OutputFormat.CSV, columns("solution,symbols")))
        .endsWith("\n1234341221434321," + column + "\n");
  }
}
