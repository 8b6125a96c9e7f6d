package org.puzzlemill.formats.read.layout.classic;

import java.util.Arrays;
import org.puzzlemill.solver.batch.batching.ClassicRecord;
import org.puzzlemill.solver.batch.classic.Classics;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;

/**
 * The fields of a 9×9 record, from bytes, and with no object made. This is a short cut for the
 * plainest records only: it gives what the general way would, or else declines.
 */
abstract class ClassicFields {
  static final int GRID = 81;
  static final int PENCILMARKS = 729;
  private static final long BYTES = 0x0101010101010101L;

  final ClassicRecord record = new ClassicRecord();

  public ClassicRecord record() {
    return record;
  }

  void clear() {
    record.label.clear();
    record.hasPencilmarks = false;
    record.hasSolution = false;
  }

  boolean readGivens(byte[] text, int start) {
    return readGivens(text, start, record.givens, 0);
  }

  static boolean readGivens(byte[] text, int start, long[] grids, int at) {
    return Nibbles.fromText(text, start, grids, at) && !mixesBlanks(text, start);
  }

  /** Beside a dot, a 0 may be a digit. Of the characters of a grid, only a dot lacks the bit 16. */
  private static boolean mixesBlanks(byte[] text, int start) {
    long dots = 0;
    long zeros = 0;
    for (int at = 0; at < GRID; at += 8) {
      long eight = (long) Packer.LONGS.get(text, start + Math.min(at, GRID - 8));
      dots |= ~eight;
      zeros |= ~((eight & (15 * BYTES)) + 15 * BYTES);
    }
    return (dots & (16 * BYTES)) != 0 && (zeros & (16 * BYTES)) != 0;
  }

  /** Whether enough neighbours are equal for this to be a map of regions, and no solution. */
  static boolean mayBeMap(byte[] text, int start) {
    int different = 0;
    for (int at = start; at < start + GRID - 1; at += 8) {
      long changes = (long) Packer.LONGS.get(text, at) ^ (long) Packer.LONGS.get(text, at + 1);
      different += Long.bitCount((changes + 31 * BYTES) & (32 * BYTES));
    }
    return 4 * (GRID - 1 - different) >= GRID;
  }

  boolean readSolution(byte[] text, int start) {
    record.hasSolution = Nibbles.fromText(text, start, record.solution, 0);
    return record.hasSolution;
  }

  /** Nine characters for each cell, in which every digit stands at its own place. */
  boolean readPencilmarks(byte[] text, int start) {
    Arrays.fill(record.pencilmarks, (byte) 0);
    Arrays.fill(record.givens, 0);
    for (int cell = 0; cell < 81; cell++) {
      int digits = 0;
      for (int digit = 0; digit < 9; digit++) {
        byte mark = text[start + 9 * cell + digit];
        if (mark == '1' + digit) {
          Classics.mark(record.pencilmarks, cell, digit);
          digits |= 1 << digit;
        } else if (mark != '.' && mark != '0') {
          return false;
        }
      }
      if (Integer.bitCount(digits) == 1) {
        Nibbles.fill(record.givens, cell, Integer.numberOfTrailingZeros(digits) + 1);
      }
    }
    record.hasPencilmarks = true;
    return true;
  }
}
