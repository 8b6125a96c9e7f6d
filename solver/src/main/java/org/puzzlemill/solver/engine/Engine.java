package org.puzzlemill.solver.engine;

import java.util.List;
import org.puzzlemill.solver.core.Puzzle;

/** Takes puzzles of one kind through BP and SAT. */
public interface Engine<P extends Puzzle> {
  /** On return each attempt is settled, or has used up the stages and time that it was allowed. */
  void solve(List<Attempt<P>> attempts);
}
