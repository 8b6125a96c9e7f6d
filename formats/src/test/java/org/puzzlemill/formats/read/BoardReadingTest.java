package org.puzzlemill.formats.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Verdict;

/**
 * Boards with margins, signs, rooms and settings, in the ways in which datasets write them. In a
 * text, ~ is a newline.
 */
class BoardReadingTest {
  private static Entry read(String text, String... options) {
    String file =
        text.startsWith("{")
            ? text.replace('\'', '"').replace("~", "\\n")
            : text.replace('~', '\n');
    return assertThat(MemoryCorpus.read(file, options)).singleElement().actual();
  }

  private static String line(Entry entry) {
    return entry.puzzle() == null ? "" + entry.content() : entry.puzzle().line();
  }

  @Test
  void theRowsOfEveryGenreAreToldFromTitles() throws IOException {
    int boards = 0;
    for (String json : Files.readAllLines(Path.of("../fixtures/genres.jsonl"))) {
      Matcher rows = Pattern.compile("\"puzzle\": \"(\\d+ \\d[^\"]*)\"").matcher(json);
      if (rows.find()) {
        Puzzle puzzle = MemoryCorpus.read(json).get(0).puzzle();
        String text = rows.group(1).replace("\\n", "\n");
        String file = "Puzzle 1\n" + text + "\n\nThe 2nd one\n" + text + "\n";

        assertThat(MemoryCorpus.lines(file, "kind", puzzle.kind().label()))
            .containsExactly(puzzle.line(), puzzle.line());
        boards++;
      }
    }
    assertThat(boards).isGreaterThan(35);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          skyscrapers | 3 3~3 - -~- 2 -~- - 1~- 1 - | {'type': 'skyscrapers', 'top': [3,0,0], 'bottom': [0,2,0], 'left': [0,0,1], 'right': [null,1,null]}
          skyscrapers | 3 3~3 - -~- 2 -~- - 1~- 1 - | {'type': 'towers', 'clues': {'top': [3,0,0], 'bottom': [0,2,0], 'left': [0,0,1], 'right': [0,1,0]}, 'grid': [[0,0,0],[0,0,0],[0,0,0]]}
          skyscrapers | 4 4~2 1 2 3~2 3 2 1~2 1 3 2~3 3 2 1 | {'prompt': 'This is a Skyscraper puzzle. The numbers around the grid show how many skyscrapers can be seen from that direction.~~  2 1 2 3~2 . . . . 3~1 . . . . 3~3 . . . . 2~2 . . . . 1~  2 3 2 1~~Output the completed grid.'}
          skyscrapers | 4 4~2 1 2 3~2 3 2 1~2 1 3 2~3 3 2 1 | {'prompt': 'Solve this Skyscrapers puzzle. Taller buildings hide shorter ones behind them.~~Top: [2, 1, 2, 3]~Bottom: [2, 3, 2, 1]~Left: [2, 1, 3, 2]~Right: [3, 3, 2, 1]~~Give your answer as a list of rows.'}
          skyscrapers | 4 4~2 1 3 2~1 3 2 2~2 3 3 1~3 1 2 2 | 4:2/1/3/2/1/3/2/2/2/3/3/1/3/1/2/2
          easyasabc | 3 3 b~a - -~- - -~- b -~- - - | {'kind': 'Easy as ABC', 'letters': 'AB', 'top': ['A','',''], 'bottom': ['','',''], 'left': ['','B',''], 'right': ['','','']}
          futoshiki | _ < _ < _~~_   _   _~^~_   _   _ | {'kind': 'futoshiki', 'grid': [[0,0,0],[0,0,0],[0,0,0]], 'inequalities': [[[0,0],[0,1],'<'], [[0,1],[0,2],'<'], [[1,0],[2,0],'<']]}
          futoshiki | _ < _ < _~~_   _   _~^~_   _   _ | {'prompt': 'Solve the Futoshiki.~~Grid:~. . .~. . .~. . .~~Constraints:~(1,1) < (1,2)~(1,3) > (1,2)~(2,1) < (3,1)'}
          kakurasu | 2 3~1 2 3~4 5 | {'type': 'kakurasu', 'row_sums': [4,5], 'col_sums': [1,2,3]}
          kakurasu | 2 3~1 2 3~4 5 | {'question': 'You are given a 2 x 3 grid representing a Kakurasu puzzle. The row sums are [4, 5] and the column sums are [1, 2, 3].'}
          tents | 3 4~1 0 1 0~1 0 1~- x - -~- - - -~- - - x | {'kind': 'tents', 'grid': ['.T..','....','...T'], 'row_counts': [1,0,1], 'col_counts': [1,0,1,0]}
          tents | 3 4~1 0 1 0~1 0 1~- x - -~- - - -~- - - x | {'kind': 'tents', 'puzzle': '. T . . 1~. . . . 0~. . . T 1~1 0 1 0'}
          tents | 5 5~3 0 1 1 0~1 1 1 1 1~- - - - -~x - - x -~- x - - -~x - - - x~- - - - - | 5x5:ebbcce,3,0,1,1,0,1,1,1,1,1
          battleships | 3 4 2 1~1 1 1 1~2 0 2~- - - -~- - - -~- - - o | {'kind': 'battleships', 'rows': [2,0,2], 'cols': [1,1,1,1], 'fleet': [2,1,1], 'grid': ['....','....','...o']}
          battleships | 3 4 2 1~1 1 1 1~2 0 2~- - - -~- - - -~- - - o | {'prompt': 'Solve this Battleships puzzle.~~Fleet: 2, 1, 1~Rows: 2 0 2~Columns: 1 1 1 1~~. . . .~. . . .~. . . o'}
          minesweeper | 3 4 3~2 - - -~- - 1 -~- 2 - - | {'kind': 'minesweeper', 'grid': [[2,-1,-1,-1],[-1,-1,1,-1],[-1,2,-1,-1]], 'num_mines': 3}
          minesweeper | 3 4 3~2 - - -~- - 1 -~- 2 - - | {'prompt': 'Here is a Minesweeper puzzle. There are 3 mines in total.~~2 . . .~. . 1 .~. 2 . .'}
          magnets | 2 2~1 0~0 1~1 0~1 0~a a~b b | {'kind': 'magnets', 'regions': [[0,0],[1,1]], 'top_plus': [1,0], 'top_minus': [0,1], 'left_plus': [1,0], 'left_minus': [1,0]}
          suguru | 2 3~1 - -~- - -~a a b~a a b | {'kind': 'suguru', 'grid': [[1,0,0],[0,0,0]], 'regions': [[0,0,1],[0,0,1]]}
          dominosa | 2 3~0 0 1~0 1 1 | {'prompt': 'Dominosa: split the grid into dominoes so that each pair of numbers appears exactly once.~~0 0 1~0 1 1'}
          norinori | 2 3~a a b~a b b | {'name': 'Norinori', 'data': {'a': {'problem': '2 3~- - -~- - -~1 1 2~1 2 2', 'source': '', 'info': ''}}}
          lits | 2 3~a a b~a b b | {'prompt': 'Solve this LITS puzzle.~~A A B~A B B'}
          lits | 2 3~a a b~a b b | pzprv3.1~lits~2~3~0 1~1 0~0 1 0~. . .~. . .
          country | 2 3~2 - -~- - -~a a b~a b b | pzprv3.2~country~2~3~~0 1~1 0~0 1 0~2 . .~. . .
          cave | 3 3~3 - -~- - -~- - 4 | {'prompt': 'Solve this Cave puzzle.~~3 . .~. . .~. . 4'}
          fillomino | 2 3~3 - -~- - 1 | {'kind': 'Fillomino', 'grid': [[3,0,0],[0,0,1]]}
          tapa | 2 3~- 12 -~- - - | {'kind': 'tapa', 'grid': [['','2,1',''],['','','']]}
          firefly | 3 3~e - -~- - -~- - 1w | {'data': {'puzzle': 'hotaru', 'size': 2, 'problem': [['e','-','-'],['-','-','-'],['-','-','1w']]}}
          slant | 2 2~1 - 1~- 4 -~- - - | {'prompt': 'Solve this Slant puzzle. Draw a diagonal line in every cell.~~1 . 1~. 4 .~. . .'}
          """)
  void aFormGivesThePuzzleOfItsRows(String kind, String rows, String form) {
    Entry plain = read(rows, "kind", kind);

    assertThat(plain.puzzle()).as("%s", plain.content()).isNotNull();
    assertThat(line(read(form))).isEqualTo(line(plain));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          fillomino | 2 - -~- - 1 | 2 3 3~2 3 1 | VALID
          fillomino | 2 - -~- - 1 | 233231 | VALID
          fillomino | 2 - -~- - 1 | 2 4 4~2 4 1 | WRONG
          cave | 3 - -~- - - | - - x~- x x | VALID
          cave | 3 - -~- - - | x x -~x - - | VALID
          cave | 3 - -~- - - | x x x~x - - | WRONG
          shakashaka | - - x~- - x | nw ne -~sw se - | VALID
          shakashaka | - - x~- - x | se sw -~ne nw - | WRONG
          """)
  void aStoredSolutionIsJudged(
      String kind, String puzzle, String solution, Entry.StoredSolution expected) {
    assertThat(
            read("{'kind': '%s', 'puzzle': '%s', 'solution': '%s'}"
                    .formatted(kind, puzzle, solution))
                .stored())
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          towers | 6:2/3/1/2/2/3/2/2/3/1/3/3/3/4/1/3/2/2/3/2/3/1/3/3,m1g1b3d2f | skyscrapers | ''
          unequal | 4:0D,0,0,0,0D,0,0U,0L,0,0,0,0,0,0,0,0UL, | futoshiki | ''
          unruly | 6x6:CAddDCAHbg | binairo | repeats
          unruly | 6x6u:aBAdHBIbaabd | binairo | distinct
          dominosa | 3:31330011212322012300 | dominosa | ''
          tents | 10x10:abkccde_deba_iedegd_e,4,1,2,2,1,4,0,4,0,2,2,1,3,2,2,3,1,2,1,3 | tents | ''
          magnets | 4x4:2102,2021,2102,0212,TLRTBLRBTTTTBBBB | magnets | ''
          slant | 4x4:a1c1a11d2b2a4c2b | slant | ''
          range | 9x6:6b4g8c5_7i7_9i10_14c12g5b3 | kurodoko | ''
          filling | 9x7:a2e2b35h33a423b53d72f2b2b7b8a62c788b | fillomino | ''
          galaxies | 7x7:lcpczdztsczh | galaxies | ''
          """)
  void aGameOfTathamsIsUnique(String game, String id, String kind, String rule) {
    Entry entry = read("https://example.org/puzzles/js/" + game + ".html#" + id);

    assertThat(line(read(id, "kind", kind))).isEqualTo(line(entry));
    assertThat(entry.puzzle().kind().label()).isEqualTo(kind);
    assertThat(entry.puzzle().ruleName()).isEqualTo(rule);
    assertThat(new Solver(Settings.DEFAULT).solve(entry.puzzle()).verdict())
        .isEqualTo(Verdict.UNIQUE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'prompt': 'Solve this Numbrix puzzle.~~1 . 3~. . .~7 . 9'} | numbrix
          {'prompt': 'Solve this Hidato.~~1 . 3~6 . 4~7 . 9'} | ``
          {'prompt': 'Solve this Binario puzzle. No two rows or columns can be identical.~~1 _ _ 0~_ _ 0 _~_ 0 _ _~_ _ _ 0'} | distinct
          {'kind': 'tapa', 'puzzle': '9 - -~- - -'} | nonzero
          {'kind': 'tapa', 'rules': 'maybezero', 'puzzle': '? - -~- - -'} | ``
          {'kind': 'tapa', 'puzzle': '99 - -~- - -'} | ``
          {'kind': 'binairo', 'rules': 'repeats', 'puzzle': '1 _ _ 0~_ _ 0 _~_ 0 _ _~_ _ _ 0'} | repeats
          """)
  void aRecordSaysItsRule(String record, String rule) {
    assertThat(read(record).puzzle().ruleName()).isEqualTo(rule);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'kind': 'binairo', 'puzzle': '1 0 1 0~0 1 0 1~1 0 1 0~0 1 0 _'} | --rules
          {'kind': 'skyscrapers', 'top': [1,2,3], 'bottom': [3,2], 'left': [1,2,2], 'right': [3,2,1]} | found 2 bottom clues, where the board needs 3
          {'kind': 'kakurasu', 'rows': [1,2], 'row_sums': [2,1], 'cols': [1,2]} | twice, in different ways
          {'kind': 'tents', 'puzzle': '. T .~. . .~. . T'} | the margins cannot be found
          {'kind': 'tents', 'puzzle': '2 2~1 0~1 0~- x~q -'} | r2c1
          {'kind': 'hidato', 'puzzle': '1 -~- 7'} | r2c2
          {'kind': 'tapa', 'puzzle': '? -~- 0'} | --rules nonzero or --rules maybezero
          {'kind': 'tapa', 'puzzle': '- 11111~- -'} | r1c2
          {'kind': 'galaxies', 'puzzle': '0 1~- -'} | r1c2
          {'kind': 'nurimaze', 'puzzle': 's -~- s~a b~c d'} | a second start at r2c2
          {'kind': 'firefly', 'puzzle': 'e -~- 2'} | r2c2
          {'kind': 'castlewall', 'puzzle': '- 2x~- -'} | r1c2
          {'kind': 'sashigane', 'puzzle': '- -~q -'} | r2c1
          {'kind': 'dbchoco', 'puzzle': 'g g2~- q'} | r2c2
          https://puzz.link/p?fillomino/t/2/2/j | variant
          https://puzz.link/p?country/e/2/2/00g | variant
          pzprv3~fillomino~1~2~. .~. .~X | given borders
          {'name': 'Yosenabe', 'data': {'a': {'problem': '4 4~1 - - -~- 2 - -~- - - -~- - - 4', 'source': '', 'info': ''}}} | Yosenabe
          {'kind': 'magnets', 'puzzle': '1 3~- - -~- - -~-~-~a a a'} | r1c1
          https://example.org/puzzles/js/magnets.html#2x2:11,11,11,11,LLLR | half a domino at r1c1
          """)
  void aBadRecordNamesItsCause(String record, String cause) {
    Entry entry = read(record);

    assertThat(entry.puzzle()).isNull();
    assertThat(line(entry)).contains(cause);
  }
}
