package org.puzzlemill.formats.summary;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiguresTest {
  @ParameterizedTest
  @CsvSource({
    "0, 0.0%",
    "1, 100.0%",
    "0.5, 50.0%",
    "0.9998, 99.98%",
    "0.0002, 0.02%",
    "1e-9, 0.0000001%"
  })
  void aPartIsNeverRoundedToAllOrNone(double share, String text) {
    assertThat(Figures.percent(share)).isEqualTo(text);
  }

  /** They are the roots p of (rate - p)² = z² p (1 - p) / n. */
  @ParameterizedTest
  @CsvSource({"0, 10", "2, 7", "81, 263", "10, 10"})
  void theIntervalsEndsSolveWilsonsEquation(long successes, long puzzles) {
    Share share = Share.of(successes, puzzles);

    assertThat(share.low()).isLessThan(share.high());
    assertThat(List.of(share.low(), share.high()))
        .allSatisfy(
            end ->
                assertThat(Math.pow(share.rate() - end, 2))
                    .isCloseTo(3.841459 * end * (1 - end) / puzzles, Offset.offset(1e-7)));
  }
}
