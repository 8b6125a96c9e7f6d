package org.puzzlemill.solver.puzzles.sudoku.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Packing;
import org.puzzlemill.solver.puzzles.sudoku.Samples;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Sudoku;

class LanesTest {
  @ParameterizedTest(name = "{0} of the candidates")
  @ValueSource(doubles = {0, 0.3, 0.6, 0.9, 1})
  void theTwinsAgreeAfterEveryCall(double density) {
    SplittableRandom random = new SplittableRandom(1);
    Lanes plain = Lanes.plain();
    Lanes vector = Lanes.vector();
    Arrays.fill(vector.rows, 0);
    vector.origin = vector.width - 1;
    vector.fill(Lanes.FREE, 81, -1);
    for (int bit = 0; bit < 64 * Lanes.FIXED; bit++) {
      plain.rows[bit / 64] |= random.nextDouble() < density ? 1L << bit : 0;
    }
    for (int row = 0; row < Lanes.FIXED; row++) {
      vector.fill(row, 1, plain.rows[row]);
    }
    List<Consumer<Lanes>> calls =
        List.of(
            Lanes::propagateUnits,
            Lanes::compare,
            Lanes::sweep,
            Lanes::sweep,
            Lanes::markPairs,
            Lanes::compare,
            Lanes::keepAsKnown,
            Lanes::propagateUnitsAroundKnown,
            Lanes::propagateUnits,
            Lanes::compare,
            Lanes::encode,
            Lanes::transposeNibbles,
            Lanes::transpose);
    for (Consumer<Lanes> call : calls) {
      call.accept(plain);
      call.accept(vector);
      for (int at = 0; at < (Lanes.NIBBLES + 64 * Nibbles.WORDS) * vector.width; at++) {
        assertThat(vector.rows[vector.origin + at]).isEqualTo(plain.rows[at / vector.width]);
      }
    }
  }

  /** A lane that is wrongly taken for stalled is swept on, uncounted, as long as its neighbours. */
  @Test
  void aSweepNoticesEveryChange() {
    Lanes lanes = Lanes.plain();
    SplittableRandom random = new SplittableRandom(2);
    for (int group = 0; group < 200; group++) {
      List<Sudoku> puzzles =
          Stream.generate(() -> Samples.random(Boxes.CLASSIC, 0.25, random))
              .limit(lanes.count())
              .toList();
      long[] nibbles = Packing.addAll(puzzles, new Block()).get(Fields.PUZZLE).grids();
      for (int lane = 0; lane < lanes.count(); lane++) {
        lanes.putNibbles(lane, nibbles, lane * Nibbles.WORDS);
      }
      lanes.transposeNibbles();
      lanes.decode();
      lanes.compare();
      for (int round = 0; round < 10; round++) {
        lanes.sweep();
        long alive = lanes.flags(Lanes.ALIVE, 0);
        long noticed = lanes.flags(Lanes.CHANGED, 0);
        lanes.compare();
        assertThat(noticed & alive).isEqualTo(lanes.flags(Lanes.CHANGED, 0) & alive);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aPuzzleGoesInAsNibblesAndComesOutAsCandidates(boolean vectors) {
    SplittableRandom random = new SplittableRandom(3);
    Lanes lanes = vectors ? Lanes.vector() : Lanes.plain();
    List<Sudoku> puzzles =
        Stream.generate(() -> Samples.random(Boxes.CLASSIC, 0.5, random))
            .limit(lanes.count())
            .toList();
    long[] nibbles = Packing.addAll(puzzles, new Block()).get(Fields.PUZZLE).grids();
    for (int lane = 0; lane < lanes.count(); lane++) {
      lanes.putNibbles(lane, nibbles, lane * Nibbles.WORDS);
    }

    lanes.transposeNibbles();
    lanes.decode();
    lanes.transpose();

    for (int lane = 0; lane < lanes.count(); lane++) {
      long[] grid = new long[Grid.WORDS];
      lanes.get(lane, grid, 0);
      assertThat(Grid.candidates(grid, 0)).isEqualTo(puzzles.get(lane).candidates());
    }
  }

  @Test
  void transposingTurnsALanesBitsIntoRows() {
    Lanes lanes = Lanes.vector();
    long[] grid = new SplittableRandom(2).longs(Grid.WORDS).toArray();
    lanes.put(37 * lanes.width + 1, grid, 0);
    lanes.transpose();

    for (int row = 0; row < Lanes.STATE_ROWS; row++) {
      assertThat(lanes.flags(row, 1)).isEqualTo(((grid[row / 64] >>> row) & 1) << 37);
    }
  }
}
