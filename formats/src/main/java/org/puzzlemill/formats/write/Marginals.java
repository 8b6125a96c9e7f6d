package org.puzzlemill.formats.write;

import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.stages.Rules;
import org.puzzlemill.solver.engine.stages.Trace;
import org.puzzlemill.solver.puzzles.catalog.Genres;

/** BP's beliefs as CSV, with a row for each variable of an answer and each of its values. */
public final class Marginals {
  public static final String HEADER = "index,variable,value,belief\n";

  private Marginals() {}

  /**
   * Runs BP on a record once more, and adds the beliefs with which it ends. A record that is
   * unreadable, or that BP refutes, has none.
   */
  public static void add(Row row, Settings settings, ByteList out) {
    Puzzle puzzle = row.puzzle();
    if (puzzle == null) {
      return;
    }
    Rules rules = Genres.rulesOf(puzzle);
    Attempt<Puzzle> attempt = new Attempt<>(puzzle, 2, settings.get(Settings.TIME_LIMIT).toNanos());
    Trace.lastBeliefs(attempt, rules, settings)
        .ifPresent(beliefs -> add(row.index(), rules, beliefs, out));
  }

  private static void add(long index, Rules rules, Trace.Beliefs last, ByteList out) {
    double[][] beliefs = last.table().get();
    int first = last.firstValue();
    for (int place = 0; place < beliefs.length; place++) {
      String start = index + "," + Dialect.CSV.text(rules.nameOf(place)) + ",";
      for (int value = 0; value < beliefs[place].length; value++) {
        out.add(start + (first + value) + "," + beliefs[place][value] + "\n");
      }
    }
  }
}
