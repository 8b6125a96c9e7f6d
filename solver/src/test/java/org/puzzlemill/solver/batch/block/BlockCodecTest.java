package org.puzzlemill.solver.batch.block;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.audits.plan.Schema;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.solving.BlockSolver;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.puzzles.sudoku.Samples;
import org.puzzlemill.solver.sudoku.Generator;
import org.puzzlemill.solver.sudoku.Sudoku;

class BlockCodecTest {
  private static final BlockCodec CODEC = new BlockCodec(Fields.PUZZLE, Fields.SOLUTION);
  private static final Field<Numbers> WHOLE = Field.whole("whole", "");
  private static final Field<Numbers> DECIMAL = Field.decimal("decimal", "");
  private static final Field<Words> WORD = Field.word("word", "");
  private static final Field<Texts> TEXT = Field.text("text", "");
  private static final List<Field<?>> FIELDS = List.of(WHOLE, DECIMAL, WORD, TEXT);

  /** Numbers of any width, sign and slope, in columns that are full, sparse or empty. */
  private static Block random(SplittableRandom random) {
    Block block = new Block();
    block.addRows(random.nextInt(1, 200));
    int width = random.nextInt(65);
    int slope = random.nextInt(2);
    int share = random.nextInt(5);
    for (int row = 0; row < block.size(); row++) {
      if (random.nextInt(4) < share) {
        long bits = width == 0 ? 7 : random.nextLong() >> (64 - width);
        block.get(WHOLE).set(row, bits + (long) slope * row);
        block.get(DECIMAL).set(row, bits * 1e-7);
        block.get(WORD).set(row, "wört " + bits % 5);
        block.get(TEXT).set(row, "ß".repeat(random.nextInt(width + 1)));
      }
    }
    return block;
  }

  private static List<Map<String, Object>> values(Block block, List<Field<?>> fields) {
    return Row.allOf(block).map(row -> row.values(fields)).toList();
  }

  private static Block solved(List<Sudoku> puzzles) {
    Block block = new Block();
    for (Sudoku puzzle : puzzles) {
      Row.add(block, new Entry("in.txt", 1 + block.size(), "", new Entry.Parsed(puzzle, null)));
    }
    new BlockSolver(new Plan(Options.NONE)).solve(block);
    return block;
  }

  @Test
  void everyValueComesBackAlsoIntoABlockThatWasUsedBefore() {
    SplittableRandom random = new SplittableRandom(1);
    Block used = new Block();
    for (int round = 0; round < 1000; round++) {
      Block block = random(random);

      CODEC.unpack(CODEC.pack(block), block.size(), used.reset(1));

      assertThat(values(used, FIELDS)).as("round " + round).isEqualTo(values(block, FIELDS));
    }
  }

  @Test
  void aColumnThatNobodyAsksForIsCarriedAlong() {
    Block block = new Block();
    block.get(Field.text("novel", "")).set(block.addRows(1), "kept");
    Block passed = new Block().append(CODEC.unpack(CODEC.pack(block), 1, new Block()), 0, 1);

    Block end = CODEC.unpack(CODEC.pack(passed), 1, new Block());

    assertThat(end.get(Field.text("novel", "")).get(0)).isEqualTo("kept");
  }

  @Test
  void aColumnThatIsConstantOrCountsUpCostsNothingForARow() {
    Block block = new Block();
    for (int row = 0; row < 10_000; row++) {
      block.get(WORD).set(block.addRows(1), "the same");
      block.get(WHOLE).set(row, 5_000_000_000L + row);
    }

    assertThat(CODEC.pack(block)).hasSizeLessThan(100);
  }

  @Test
  void puzzlesOfEveryVerdictComeBackWithTheirSolutions() {
    Block block = solved(Samples.classic(2, 300));

    Block copy = CODEC.unpack(CODEC.pack(block), block.size(), new Block());

    assertThat(values(copy, Schema.ALL)).isEqualTo(values(block, Schema.ALL));
  }

  @Test
  void aUniquePuzzleAndItsResultTakeAtMost56Bytes() {
    List<Sudoku> puzzles =
        new Generator(3, new Solver(Settings.DEFAULT)::solve)
            .generate(Collections.nCopies(1000, Verdict.UNIQUE));

    assertThat(CODEC.pack(solved(puzzles))).hasSizeLessThanOrEqualTo(56 * puzzles.size());
  }

  @Test
  void aBlockThatIsCutOffAnywhereIsRefused() {
    Block block = solved(Samples.classic(4, 9));
    byte[] bytes = CODEC.pack(block);

    for (int length = 0; length < bytes.length; length++) {
      byte[] cut = Arrays.copyOf(bytes, length);
      assertThatThrownBy(() -> CODEC.checkFrames(cut, 9)).isInstanceOf(RuntimeException.class);
      assertThatThrownBy(() -> CODEC.unpack(cut, 9, new Block()))
          .isInstanceOf(RuntimeException.class);
    }
  }
}
