package org.puzzlemill.formats.read.notation;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;

/** Values as text. */
public final class Values {
  private static final List<String> DIGIT_NAMES =
      List.of("value", "val", "v", "digit", "number", "num", "n");
  private static final List<String> GIVEN_NAMES =
      List.of("given", "isgiven", "fixed", "isfixed", "locked", "readonly", "initial", "isinitial");
  private static final List<String> FREE_NAMES = List.of("editable", "iseditable");
  private static final Set<String> IDLE_NAMES =
      Set.of("id", "index", "row", "col", "column", "r", "c", "x", "y", "note", "candidate");
  private static final JsonFactory JSON = new JsonFactory();

  private Values() {}

  /** A scalar as it is, cells and rows as a grid, and anything else as JSON. */
  public static String text(Value value) {
    return value instanceof Value.Scalar scalar
        ? scalar.text()
        : grid(value).orElseGet(() -> json(value));
  }

  /** The text of an object's field under the first of these names that it has; else empty. */
  public static String textOf(Value object, String... names) {
    return text(member(object, names).orElse(Value.MISSING));
  }

  public static String trimmed(Value value) {
    return Text.trim(text(value));
  }

  /** A list of cells as a line, and a list of rows as lines. */
  public static Optional<String> grid(Value value) {
    if (!(value instanceof Value.Sequence list)) {
      return Optional.empty();
    }
    boolean marksGivens = marksGivens(list);
    StringBuilder text = new StringBuilder();
    if (areCells(list)) {
      return inOrder(list)
          .filter(cells -> addRow(cells, marksGivens, text))
          .map(cells -> text.toString());
    }
    for (Value row : list.values()) {
      text.append(text.isEmpty() ? "" : "\n");
      if (row instanceof Value.Scalar line && line.text().indexOf('\n') < 0) {
        text.append(line.text().isEmpty() ? "." : line.text());
      } else if (!(row instanceof Value.Sequence cells && addRow(cells, marksGivens, text))) {
        return Optional.empty();
      }
    }
    return Optional.of(text.toString());
  }

  /** Cells that say where they are go there, and must then fill a square. */
  private static Optional<Value.Sequence> inOrder(Value.Sequence cells) {
    if (cells.values().isEmpty()
        || cells.values().get(0) instanceof Value.Scalar
        || place(cells.values().get(0)) < 0) {
      return Optional.of(cells);
    }
    List<Value> sorted =
        cells.values().stream().sorted(Comparator.comparingInt(Values::place)).toList();
    int size = (int) Math.sqrt(sorted.size());
    int first = place(sorted.get(0));
    return IntStream.range(0, sorted.size())
            .allMatch(i -> place(sorted.get(i)) == first + 100 * (i / size) + i % size)
        ? Optional.of(new Value.Sequence(sorted))
        : Optional.empty();
  }

  /** A hundred times the row, plus the column; -1 unless a cell has both. */
  private static int place(Value cell) {
    String row = textOf(cell, "row", "r", "y");
    String column = textOf(cell, "col", "column", "c", "x");
    return !row.isEmpty() && (row + " " + column).matches("\\d\\d? \\d\\d?")
        ? 100 * Integer.parseInt(row) + Integer.parseInt(column)
        : -1;
  }

  /** Whether a list is flat, with elements that are objects or, but for a damaged few, short. */
  public static boolean areCells(Value.Sequence list) {
    int size = list.values().size();
    int allowed = Math.min(size / 16, 3);
    for (Value value : list.values()) {
      if (value instanceof Value.Sequence) {
        return false;
      }
      if (value instanceof Value.Scalar scalar
          && cell(scalar).length() > 2
          && !(size == 81 && Cells.isCandidates(scalar.text()))
          && (allowed-- == 0 || scalar.text().length() > 12)) {
        return false;
      }
    }
    return true;
  }

  private static boolean addRow(Value.Sequence row, boolean marksGivens, StringBuilder text) {
    String gap = "";
    for (Value value : row.values()) {
      String cell =
          value instanceof Value.Scalar scalar
              ? cell(scalar)
              : value instanceof Value.Members object ? cell(object, marksGivens) : null;
      if (cell == null || cell.length() > 20) {
        return false;
      }
      text.append(gap).append(cell);
      gap = " ";
    }
    return true;
  }

  private static String cell(Value.Scalar scalar) {
    return scalar.sort() == Value.Sort.FLAG
        ? scalar.text().equals("true") ? "1" : "0"
        : Cells.ofField(scalar.text());
  }

  /** A player's digit is no given. Null if the object says anything else that may matter. */
  private static @Nullable String cell(Value.Members object, boolean marksGivens) {
    String digit = null;
    boolean isGiven = !marksGivens;
    for (int i = 0; i < object.names().size(); i++) {
      String name = Text.plain(object.names().get(i));
      String cell = object.values().get(i) instanceof Value.Scalar scalar ? cell(scalar) : "";
      if (DIGIT_NAMES.contains(name) && digit == null && !cell.isEmpty()) {
        digit = cell;
      } else if (GIVEN_NAMES.contains(name) || FREE_NAMES.contains(name)) {
        isGiven = cell.equals(FREE_NAMES.contains(name) ? "0" : "1");
      } else if (!IDLE_NAMES.contains(name)) {
        return null;
      }
    }
    if (digit == null && object.names().stream().anyMatch(name -> name.matches("[xy]"))) {
      return null;
    }
    return digit == null || !isGiven || digit.equals("0") ? "." : digit;
  }

