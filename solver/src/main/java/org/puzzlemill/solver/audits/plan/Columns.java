package org.puzzlemill.solver.audits.plan;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.InputColumn;
import org.puzzlemill.solver.batch.corpus.Reading;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.core.BadInputException;

/** The columns of one job: those of its plan, and then the input's own, each by a unique name. */
public final class Columns {
  private static final String PREFIX = "input_";
  private static final int LISTED_INPUTS = 30;

  private final Plan plan;
  private final boolean isOpen;

  /** They come last, and belong to neither the plan nor the input. */
  private final List<Field<?>> extras;

  private final List<InputColumn> found;
  private final List<Field<?>> inputs = new ArrayList<>();
  private final List<String> renamed = new ArrayList<>();

  /** A name that is free stays with its field, even if a renamed one would have liked it. */
  private Columns(Plan plan, List<InputColumn> found, boolean isOpen, List<Field<?>> extras) {
    this.extras = extras;
    this.found = found;
    this.plan = plan;
    this.isOpen = isOpen;
    Set<String> taken = found.stream().map(InputColumn::name).collect(toCollection(HashSet::new));
    Set<String> seen = new HashSet<>();
    for (InputColumn column : found) {
      String name = column.name();
      if (name.isBlank() || isReserved(name) || !seen.add(name)) {
        name = PREFIX + (name.isBlank() ? Integer.toString(column.position() + 1) : name);
        while (!taken.add(name)) {
          name = PREFIX + name;
        }
        renamed.add(name);
      }
      inputs.add(column.as(name));
    }
  }

  /** The columns of the rows behind a tally. */
  public static Columns of(Plan plan, Tally tally) {
    return new Columns(plan, Reading.of(tally).columns(), false, List.of());
  }

  /** What is known before the input is read. If its fields are kept, any name may be one's. */
  public static Columns before(Plan plan, boolean keepsColumns) {
    return new Columns(plan, List.of(), keepsColumns, List.of());
  }

  /** These columns, and one more. */
  public Columns and(Field<?> extra) {
    return new Columns(plan, found, isOpen, List.of(extra));
  }

  public Plan plan() {
    return plan;
  }

  /**
   * Whether the input may yet add columns. Such an instance serves for checks, and not for rows.
   */
  public boolean isOpen() {
    return isOpen;
  }

  /** Those that are written unless others are named. */
  public List<Field<?>> usual() {
    return Stream.of(plan.columns(), inputs, extras).flatMap(List::stream).toList();
  }

  /** Those that are written only when they are named. */
  public List<Field<?>> onRequest() {
    return Stream.concat(Stream.of(Fields.CLUES), Schema.YIELDING.stream())
        .filter(field -> named(field.name()).equals(field))
        .toList();
  }

  public List<Field<?>> inputs() {
    return Collections.unmodifiableList(inputs);
  }

  /** The names that were given to the input's fields whose own would not do. */
  public List<String> renamed() {
    return Collections.unmodifiableList(renamed);
  }

  /**
   * Finds a column by its name; failing that, in any letter case and with hyphens or underscores.
   */
  public Field<?> named(String name) {
    return inputs.stream()
        .filter(field -> field.name().equals(name))
        .findFirst()
        .or(
            () ->
                standard(name)
                    .filter(field -> isReserved(name) || (!isOpen && like(name, inputs).isEmpty())))
        .or(() -> like(name, inputs))
        .orElseGet(() -> unknown(name.strip()));
  }

  /** The column of an analysis that is not asked for leaves its name to the input. */
  private boolean isReserved(String name) {
    return standard(name)
        .filter(field -> plan.columns().contains(field) || Schema.analysisOf(field).isEmpty())
        .filter(field -> !Schema.YIELDING.contains(field))
        .isPresent();
  }

  private Optional<Field<?>> standard(String name) {
    return like(name, Schema.ALL).or(() -> like(name, extras));
  }

  private static Optional<Field<?>> like(String name, List<Field<?>> fields) {
    String key = key(name);
    return fields.stream().filter(field -> key(field.name()).equals(key)).findFirst();
  }

  private static String key(String name) {
    return name.strip().toLowerCase(Locale.ROOT).replace('-', '_');
  }

  private Field<?> unknown(String name) {
    if (isOpen && !name.isEmpty()) {
      return new InputColumn(0, name, Set.of()).as(name);
    }
    String known =
        Stream.concat(Schema.ALL.stream(), inputs.stream().limit(LISTED_INPUTS))
            .map(Field::name)
            .collect(joining(", "));
    String more = inputs.size() > LISTED_INPUTS ? " and more" : "";
    String hint = inputs.isEmpty() ? ", and under --keep-columns any fields of the input" : more;
    throw new BadInputException(
        "there is no column '" + name + "'; the columns are " + known + hint);
  }
}
