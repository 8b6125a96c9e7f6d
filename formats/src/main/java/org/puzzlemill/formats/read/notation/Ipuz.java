package org.puzzlemill.formats.read.notation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.catalog.GenreNotations;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;

/**
 * ipuz, for Sudoku and its variants. Its kinds are addresses, and its cells have the column first.
 */
final class Ipuz implements Format {
  private static final Set<String> USED =
      Format.keys(
          "kind title puzzle solution charset boxes cages zones empty intro notes explanation");
  private static final Set<String> HARMLESS =
      Format.keys(
          "version copyright publisher publication url uniqueid annotation author editor date"
              + " difficulty origin block styles saved displaycharset showoperators cageborder"
              + " checksum volatile dimensions");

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
    int start = text.indexOf('(') + 1;
    String json = text.substring(start, Math.max(start, text.lastIndexOf(')')));
    return JsonTexts.open(Text.trim(json))
        .filter(Value.Members.class::isInstance)
        .map(Value.Members.class::cast);
  }

  @Override
  public boolean fitsRecord(Value.Members record, Value.Members collection) {
    return leavesOf(record, "kind").anyMatch(kind -> kind.contains("ipuz.org/"));
  }

  private static Stream<String> leavesOf(Value object, String key) {
    return Values.leaves(Values.member(object, key).orElse(Value.MISSING));
  }

  @Override
  public Value.Members translate(Value.Members record, Value.Members collection) {
    List<String> words =
        leavesOf(record, "kind")
            .flatMap(kind -> Stream.of(kind.replaceAll(".*ipuz\\.org/|#.*", "").split("/", 0)))
            .distinct()
            .toList();
    String kind = String.join(" ", words);
    if (!words.contains("sudoku")) {
      throw GenreNotations.unsupported(kind);
    }
    Value.Members used = only(record, USED, HARMLESS);
    if (Values.textOf(used, "boxes").equals("true")
        && kind.matches(".*(jigsaw|kenken|calcudoku).*")) {
      throw new BadInputException("the record asks for boxes, which its kind does not have");
    }
    String charset = Values.textOf(used, "charset");
    String empty = Values.textOf(used, "empty");
    boolean isDiagonal = kind.contains("diagonal");
    Map<String, Value> fields = new LinkedHashMap<>();
    fields.put("kind", Value.Scalar.of(kind));
    for (String key : used.names()) {
      Value value = Values.member(used, key).orElseThrow();
      switch (key) {
        case "puzzle", "solution" -> fields.put(key, cells(value, charset, empty));
        case "cages" -> fields.put(key, withRowsFirst(value));
        case "zones" ->
            fields.put(key, withRowsFirst(isDiagonal ? withoutDiagonals(value) : value));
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
      Value.Members used = only(cell, Set.of("given"), Set.of("guess", "hints"));
      return cells(Values.member(used, "given").orElse(Value.MISSING), charset, empty);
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
    List<Value> parts = Values.parts(value);
    if (Values.isListOf(value, Value.Scalar.class::isInstance) && parts.size() % 2 == 0) {
      return new Value.Sequence(
          IntStream.range(0, parts.size()).mapToObj(at -> parts.get(at ^ 1)).toList());
    }
    List<Value> turned = parts.stream().map(Ipuz::withRowsFirst).toList();
    if (value instanceof Value.Members group) {
      return new Value.Members(group.names(), turned);
    }
    return value instanceof Value.Sequence ? new Value.Sequence(turned) : value;
  }

  private static Value withoutDiagonals(Value zones) {
    return zones instanceof Value.Sequence list
        ? new Value.Sequence(list.values().stream().filter(zone -> !isDiagonal(zone)).toList())
        : zones;
  }

  private static boolean isDiagonal(Value zone) {
    int[] numbers = leavesOf(zone, "cells").mapToInt(Clues::parse).toArray();
    int size = numbers.length / 2;
    return size >= 4
        && (IntStream.range(0, size).allMatch(cell -> numbers[2 * cell] == numbers[2 * cell + 1])
            || IntStream.range(0, size)
                .allMatch(cell -> numbers[2 * cell] + numbers[2 * cell + 1] == size + 1));
  }
}
