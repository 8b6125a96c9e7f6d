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
 * Something for each combination of values in up to two columns. The first thousand get one each,
 * and all others share one.
 */
public final class Groups<T> {
  private static final int MOST_VALUES = 1000;
  private static final int WIDEST_TITLE = 40;

  private final List<Field<?>> fields;
  private final Supplier<T> maker;
  private final Map<Key, T> byValue = new HashMap<>();
  private @Nullable T rest;

  /** A row's values in the columns of a {@link Grouping}. */
  public record Key(String value, String per) {
    private static final Key NONE = new Key("", "");

    public static Key of(Row row, List<Field<?>> fields) {
      return fields.isEmpty()
          ? NONE
          : new Key(
              valueOf(row, fields.get(0)), fields.size() < 2 ? "" : valueOf(row, fields.get(1)));
    }
  }

  public Groups(List<Field<?>> fields, Supplier<T> maker) {
    this.fields = fields;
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

  /** The names of the columns, as the job spells them. */
  public Grouping names() {
    return new Grouping(
        fields.isEmpty() ? "" : fields.get(0).name(),
        fields.size() < 2 ? "" : fields.get(1).name());
  }

  public T of(Key value) {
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
    R apply(@Nullable String value, String per, T group);
  }

  /** As the column lists its values; else numbers by size, and then texts. The rest comes last. */
  public <R> List<R> inOrder(Finish<T, R> finish) {
    Comparator<Key> order =
        Comparator.comparing(Key::value, order(0)).thenComparing(Key::per, order(1));
    return Stream.concat(
            byValue.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(order))
                .map(
                    group ->
                        finish.apply(group.getKey().value, group.getKey().per, group.getValue())),
            Stream.ofNullable(rest).map(group -> finish.apply(null, "", group)))
        .toList();
  }

  private Comparator<String> order(int column) {
    List<String> labels = column < fields.size() ? fields.get(column).labels() : List.of();
    return Comparator.comparing(String::isEmpty)
        .thenComparingInt(labels::indexOf)
        .thenComparingDouble(
            value ->
                Numerals.isNumber(value) ? Double.parseDouble(value) : Double.POSITIVE_INFINITY)
        .thenComparing(Comparator.naturalOrder());
  }
}