  private static boolean marksGivens(Value value) {
    if (value instanceof Value.Sequence list) {
      for (Value element : list.values()) {
        if (!(element instanceof Value.Scalar) && marksGivens(element)) {
          return true;
        }
      }
    }
    return value instanceof Value.Members object
        && object.names().stream().map(Text::plain).anyMatch(GIVEN_NAMES::contains);
  }

  /** Whether this is a chat: a list of objects that each say who speaks. */
  public static boolean areTurns(Value value) {
    return value instanceof Value.Sequence list
        && !list.values().isEmpty()
        && list.values().get(0) instanceof Value.Members
        && list.values().stream().allMatch(turn -> member(turn, "role", "from").isPresent());
  }

  /** Whether this is a list, perhaps an empty one, whose elements all pass the test. */
  public static boolean isListOf(Value value, Predicate<Value> test) {
    return value instanceof Value.Sequence list && list.values().stream().allMatch(test);
  }

  /** The elements of a list or the fields of an object. A scalar has none. */
  static List<Value> parts(Value value) {
    if (value instanceof Value.Sequence list) {
      return list.values();
    }
    return value instanceof Value.Members object ? object.values() : List.of();
  }

  /** An object's field under the first of these names that it has. */
  public static Optional<Value> member(Value value, String... names) {
    if (!(value instanceof Value.Members object)) {
      return Optional.empty();
    }
    IntStream places = Stream.of(names).mapToInt(object.names()::indexOf);
    return places.filter(at -> at >= 0).mapToObj(object.values()::get).findFirst();
  }

  /** From names and texts in turn. */
  public static Value.Members members(String... namesAndTexts) {
    Map<String, String> fields = new LinkedHashMap<>();
    for (int at = 0; at < namesAndTexts.length; at += 2) {
      fields.put(namesAndTexts[at], namesAndTexts[at + 1]);
    }
    return members(fields);
  }

  static Value.Members nonogram(String title, String puzzle, String solution) {
    return members("kind", "nonogram", "title", title, "puzzle", puzzle, "solution", solution);
  }

  public static Value.Members members(Map<String, String> fields) {
    return new Value.Members(
        List.copyOf(fields.keySet()),
        fields.values().stream().<Value>map(Value.Scalar::of).toList());
  }

  public static Value.Members where(Value.Members record, Predicate<String> isKept) {
    List<Integer> kept = positions(record, isKept).boxed().toList();
    return new Value.Members(
        kept.stream().map(record.names()::get).toList(),
        kept.stream().map(record.values()::get).toList());
  }

  static IntStream positions(Value.Members record, Predicate<String> hasName) {
    return IntStream.range(0, record.names().size())
        .filter(at -> hasName.test(record.names().get(at)));
  }

  static Value.Members renamed(Value.Members record, String old, String name) {
    return new Value.Members(
        record.names().stream().map(each -> each.equals(old) ? name : each).toList(),
        record.values());
  }

  public static Value.Members joined(Value.Members first, Value.Members second) {
    return second.names().isEmpty()
        ? first
        : new Value.Members(
            Stream.concat(first.names().stream(), second.names().stream()).toList(),
            Stream.concat(first.values().stream(), second.values().stream()).toList());
  }

  /** The texts of all scalars, at any depth. */
  public static Stream<String> leaves(Value value) {
    return value instanceof Value.Scalar scalar
        ? Stream.of(scalar.text())
        : parts(value).stream().flatMap(Values::leaves);
  }

  /** Whether it is empty or false throughout. */
  static boolean isIdle(Value value) {
    return leaves(value).allMatch(text -> text.isBlank() || text.equals("false"));
  }

  public static String json(Value value) {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = JSON.createGenerator(text)) {
      write(value, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void write(Value value, JsonGenerator out) throws IOException {
    if (value instanceof Value.Sequence list) {
      out.writeStartArray();
      for (Value element : list.values()) {
        write(element, out);
      }
      out.writeEndArray();
    } else if (value instanceof Value.Members object) {
      out.writeStartObject();
      for (int i = 0; i < object.names().size(); i++) {
        out.writeFieldName(object.names().get(i));
        write(object.values().get(i), out);
      }
      out.writeEndObject();
    } else if (value instanceof Value.Scalar scalar) {
      if (scalar.text().isEmpty()) {
        out.writeNull();
      } else if (scalar.sort() == Value.Sort.TEXT || scalar.text().matches("-?0\\d.*|.*[NI].*")) {
        out.writeString(scalar.text());
      } else {
        out.writeRawValue(scalar.text());
      }
    }
  }

  /** About the length of a value as text. */
  public static long length(Value value) {
    if (value instanceof Value.Scalar scalar) {
      return scalar.text().length() + 1L;
    }
    long length = 0;
    for (Value part : parts(value)) {
      length += length(part);
    }
    return length;
  }
}
