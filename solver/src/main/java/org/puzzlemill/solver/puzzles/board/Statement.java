package org.puzzlemill.solver.puzzles.board;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Text;

/**
 * Some values that a record states apart from its grids: in a field, or on a line such as {@code
 * Top: 1 2 - 3}.
 *
 * @param words what a message calls it
 * @param names those of the field or the line, each made {@link Text#plain}
 * @param side where the values are a margin, with one for each line of the board
 * @param inProse finds the values in a sentence, as its first group
 */
public record Statement(
    String words, Set<String> names, Optional<Direction> side, Optional<Pattern> inProse) {
  public static Statement of(String... names) {
    return new Statement(
        names[0],
        Stream.of(names).map(Text::plain).collect(toSet()),
        Optional.empty(),
        Optional.empty());
  }

  public Statement orInProse(String pattern) {
    return new Statement(words, names, side, Optional.of(Pattern.compile(pattern)));
  }

  /** The values in a line or a field. Whatever a program writes for nothing is a blank. */
  static List<String> valuesIn(String text) {
    return Stream.of(text.strip().split("[\\s\\p{Z},;|\\[\\]()\"'*]++", Lattice.MAX_CELLS))
        .filter(value -> !value.isEmpty())
        .map(value -> value.equals("-1") ? Layer.BLANK : Cells.ofField(value))
        .toList();
  }
}
