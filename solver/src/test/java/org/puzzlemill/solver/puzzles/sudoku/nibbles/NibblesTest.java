package org.puzzlemill.solver.puzzles.sudoku.nibbles;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.puzzlemill.solver.puzzles.sudoku.Samples;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Sudoku;

class NibblesTest {
  @Test
  void onlyDigitsAndDotsAreReadWhereverTheyStand() {
    long[] grid = new long[Nibbles.WORDS];
    for (int cell = 0; cell < 81; cell++) {
      for (int c = 0; c < 256; c++) {
        byte[] text = "9.".repeat(41).getBytes(ISO_8859_1);
        text[cell] = (byte) c;
        boolean isCell = c == '.' || (c >= '0' && c <= '9');

        assertThat(Nibbles.fromText(text, 0, grid, 0)).isEqualTo(isCell);
        if (isCell) {
          assertThat(Nibbles.get(grid, 0, cell)).isEqualTo(c == '.' ? 0 : c - '0');
        }
      }
    }
  }

  @Test
  void aGridComesBackAsTextAndAsCells() {
    SplittableRandom random = new SplittableRandom(1);
    for (int round = 0; round < 500; round++) {
      Sudoku puzzle = Samples.random(Boxes.CLASSIC, random.nextDouble(), random);
      long[] grid = new long[Nibbles.WORDS];
      byte[] text = new byte[Nibbles.CELLS];

      Nibbles.fromText(puzzle.line().getBytes(ISO_8859_1), 0, grid, 0);
      Nibbles.toText(grid, 0, text, 0);

      assertThat(text).asString(ISO_8859_1).isEqualTo(puzzle.line());
      assertThat(Sudoku.of(Boxes.CLASSIC, Nibbles.toCells(grid, 0))).isEqualTo(puzzle);
      assertThat(Nibbles.countFilled(grid, 0)).isEqualTo(puzzle.clueCount());
    }
  }
}
