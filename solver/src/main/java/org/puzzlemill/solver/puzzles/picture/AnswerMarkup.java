package org.puzzlemill.solver.puzzles.picture;

import static java.util.stream.Collectors.joining;
import static org.puzzlemill.solver.puzzles.picture.Figure.CELL;
import static org.puzzlemill.solver.puzzles.picture.Markup.element;
import static org.puzzlemill.solver.puzzles.picture.Markup.number;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Solution;

/**
 * Draws none, one or two answers on a figure. Where two differ, the difference has a shape of its
 * own as well as a colour.
 */
record AnswerMarkup(Figure figure, List<Solution> solutions) {
  String text() {
    return IntStream.range(0, figure.places().size())
        .mapToObj(figure.symbols().isEmpty() ? this::mark : this::digit)
        .collect(joining());
  }

  /** 0 where there is no answer, or no such place. */
  private int value(int solution, int place) {
    return solutions.isEmpty() || place >= figure.places().size()
        ? 0
        : solutions.get(Math.min(solution, solutions.size() - 1)).get(place);
  }

  boolean differs(int place) {
    return value(0, place) != value(1, place);
  }

  static String square(String style, double x, double y) {
    return element(
        "rect",
        "",
        "class",
        style,
        "x",
        x - CELL / 2.0,
        "y",
        y - CELL / 2.0,
        "width",
        CELL,
        "height",
        CELL);
  }

  private static String scaled(double x, double y, double scale, double shift) {
    return "matrix(%s 0 0 %1$s %s %s)"
        .formatted(number(scale), number(x + shift - scale * x), number(y + shift - scale * y));
  }

  private String symbol(int digit) {
    return digit >= 1 && digit <= figure.symbols().size()
        ? figure.symbols().get(digit - 1)
        : digit > 0 ? Integer.toString(digit) : "?";
  }

  /** An answer that changes a given is marked. */
  private String digit(int at) {
    PlaceShape place = figure.places().get(at);
    double x = place.x();
    double y = place.y();
    if (differs(at)) {
      String slash =
          element(
              "path",
              "",
              "class",
              "slash",
              "d",
              "M" + number(x - 12) + " " + number(y + 12) + "l24 -24");
      return square("differs", x, y)
          + belowNotes(
              place,
              slash
                  + Markup.text("found", x - 8, y - 7, 15, symbol(value(0, at)))
                  + Markup.text("found", x + 8, y + 8, 15, symbol(value(1, at))));
    }
    int digit = solutions.isEmpty() ? place.given() : value(0, at);
    String sign = symbol(digit);
    return solutions.isEmpty() && digit == 0
        ? ""
        : (place.given() > 0 && digit != place.given() ? square("trouble", x, y) : "")
            + belowNotes(
                place,
                Markup.text(
                    digit == place.given() ? "given" : "found",
                    x,
                    y,
                    Math.min(24, 44.0 / sign.length()),
                    sign));
  }

  /** A digit leaves room for the notes in the cells' corners, if there are any. */
  private String belowNotes(PlaceShape place, String markup) {
    return figure.hasNotes()
        ? element("g", markup, "transform", scaled(place.x(), place.y() + CELL / 2.0 - 3, 0.72, 0))
        : markup;
  }

  private String mark(int at) {
    PlaceShape place = figure.places().get(at);
    if (!place.choices().isEmpty() && !solutions.isEmpty()) {
      IntFunction<String> choice =
          solution ->
              place.choices().get(Math.min(value(solution, at), place.choices().size() - 1));
      return !differs(at)
          ? choice.apply(0)
          : square("differs", place.x(), place.y())
              + element(
                  "g",
                  choice.apply(0),
                  "transform",
                  scaled(place.x(), place.y(), 0.45, -CELL / 4.0))
              + element(
                  "g",
                  choice.apply(1),
                  "transform",
                  scaled(place.x(), place.y(), 0.45, CELL / 4.0));
    }
    if (value(0, at) + value(1, at) == 0) {
      return "";
    }
    if (place.isLine()) {
      boolean makesRoom = !place.shifted().isEmpty() && value(0, at + 1) + value(1, at + 1) > 0;
      String style =
          !differs(at) ? "used " + place.style() : value(0, at) > 0 ? "only-first" : "only-second";
      return element("path", "", "class", style, "d", makesRoom ? place.shifted() : place.path());
    }
    String style = place.style().equals("shade") ? "shade" : "sign";
    return !differs(at)
        ? element("path", "", "class", style, "d", place.path())
        : square("differs", place.x(), place.y())
            + element(
                "path",
                "",
                "class",
                style,
                "d",
                place.path(),
                "transform",
                scaled(place.x(), place.y(), 0.45, (value(0, at) > 0 ? -CELL : CELL) / 4.0));
  }
}
