package org.puzzlemill.formats.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.PuzzleText.Look;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;

/**
 * The elements of one JSON list or object. They mostly share their layout; and beside records, an
 * element without a puzzle is a bad record, where by itself it would be a title or a note.
 */
final class JsonRecords {
  private static final int MAX_WAITING = 1_000;
  private static final Set<String> KIND_FIELDS = Set.of("name", "kind", "type", "genre");

  private final Records records;
  private final boolean isList;

  /** The elements without a puzzle that came before the first record. */
  private final List<Miss> waiting = new ArrayList<>();

  private boolean hasRecord;
  private List<String> names = List.of();
  private @Nullable FieldRoles roles;

  record Field(String name, String text, long line) {}

  private record Miss(long line, String label, List<String> names, String cause) {}

  JsonRecords(Records records, boolean isList) {
    this.records = records;
    this.isList = isList;
  }

  JsonRecords inner(boolean ofList) {
    return new JsonRecords(records, ofList);
  }

  /** Takes records and drops them. */
  JsonRecords muted() {
    return new JsonRecords(new Records("", records.options(), entry -> {}), false);
  }

  long total() {
    return records.count();
  }

  /** Whether these are the fields of the last record again. */
  boolean knows(List<Field> fields) {
    return roles != null && namesOf(fields).equals(names);
  }

  void addObject(long line, String key, List<Field> fields, ReadOptions options) {
    List<String> texts = fields.stream().map(Field::text).toList();
    FieldRoles found =
        knows(fields)
            ? roles
            : FieldRoles.assign(
                    namesOf(fields),
                    fields.stream().map(field -> look(field, options)).toList(),
                    options.column())
                .orElse(null);
    if (found == null) {
      addMiss(new Miss(line, key, namesOf(fields), "the record has no puzzle"));
      return;
    }
    roles = found;
    names = namesOf(fields);
    add(
        line,
        key.isEmpty() || FieldRoles.isPuzzleName(key) ? found.labelOf(texts) : key,
        found.puzzleOf(texts),
        found.solutionOf(texts),
        options);
  }

  /** Takes the fields as puzzles by id, if that is what they are. */
  boolean addCollection(List<Field> fields, ReadOptions options) {
    boolean isCollection =
        (hasRecord && roles == null)
            || (options.column() == null
                && fields.size() > 2
                && fields.stream()
                    .noneMatch(
                        field ->
                            FieldRoles.isPuzzleName(field.name())
                                || FieldRoles.isSolutionName(field.name()))
                && 2 * fields.stream().filter(field -> look(field, options) != Look.OTHER).count()
                    > fields.size() + 1);
    if (isCollection) {
      fields.forEach(field -> addLone(field, options));
    }
    return isCollection;
  }

  /** A text that should be a puzzle by itself. */
  void addLone(Field field, ReadOptions options) {
    if (PuzzleText.look(field.text(), options) == Look.OTHER) {
      addMiss(
          new Miss(
              field.line(), field.name(), names, "no puzzle in " + Records.quote(field.text())));
    } else {
      add(field.line(), field.name(), field.text(), "", options);
    }
  }

  void addDamaged(long line, String cause) {
    addMiss(new Miss(line, "", names, cause));
  }

  private void add(long line, String label, String puzzle, String solution, ReadOptions options) {
    hasRecord = true;
    waiting.forEach(this::addMiss);
    waiting.clear();
    records.add(line, label, () -> PuzzleText.parse(puzzle, solution, options));
  }

  private void addMiss(Miss miss) {
    if (!hasRecord) {
      if (waiting.size() < MAX_WAITING
          && miss.names().size() < MAX_WAITING
          && miss.label().length() < MAX_WAITING) {
        waiting.add(miss);
      }
    } else if (isList || names.isEmpty() || !Collections.disjoint(miss.names(), names)) {
      records.addInvalid(miss.line(), miss.label(), miss.cause());
    }
  }

  /**
   * A date or an id can look like a damaged puzzle, so a field needs a fitting name to be taken for
   * one.
   */
  private static Look look(Field field, ReadOptions options) {
    Look look = PuzzleText.look(field.text(), options);
    return look == Look.OTHER
            || FieldRoles.isPuzzleName(field.name())
            || field.text().length() > 50
            || PuzzleText.isReadable(field.text(), options)
        ? look
        : Look.OTHER;
  }

  static boolean namePuzzle(List<Field> fields, ReadOptions options) {
    return fields.stream()
        .anyMatch(
            field ->
                FieldRoles.isPuzzleName(field.name())
                    && PuzzleText.look(field.text(), options) != Look.OTHER);
  }

  /**
   * A collection may name its kind. One of puzzlekit's that names another must not pass for
   * Sudokus.
   */
  static ReadOptions withKindFrom(List<Field> fields, ReadOptions options) {
    for (Field field : fields) {
      if (KIND_FIELDS.contains(field.name())) {
        if (Labels.all(Kind.class).contains(field.text().toLowerCase(Locale.ROOT))) {
          return options.withKind(Labels.parse(Kind.class, field.text()));
        }
        if (options.kind() == null && namesOf(fields).contains("count_sol")) {
          throw new BadInputException(
              "this is a collection of "
                  + Records.quote(field.text())
                  + "; if that is a known kind, name it with --kind");
        }
      }
    }
    return options;
  }

  private static List<String> namesOf(List<Field> fields) {
    return fields.stream().map(Field::name).toList();
  }
}
