package org.puzzlemill.solver.puzzles.picture;

import java.util.List;
import java.util.stream.Stream;

/**
 * A picture in the terms of SVG, with cells of 40 units. The answer goes between the shapes that
 * are {@code under} it and those {@code over} it.
 *
 * @param unsolved what is shown only while there is no answer
 * @param symbols the digits from 1 up; none for an answer of marks
 * @param columns how many of a cell's candidates stand in a row
 */
record Figure(
    String title,
    double width,
    double height,
    Cells cells,
    List<Shape> under,
    List<Shape> over,
    List<Shape> unsolved,
    List<PlaceShape> places,
    List<String> symbols,
    int columns,
    boolean hasNotes) {
  static final int CELL = 40;

  /** Where the board's upper left corner is, and how many cells a row and a column have. */
  record Cells(int left, int top, int across, int down) {}

  /** A path, or else a text around a point. Its style is the name of a CSS class. */
  record Shape(String style, String path, double x, double y, double size, String text) {
    String markup() {
      return path.isEmpty()
          ? Markup.text(style, x, y, size, text)
          : Markup.element("path", "", "class", style, "d", path);
    }
  }

  boolean has(String style) {
    return Stream.concat(under.stream(), over.stream())
        .anyMatch(shape -> shape.style().equals(style));
  }

  static Figure of(Picture picture) {
    return new PictureShapes(picture).figure();
  }
}
