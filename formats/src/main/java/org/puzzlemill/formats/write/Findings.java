package org.puzzlemill.formats.write;

import java.util.ArrayList;
import java.util.List;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.select.RowSource;
import org.puzzlemill.formats.select.Watcher;
import org.puzzlemill.solver.analysis.Columns;
import org.puzzlemill.solver.analysis.Plan;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.corpus.Row;
import org.puzzlemill.solver.corpus.Tally;

/**
 * A job's rows, wherever they are kept.
 *
 * @param options how they were read and solved
 */
public record Findings(Options options, Tally tally, RowSource rows) {
  public Columns columns() {
    return Columns.of(new Plan(options), tally);
  }

  /** The same rows, for one scan through all of them. */
  public Findings watchedBy(Watcher watcher) {
    return new Findings(
        options,
        tally,
        (filter, from, limit, visitor) ->
            rows.scan(
                filter,
                from,
                limit,
                (block, chosen) -> {
                  watcher.reached(block.firstIndex() - 1, tally.total());
                  visitor.visit(block, chosen);
                }));
  }

  /** A line for each of the first matching rows. */
  public List<String> describe(RowFilter filter, int limit) {
    List<String> lines = new ArrayList<>();
    if (filter.mayMatch(tally)) {
      rows.scan(
          filter,
          1,
          limit,
          (block, chosen) ->
              chosen.stream().forEach(at -> lines.add(Prose.describe(new Row(block, at)))));
    }
    return lines;
  }
}
