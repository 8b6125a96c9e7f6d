package org.puzzlemill.solver.puzzles.sudoku;

import java.util.Arrays;
import org.puzzlemill.solver.engine.constraints.Matching;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.model.Propagator;
import org.puzzlemill.solver.engine.model.Wiring;
import org.puzzlemill.solver.engine.sat.Clauses;
import org.puzzlemill.solver.sudoku.Boxes;

/** In a band or stack of boxes, each line has a digit in a different box. */
final class Band implements Propagator {
  private final Answers answers;
  private final int digit;

  /** The cells of each line, box by box. */
  private final int[][] lines;

  private Band(Answers answers, int digit, int[][] lines) {
    this.answers = answers;
    this.digit = digit;
    this.lines = lines;
  }

  static void implyAll(Boxes boxes, Model model) {
    int size = boxes.size();
    int[][] units = boxes.units();
    for (int digit = 0; digit < size; digit++) {
      for (int first = 0, count; first < 2 * size; first += count) {
        count = first < size ? boxes.rows() : boxes.columns();
        model.addPropagator(
            new Band(model.answers(), digit, Arrays.copyOfRange(units, first, first + count)));
      }
    }
  }

  @Override
  public void wire(Wiring wiring) {
    int[] variables =
        Arrays.stream(lines)
            .flatMapToInt(Arrays::stream)
            .map(cell -> answers.literal(cell, digit))
            .toArray();
    wiring.defer(domains -> prune(domains, variables), Clauses.negated(variables));
  }

  private boolean prune(Domains domains, int[] variables) {
    domains.meter().spend(variables.length);
    int cellsPerBox = answers.values() / lines.length;
    long[] before = new long[lines.length];
    for (int line = 0, at = 0; line < lines.length; line++) {
      for (int box = 0; box < lines.length; box++) {
        for (int end = at + cellsPerBox; at < end; at++) {
          before[line] |= domains.fails(variables[at]) ? 0 : 1L << box;
        }
      }
    }
    long[] after = before.clone();
    if (!Matching.prune(after)) {
      return false;
    }
    for (int line = 0; line < lines.length; line++) {
      for (long gone = before[line] ^ after[line]; gone != 0; gone &= gone - 1) {
        int first = Long.numberOfTrailingZeros(gone) * cellsPerBox;
        for (int place = first; place < first + cellsPerBox; place++) {
          domains.restrict(domains.model().answerAt(lines[line][place]), ~(1L << digit));
        }
      }
    }
    return true;
  }
}
