package org.puzzlemill.solver.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.solver.analysis.Plan;
import org.puzzlemill.solver.block.BlockCodec;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.pipeline.BlockSolver;
import org.puzzlemill.solver.sudoku.Samples;

class BatcherTest {
  private final List<Integer> sizes = new ArrayList<>();
  private final List<Integer> bytes = new ArrayList<>();

  private void cut(int count, String label) {
    BlockSolver solver = new BlockSolver(new Plan(Options.NONE));
    Batcher batcher =
        new Batcher(
            1,
            block -> {
              assertThat(block.firstIndex())
                  .isEqualTo(1 + sizes.stream().mapToLong(size -> size).sum());
              solver.solve(block);
              sizes.add(block.size());
              bytes.add(new BlockCodec(Fields.PUZZLE, Fields.SOLUTION).pack(block).length);
              return block;
            });
    for (int line = 1; line <= count; line++) {
      batcher.add(new Entry("in", line, label, new Entry.Parsed(Samples.MULTIPLE, null)));
    }
    assertThat(batcher.finish()).isEqualTo(count);
  }

  @Test
  void batchesAreFullButForTheLast() {
    cut(Batcher.CAPACITY + 5, "");

    assertThat(sizes).containsExactly(Batcher.CAPACITY, 5);
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 20, 300})
  void labelsCountTowardsABatchSoThatItsResultsFitOneMegabyte(int length) {
    cut(Batcher.CAPACITY, "ä".repeat(length));

    assertThat(bytes).isNotEmpty().allMatch(size -> size < 1_000_000);
  }
}
