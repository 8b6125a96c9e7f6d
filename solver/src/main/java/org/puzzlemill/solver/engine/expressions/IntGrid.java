package org.puzzlemill.solver.engine.expressions;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collections;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Count;
import org.puzzlemill.solver.engine.model.IntVar;

/** An integer variable for each cell of a board, but for its holes. */
public final class IntGrid {
  private final Lattice lattice;
  private final @Nullable IntVar[] cells;

  /** The function gives null for a hole. */
  public IntGrid(Lattice lattice, IntFunction<@Nullable IntVar> cell) {
    this.lattice = lattice;
    cells = new IntVar[lattice.points()];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = cell.apply(i);
    }
  }

  public Lattice lattice() {
    return lattice;
  }

  /** For a cell that is no hole. */
  public IntVar variable(int cell) {
    return requireNonNull(cells[cell], "a hole has no variable");
  }

  public IntVar[] variables(int... some) {
    IntVar[] chosen = new IntVar[some.length];
    Arrays.setAll(chosen, i -> variable(some[i]));
    return chosen;
  }

  /** The literal that a cell has a value. */
  public int literal(int cell, int value) {
    return variable(cell).firstLiteral() + value - variable(cell).least();
  }

  /** Some cells hold each number from 1 up to their count. */
  public Constraint numbering(int[] room) {
    return model -> {
      for (int value = 1; value <= variable(room[0]).most(); value++) {
        int[] literals = new int[room.length];
        for (int at = 0; at < room.length; at++) {
          literals[at] = literal(room[at], value);
        }
        model.require(
            new Count(value <= room.length ? 1 : 0, value <= room.length ? 1 : 0, literals));
      }
    };
  }

  /** A hole, and a cell outside the board, count as 0. */
  public Int at(int cell) {
    return cell == Lattice.NONE || cells[cell] == null
        ? Int.of(0)
        : new Int.Variable(variable(cell));
  }

  public Int sum(int... some) {
    return new Int.Sum(
        IntStream.of(some).mapToObj(this::at).toList(), Collections.nCopies(some.length, 1), 0);
  }

  /** Where a value stands. */
  public BoolGrid is(int value) {
    return BoolGrid.of(lattice, cell -> at(cell).is(value));
  }
}
