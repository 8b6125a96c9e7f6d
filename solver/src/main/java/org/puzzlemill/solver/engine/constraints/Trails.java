package org.puzzlemill.solver.engine.constraints;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.expressions.Bool;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.expressions.Placements;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.sat.Clauses;

/**
 * A trail leaves each of some points in a given direction, and ends at such a point after a given
 * number of turns. Trails meet nowhere else, and all hang together.
 *
 * <p>A step is an edge, its direction, and the turns that are still to come. Each step that a trail
 * can reach has a variable, and needs a step before and after it.
 */
public final class Trails {
  /** Any number of turns will do if it is negative. */
  public record Start(int point, Direction way, int turns) {}

  private static final int ANY = -1;

  private final Edges edges;
  private final Lattice lattice;
  private final Model model;
  private final Map<Integer, Start> starts = new HashMap<>();

  /** Each step, in the form of the start of what is left of its trail. */
  private final Map<Start, Integer> variables = new HashMap<>();

  private final List<Start> steps = new ArrayList<>();

  private Trails(Edges edges, Model model) {
    this.edges = edges;
    this.model = model;
    lattice = edges.lattice();
  }

  public static Constraint from(List<Start> starts, Edges edges) {
    return model -> new Trails(edges, model).state(starts);
  }

  private void state(List<Start> all) {
    all.forEach(start -> starts.put(start.point, start));
    for (Start start : all) {
      model.add(
          Clauses.present(
              variableOf(new Start(start.point, start.way, Math.max(ANY, start.turns)))));
    }
    for (int at = 0; at < steps.size(); at++) {
      Start step = steps.get(at);
      int next = lattice.step(step.point, step.way, 1);
      if (!starts.containsKey(next)) {
        int[] clause = new int[4];
        for (Direction way : Direction.ALL) {
          int turns = way == step.way || step.turns == ANY ? step.turns : step.turns - 1;
          clause[way.ordinal()] =
              way == step.way.opposite()
                  ? -variableOf(step)
                  : turns == ANY && step.turns == 0 ? 0 : variableOf(new Start(next, way, turns));
        }
        model.add(Clauses.present(clause));
      }
    }
    steps.stream()
        .filter(step -> !starts.containsKey(step.point))
        .forEach(this::requireAnEarlierOne);
    keepApart();
  }

  /**
   * It is made when it is first asked for. It is 0 for a step off the board, and for one that ends
   * its trail too early.
   */
  private int variableOf(Start step) {
    int next = lattice.step(step.point, step.way, 1);
    if (next == Lattice.NONE
        || (starts.containsKey(next) && step.turns > 0)
        || step.turns > lattice.points()) {
      return 0;
    }
    return variables.computeIfAbsent(
        step,
        any -> {
          model.reserve(16);
          steps.add(step);
          return model.newVariable();
        });
  }

  private void requireAnEarlierOne(Start step) {
    int[] clause = new int[4];
    for (Direction way : Direction.ALL) {
      int turns = way == step.way || step.turns == ANY ? step.turns : step.turns + 1;
      clause[way.ordinal()] =
          way == step.way.opposite()
              ? -variableOf(step)
              : variables.getOrDefault(new Start(lattice.step(step.point, way, -1), way, turns), 0);
    }
    model.add(Clauses.present(clause));
  }

  /**
   * An edge takes one step at most. One step leads into a point between the ends, and one out of
   * it, or none does.
   */
  private void keepApart() {
    Placements onEdges = new Placements(lattice.edges(), model);
    Placements entering = new Placements(lattice.points(), model);
    Placements leaving = new Placements(lattice.points(), model);
    for (Start step : steps) {
      int next = lattice.step(step.point, step.way, 1);
      onEdges.put(variableOf(step), lattice.between(step.point, next));
      entering.put(variableOf(step), starts.containsKey(next) ? new int[0] : new int[] {next});
      leaving.put(variableOf(step), step.point);
    }
    int[] visited = model.newVariables(lattice.points());
    onEdges.cover(edges::at);
    entering.cover(
        point -> starts.containsKey(point) ? Bool.of(false) : new Bool.Literal(visited[point]));
    leaving.cover(point -> new Bool.Literal(visited[point]));
    IntStream.range(0, visited.length)
        .filter(point -> !starts.containsKey(point))
        .forEach(point -> model.require(Loop.noneOrTwo(edges, point)));
    model.require(new Connected(Graph.of(edges, visited), Priority.WIDE));
  }
}
