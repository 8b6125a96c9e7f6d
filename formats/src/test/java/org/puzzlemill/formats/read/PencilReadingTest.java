package org.puzzlemill.formats.read;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.core.BadInputException;

/**
 * The pencil puzzles, in every way in which they are read. In a text, ~ is a newline and $ the
 * site's address.
 */
class PencilReadingTest {
  private static final String SITE = "https://puzz.link/p?";

  private static List<Entry> read(String text, String kind) {
    String file =
        text.startsWith("{")
            ? text.replace('\'', '"').replace("~", "\\n")
            : text.replace('~', '\n').replace("$", SITE);
    return kind == null ? MemoryCorpus.read(file) : MemoryCorpus.read(file, "kind", kind);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "2 3~2~1~1~1 1~2 | nonogram | nonogram/3/2/211112g",
        "$nonogram/3/2/211112g | | nonogram/3/2/211112g",
        "pzprv3~nonogram~2~3~. . 2 1 1 ~c1 1 # . . ~. 2 . . . | | nonogram/3/2/211112g",
        "width 3~height 2~~rows~1,1~2~~columns~2~1~1 | | nonogram/3/2/211112g",
        "title \"x\"~height 2~width 2~columns~1~~rows~1~~ | | nonogram/2/2/1g1g",
        "{'puzzle': 'nonogram', 'depth': 2, 'solution': [['x','-','x'],['x','x','-']]} | | nonogram/3/2/211112g",
        "1 2~1~1~1 1 | nonogram | nonogram:1_2/1/1/1_1",
        "see nonogram:1_2/1/1/1_1 | | nonogram:1_2/1/1/1_1",
        "2 3~1 - x~- - - | akari | akari/3/2/6.i",
        "# a wall~# . 1~. . . | akari | akari/3/2/.gbg",
        "1.#~... | akari | akari/3/2/6.i",
        "1,,x~,0, | akari | akari/3/2/6.ga",
        "pzprv3~lightup~2~3~1 # - ~+ . . | | akari/3/2/6.i",
        "$lightup/3/2/6.i | | akari/3/2/6.i",
        "2 2~1 36~- 17 | hitori | hitori/2/2/1-10.h",
        "$hitori/2/2/1-10%-h | | hitori/2/2/1-10.h",
        "{'puzzle': 'hitori', 'problem': [[1,2],[2,1]]} | | hitori/2/2/1221",
        "{'kind': 'hitori', 'size': 3, 'puzzle': '123231312'} | | hitori/3/3/123231312",
        "2 3~2 0 0~? . 16 | nurikabe | nurikabe/3/2/2h.g-10",
        "3 2~2 - -~? - 16 | nurikabe | nurikabe/3/2/2h.g-10",
        "pzprv3~nurikabe~2~3~2 # . ~- . 16 | | nurikabe/3/2/2h.g-10",
        "{'kind': 'nurikabe', 'puzzle': '7 3~2 - -~- - 1', 'solution': '7 3~- x x~- x -~[moves]~ab,1;'} | | nurikabe/3/2/2j1",
        "2 3~1 - -~- 0 -~a b b~A A b | heyawake | heyawake/3/2/io1g0",
        "{'puzzle': 'heyawake', 'problem': [['1','-'],['-','-']], 'areas': [['a','b'],['a','b']]} | | heyawake/2/2/o01g",
        "pzprv3.1~heyawake~2~3~1 0~1 0~1 1 0~1 . .~0 . .~. . .~. . . | | heyawake/3/2/ko1g0",
        "pzprv3~heyawake~2~2~2~0 1~0 1~1 .~. .~. .~. . | | heyawake/2/2/o01g",
        "1 3~1 - 0~a b a | heyawake | heyawake/3/1/o1g0",
        "2 2 1~a b~a b | starbattle | starbattle/2/2/1/o0",
        "pzprv3~starbattle~2~2~1~2~0 1~0 1~. .~. . | | starbattle/2/2/1/o0",
        "{'puzzle': 'starbattle', 'depth': 1, 'areas': [['1','2'],['1','2']]} | | starbattle/2/2/1/o0",
        "{'kind': 'Star Battle', 'stars': 1, 'regions': [['A','B'],['A','B']]} | | starbattle/2/2/1/o0",
        "4 4 1~# 1 1 2~# 1 1 2~3 3 4 4~# 3 4 @ | starbattle | starbattle:4_4_1/@_0_0_1/@_0_0_1/2_2_3_3/@_2_3_@",
        "2 3~2 - -~? - 4 | shikaku | shikaku/3/2/2h.g4",
        "$shikaku/3/2/2h.g4%22 | | shikaku/3/2/2h.g4",
        "pzprv3~hashikake~2~3~2 . -~. . .~0 0~0 0~0 0 0 | | hashi/3/2/2g.i",
        "2 3~w - b~- - 1 | masyu | mashu/3/2/b1",
        "$masyu/3/2/b1.0 | | mashu/3/2/b1",
        "2 3~2n - x~- 16↑ - | yajilin | yajilin/3/2/12a0.a610a",
        "$yajirin/b/3/2/12a3.a610a | | yajilin/3/2/12a0.a610a",
        "pzprv3~yajilin~2~3~1,2 . 0,-~. 1,16 .~. . .~. . . | | yajilin/3/2/12a0.a610a"
      })
  void aFormGivesItsPuzzle(String text, String kind, String line) {
    assertThat(read(text, kind))
        .extracting(entry -> entry.puzzle() == null ? entry.content() : entry.puzzle().line())
        .containsExactly(line.contains(":") ? line : SITE + line);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "3 3~1 - -~- - 2 | nurikabe | the header says 3 rows of 3 cells, but the text has 2 of 3",
        "{'kind': 'nurikabe', 'puzzle': '3 3~1 - -~- - 2', 'solution': '3 3~- x -~x x -~x x x'} | | the header says 3 rows",
        "{'puzzle': 'nurikabe', 'size': 3, 'problem': [['1','-','-'],['-','-','2']]} | | the record says 3 rows of 3 cells",
        "3 3~1 - -~- 2~- - - | nurikabe | row 2 has 2 cells",
        "{'kind': 'nurikabe', 'puzzle': '1...2....'} | | one line is no board",
        "2 2~1 q~- - | shikaku | 'q' at r1c2 is not a blank, a number",
        "2 2~5 -~- - | akari | the clue 5 at r1c1 is above 4",
        "2 2~9 -~- - | hashi | above 8",
        "{'puzzle': 'hashi', 'depth': 3, 'problem': [['3','-','3'],['-','-','-']]} | | depth 3",
        "2 2~2 -~- - | yajilin | a number and its direction",
        "2 3~1 - -~- - - | heyawake | and again for the regions",
        "1 3~1 - 0~a a a | heyawake | a room has two clues, at r1c1 and r1c3",
        "8 1~a~b~c~d~e~f~g~h | starbattle | --stars",
        "{'kind': 'starbattle', 'stars': 2, 'puzzle': '2 2 1~a b~a b'} | | not one number",
        "2 2~1~1~1 | nonogram | but 3 lines of runs follow",
        "width 2~height 1~rows~1a,1b~columns~1a~1b | | colours",
        "width 2~height 3~rows~1~1~columns~1~1 | | 2 lines of runs for its 3 rows",
        "{'kind': 'nonogram', 'row_runs': [[2],[1]], 'solution': [['x','-'],['-','x']]} | | puzzle",
        "{'puzzle': 'nonogram', 'depth': 3, 'solution': [['1','0'],['0','1']]} | | depth 3",
        "$mashu/f/3/2/b1 | | variant",
        "$yajilin/o/3/2/12a0.c | | variant",
        "$nurikabe/v:/3/2/2h.g4 | | variant",
        "$ayeheya/3/2/ko1g0 | | 'ayeheya' is not among the kinds",
        "$heyawake/3/2/ko1 | | cut short",
        "$mashu/3/2/b | | cut short",
        "$mashu/3/2/b11 | | goes on past",
        "$mashu/3/2/bz | | cannot be read at 'z'",
        "$starbattle/2/2/o0 | | no count",
        "pzprv3~mashu~2~2~f~. .~. . | | other rules",
        "pzprv3~nurikabe~3~2~1 .~. . | | cut short",
        "$nurikabe/101/100/ | | over the limit of 10,000 cells",
        "$nonogram/300/2/ | | over the limit of 255"
      })
  void whatCannotBeReadForSureIsRefusedWithItsCause(String text, String kind, String cause) {
    String said;
    try {
      said =
          read(text, kind).stream()
              .map(entry -> entry.puzzle() == null ? entry.content().toString() : "")
              .collect(joining());
    } catch (BadInputException e) {
      said = e.getMessage();
    }

    assertThat(said).contains(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "akari | 2 2~1 -~x - | 2 2~1 o~x - | VALID",
        "akari | 2 2~1 -~x - | 0100 | VALID",
        "akari | 2 2~1 -~x - | - -~- o | WRONG",
        "hitori | 2 2~1 1~1 2 | 9 9~x -~- - | VALID",
        "hitori | 2 2~1 1~1 2 | 2 2~1 0~0 0 | VALID",
        "hitori | 2 2~1 1~1 2 | 2 2~- x~x - | WRONG",
        "nurikabe | 2 2~1 -~- - | 2 2~1 #~# # | VALID",
        "nurikabe | 2 2~1 -~- - | 3 2~- x~x x~x x | UNREADABLE",
        "shikaku | 2 2~2 -~- 2 | 2 2~0 0~7 7~unit 30 | VALID",
        "shikaku | 2 2~2 -~- 2 | 2 2~0 1~7 7 | WRONG",
        "hashi | 1 3~2 - 2 | 1 3~- 2 - | VALID",
        "hashi | 1 3~2 - 2 | 22 | VALID",
        "hashi | 1 3~2 - 2 | 21 | WRONG",
        "hashi | 2 3~2 - 2~- - - | 2 3~- 2 -~- a - | WRONG",
        "masyu | 2 3~- w -~- - - | 2 3~se ew sw~ne ew nw | VALID",
        "masyu | 2 3~- w -~- - - | 2 3~se ew sw~ne - nw | WRONG",
        "masyu | 2 3~- w -~- - - | 2 3~se sew sw~ne ew nw | WRONG",
        "yajilin | 2 3~- - -~- - 1n | 2 3~se sw x~ne nw - | VALID",
        "yajilin | 2 3~- - -~- - 1n | 2 3~se sw -~ne nw - | WRONG"
      })
  void aStoredSolutionIsJudged(
      String kind, String puzzle, String solution, Entry.StoredSolution expected) {
    Entry entry = read("{'puzzle': '" + puzzle + "', 'solution': '" + solution + "'}", kind).get(0);

    assertThat(((Entry.Parsed) entry.content()).stored()).isEqualTo(expected);
  }

  @Test
  void boardsInOneTextAreToldApart() {
    assertThat(read("2 2~1 1~0~1~1~~A title here~1 3~1~0~1~1 1", "nonogram"))
        .extracting(entry -> entry.puzzle().answerSize())
        .containsExactly(4, 3);
    assertThat(read("2 3~1 - -~- - -~3 3~- - -~- 2 -~- - -", "nurikabe"))
        .extracting(entry -> entry.puzzle().answerSize())
        .containsExactly(6, 9);
  }

  @Test
  void aBundleGivesEachPuzzleItsTitleAndItsGoal() throws IOException {
    assertThat(
            MemoryCorpus.read(
                Files.readAllBytes(MemoryCorpus.FIXTURES.resolve("pictures.nonpack"))))
        .extracting(Entry::label, entry -> ((Entry.Parsed) entry.content()).stored())
        .containsExactly(
            tuple("Cup", Entry.StoredSolution.VALID), tuple("Table", Entry.StoredSolution.VALID));
  }
}
