package org.puzzlemill.solver.puzzles.layers;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.notation.Clues;

/** A layer of small numbers. In an array of them, a blank is {@link Clues#BLANK}. */
public abstract class IntLayer extends Layer<Integer> {
  protected IntLayer(String name) {
    super(name, Clues.UNTOLD);
  }

  public final int at(Board board, int place) {
    return requireNonNullElse(board.get(this, place), Clues.BLANK);
  }

  public final int[] values(Board board) {
    int[] values = new int[places(board.lattice())];
    Arrays.setAll(values, place -> at(board, place));
    return values;
  }

  public final Board with(Board board, int[] values) {
    return board.with(this, place -> values[place] == Clues.BLANK ? null : values[place]);
  }

  /** Its numbers become those from the first up, in the order of their appearance. */
  protected final Board renamedFrom(int first, Board board) {
    Map<Integer, Integer> names = new HashMap<>();
    return board.with(
        this,
        place ->
            at(board, place) < 0
                ? board.get(this, place)
                : names.computeIfAbsent(at(board, place), old -> first + names.size()));
  }

  @Override
  protected String spell(Integer value) {
    return Clues.text(value);
  }

  @Override
  protected final void pack(@Nullable Integer value, Packer out) {
    out.putNumber((long) requireNonNullElse(value, Clues.BLANK) - Clues.UNTOLD);
  }

  @Override
  protected final @Nullable Integer unpack(Unpacker in) {
    int value = in.getInt() + Clues.UNTOLD;
    return value == Clues.BLANK ? null : value;
  }
}
