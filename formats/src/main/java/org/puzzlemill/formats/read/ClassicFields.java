package org.puzzlemill.formats.read;

import java.util.Arrays;
import org.puzzlemill.solver.block.Nibbles;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.corpus.ClassicRecord;
import org.puzzlemill.solver.sudoku.Classics;

/**
 * The fields of a 9×9 record, from bytes, and with no object made. This is a short cut for the
 * plainest records only: it gives what {@link SudokuText} would, or else declines.
 */
final class ClassicFields {
  static final int GRID = 81;
  static final int PENCILMARKS = 729;

  final ClassicRecord record = new ClassicRecord();

  /** Whether digits and dots can only mean a Sudoku in the usual symbols. */
  static boolean suit(ReadOptions options) {
    return options.symbols() == null && (options.kind() == null || options.kind() == Kind.SUDOKU);
  }

  void clear() {
    record.label.clear();
    record.hasPencilmarks = false;
    record.hasSolution = false;
  }

  boolean readGivens(byte[] text, int start) {
    return Nibbles.fromText(text, start, record.givens);
  }

  boolean readSolution(byte[] text, int start) {
    record.hasSolution = Nibbles.fromText(text, start, record.solution);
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
