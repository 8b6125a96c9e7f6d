package org.puzzlemill.solver.audits.duplicates;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class KeyIndexTest {
  @Test
  void itAnswersAsAMapDoesWhileItGrows() throws IOException {
    Random random = new Random(1);
    Map<String, String> map = new HashMap<>();
    try (KeyIndex index = new KeyIndex()) {
      for (int step = 0; step < 200_000; step++) {
        int number = random.nextInt(150_000);
        String key = Integer.toString(number).repeat(number % 10_000 == 0 ? 30_000 : 1);
        assertThat(
                index
                    .putIfAbsent(key.getBytes(UTF_8), ("at " + step).getBytes(UTF_8))
                    .map(value -> new String(value, UTF_8)))
            .isEqualTo(Optional.ofNullable(map.putIfAbsent(key, "at " + step)));
      }
      assertThat(index.get(new byte[] {'x'})).isEmpty();
    }
  }
}
