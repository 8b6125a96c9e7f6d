package org.puzzlemill.formats.summary;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.puzzlemill.solver.batch.corpus.Reading;
import org.puzzlemill.solver.batch.corpus.Tally;

class ReadingSummaryTest {
  private static String text(Map<String, Long> ways, long skipped, Map<Long, String> examples) {
    Tally tally = new Tally();
    new Reading(ways, skipped, examples, 0, List.of(), List.of()).addTo(tally);
    return new ReadingSummary(Reading.of(tally)).text();
  }

  @Test
  void oneFileNeedsNoCount() {
    assertThat(text(Map.of("CSV", 1L), 0, Map.of())).isEqualTo("Read as CSV; 0 lines skipped\n");
  }

  @Test
  void theCommonestWaysComeFirstAndTheExamplesCannotActOnATerminal() {
    Map<String, Long> ways = Map.of("a", 1L, "b", 1200L, "c", 3L, "d", 2L, "e", 1L);

    assertThat(text(ways, 1, Map.of(0L, "in:1: \033[2J")))
        .isEqualTo(
            """
            Read as b (1,200 files); c (3 files); d (2 files); 2 files in other ways; 1 line skipped
              skipped in:1:  [2J
            """);
  }

  @Test
  void aRunWithoutNotesSaysNothing() {
    assertThat(text(Map.of(), 0, Map.of())).isEmpty();
  }
}
