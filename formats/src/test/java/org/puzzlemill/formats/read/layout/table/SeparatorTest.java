package org.puzzlemill.formats.read.layout.table;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class SeparatorTest {
  @Test
  void aRecordReadsTheSameWhateverCameBeforeIt() {
    Random random = new Random(1);
    String[] pieces = {"a", "12", ",", ",", "\"", "\"\"", " ", "\n", "\"x,y\""};
    Separator streamed = new Separator(',');
    for (int round = 0; round < 5_000; round++) {
      String record =
          random
              .ints(random.nextInt(9), 0, pieces.length)
              .mapToObj(at -> pieces[at])
              .collect(joining());
      assertThat(streamed.fields(record)).as(record).isEqualTo(new Separator(',').fields(record));
    }
  }

  @Test
  void paddingGoesUnlessItIsQuoted() {
    assertThat(new Separator(';').fields(" a ; \" b;\"\"c\" ;")).containsExactly("a", " b;\"c", "");
  }
}
