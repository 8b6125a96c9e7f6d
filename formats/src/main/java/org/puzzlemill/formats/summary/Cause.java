package org.puzzlemill.formats.summary;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.select.RowSource;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.core.Verdict;

/**
 * The invalid records that have one value in the column {@code cause}.
 *
 * @param cause null for the rest, past a thousand causes
 * @param first the first such record's place and message
 */
public record Cause(@Nullable String cause, long records, Map<String, Object> first) {
  private static final List<Field<?>> SHOWN =
      List.of(
          Fields.INDEX, Fields.SOURCE, Fields.LINE, Fields.LABEL, Fields.PROBLEM, Fields.MESSAGE);

  private static final class Counter {
    long records;
    Map<String, Object> first = Map.of();
  }

  /** Goes through the invalid rows. The most common cause comes first. */
  public static List<Cause> allIn(RowSource rows) {
    List<Field<?>> column = List.of(Fields.CAUSE);
    Groups<Counter> groups = new Groups<>(column, Counter::new);
    rows.forEachRow(
        new RowFilter(List.of(), Set.of(Verdict.INVALID), false, List.of()),
        1,
        Long.MAX_VALUE,
        row -> {
          Counter counter = groups.of(Groups.Key.of(row, column));
          counter.first = counter.records++ == 0 ? row.values(SHOWN) : counter.first;
        });
    return groups
        .inOrder((cause, per, counter) -> new Cause(cause, counter.records, counter.first))
        .stream()
        .sorted(Comparator.comparingLong(Cause::records).reversed())
        .toList();
  }
}
