package org.puzzlemill.solver.engine.bp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.solver.engine.constraints.Matching;

class TrellisTest {
  @ParameterizedTest
  @CsvSource({"false, 0.243 0.432 0.324", "true, 0.238 0.476 0.286"})
  void reproducesTheOneFactorExample(boolean max, String expected) {
    double[] out = new double[9];
    Trellis.plain().messages(3, max, new double[] {0.6, 0.3, 0.1, 0.2, 0.3, 0.5, 1, 1, 1}, 0, out);
    double sum = out[6] + out[7] + out[8];

    assertThat(
            String.format(Locale.ROOT, "%.3f %.3f %.3f", out[6] / sum, out[7] / sum, out[8] / sum))
        .isEqualTo(expected);
  }

  @Test
  void matchingKeepsExactlyTheValuesWithAPositiveMessage() {
    SplittableRandom random = new SplittableRandom(6);
    for (int round = 0; round < 500; round++) {
      long[] allowed =
          LongStream.generate(
                  () -> random.longs(4, 0, 7).map(value -> 1L << value).reduce(0, (a, b) -> a | b))
              .limit(7)
              .toArray();
      double[] in =
          IntStream.range(0, 49)
              .mapToDouble(i -> (double) ((allowed[i / 7] >> (i % 7)) & 1))
              .toArray();
      double[] out = new double[49];
      Trellis.plain().messages(7, true, in, 0, out);
      boolean possible = Matching.prune(allowed);

      for (int i = 0; i < 49; i++) {
        assertThat(possible && ((allowed[i / 7] >> (i % 7)) & 1) == 1)
            .isEqualTo(in[i] * out[i] > 0);
      }
    }
  }
}
