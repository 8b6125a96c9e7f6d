package org.puzzlemill.formats.read.layout.classic;

import org.puzzlemill.formats.read.layout.Lines;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;

/**
 * The short cut for a line in ASCII with one 9×9 puzzle, perhaps a full grid after it, and short
 * words. It declines whatever might be a link, a comment or a second puzzle.
 */
public final class ClassicLine extends ClassicFields {
  /** A longer word may be a puzzle itself. */
  private static final int LONGEST_WORD = GRID / 2;

  private final ByteList label = record.label;
  private boolean hasPuzzle;

  // A game id or a web address has both.
  private boolean hasLetter;
  private boolean hasColonAfterWord;

  /** Says whether the record now holds this line. */
  public boolean read(byte[] text, int start, int end) {
    clear();
    if (end - start <= GRID) {
      return end - start == GRID && readGivens(text, start);
    }
    hasPuzzle = false;
    hasLetter = false;
    hasColonAfterWord = false;
    int at = start;
    while (at >= start && at < end) {
      at = isSeparator(text[at]) ? readSeparator(text, at) : readToken(text, at, end);
    }
    while (label.size() > 0 && isSeparator(label.array()[label.size() - 1])) {
      label.advance(-1);
    }
    return at == end
        && hasPuzzle
        && !(hasLetter && hasColonAfterWord)
        && (record.hasPencilmarks || Nibbles.countFilled(record.givens, 0) > 0);
  }

  /** Like the methods below, returns where to go on, or -1 to decline. */
  private int readSeparator(byte[] text, int at) {
    if (label.size() > 0) {
      label.add((char) text[at]);
    }
    boolean mayStartLibraryLine = text[at] == ':' && label.size() == 0;
    return (text[at] == '#' || mayStartLibraryLine) && !hasPuzzle ? -1 : at + 1;
  }

  private int readToken(byte[] text, int start, int end) {
    int after = readGrid(text, start, end);
    boolean isGrid = after >= 0;
    int at = isGrid ? after : readWord(text, start, end);
    hasColonAfterWord |= at >= 0 && at < end && (text[at] == ':' || text[at] == '#');
    while (isGrid && at < end && isSeparator(text[at])) {
      at++;
    }
    return at;
  }

  private int readGrid(byte[] text, int start, int end) {

    if (hasPuzzle) {
      boolean isSolution =
          !record.hasSolution
              && !record.hasPencilmarks
              && endsToken(text, start + GRID, end)
              && readSolution(text, start)
              && Nibbles.countFilled(record.solution, 0) == GRID
              && !mayBeMap(text, start);
      return isSolution ? start + GRID : -1;
    }
    boolean isGivens = endsToken(text, start + GRID, end) && readGivens(text, start);
    hasPuzzle =
        isGivens || (endsToken(text, start + PENCILMARKS, end) && readPencilmarks(text, start));
    return hasPuzzle ? start + (isGivens ? GRID : PENCILMARKS) : -1;
  }

  private int readWord(byte[] text, int start, int end) {
    int at = start;
    for (; !endsToken(text, at, end); at++) {
      byte c = text[at];
      if (c < '!' || c == '?' || c == '+' || at - start == LONGEST_WORD) {
        return -1;
      }
      hasLetter |= c >= 'A';
    }
    label.add(text, start, at - start);
    return hasPuzzle || (text[start] != '/' && text[start] != '`') ? at : -1;
  }

  private static boolean endsToken(byte[] text, int at, int end) {
    return at == end || (at < end && isSeparator(text[at]));
  }

  private static boolean isSeparator(byte c) {
    return c >= 0 && Lines.isSeparator((char) c);
  }
}
