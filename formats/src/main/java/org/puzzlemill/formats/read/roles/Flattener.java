package org.puzzlemill.formats.read.roles;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.puzzlemill.formats.read.notation.FPuzzles;
import org.puzzlemill.formats.read.notation.JsonTexts;
import org.puzzlemill.formats.read.notation.Values;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Value;

/**
 * Gives a record one level of fields. What is nested gets a dotted path, a chat's turns are named
 * by who speaks, and columns that hold one cell each become one field.
 */
final class Flattener {
  private List<String> lastPaths = List.of();

  /** For each joined field, the positions of its cells, in the order of their numbers. */
  private List<List<Integer>> runs = List.of();

  private List<String> runNames = List.of();

  Value.Members flatten(Value.Members record) {
    Value.Members flat = record;
    for (Value value : record.values()) {
      if (value instanceof Value.Members || Values.areTurns(value) || mayBeJson(value)) {
        flat = new Value.Members(new ArrayList<>(), new ArrayList<>());
        add("", record, flat);
        break;
      }
    }
    return flat.names().size() < 16 ? flat : joinCells(flat);
  }

  private static boolean mayBeJson(Value value) {
    return value instanceof Value.Scalar scalar
        && (scalar.text().startsWith("{") || scalar.text().startsWith("["));
  }

  /** The list or object that a text spells, or else the value as it is. */
  static Value opened(Value value) {
    return mayBeJson(value) ? JsonTexts.open(Values.text(value).strip()).orElse(value) : value;
  }

  private static void add(String path, Value field, Value.Members into) {
    Value value = opened(field);
    if (value instanceof Value.Members puzzle && !path.isEmpty() && FPuzzles.isIn(puzzle)) {
      into.names().add(path);
      into.values().add(FPuzzles.asWord(puzzle));
    } else if (value instanceof Value.Members object) {
      for (int i = 0; i < object.names().size(); i++) {
        String name = object.names().get(i);
        add(path.isEmpty() ? name : path + "." + name, object.values().get(i), into);
      }
    } else if (value instanceof Value.Sequence chat && Values.areTurns(chat)) {
      addTurns(path, chat.values(), into);
    } else {
      into.names().add(path);
      into.values().add(value);
    }
  }

  /**
   * Where one side speaks twice, its turns are numbered, and none of them is the puzzle by name.
   */
  private static void addTurns(String path, List<Value> turns, Value.Members into) {
    List<String> speakers =
        turns.stream().map(turn -> Values.textOf(turn, "role", "from")).toList();
    Map<String, Long> totals =
        speakers.stream().collect(Collectors.groupingBy(speaker -> speaker, Collectors.counting()));
    Map<String, Integer> soFar = new HashMap<>();
    for (int i = 0; i < turns.size(); i++) {
      String speaker = speakers.get(i);
      int number = soFar.merge(speaker, 1, Integer::sum);
      into.names().add(path + "." + speaker + (totals.getOrDefault(speaker, 0L) > 1 ? number : ""));
      into.values().add(Value.Scalar.of(said(turns.get(i))));
    }
  }

  private static String said(Value value) {
    if (value instanceof Value.Sequence parts
        && parts.values().stream().allMatch(Value.Members.class::isInstance)) {
      return parts.values().stream().map(Flattener::said).collect(Collectors.joining("\n"));
    }
    return value instanceof Value.Members
        ? Values.member(value, "content", "value", "text").map(Flattener::said).orElse("")
        : Values.text(value);
  }

  private Value.Members joinCells(Value.Members flat) {
    if (!flat.names().equals(lastPaths)) {
      lastPaths = flat.names();
      runs = runs(lastPaths);
      runNames = runs.stream().map(this::nameOf).toList();
    }
    if (runs.size() == lastPaths.size()) {
      return flat;
    }
    List<Value> values = new ArrayList<>(runs.size());
    for (List<Integer> run : runs) {
      List<Value> cells = run.stream().map(flat.values()::get).toList();
      values.add(cells.size() == 1 ? cells.get(0) : new Value.Sequence(cells));
    }
    return new Value.Members(runNames, values);
  }

  /**
   * Names that differ in their numbers alone make a grid, or two, if there are as many as that has.
   */
  private static List<List<Integer>> runs(List<String> paths) {
    Map<String, List<Integer>> byStem = new LinkedHashMap<>();
    for (int field = 0; field < paths.size(); field++) {
      byStem.computeIfAbsent(stem(paths.get(field)), stem -> new ArrayList<>()).add(field);
    }
    List<List<Integer>> runs = new ArrayList<>();
    for (List<Integer> fields : byStem.values()) {
      int count = fields.size();
      int each =
          Cells.makeGrid(count)
              ? count
              : count % 2 == 0 && Cells.makeGrid(count / 2) ? count / 2 : 1;
      if (each > 1) {
        fields.sort(Comparator.comparing(field -> sortKey(paths.get(field))));
      }
      for (int at = 0; at < count; at += each) {
        runs.add(fields.subList(at, at + each));
      }
    }
    runs.sort(Comparator.comparing(run -> Collections.min(run)));
    return runs;
  }

  /** With numbers of one length, so that c2 comes before c10. */
  private static String sortKey(String path) {
    return path.toLowerCase(Locale.ROOT)
        .replaceAll("\\d+", "000$0")
        .replaceAll("\\d*(\\d{4})", "$1");
  }

  private static String stem(String path) {
    return path.toLowerCase(Locale.ROOT)
        .replaceFirst("^[a-j](?=\\d$)", "c")
        .replaceAll("\\d+", "#");
  }

  private String nameOf(List<Integer> run) {
    List<String> names = run.stream().map(lastPaths::get).toList();
    return names.size() == 1 ? names.get(0) : names.get(0) + "-" + names.get(names.size() - 1);
  }
}
