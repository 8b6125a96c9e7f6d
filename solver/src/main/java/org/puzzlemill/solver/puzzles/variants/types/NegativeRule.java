package org.puzzlemill.solver.puzzles.variants.types;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.digits.DigitRelation;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.PairText;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/**
 * Neighbours across a side do not have what a dot or a letter would show. Its cells are the pairs
 * that are excepted, as they have such a mark.
 */
public final class NegativeRule extends GlobalRule {
  public static final NegativeRule CONSECUTIVE =
      new NegativeRule(
          "nonconsecutive",
          "non-consecutive",
          (a, b) -> a != b + 1 && b != a + 1,
          (a, b) -> Math.abs(a - b) == 1);
  public static final NegativeRule RATIO =
      new NegativeRule(
          "negativeratio",
          "all black dots given",
          (a, b) -> a != 2 * b && b != 2 * a,
          (a, b) -> Math.max(a, b) == 2 * Math.min(a, b));
  public static final NegativeRule XV =
      new NegativeRule(
          "negativexv",
          "all X and V given",
          (a, b) -> a + b != 5 && a + b != 10,
          (a, b) -> a + b <= 10 && (a + b) % 5 == 0);

  private final DigitRelation.Test allowed;

  /** For the checker. */
  private final DigitTest needsMark;

  private NegativeRule(String label, String noun, DigitRelation.Test allowed, DigitTest needsMark) {
    super(label, noun);
    this.allowed = allowed;
    this.needsMark = needsMark;
  }

  /** Pairs that are no neighbours are passed over. */
  private static BitSet edges(int[] pairs, SudokuGrid grid) {
    BitSet edges = new BitSet();
    for (int at = 0; at < pairs.length; at += 2) {
      if (grid.areNeighbours(pairs[at], pairs[at + 1])) {
        edges.set(grid.lattice().between(pairs[at], pairs[at + 1]));
      }
    }
    return edges;
  }

  private static int[] pairs(BitSet edges, Lattice lattice) {
    return edges.stream()
        .flatMap(edge -> IntStream.of(lattice.start(edge), lattice.end(edge)))
        .toArray();
  }

  /** The longest stretches of rows and columns that have no exception in them. */
  private static List<int[]> stretches(SudokuConstraint it, SudokuGrid grid) {
    BitSet excepted = edges(it.cells(), grid);
    List<int[]> stretches = new ArrayList<>();
    for (int[] line : grid.lattice().lines()) {
      for (int start = 0, end = 1; end <= line.length; end++) {
        if (end == line.length || excepted.get(grid.lattice().between(line[end - 1], line[end]))) {
          stretches.add(Arrays.copyOfRange(line, start, end));
          start = end;
        }
      }
    }
    return stretches.stream().filter(stretch -> stretch.length > 1).toList();
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    DigitRelation relation = rules.relation(allowed);
    stretches(it, grid).forEach(stretch -> rules.successive(stretch, relation));
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    Lattice lattice = grid.lattice();
    int[] marked = it.cells();
    return IntStream.range(0, lattice.edges())
        .filter(
            edge -> needsMark.holds(digits.at(lattice.start(edge)), digits.at(lattice.end(edge))))
        .allMatch(
            edge ->
                IntStream.range(0, marked.length / 2)
                    .anyMatch(
                        pair ->
                            marked[2 * pair] == lattice.start(edge)
                                && marked[2 * pair + 1] == lattice.end(edge)));
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    picture
        .ornaments()
        .key("", equals(CONSECUTIVE) && it.cells().length > 0 ? "all white dots given" : noun());
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return equals(CONSECUTIVE) && it.cells().length == 0
        ? ".AntiConsecutive"
        : new PairText(it, grid).successive(allowed, stretches(it, grid));
  }

  @Override
  public SudokuConstraint ofGroups(List<int[]> groups, int[] numbers, SudokuGrid grid) {
    BitSet excepted = new BitSet();
    excepted.set(0, grid.lattice().edges());
    for (int[] group : groups) {
      excepted.andNot(
          edges(
              IntStream.range(1, group.length)
                  .flatMap(at -> IntStream.of(group[at - 1], group[at]))
                  .toArray(),
              grid));
    }
    return on(pairs(excepted, grid.lattice()));
  }

  @Override
  public SudokuConstraint tidied(SudokuConstraint it, SudokuGrid grid) {
    return it.withCells(pairs(edges(it.cells(), grid), grid.lattice()));
  }
}
