package org.puzzlemill.formats.read.notation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.notation.Clues;
import org.puzzlemill.solver.notation.Text;
import org.puzzlemill.solver.notation.Value;

/** ipuz, for Sudoku and its kin. Its kinds are addresses, and its cells have the column first. */
final class Ipuz implements Format {
  private static final Set<String> USED =
      Set.of(
          "kind",
          "title",
          "puzzle",
          "solution",
          "charset",
          "boxes",
          "cages",
          "zones",
          "empty",
          "intro",
          "notes",
          "explanation");
  private static final Set<String> HARMLESS =
      Set.of(
          "version",
          "copyright",
          "publisher",
          "publication",
          "url",
          "uniqueid",
          "annotation",
          "author",
          "editor",
          "date",
          "difficulty",
          "origin",
          "block",
          "styles",
          "saved",
          "displaycharset",
          "showoperators",
          "cageborder",
          "checksum",
          "volatile",
          "dimensions");

  @Override
  public String name() {
    return "ipuz";
  }

  /** Without this wrapper, it is a JSON file like any other. */
  @Override
  public boolean fitsFile(String file, List<String> start) {
    return !start.isEmpty() && Text.trim(start.get(0)).startsWith("ipuz(");
  }

  @Override
  public Optional<Value.Members> fieldsOf(String text) {
    String json =
        text.substring(
            text.indexOf('(') + 1, Math.max(text.indexOf('(') + 1, text.lastIndexOf(')')));
    return JsonTexts.open(Text.trim(json))
        .filter(Value.Members.class::isInstance)
        .map(Value.Members.class::cast);
  }

  @Override
  public boolean fitsRecord(Value.Members record, Value.Members collection) {
    return Values.member(record, "kind")
        .filter(kind -> Values.leaves(kind).anyMatch(text -> text.contains("ipuz.org/")))
        .isPresent();
  }

  @Override
  public Value.Members translate(Value.Members record) {
    List<String> words =
        Values.leaves(Values.member(record, "kind").orElse(Value.MISSING))
            .flatMap(kind -> Stream.of(kind.replaceAll(".*ipuz\\.org/|#.*", "").split("/", 0)))
            .distinct()
            .toList();
    String kind = String.join(" ", words);
    if (!words.contains("sudoku")) {
      throw Notations.unsupported(kind);
    }
    Value.Members used = only(record, USED, HARMLESS);
    Function<String, String> text = key -> Values.member(used, key).map(Values::text).orElse("");
    if (text.apply("boxes").equals("true") && kind.matches(".*(jigsaw|kenken|calcudoku).*")) {
      throw new BadInputException("the record asks for boxes, which its kind does not have");
    }
    Map<String, Value> fields = new LinkedHashMap<>();
    fields.put("kind", Value.Scalar.of(kind));
    for (String key : used.names()) {
      Value value = Values.member(used, key).orElseThrow();
      switch (key) {
        case "puzzle", "solution" ->
            fields.put(key, cells(value, text.apply("charset"), text.apply("empty")));
        case "cages" -> fields.put(key, withRowsFirst(value));
        case "zones" ->
            fields.put(
                key, withRowsFirst(kind.contains("diagonal") ? withoutDiagonals(value) : value));
        case "title", "intro", "notes" -> fields.put(key, value);
        case "boxes" -> fields.put(key, Values.text(value).equals("false") ? value : Value.MISSING);
        default -> {}
      }
    }
    return new Value.Members(List.copyOf(fields.keySet()), List.copyOf(fields.values()));
  }

  /** A cell is a symbol of the charset, or an object with one as its {@code given}. */
  private Value cells(Value value, String charset, String empty) {
    if (value instanceof Value.Sequence list) {
      return new Value.Sequence(
          list.values().stream().map(each -> cells(each, charset, empty)).toList());
    }
    if (value instanceof Value.Members cell) {
      return cells(
          Values.member(only(cell, Set.of("given"), Set.of("guess", "hints")), "given")
              .orElse(Value.MISSING),
          charset,
          empty);
    }
    String symbol = Values.text(value);
    int digit = symbol.length() == 1 && !symbol.equals(empty) ? charset.indexOf(symbol) + 1 : 0;
    boolean isBlank =
        symbol.equals(empty.isEmpty() ? "0" : empty)
            && (digit == 0 || ((Value.Scalar) value).sort() == Value.Sort.WHOLE);
    return isBlank ? Value.MISSING : digit > 0 ? Value.Scalar.of("" + digit) : value;
  }

  /** Names the two numbers of each cell and of a rectangle's corners. */
  private static Value withRowsFirst(Value value) {
    if (value instanceof Value.Members group) {
      return new Value.Members(
          group.names(), group.values().stream().map(Ipuz::withRowsFirst).toList());
    }
    if (!(value instanceof Value.Sequence list)) {
      return value;
    }
    if (list.values().stream().allMatch(Value.Scalar.class::isInstance)
        && list.values().size() % 2 == 0) {
      return new Value.Sequence(
          IntStream.range(0, list.values().size())
              .mapToObj(at -> list.values().get(at ^ 1))
              .toList());
    }
    return new Value.Sequence(list.values().stream().map(Ipuz::withRowsFirst).toList());
  }

  private static Value withoutDiagonals(Value zones) {
    return zones instanceof Value.Sequence list
        ? new Value.Sequence(list.values().stream().filter(zone -> !isDiagonal(zone)).toList())
        : zones;
  }

  private static boolean isDiagonal(Value zone) {
    int[] numbers =
        Values.leaves(Values.member(zone, "cells").orElse(Value.MISSING))
            .mapToInt(Clues::parse)
            .toArray();
    int size = numbers.length / 2;
    return size >= 4
        && (IntStream.range(0, size).allMatch(cell -> numbers[2 * cell] == numbers[2 * cell + 1])
            || IntStream.range(0, size)
                .allMatch(cell -> numbers[2 * cell] + numbers[2 * cell + 1] == size + 1));
  }
}
