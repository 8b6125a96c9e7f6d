package org.puzzlemill.formats.read.layout;

import java.util.List;

/**
 * The positions of a table's columns by what they hold; -1 for none, or for several.
 *
 * @param arePlain whether the other columns have no bearing on the puzzle
 */
public record Columns(int puzzle, int solution, List<Integer> labels, boolean arePlain) {}
