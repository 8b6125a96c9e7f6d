package org.puzzlemill.solver.batch.corpus;

import static java.util.stream.Collectors.toSet;

import java.util.Set;
import java.util.stream.Stream;
import org.puzzlemill.solver.batch.block.Column;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Texts;
import org.puzzlemill.solver.batch.block.Type;
import org.puzzlemill.solver.batch.block.Words;

/**
 * One of the input's own fields, as a column of a corpus. Blocks hold its values as text, since its
 * type is only known once the last record has been read.
 *
 * @param position its place among the corpus's fields, in the order in which they first appear
 * @param name the input's name for it, which may be empty or another column's too
 * @param types those of its values
 * @param isPastDoubles whether it has a whole number that a double would round
 */
public record InputColumn(int position, String name, Set<Type> types, boolean isPastDoubles) {
  private static final Set<Type> NUMBERS = Set.of(Type.WHOLE, Type.DECIMAL);

  public InputColumn(int position, String name, Set<Type> types) {
    this(position, name, types, false);
  }

  /** Where blocks hold the field at a position. */
  public static Field<Texts> storedAt(int position) {
    return Field.text("input:" + position, "");
  }

  /** This column, with another's values too. */
  public InputColumn with(InputColumn other) {
    Set<Type> both = Stream.concat(types.stream(), other.types.stream()).collect(toSet());
    return new InputColumn(position, name, both, isPastDoubles || other.isPastDoubles);
  }

  /** The narrowest type that takes all of its values. */
  public Type type() {
    if (types.size() == 1) {
      return types.iterator().next();
    }
    return types.equals(NUMBERS) && !isPastDoubles ? Type.DECIMAL : Type.TEXT;
  }

  /** The column under the name that it has in results. */
  public Field<?> as(String title) {
    Field<Texts> texts = storedAt(position);
    String help = "The input's own field.";
    return switch (type()) {
      case WHOLE ->
          read(
              Field.whole(title, help),
              texts,
              (to, row, text) -> to.set(row, Long.parseLong(text)));
      case DECIMAL ->
          read(
              Field.decimal(title, help),
              texts,
              (to, row, text) -> to.set(row, Double.valueOf(text)));
      case FLAG -> read(Field.flag(title, help), texts, Words::set);
      case WORD, TEXT, BOARD -> read(Field.text(title, help), texts, Texts::set);
    };
  }

  private interface Setter<C> {
    void set(C column, int row, String text);
  }

  private static <C extends Column> Field<C> read(
      Field<C> field, Field<Texts> spelling, Setter<C> setter) {
    return field
        .spelledIn(spelling)
        .derivedBy(
            (block, column) -> {
              Texts texts = block.get(spelling);
              for (int row = 0; row < block.size(); row++) {
                if (!texts.isEmpty(row)) {
                  setter.set(column, row, texts.get(row));
                }
              }
            });
  }
}
