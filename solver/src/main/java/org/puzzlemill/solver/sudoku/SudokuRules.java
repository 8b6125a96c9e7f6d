package org.puzzlemill.solver.sudoku;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.rules.Rules;
import org.puzzlemill.solver.sat.Clauses;
import org.puzzlemill.solver.sat.Encoding;

/**
 * Sudoku as clauses, for a solver that starts from nothing: a variable for every cell and digit.
 */
public record SudokuRules(Sudoku puzzle) implements Rules {

  @Override
  public Encoding state(Clauses clauses) {
    int size = puzzle.boxes().size();
    long[] any = new long[puzzle.answerSize()];
    Arrays.fill(any, (1L << size) - 1);
    Candidates encoding = new Candidates(puzzle.boxes(), any, clauses);
    long[] allowed = puzzle.candidates();
    for (int variable = 0; variable < size * allowed.length; variable++) {
      if (((allowed[variable / size] >> (variable % size)) & 1) == 0) {
        clauses.add(-(variable + 1));
      }
    }
    return encoding;
  }

  @Override
  public Stream<String> legend() {
    int size = puzzle.boxes().size();
    return IntStream.range(0, size * size * size)
        .mapToObj(
            i ->
                "r"
                    + (i / size / size + 1)
                    + "c"
                    + (i / size % size + 1)
                    + " holds "
                    + puzzle.symbol(i % size + 1));
  }
}
