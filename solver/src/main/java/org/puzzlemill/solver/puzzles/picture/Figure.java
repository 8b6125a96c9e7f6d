package org.puzzlemill.solver.puzzles.picture;

import java.util.List;

/**
 * A picture in the terms of SVG, with cells of 40 units. The answer goes between the shapes that
 * are {@code under} it and those {@code over} it.
 *
 * @param unsolved what is shown only while there is no answer
 * @param symbols the digits from 1 up; none for an answer of marks
 * @param columns how many of a cell's candidates stand in a row
 */
public record Figure(
    String title,
    double width,
    double height,
    List<Shape> under,
    List<Shape> over,
    List<Shape> unsolved,
    List<Place> places,
    List<String> symbols,
    int columns) {
  /** A path, or else a text around a point. Its style is the name of a CSS class. */
  public record Shape(String style, String path, double x, double y, double size, String text) {}

  /**
   * A place of the answer, around a point.
   *
   * @param path the mark that stands there if the place is true
   * @param shifted the same moved aside, for when the next place is true as well; mostly empty
   * @param given its digit, or 0
   */
  public record Place(
      String style, boolean isLine, double x, double y, String path, String shifted, int given) {}

  public static Figure of(Picture picture) {
    return new PictureShapes(picture).figure();
  }
}
