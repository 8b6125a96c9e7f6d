package org.puzzlemill.solver.corpus;

import org.puzzlemill.solver.core.Result;

/** A record and its result; {@code index} counts the corpus's records from 1. */
public record Row(long index, Entry entry, Result result) {
  public boolean hasWrongSolution() {
    return entry.stored() == Entry.StoredSolution.WRONG;
  }
}
