package org.puzzlemill.solver.puzzles.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.engine.lattice.Lattice;

/** What a genre's checker finds on one solution: the rules and the clues that it breaks. */
public final class Check {
  private final Board board;
  private final List<String> brokenRules = new ArrayList<>();
  private final List<Clue<?>> brokenClues = new ArrayList<>();
  private final Map<Layer<?>, IntFunction<?>> workings = new HashMap<>();

  Check(Board board) {
    this.board = board;
  }

  /** A rule of the whole board, as a sentence that says what must hold. */
  public void rule(String rule, boolean holds) {
    if (!holds) {
      brokenRules.add(rule);
    }
  }

  /** A rule that must hold at every cell. */
  public void everyCell(String rule, IntPredicate holds) {
    for (int cell = 0; cell < board.lattice().points(); cell++) {
      if (!holds.test(cell)) {
        brokenRules.add(rule + " (at " + board.lattice().name(cell) + ")");
        return;
      }
    }
  }

  /** A rule that must hold for each of some groups of cells. */
  public void every(String rule, List<int[]> groups, Predicate<int[]> holds) {
    for (int[] group : groups) {
      if (!holds.test(group)) {
        brokenRules.add(
            rule + " (from " + board.lattice().name(Lattice.existing(group.clone())[0]) + ")");
        return;
      }
    }
  }

  /**
   * Each clue of a layer must be what the solution gives at its place. The function gives that for
   * any place, or null where no clue could stand.
   */
  public <C> void clues(Layer<C> layer, IntFunction<@Nullable C> workedOut) {
    workings.put(layer, workedOut);
    for (Clue<C> clue : board.clues(layer)) {
      if (!clue.value().equals(workedOut.apply(clue.place()))) {
        brokenClues.add(clue);
      }
    }
  }

  /** A checker that leaves out a layer's clues has a defect. */
  void requireChecked(Layer<?> layer) {
    if (!workings.containsKey(layer) && !board.clues(layer).isEmpty()) {
      throw new IllegalStateException(
          "the checker of " + board.kind().label() + " leaves out the " + layer.name());
    }
  }

  @SuppressWarnings("unchecked") // It was put there with its layer.
  <C> @Nullable C workOut(Layer<C> layer, int place) {
    IntFunction<?> working = workings.get(layer);
    return working == null ? null : (C) working.apply(place);
  }

  /** The layers that have clues, in their genre's order. */
  List<Layer<?>> layersOfClues() {
    return board.genre().layers().stream().filter(workings::containsKey).toList();
  }

  /** Whether it keeps the rules of the whole board, whatever clues it breaks. */
  public boolean keepsRules() {
    return brokenRules.isEmpty();
  }

  public boolean passes() {
    return brokenRules.isEmpty() && brokenClues.isEmpty();
  }

  public List<Clue<?>> brokenClues() {
    return Collections.unmodifiableList(brokenClues);
  }

  /** All that the solution breaks, in words: the clues, and then the rules. */
  public List<String> faults() {
    return Stream.concat(
            brokenClues.stream().map(board::nameOf),
            brokenRules.stream().map(rule -> "the rule that " + rule))
        .toList();
  }
}
