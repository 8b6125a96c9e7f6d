package org.puzzlemill.solver.numberlink;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.lattice.Loops;
import org.puzzlemill.solver.lattice.Strand;
import org.puzzlemill.solver.sat.Clauses;

/**
 * Links that join the pairs. The clauses admit loops that touch no end; those are dealt with as
 * they turn up.
 */
class Paths extends Degrees {
  /** With more cells times pairs than this, a cell's pair is spelt in binary. */
  private static final int MAX_PAIR_VARIABLES = 200_000;

  /** Whether {@link #marks} has a variable for each pair. */
  final boolean isOneHot;

  /** By cell: which pair's path passes it. */
  final int[][] marks;

  Paths(Numberlink puzzle, Clauses clauses) {
    super(puzzle, clauses);
    isOneHot = lattice.points() * puzzle.clueCount() <= MAX_PAIR_VARIABLES;
    marks = new int[lattice.points()][];
    int bits =
        isOneHot ? puzzle.clueCount() : 32 - Integer.numberOfLeadingZeros(puzzle.clueCount());
    Arrays.setAll(marks, cell -> clauses.newVariables(bits));

    for (int cell = 0; cell < lattice.points(); cell++) {
      if (puzzle.isEnd(cell)) {
        markAs(puzzle.pair(cell), marks[cell]);
      } else if (isOneHot) {

        clauses.atMostOne(marks[cell]);
        if (puzzle.rule() == Numberlink.Rule.FILL) {
          clauses.add(marks[cell]);
        }
      }
    }
    for (int link = 0; link < variables.length; link++) {
      for (int bit = 0; bit < bits; bit++) {
        clauses.add(
            -variables[link], -marks[lattice.start(link)][bit], marks[lattice.end(link)][bit]);
        clauses.add(
            -variables[link], marks[lattice.start(link)][bit], -marks[lattice.end(link)][bit]);
      }
    }
  }

  private void markAs(int pair, int[] mark) {
    for (int bit = 0; bit < mark.length; bit++) {
      clauses.add((isOneHot ? bit == pair : ((pair >> bit) & 1) == 1) ? mark[bit] : -mark[bit]);
    }
  }

  final void formNoLoop() {
    Loops.none(lattice, lattice.points(), variables, clauses);
  }

  /**
   * Where cells may stay empty, a loop is simply left out. Otherwise some path must enter its
   * cells.
   */
  @Override
  public final Optional<Solution> examine(IntPredicate model) {
    Map<Boolean, List<Strand>> byLoop =
        Strand.all(lattice, read(model)).stream().collect(Collectors.groupingBy(Strand::isLoop));
    List<Strand> loops = byLoop.getOrDefault(true, List.of());
    if (puzzle.rule() == Numberlink.Rule.FILL && !loops.isEmpty()) {
      loops.forEach(loop -> clauses.add(variablesOf(loop.exits(lattice))));
      return Optional.empty();
    }
    return Optional.of(Strand.toSolution(lattice, byLoop.getOrDefault(false, List.of())));
  }

  /** Whatever has all the links of these paths is this solution, with or without loops. */
  @Override
  public final void forbid(Solution solution) {
    clauses.add(Clauses.negated(variablesOf(solution.truths())));
  }
}
