package org.puzzlemill.formats.binary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.puzzlemill.formats.binary.Binaries.PUZZLES;
import static org.puzzlemill.formats.binary.Binaries.sheets;
import static org.puzzlemill.formats.binary.Crafted.once;
import static org.puzzlemill.formats.binary.Crafted.sheet;
import static org.puzzlemill.formats.binary.Crafted.workbook;

import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.formats.binary.Crafted.Run;
import org.puzzlemill.formats.read.container.Workbooks;
import org.puzzlemill.solver.core.BadInputException;

@Timeout(30)
class WorkbooksTest {
  private static final byte[] BOOK = Binaries.fixture("book.xlsx");
  private static final String FIRST_STRING = "<c t='s'><v>0</v></c>";

  private static void assertRefused(byte[] file, String cause) {
    assertThatThrownBy(() -> sheets(file, null))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  private static List<Run> repeated(String before, String text, int times, String after) {
    return List.of(new Run(before, 1), new Run(text, times), new Run(after, 1));
  }

  private static byte[] withRows(String row, int times) throws IOException {
    return workbook(
        repeated("<worksheet><sheetData>", row, times, "</sheetData></worksheet>"), once("<sst/>"));
  }

  @Test
  void eachVisibleSheetWithAValueIsATableWithAllItsColumns() throws IOException {
    String table =
        IntStream.range(0, 12)
            .mapToObj(i -> (i + 1) + "," + PUZZLES.get(i) + "\n")
            .collect(joining("", "id,puzzle\n", ""));
    String grid =
        IntStream.range(0, 9)
            .mapToObj(row -> PUZZLES.get(0).substring(9 * row, 9 * row + 9))
            .map(row -> String.join(",", row.split("")).replace(".", "") + "\n")
            .collect(joining());

    assertThat(sheets(BOOK, null))
        .containsExactly(entry("book/Table", table), entry("book/Grid", grid));
  }

  @Test
  void aNumberThatLostDigitsAndAFormulaWithoutAResultShowIt() throws IOException {
    assertThat(sheets(BOOK, "cells").get("book/Cells"))
        .isEqualTo(
            """
            4,0.1,4.3E+78,1.23412341234123E+15,123456789012345,TRUE
            ,,,,,
            ,"a,""b\""",größe,=A1+1,2001-07-20,2001-02-03T04:05
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <c><f>2+2</f><v>4</v></c>                               | 4
          <c t='str'><f>A2</f><v>1.3</v></c>                      | 1.3
          <c t='str'><f>A2</f><v></v></c><c><v>1</v></c>          | ,1
          <c t='e'><f>1/0</f><v>#DIV/0!</v></c>                   | #DIV/0!
          <c><v>0.10000000000000001</v></c><c><v>1200.0</v></c>   | 0.1,1200
          <c><v>1E+999999999</v></c>                              | 1E+999999999
          <c t='d'><v>2001-02-03</v></c><c t='str'><v>&lt;</v></c>| 2001-02-03,<
          <c r='C1' t='inlineStr'><is><t>a_x0042_</t></is></c>    | ,,aB
          """)
  void cellsAsExcelStoresThemGiveWhatItShows(String cells, String line) throws IOException {
    assertThat(sheets(workbook("<row>" + cells + "</row>"), null))
        .containsExactly(entry("book/S", line + "\n"));
  }

  @ParameterizedTest
  @CsvSource({
    "A1:A3, 'a,b/a,2/,/,4/'",
    "A1:A9, 'a,b/a,2/,/a,4/'",
    "A1:B1, 'a,b/,2/,/,4/'",
    "A2:A4, 'a,b/,2/,/,4/'"
  })
  void aMergedCellHoldsForThoseOfItsRowsThatHaveAValue(String range, String lines)
      throws IOException {
    String sheet =
        """
        <worksheet><sheetData><row><c t='str'><v>a</v></c><c t='str'><v>b</v></c></row>
        <row><c r='B2'><v>2</v></c></row><row r='4'><c r='B4'><v>4</v></c></row></sheetData>
        <mergeCells><mergeCell ref='%s'/></mergeCells></worksheet>
        """;
    assertThat(sheets(workbook(once(sheet.formatted(range)), once("<sst/>")), null))
        .containsExactly(entry("book/S", lines.replace('/', '\n')));
  }

  @Test
  void aScriptsZeroIsNoResultOfAFormula() throws IOException {
    assertRefused(
        Binaries.fixture("xlsxwriter-formulas.xlsx"), "the formula '=Key!A4' was never calculated");
    assertThat(sheets(Binaries.fixture("formula-results.xlsx"), null)).containsValue("0,4\n");
    assertThat(sheets(workbook("<row><c><f>1-1</f><v>0</v></c></row>"), null)).containsValue("0\n");
  }

  @Test
  void aBoardReachesAsFarAsItsBorders() throws IOException {
    assertThat(sheets(Binaries.fixture("shikaku-blank-row.xlsx"), null))
        .containsValue("3,,\n2,2,2\n,,\n");
  }

  @Test
  void aSharedStringIsItsRunsWithoutTheirPhoneticGuide() throws IOException {
    String strings =
        "<sst><si> <r><t>a</t></r> <r><rPr/><t>b</t></r><rPh><t>c</t></rPh></si></sst>";
    assertThat(
            sheets(workbook(once(sheet("<row>" + FIRST_STRING + "</row>")), once(strings)), null))
        .containsValue("ab\n");
  }

  @Test
  void eachLineOfTheCsvKnowsItsRow() throws IOException {
    String breaks = "<c t='str'><v>a&#10;b&#13;&#10;c&#13;d</v></c><c t='d'><v>04:05</v></c>";
    byte[] book = workbook("<row>" + breaks + "</row><row r='3'>" + breaks + "</row>");
    List<Long> found = new ArrayList<>();

    Workbooks.unpack(
        "book",
        new SeekableInMemoryByteChannel(book),
        null,
        (name, csv, rows) -> {
          String text = new String(csv.readAllBytes(), UTF_8);
          assertThat(text).startsWith("\"a\nb\r\nc\rd\",04:05\n");
          LongStream.rangeClosed(1, text.lines().count()).map(rows::rowOf).forEach(found::add);
        });

    assertThat(found).containsExactly(1L, 1L, 1L, 1L, 2L, 3L, 3L, 3L, 3L);
  }

  @Test
  void aSheetIsChosenByNameOrNumber() throws IOException {
    assertThat(sheets(BOOK, "Grid")).containsOnlyKeys("book/Grid");
    assertThat(sheets(BOOK, "3")).containsOnlyKeys("book/Grid");
    assertThatThrownBy(() -> sheets(BOOK, "5"))
        .hasMessage("there is no sheet '5'; the sheets are 'Table', 'Empty', 'Grid', 'Cells'");
    assertThatThrownBy(() -> sheets(BOOK, "2")).hasMessage("the sheet 'Empty' is empty");
  }

  @Test
  void otherSpreadsheetsAreToldWhatToBeSavedAs() throws IOException {
    byte[] some = "<document/>".getBytes(UTF_8);
    assertRefused(Crafted.zip(Map.of("mimetype", some)), ".ods, is not read; save it as .xlsx");
    assertRefused(Crafted.zip(Map.of("xl/workbook.bin", some)), ".xlsb");
    assertRefused(Crafted.zip(Map.of("word/document.xml", some)), "has no sheets");
  }

  @Test
  void whatTheVisitorThrowsPassesThroughAndTheChannelStaysOpen() {
    IOException visitors = new IOException("the visitor's");
    SeekableByteChannel file = new SeekableInMemoryByteChannel(BOOK);

    assertThatThrownBy(
            () ->
                Workbooks.unpack(
                    "book",
                    file,
                    null,
                    (name, csv, rows) -> {
                      throw visitors;
                    }))
        .isSameAs(visitors);
    assertThat(file.isOpen()).isTrue();
  }

  @Test
  void entitiesAreRefused() throws IOException {
    String cell = "<row><c t='str'><v>&e;</v></c></row>";
    assertRefused(
        workbook(once("<!DOCTYPE worksheet [<!ENTITY e 'x'>]>" + sheet(cell)), once("<sst/>")),
        "XML entities");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <row><c t='s'><v>2000000000</v></c></row>                  | a cell's text is missing
          <row><c r='ZZZZZZ1'><v>1</v></c></row>                     | a cell is out of its place
          <row><c r='A1'><v>1</v></c><c r='A1'><v>2</v></c></row>    | a cell is out of its place
          <row r='2000000000'><c><v>1</v></c></row>                  | a row is out of its place
          <row r='1000000'><c r='XFD1000000'><v>1</v></c></row>      | limit of 250 million cells
          """)
  void aSmallSheetCannotClaimMuch(String rows, String cause) throws IOException {
    assertRefused(workbook(rows), cause);
  }

  @Tag("long")
  @Test
  void aSheetThatUnpacksPastALimitIsRefused() throws IOException {
    String text = "<c t='str'><v>" + "x".repeat(30_000) + "</v></c>";
    assertRefused(withRows("<row>" + text + "</row>", 3000), "100 times its size");
    assertRefused(workbook("<row>" + text.repeat(300) + "</row>"), "limit of 8 MB");
    assertRefused(workbook("<row a='" + "x".repeat(2 << 20) + "'/>"), "limit of 1 MB");
    assertRefused(withRows("<a>", 100_000), "deeper than the limit of 64");
    assertRefused(workbook("<row><c><v>" + "1".repeat(500_000) + "</v></c></row>"), "a number");
    assertRefused(
        workbook(IntStream.range(0, 10_000).mapToObj(i -> "<a" + i + "/>").collect(joining())),
        "different names");
  }

  @Tag("long")
  @Test
  void sharedStringsCannotFillTheHeap() throws IOException {
    assertRefused(
        workbook(
            once(sheet("<row><c t='s'><v>2999999</v></c></row>")),
            repeated("<sst>", "<si><t>x</t></si>".repeat(1000), 3000, "</sst>")),
        "its shared strings, styles and merged cells need more than the limit");
    assertRefused(
        workbook(
            once(sheet("<row>" + FIRST_STRING.repeat(16_000) + "</row>")),
            repeated("<sst><si><t>", "x", 30_000, "</t></si></sst>")),
        "limit of 8 MB");
  }
}
