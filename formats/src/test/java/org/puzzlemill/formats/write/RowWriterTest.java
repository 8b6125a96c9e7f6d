package org.puzzlemill.formats.write;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;

class RowWriterTest {
  private static String write(OutputFormat format, Block block, Field<?>... columns) {
    RowWriter writer = new RowWriter(format, List.of(columns));
    ByteList text = new ByteList();
    writer.write(block, RowFilter.ALL.select(block), text);
    return writer.header() + text;
  }

  private static Block labelled(String... labels) {
    Block block = new Block();
    for (String label : labels) {
      Row.add(block, new Entry(label, 1, label, new Entry.Unreadable("cause")));
    }
    return block;
  }

  @Test
  void numbersOfEveryLengthAreSpelledAsJavaDoes() {
    SplittableRandom random = new SplittableRandom(1);
    long[] numbers =
        LongStream.concat(
                LongStream.rangeClosed(-3, 20_000),
                LongStream.range(0, 20_000).map(i -> random.nextLong() >> random.nextInt(64)))
            .toArray();
    Block block = new Block();
    Arrays.stream(numbers).forEach(number -> block.get(Fields.LINE).set(block.addRows(1), number));

    assertThat(write(OutputFormat.CSV, block, Fields.LINE).lines().skip(1))
        .containsExactlyElementsOf(Arrays.stream(numbers).mapToObj(Long::toString).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          plain größe | plain größe  | "plain größe"
          a,b         | "a,b"        | "a,b"
          say "x"     | "say ""x\"""  | "say \\"x\\""
          =1+1        | '=1+1        | "=1+1"
          ` @x;y`     | "' @x;y"     | " @x;y"
          a\\b        | a\\b         | "a\\\\b"
          """)
  void aUsersTextStaysTextWhetherItsColumnVariesOrNot(String text, String csv, String json) {
    for (Block block : List.of(labelled(text), labelled(text, "other"))) {
      assertThat(write(OutputFormat.CSV, block, Fields.SOURCE, Fields.LABEL))
          .startsWith("source,label\n" + csv + "," + csv + "\n");
      assertThat(write(OutputFormat.JSONL, block, Fields.SOURCE, Fields.LABEL))
          .startsWith("{\"source\":" + json + ",\"label\":" + json + "}\n");
    }
  }

  @Test
  void aRowOfOneEmptyColumnIsNoEmptyLine() {
    assertThat(write(OutputFormat.CSV, labelled("a", ""), Fields.LABEL))
        .isEqualTo("label\na\n\"\"\n");
    assertThat(write(OutputFormat.CSV, labelled("a"), Fields.CLUES)).isEqualTo("clues\n\"\"\n");
  }
}
