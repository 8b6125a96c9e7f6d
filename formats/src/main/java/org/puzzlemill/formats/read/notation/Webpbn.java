package org.puzzlemill.formats.read.notation;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.notation.Value;

/** The XML of webpbn.com, for Nonograms of one colour on a grid. */
final class Webpbn implements Format {
  private static final Set<String> USED =
      Set.of("type", "title", "clues", "solution", "color", "backgroundcolor");
  private static final Set<String> HARMLESS =
      Set.of(
          "defaultcolor", "source", "id", "author", "authorid", "copyright", "description", "note");

  @Override
  public String name() {
    return "webpbn";
  }

  @Override
  public boolean fitsRecord(Value.Members record, Value.Members collection) {
    return Values.member(collection, "xml").isPresent() && record.names().contains("clues");
  }

  @Override
  public Value.Members translate(Value.Members record) {
    Value.Members used = only(record, USED, HARMLESS);
    if (!text(used, "type").matches("grid|")) {
      throw Notations.unsupported(text(used, "type"));
    }
    if (all(used, "clues")
            .flatMap(clues -> all(clues, "line"))
            .flatMap(line -> all(line, "count"))
            .map(count -> text(count, "color"))
            .map(colour -> colour.isEmpty() ? text(record, "defaultcolor") : colour)
            .map(colour -> colour.isEmpty() ? "black" : colour)
            .distinct()
            .count()
        > 1) {
      throw BadInputException.unsupported(
          "coloured nonogram", "Nonograms of several colours are not supported");
    }
    String goal =
        all(used, "solution")
            .filter(each -> text(each, "type").matches("goal|"))
            .map(each -> text(each, "image"))
            .findFirst()
            .orElse("");
    String background =
        all(used, "color")
            .filter(
                colour ->
                    text(colour, "name")
                        .equals(
                            text(used, "backgroundcolor").isEmpty()
                                ? "white"
                                : text(used, "backgroundcolor")))
            .map(colour -> text(colour, "char"))
            .findFirst()
            .orElse(".");
    String solution =
        goal.replaceAll("[\\s|]", "")
            .chars()
            .mapToObj(c -> background.indexOf(c) >= 0 ? "0" : "1")
            .collect(joining());
    return Values.members(
        "kind",
        "nonogram",
        "title",
        text(used, "title"),
        "puzzle",
        new RunLists(runs(used, "rows"), runs(used, "columns"), "").board(),
        "solution",
        solution);
  }

  private static List<String> runs(Value puzzle, String type) {
    return all(puzzle, "clues")
        .filter(clues -> text(clues, "type").equals(type))
        .flatMap(clues -> all(clues, "line"))
        .map(
            line ->
                all(line, "count")
                    .map(count -> count instanceof Value.Scalar run ? run.text() : text(count, ""))
                    .collect(joining(" ")))
        .toList();
  }

  private static Stream<Value> all(Value element, String name) {
    return element instanceof Value.Members children
        ? IntStream.range(0, children.names().size())
            .filter(at -> children.names().get(at).equals(name))
            .mapToObj(children.values()::get)
        : Stream.of();
  }

  private static String text(Value element, String name) {
    return Values.member(element, name).map(Values::text).orElse("");
  }
}
