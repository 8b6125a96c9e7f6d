package org.puzzlemill.aggregator.web;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.aggregator.store.StoredRows;
import org.puzzlemill.formats.select.Choice;
import org.puzzlemill.formats.summary.Groups;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;

/**
 * As many chosen rows as can be found in a moment. A client gets more by asking again, and so sees
 * how far a search has got and may leave it.
 *
 * @param rows each value as a text, which is cut short if it is long
 * @param next the index from which to go on; null if no rows are left
 */
record Page(List<Map<String, String>> rows, @Nullable Long next) {
  private static final Duration MOMENT = Duration.ofMillis(80);
  private static final int LONGEST = 2000;

  static Page of(
      StoredRows stored, Choice choice, StoredRows.Direction direction, List<Field<?>> columns) {
    Instant end = Instant.now().plus(MOMENT);
    int step = direction == StoredRows.Direction.FORWARD ? 1 : -1;
    List<Map<String, String>> rows = new ArrayList<>();
    AtomicLong next = new AtomicLong(choice.from());
    Block spare = new Block();
    Predicate<Block> addRowsAndGoOn =
        block -> {
          BitSet chosen = choice.filter().select(block);
          int at = (int) Math.max(0, Math.min(block.size() - 1, next.get() - block.firstIndex()));
          for (; at >= 0 && at < block.size() && rows.size() < choice.limit(); at += step) {
            if (chosen.get(at)) {
              rows.add(texts(new Row(block, at), columns));
            }
          }
          next.set(block.firstIndex() + at);
          return rows.size() < choice.limit() && Instant.now().isBefore(end);
        };
    boolean isAll =
        stored.walk(choice.filter(), choice.from(), direction, () -> spare, addRowsAndGoOn);
    return new Page(rows, isAll ? null : next.get());
  }

  private static Map<String, String> texts(Row row, List<Field<?>> columns) {
    Map<String, String> texts = new LinkedHashMap<>();
    texts.put(Fields.INDEX.name(), Long.toString(row.index()));
    for (Field<?> column : columns) {
      String text = Groups.valueOf(row, column);
      if (!text.isEmpty()) {
        texts.put(column.name(), text.length() > LONGEST ? text.substring(0, LONGEST) + "…" : text);
      }
    }
    return texts;
  }
}
