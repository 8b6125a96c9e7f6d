package org.puzzlemill.formats.write.parquet;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.Zstd;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.solver.batch.block.ByteList;

class GridCodeTest {
  private final SplittableRandom random = new SplittableRandom(1);

  private ByteList grids(int count, double blanks) {
    StringBuilder text = new StringBuilder();
    for (int cell = 0; cell < 81 * count; cell++) {
      text.append(cell % 81 == 0 ? "Q\0\0\0" : "");
      text.append(random.nextDouble() < blanks ? '.' : (char) random.nextInt('1', '9' + 1));
    }
    ByteList grids = new ByteList();
    grids.add(text.toString().getBytes(US_ASCII));
    return grids;
  }

  /** Returns the frame's size. */
  private int check(ByteList grids) {
    byte[] levels = new byte[random.nextInt(6, 3000)];
    random.nextBytes(levels);
    ByteList page = new ByteList();
    page.add(levels);
    ByteList plain = new ByteList();
    plain.add(levels);
    plain.add(grids.array(), 0, grids.size());

    Chunk.Packed packed = GridCode.pack(page, grids);

    byte[] frame = new byte[packed.frame().remaining()];
    packed.frame().get(frame);
    assertThat(Zstd.decompress(frame, packed.plainBytes()))
        .isEqualTo(Arrays.copyOf(plain.array(), plain.size()));
    return frame.length - levels.length;
  }

  @ParameterizedTest
  @CsvSource({"0, 38", "0.3, 47", "0.7, 25", "0.79, 22", "1, 14"})
  void theLibraryUnpacksPagesOfAnyLength(double blanks, int mostBytesOfAGrid) {
    for (int count : new int[] {8, 9, 10, 11, 12, 13, 14, 15, 1541, 1542, 1543, 3085}) {
      check(grids(count, blanks));
    }
    assertThat(check(grids(10_000, blanks))).isLessThan(10_000 * mostBytesOfAGrid);
  }

  @Test
  void gridsOfAnotherSortThanTheFirstComeBackToo() {
    for (double first : new double[] {0, 1}) {
      ByteList grids = grids(8, first);
      ByteList others = grids(5000, 1 - first);
      grids.add(others.array(), 0, others.size());
      check(grids);
    }
  }
}
