package org.puzzlemill.formats.select;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Row;

class TextSearchTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "8 | {0, 1}",
        "'#11,001' | {1}",
        "book.xlsx | {0, 2}",
        "book.xlsx:8 | {0}",
        "Hard:9 | {2}",
        "old/book.xlsx/Easy:8 | {0}",
        "ook.xlsx | {}",
        "'#8' | {}"
      })
  void aNumberAFileOrALineIsFound(String text, String rows) {
    Block block = new Block().reset(11_000);
    Entry.Unreadable content = new Entry.Unreadable("bad");
    Row.add(block, new Entry("old/book.xlsx/Easy", 8, "", content));
    Row.add(block, new Entry("notes.txt", 8, "", content));
    Row.add(block, new Entry("old/book.xlsx/Hard", 9, "", content));

    assertThat(new TextSearch(text, List.of()).select(block)).hasToString(rows);
  }
}
