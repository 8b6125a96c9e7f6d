package org.puzzlemill.formats.read.notation;

import static java.util.stream.Collectors.joining;
import static org.puzzlemill.formats.read.notation.Values.textOf;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.catalog.GenreNotations;
import org.puzzlemill.solver.puzzles.notation.Value;

/** The XML of webpbn.com, for Nonograms of one colour on a grid. */
final class Webpbn implements Format {
  private static final Set<String> USED =
      Set.of("type", "title", "clues", "solution", "color", "backgroundcolor");
  private static final Set<String> HARMLESS =
      Format.keys("defaultcolor source id author authorid copyright description note");

  @Override
  public String name() {
    return "webpbn";
  }

  @Override
  public boolean fitsRecord(Value.Members record, Value.Members collection) {
    return Values.member(collection, "xml").isPresent() && record.names().contains("clues");
  }

  @Override
  public Value.Members translate(Value.Members record, Value.Members collection) {
    Value.Members used = only(record, USED, HARMLESS);
    if (!textOf(used, "type").matches("grid|")) {
      throw GenreNotations.unsupported(textOf(used, "type"));
    }
    String usualColour = textOr(record, "defaultcolor", "black");
    Stream<Value> counts =
        all(used, "clues").flatMap(clues -> all(clues, "line")).flatMap(line -> all(line, "count"));
    if (counts.map(count -> textOr(count, "color", usualColour)).distinct().count() > 1) {
      throw BadInputException.unsupported(
          "coloured nonogram", "Nonograms of several colours are not supported");
    }
    String goal =
        all(used, "solution")
            .filter(each -> textOf(each, "type").matches("goal|"))
            .map(each -> textOf(each, "image"))
            .findFirst()
            .orElse("");
    String backgroundName = textOr(used, "backgroundcolor", "white");
    String background =
        all(used, "color")
            .filter(colour -> textOf(colour, "name").equals(backgroundName))
            .map(colour -> textOf(colour, "char"))
            .findFirst()
            .orElse(".");
    String solution =
        goal.replaceAll("[\\s|]", "")
            .chars()
            .mapToObj(c -> background.indexOf(c) >= 0 ? "0" : "1")
            .collect(joining());
    String board = RunLists.board(runs(used, "rows"), runs(used, "columns"));
    return Values.nonogram(textOf(used, "title"), board, solution);
  }

  private static List<String> runs(Value puzzle, String type) {
    return all(puzzle, "clues")
        .filter(clues -> textOf(clues, "type").equals(type))
        .flatMap(clues -> all(clues, "line"))
        .map(line -> all(line, "count").map(Webpbn::ownText).collect(joining(" ")))
        .toList();
  }

  private static String ownText(Value element) {
    return element instanceof Value.Scalar scalar ? scalar.text() : textOf(element, "");
  }

  private static Stream<Value> all(Value element, String name) {
    return element instanceof Value.Members children
        ? Values.positions(children, name::equals).mapToObj(children.values()::get)
        : Stream.of();
  }

  private static String textOr(Value element, String name, String fallback) {
    return textOf(element, name).isEmpty() ? fallback : textOf(element, name);
  }
}
