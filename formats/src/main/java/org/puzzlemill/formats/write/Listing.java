package org.puzzlemill.formats.write;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.puzzlemill.formats.Numerals;
import org.puzzlemill.formats.select.Choice;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.select.RowSource;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Texts;
import org.puzzlemill.solver.batch.block.Type;
import org.puzzlemill.solver.batch.corpus.InputColumn;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.core.Options;

/**
 * A table that is not one of results, written by the same writers. Rows may differ in their
 * columns.
 */
public final class Listing {
  private Listing() {}

  /** Values are texts, numbers and flags. The first columns are there even without a row. */
  public static Export export(
      List<String> firstColumns, List<Map<String, Object>> rows, OutputFormat format) {
    Map<String, Set<Type>> types = new LinkedHashMap<>();
    firstColumns.forEach(name -> types.put(name, EnumSet.noneOf(Type.class)));
    for (Map<String, Object> row : rows) {
      row.forEach(
          (name, value) ->
              types.computeIfAbsent(name, any -> EnumSet.noneOf(Type.class)).add(typeOf(value)));
    }
    Block block = new Block();
    block.addRows(rows.size());
    List<Field<?>> columns = new ArrayList<>();
    types.forEach(
        (name, found) -> {
          Texts texts = block.get(InputColumn.storedAt(columns.size()));
          for (int row = 0; row < rows.size(); row++) {
            texts.set(row, rows.get(row).getOrDefault(name, "").toString());
          }
          columns.add(new InputColumn(columns.size(), name, found).as(name));
        });
    return export(columns, blocks -> blocks.accept(block), format);
  }

  /**
   * A table of any length, with values as texts. While it is written, {@code source} hands over its
   * rows, some at a time.
   */
  public static Export streamed(
      List<Map.Entry<String, Type>> types,
      Consumer<Consumer<List<List<String>>>> source,
      OutputFormat format) {
    List<Field<?>> columns =
        IntStream.range(0, types.size())
            .<Field<?>>mapToObj(
                at ->
                    new InputColumn(at, types.get(at).getKey(), Set.of(types.get(at).getValue()))
                        .as(types.get(at).getKey()))
            .toList();
    return export(columns, blocks -> source.accept(rows -> blocks.accept(blockOf(rows))), format);
  }

  private static Block blockOf(List<List<String>> rows) {
    Block block = new Block();
    for (List<String> texts : rows) {
      int row = block.addRows(1);
      for (int at = 0; at < texts.size(); at++) {
        block.get(InputColumn.storedAt(at)).set(row, texts.get(at));
      }
    }
    return block;
  }

  private static Export export(
      List<Field<?>> columns, Consumer<Consumer<Block>> blocks, OutputFormat format) {
    RowSource all =
        (filter, from, limit, visitor) ->
            blocks.accept(block -> visitor.visit(block, filter.select(block)));
    Findings findings = new Findings(Options.NONE, new Tally(), all);
    return new Export(new RowWriter(format, columns), findings, Choice.all(RowFilter.ALL));
  }

  /** A text as the number or flag that it spells, in that spelling. */
  public static Object typed(String text) {
    if (text.matches("0|-?[1-9]\\d{0,17}")) {
      return Long.valueOf(text);
    }
    if (text.equals("true") || text.equals("false")) {
      return Boolean.valueOf(text);
    }
    return Numerals.isJsonNumber(text) ? new Spelled(text) : text;
  }

  /** A decimal in its own digits. */
  private record Spelled(String text) {
    @Override
    public String toString() {
      return text;
    }
  }

  private static Type typeOf(Object value) {
    if (value instanceof Number || value instanceof Spelled) {
      return value instanceof Long ? Type.WHOLE : Type.DECIMAL;
    }
    return value instanceof Boolean ? Type.FLAG : Type.TEXT;
  }
}
