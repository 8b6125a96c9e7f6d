package org.puzzlemill.formats.summary;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.Numerals;
import org.puzzlemill.formats.write.Prose;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.corpus.Row;

/**
 * Something for each value of a column. So many values get one as they come; all others share one.
 */
public final class Groups<T> {
  private static final int MOST_VALUES = 1000;
  private static final int WIDEST_TITLE = 40;

  private final Field<?> field;
  private final Supplier<T> maker;
  private final Map<String, T> byValue = new HashMap<>();
  private @Nullable T rest;

  public Groups(Field<?> field, Supplier<T> maker) {
    this.field = field;
    this.maker = maker;
  }

  /** As the input spells it, and empty where the column is. */
  public static String valueOf(Row row, Field<?> field) {
    return Objects.toString(row.value(requireNonNullElse(field.spelling(), field)), "");
  }

  /** A value for a terminal; null stands for the rest. */
  public static String title(@Nullable String value) {
    String text =
        value == null ? "(the rest)" : value.isEmpty() ? "(empty)" : Prose.printable(value);
    return text.length() > WIDEST_TITLE ? text.substring(0, WIDEST_TITLE - 3) + "..." : text;
  }

  public T of(String value) {
    T own =
        byValue.size() < MOST_VALUES
            ? byValue.computeIfAbsent(value, any -> maker.get())
            : byValue.get(value);
    if (own != null) {
      return own;
    }
    rest = rest == null ? maker.get() : rest;
    return rest;
  }

  /** Makes a result of a group. */
  public interface Finish<T, R> {
    R apply(@Nullable String value, T group);
  }

  /** As the column lists its values; else numbers by size, and then texts. The rest comes last. */
  public <R> List<R> inOrder(Finish<T, R> finish) {
    Comparator<String> order =
        Comparator.comparing(String::isEmpty)
            .thenComparingInt(field.labels()::indexOf)
            .thenComparingDouble(
                value ->
                    Numerals.isNumber(value) ? Double.parseDouble(value) : Double.POSITIVE_INFINITY)
            .thenComparing(Comparator.naturalOrder());
    return Stream.concat(
            byValue.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(order))
                .map(group -> finish.apply(group.getKey(), group.getValue())),
            Stream.ofNullable(rest).map(group -> finish.apply(null, group)))
        .toList();
  }
}
