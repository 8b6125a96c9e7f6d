package org.puzzlemill.solver.pencil;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.notation.Clues;

/**
 * A pencil puzzle as numbers: its lattice of cells, and some layers whose meaning its genre knows.
 */
public final class Board {
  private final Lattice lattice;
  private final int[][] layers;

  /** Takes the arrays over. No number is below {@link Clues#UNTOLD}. */
  public Board(Lattice lattice, int[]... layers) {
    Lattice.checkBoard(lattice.width(), lattice.height());
    this.lattice = lattice;
    this.layers = layers;
  }

  public Lattice lattice() {
    return lattice;
  }

  public int layers() {
    return layers.length;
  }

  /** Not a copy. */
  public int[] layer(int index) {
    return layers[index];
  }

  /** Refuses a first layer of clues that has a number out of these bounds. */
  public Board within(int least, int most) {
    for (int cell = 0; cell < lattice.points(); cell++) {
      int clue = layers[0][cell];
      if (clue >= 0 && (clue < least || clue > most)) {
        throw new BadInputException(
            "the clue "
                + clue
                + " at "
                + lattice.name(cell)
                + " is "
                + (clue < least ? "below " + least : "above " + most));
      }
    }
    return this;
  }

  void pack(Packer out) {
    out.putNumber(lattice.width()).putNumber(lattice.height()).putNumber(layers.length);
    for (int[] layer : layers) {
      out.putNumber(layer.length);
      for (int number : layer) {
        out.putNumber((long) number - Clues.UNTOLD);
      }
    }
  }

  static Board unpack(Unpacker in) {
    Lattice lattice = new Lattice(in.getInt(), in.getInt());
    int[][] layers = new int[in.getCount()][];
    for (int index = 0; index < layers.length; index++) {
      layers[index] = new int[in.getCount()];
      for (int i = 0; i < layers[index].length; i++) {
        layers[index][i] = in.getInt() + Clues.UNTOLD;
      }
    }
    return new Board(lattice, layers);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board
        && lattice.equals(board.lattice)
        && Arrays.deepEquals(layers, board.layers);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.deepHashCode(layers) + lattice.width();
  }
}
