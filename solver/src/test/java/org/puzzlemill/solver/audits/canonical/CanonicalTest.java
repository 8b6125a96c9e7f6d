package org.puzzlemill.solver.audits.canonical;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.solver.audits.generate.Mirroring;
import org.puzzlemill.solver.audits.generate.Sampling;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Grids;
import org.puzzlemill.solver.sudoku.Sudoku;
import org.puzzlemill.solver.sudoku.Symmetry;

class CanonicalTest {
  private final SplittableRandom random = new SplittableRandom(1);

  private Sudoku sample(Boxes boxes, double share) {
    return (Sudoku)
        new Sampling(boxes, share, Mirroring.NONE)
            .attempt(random, Deadline.never())
            .orElseThrow()
            .puzzle();
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.02, 0.1, 0.3, 0.6, 1})
  void noSymmetryChangesTheFormOrMakesALesserLine(double share) {
    for (int round = 0; round < 15; round++) {
      Sudoku puzzle = sample(Boxes.CLASSIC, share);
      Puzzle form = Canonical.of(puzzle);
      Sudoku other = Symmetry.apply(puzzle, random);
      assertThat(Canonical.of(other)).isEqualTo(form);
      assertThat(form.clueCount()).isEqualTo(puzzle.clueCount());
      assertThat(form.line()).isLessThanOrEqualTo(renamed(other.line()));
    }
  }

  @Test
  void theFormOfA4x4IsTheLeastOfAllItsArrangements() {
    List<String> orders = List.of("0123", "0132", "1023", "1032", "2301", "2310", "3201", "3210");
    for (int round = 0; round < 300; round++) {
      // Any digits, so that they may clash.
      int blanks = random.nextInt(12);
      Sudoku puzzle =
          Sudoku.of(new Boxes(2, 2), Grids.of(16, cell -> Math.max(0, random.nextInt(-blanks, 5))));
      TreeSet<String> lines = new TreeSet<>();
      for (String rows : orders) {
        for (String columns : orders) {
          for (int across : new int[] {1, 4}) {
            lines.add(
                renamed(
                    IntStream.range(0, 16)
                        .mapToObj(
                            cell ->
                                ""
                                    + puzzle
                                        .line()
                                        .charAt(
                                            across * (rows.charAt(cell / 4) - '0')
                                                + 4 / across * (columns.charAt(cell % 4) - '0')))
                        .collect(joining())));
          }
        }
      }
      assertThat(Canonical.of(puzzle).line()).isEqualTo(lines.first());
    }
  }

  private static String renamed(String line) {
    List<Integer> seen = line.chars().filter(c -> c != '.').distinct().boxed().toList();
    return line.chars()
        .mapToObj(c -> c == '.' ? "." : "" + (seen.indexOf(c) + 1))
        .collect(joining());
  }
}
