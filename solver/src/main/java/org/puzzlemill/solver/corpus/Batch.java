package org.puzzlemill.solver.corpus;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;

/** Consecutive records of a corpus: the unit of work. Batches count from 0, records from 1. */
public record Batch(long number, long firstIndex, List<Entry> entries) {
  /** A row for every record. */
  public List<Row> solveWith(Function<List<Puzzle>, List<Result>> solver) {
    List<Puzzle> puzzles = new ArrayList<>(entries.size());
    for (Entry entry : entries) {
      if (entry.content() instanceof Entry.Parsed parsed) {
        puzzles.add(parsed.puzzle());
      }
    }
    Iterator<Result> results = solver.apply(puzzles).iterator();
    List<Row> rows = new ArrayList<>(entries.size());
    for (Entry entry : entries) {
      Result result =
          entry.content() instanceof Entry.Unreadable bad
              ? Result.invalid(bad.cause())
              : results.next();
      rows.add(new Row(firstIndex + rows.size(), entry, result));
    }
    return rows;
  }
}
