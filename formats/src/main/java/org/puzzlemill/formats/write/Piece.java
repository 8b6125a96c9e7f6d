package org.puzzlemill.formats.write;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.block.Boards;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.batch.block.Column;
import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;

/**
 * A stretch of each row of one block: some cells, and then perhaps a number or a 9×9 grid. Most
 * cells have few different texts, such as a verdict and the commas around it. Each combination of
 * those is spelled once, and then copied.
 */
final class Piece {
  private static final int MOST_COMBINATIONS = 1 << 12;

  private final int rows;
  private final List<Cell> cells = new ArrayList<>();

  private boolean isEnumerable = true;

  /** By row, the number of its combination; empty while there is only one. */
  private int[] keys = {};

  private int combinations = 1;
  private @Nullable Literal[] spelled = {};
  private @Nullable Numbers numbers;
  private @Nullable Boards grids;

  Piece(int rows) {
    this.rows = rows;
  }

  /** Whether a cell with so many different texts can be added without spoiling the piece. */
  boolean hasRoomFor(int texts) {
    return isEnumerable && (long) combinations * texts <= MOST_COMBINATIONS;
  }

  /** Adds a cell whose text follows from the cells before it. */
  void add(Cell cell) {
    cells.add(cell);
  }

  /** Adds a cell whose text follows from a code, from 0 up to {@code texts}. */
  void add(Cell cell, int texts, int[] codes) {
    cells.add(cell);
    keys = keys.length == 0 ? new int[rows] : keys;
    for (int row = 0; row < keys.length; row++) {
      keys[row] = keys[row] * texts + codes[row];
    }
    combinations *= texts;
  }

  /** Adds a cell that is spelled anew for each row. */
  void addAny(Cell cell) {
    cells.add(cell);
    isEnumerable = false;
  }

  /** Ends the piece with a column's digits or its grid, in the rows that have them. */
  Piece endWith(@Nullable Column column) {
    numbers = column instanceof Numbers whole ? whole : null;
    grids = column instanceof Boards boards ? boards : null;
    spelled = new Literal[combinations];
    return this;
  }

  void write(int row, ByteList out) {
    if (isEnumerable) {
      int key = keys.length == 0 ? 0 : keys[row];
      Literal text = spelled[key];
      (text != null ? text : learn(row, key)).addTo(out);
    } else {
      spell(row, out);
    }
    if (grids != null && grids.hasGrid(row)) {
      Nibbles.toText(grids.grids(), row * Nibbles.WORDS, out.reserve(Nibbles.CELLS), out.size());
      out.advance(Nibbles.CELLS);
    } else if (numbers != null && !numbers.isEmpty(row)) {
      Digits.add(numbers.get(row), out);
    }
  }

  private Literal learn(int row, int key) {
    ByteList text = new ByteList();
    spell(row, text);
    Literal literal = new Literal(text.toBytes());
    spelled[key] = literal;
    return literal;
  }

  private void spell(int row, ByteList out) {
    for (Cell cell : cells) {
      cell.write(row, out);
    }
  }
}
