package org.puzzlemill.formats.study;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import org.puzzlemill.solver.puzzles.picture.Markup;

/** A picture of lines, dots and texts. */
final class Svg {
  private final StringBuilder body = new StringBuilder();

  /** Through points, each an x and then a y. */
  void path(String colour, String dashes, double width, double... points) {
    String numbers = Arrays.stream(points).mapToObj(Svg::number).collect(joining(" "));
    body.append(
        "<polyline fill='none' stroke='%s' stroke-dasharray='%s' stroke-width='%s' points='%s'/>%n"
            .formatted(colour, dashes, width, numbers));
  }

  void dot(double x, double y, String colour) {
    body.append(
        "<circle cx='%s' cy='%s' r='3' fill='%s'/>%n".formatted(number(x), number(y), colour));
  }

  void text(double x, double y, String anchor, String words) {
    body.append(
        "<text x='%s' y='%s' text-anchor='%s'>%s</text>%n"
            .formatted(number(x), number(y + 4), anchor, Markup.escape(words)));
  }

  String finish(int width, int height, String title) {
    return """
        <svg xmlns='http://www.w3.org/2000/svg' width='%1$s' height='%2$s' viewBox='0 0 %1$s %2$s' font-family='sans-serif' font-size='12'>
        <title>%3$s</title>
        <rect width='100%%' height='100%%' fill='#fff'/>
        <text x='16' y='24' font-size='15' font-weight='bold'>%3$s</text>
        %4$s</svg>
        """
        .formatted(width, height, Markup.escape(title), body);
  }

  private static String number(double value) {
    return Double.toString(Math.round(10 * value) / 10.0);
  }
}
