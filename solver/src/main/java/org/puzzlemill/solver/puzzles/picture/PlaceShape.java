package org.puzzlemill.solver.puzzles.picture;

import java.util.List;

/**
 * A place of the answer in a drawing, around a point.
 *
 * @param path the mark that stands there if the place is true
 * @param shifted the same moved aside, for when the next place is true as well; mostly empty
 * @param given its digit, or 0
 * @param choices the markup for each of its values, where those are neither digits nor one mark
 */
public record PlaceShape(
    String style,
    boolean isLine,
    double x,
    double y,
    String path,
    String shifted,
    int given,
    List<String> choices) {}
