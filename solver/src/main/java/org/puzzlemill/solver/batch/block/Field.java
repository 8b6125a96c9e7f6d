package org.puzzlemill.solver.batch.block;

import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.Labels;

/**
 * A column's one declaration. Messages, the store, the writers, conditions, the summary, the API's
 * description and the dashboard all follow from it.
 *
 * @param labels every value that a word can take; none where it can be anything
 * @param counted the summary's name for the counts by value, if it has them
 * @param derivation fills a column that follows from the others, and so is never stored
 * @param spelling for a field of the input, the column with its values as the input wrote them
 */
public record Field<C extends Column>(
    String name,
    Type type,
    String help,
    List<String> labels,
    @Nullable String counted,
    @Nullable BiConsumer<Block, C> derivation,
    @Nullable Field<Texts> spelling) {

  public static Field<Numbers> whole(String name, String help) {
    return of(name, Type.WHOLE, help, List.of());
  }

  public static Field<Numbers> decimal(String name, String help) {
    return of(name, Type.DECIMAL, help, List.of());
  }

  public static Field<Words> flag(String name, String help) {
    return of(name, Type.FLAG, help, List.of("false", "true"));
  }

  public static Field<Words> choice(String name, Class<? extends Enum<?>> values, String help) {
    return choice(name, Labels.all(values), help);
  }

  public static Field<Words> choice(String name, List<String> labels, String help) {
    return of(name, Type.WORD, help, labels);
  }

  public static Field<Words> word(String name, String help) {
    return of(name, Type.WORD, help, List.of());
  }

  public static Field<Texts> text(String name, String help) {
    return of(name, Type.TEXT, help, List.of());
  }

  public static Field<Boards> board(String name, String help) {
    return of(name, Type.BOARD, help, List.of());
  }

  private static <C extends Column> Field<C> of(
      String name, Type type, String help, List<String> labels) {
    return new Field<>(name, type, help, labels, null, null, null);
  }

  public Field<C> countedAs(String key) {
    return new Field<>(name, type, help, labels, key, derivation, spelling);
  }

  public Field<C> derivedBy(BiConsumer<Block, C> fill) {
    return new Field<>(name, type, help, labels, counted, fill, spelling);
  }

  public Field<C> spelledIn(Field<Texts> texts) {
    return new Field<>(name, type, help, labels, counted, derivation, texts);
  }

  // Spelled out, as the JVM takes tens of milliseconds at every start to generate these two.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Field<?> that
        && name.equals(that.name)
        && type == that.type
        && help.equals(that.help)
        && labels.equals(that.labels)
        && Objects.equals(counted, that.counted)
        && Objects.equals(derivation, that.derivation)
        && Objects.equals(spelling, that.spelling);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }
}
