package org.puzzlemill.formats.read.roles;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.puzzlemill.formats.read.notation.Format;
import org.puzzlemill.formats.read.notation.Formats;
import org.puzzlemill.formats.read.notation.ListedClues;
import org.puzzlemill.formats.read.notation.Overrides;
import org.puzzlemill.formats.read.notation.Values;
import org.puzzlemill.formats.read.vocabulary.Names;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.puzzles.notation.Value;

/**
 * Gives a record the fields that count: without those to be ignored, and under the usual names if
 * it has a declared format.
 */
final class Translation {
  private static final Pattern PARTITION =
      Pattern.compile("(?<=^|[/\\\\])([\\w.-]++)=([^/\\\\]*+)(?=[/\\\\])");

  private static final int MOST_SHAPES = 1_000;

  private final Choices choices;
  private final Optional<Format> chosen;
  private final Flattener flattener = new Flattener();

  // Records of one shape have one format, and one set of plain names.
  private final Map<List<Object>, Optional<Format>> formats = new HashMap<>();
  private List<Object> shape = List.of();
  private Optional<Format> format = Optional.empty();
  private List<String> paths = List.of();
  private List<String> plainNames = List.of();
  private boolean mayListClues;

  /** A folder {@code key=value} is a field of the rows in it. */
  private final Value.Members ofFolders;

  Translation(String file, Choices choices) {
    this.choices = choices;
    chosen = choices.options().find(Formats.OPTION);
    Map<String, String> partitions = new LinkedHashMap<>();
    PARTITION
        .matcher(file)
        .results()
        .filter(folder -> !folder.group(2).equals("__HIVE_DEFAULT_PARTITION__"))
        .forEach(folder -> partitions.put(folder.group(1), folder.group(2).replace("%20", " ")));
    ofFolders = Values.members(partitions);
  }

  /** The fields that count of a collection and of the folders that hold its file. */
  Value.Members withFolders(Value.Members collection) {
    return withoutIgnored("", Values.joined(ofFolders, collection));
  }

  /** {@code own} is the format of the whole file, if it has one. */
  Value.Members apply(Value.Members record, Value.Members collection, Optional<Format> own) {
    Value.Members heeded = withoutIgnored("", record);
    List<Object> next = List.of(heeded.names(), collection.names());
    if (!next.equals(shape)) {
      format = own.isPresent() || choices.knowsBetter() ? own : formatOf(next, heeded, collection);
      shape = next;
    }
    return withListedClues(
        flattener.flatten(format.isEmpty() ? heeded : translate(heeded, collection, format.get())));
  }

  private Optional<Format> formatOf(
      List<Object> newShape, Value.Members record, Value.Members collection) {
    if (formats.size() == MOST_SHAPES) {
      formats.clear();
    }
    return formats.computeIfAbsent(
        newShape,
        any ->
            Formats.fitting(each -> each.fitsRecord(record, collection), chosen).or(() -> chosen));
  }

  /** What bears on later records; see {@link Seams#memory}. */
  Object memory() {
    return Map.copyOf(formats);
  }

  /** A field that the user has chosen is kept whatever the format says of it. */
  private Value.Members translate(Value.Members record, Value.Members collection, Format format) {
    Predicate<String> isChosen =
        name ->
            name.equals(choices.answerColumn())
                || (name.equals(choices.solutionColumn()) && !name.equals("solution"));
    return Values.joined(
        format.translate(Values.where(record, isChosen.negate()), collection),
        Values.where(record, isChosen));
  }

  /** Puts a board in the place of lists of clues. */
  private Value.Members withListedClues(Value.Members flat) {
    if (!flat.names().equals(paths)) {
      paths = flat.names();
      plainNames = paths.stream().map(Names::last).toList();
      mayListClues = choices.column() == null && ListedClues.mayBeIn(plainNames);
    }
    ListedClues.Board board =
        mayListClues ? ListedClues.of(plainNames, flat.values()).orElse(null) : null;
    if (board == null
        || (board.isNonogram() && choices.kind() != null && choices.kind() != Kind.NONOGRAM)) {
      return flat;
    }
    List<String> lists =
        board.fields().stream().limit(board.isNonogram() ? 2 : 1).map(paths::get).toList();
    return Values.joined(
        Values.where(flat, path -> !lists.contains(path)),
        board.isNonogram()
            ? Values.members("listed.kind", "nonogram", "clues", board.text())
            : Values.members(lists.get(0), board.text()));
  }

  private Value.Members withoutIgnored(String parent, Value.Members record) {
    if (!choices.options().has(Overrides.IGNORE)) {
      return record;
    }
    Value.Members kept =
        Values.where(record, name -> !Overrides.ignores(choices.options(), parent + name));
    List<Value> values = new ArrayList<>(kept.values());
    for (int at = 0; at < values.size(); at++) {
      if (Flattener.opened(values.get(at)) instanceof Value.Members inner) {
        values.set(at, withoutIgnored(parent + kept.names().get(at) + ".", inner));
      }
    }
    return new Value.Members(kept.names(), values);
  }
}
