package org.puzzlemill.formats.write;

import java.util.ArrayList;
import java.util.List;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.select.RowSource;
import org.puzzlemill.formats.select.Watcher;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.core.Options;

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
    RowSource watched =
        (filter, from, limit, visitor) ->
            rows.scan(
                filter,
                from,
                limit,
                (block, chosen) -> {
                  watcher.reached(block.firstIndex() - 1, tally.total());
                  visitor.visit(block, chosen);
                });
    return new Findings(options, tally, watched);
  }

  /** A line for each of the first matching rows. */
  public List<String> describe(RowFilter filter, int limit) {
    List<String> lines = new ArrayList<>();
    if (filter.mayMatch(tally)) {
      rows.forEachRow(filter, 1, limit, row -> lines.add(Prose.describe(row)));
    }
    return lines;
  }
}
