package org.puzzlemill.solver.engine.constraints;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.expressions.Bool;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.expressions.Bools;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.sat.Clauses;

/**
 * What follows for a sea of a known size that hangs together, and parts islands of known sizes. It
 * adds no rule, but lets clauses count where a small sea must go a long way.
 *
 * <p>A sea of n cells has n - 1 joins at least, so its rows and columns have n + 1 runs of it at
 * most. An island needs rows and columns enough for its cells. Two islands that touch by a corner
 * cannot both reach the rim, as they would part the sea.
 */
public record Perimeter(BoolGrid sea, int size, Seeds seeds, List<BoolGrid> islands)
    implements Constraint {
  // On a larger board, or among smaller islands, the clauses cost more than they save.
  private static final int MAX_CELLS = 400;
  private static final int LEAST_MEAN_ISLAND = 10;

  @Override
  public void stateOn(Model model) {
    Lattice cells = sea.lattice();
    if (cells.points() > MAX_CELLS || seeds.total() < (long) LEAST_MEAN_ISLAND * islands.size()) {
      return;
    }
    sum(sea.lines().stream().map(line -> runs(line, model)).toList(), size + 1, model);
    List<Bool> reachRim = new ArrayList<>();
    int[] rim =
        IntStream.range(0, cells.points())
            .filter(cell -> cells.neighbours(cell).length < 4)
            .toArray();
    for (int seed = 0; seed < islands.size(); seed++) {
      spanEnoughLines(islands.get(seed), seeds.sizes()[seed], model);
      reachRim.add(islands.get(seed).at(rim).any());
      for (int other = 0; other < seed; other++) {
        if (Arrays.binarySearch(cells.touching(seeds.cells()[seed]), seeds.cells()[other]) >= 0) {
          model.add(-reachRim.get(seed).literalOn(model), -reachRim.get(other).literalOn(model));
        }
      }
    }
  }

  /** In unary. */
  private static int[] runs(Bools line, Model model) {
    return model.defineCount(
        Bools.of(
                line.size(), at -> at == 0 ? line.get(0) : line.get(at).and(line.get(at - 1).not()))
            .literalsOn(model));
  }

  private static int[] sum(List<int[]> numbers, int most, Model model) {
    int half = numbers.size() / 2;
    return half == 0
        ? numbers.get(0)
        : model.defineSum(
            sum(numbers.subList(0, half), most, model),
            sum(numbers.subList(half, numbers.size()), most, model),
            most);
  }

  private static void spanEnoughLines(BoolGrid island, int size, Model model) {
    List<Bools> lines = island.lines();
    int height = island.lattice().height();
    int[] rows = model.defineCount(Bools.of(height, at -> lines.get(at).any()).literalsOn(model));
    int[] columns =
        model.defineCount(
            Bools.of(lines.size() - height, at -> lines.get(height + at).any()).literalsOn(model));
    for (int most = 1; most <= height; most++) {
      int tooFew = (size - 1) / most;
      model.add(
          Clauses.present(
              most < height ? rows[most] : 0, tooFew < columns.length ? columns[tooFew] : 0));
    }
  }
}
