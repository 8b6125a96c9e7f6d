package org.puzzlemill.formats.read.layout.classic;

import org.puzzlemill.formats.read.layout.Lines;
import org.puzzlemill.solver.batch.batching.ClassicRun;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;

/** The short cut for many lines at once, each of which is 81 cells and nothing else. */
public final class ClassicLines {
  /** A grid with more may be a solution or a map of regions, and so belong to its neighbour. */
  public static final int MOST_GIVENS = 71;

  private final ClassicRun run = new ClassicRun();

  /**
   * Takes such lines from those that follow the current one and have been fetched already. The last
   * of them is left, as the line after it may belong to it.
   */
  public ClassicRun read(Lines lines) {
    byte[] text = lines.bytes();
    int step = ClassicFields.GRID + (text[lines.end()] == '\r' ? 2 : 1);
    int most = Math.min(lines.fetchedAfterLine() / step - 1, ClassicRun.MOST + 1);
    int count = 0;
    while (count < most && readLine(text, lines.start() + (count + 1) * step, step, count)) {
      count++;
    }
    run.firstLine = lines.number() + 1;
    run.count = Math.max(0, count - 1);
    lines.passOver(run.count, step);
    return run;
  }

  /** Also checks the line end before it. */
  private boolean readLine(byte[] text, int start, int step, int place) {
    int at = place * Nibbles.WORDS;
    return text[start - 1] == '\n'
        && text[start + ClassicFields.GRID] == text[start + ClassicFields.GRID - step]
        && ClassicFields.readGivens(text, start, run.givens, at)
        && Nibbles.countFilled(run.givens, at) <= MOST_GIVENS;
  }
}
