package org.puzzlemill.solver.engine.vectors;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VectorsTest {
  @ParameterizedTest(name = "{0} bits and {1} KB give {2} lanes")
  @CsvSource({
    "128, 64, 128",
    "256, 32, 256",
    "256, 48, 256",
    "512, 32, 256",
    "512, 0, 256",
    "512, 48, 512"
  })
  void theWidestLanesAreTakenOnlyWithALargeCache(int widest, int cacheKb, int lanes) {
    assertThat(Vectors.laneBits(widest, cacheKb)).isEqualTo(lanes);
  }
}
