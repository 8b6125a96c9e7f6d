package org.puzzlemill.formats.read.roles;

import java.util.List;
import java.util.Optional;
import org.puzzlemill.formats.read.notation.Values;
import org.puzzlemill.formats.read.vocabulary.Names;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Look;
import org.puzzlemill.solver.puzzles.notation.Maps;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;

/** What a field's content shows it to be, from the least like a puzzle to the most. */
enum Likeness {
  NONE,
  /** A grid of regions, sums or marks. */
  MAP,
  FULL,
  /** Words or a list with so many digits that they may hold a puzzle, though none was found. */
  VAGUE,
  DAMAGED,
  OPEN;

  static Likeness of(String path, Value value, Scope scope) {
    String text = Values.trimmed(value);
    boolean isList = !(value instanceof Value.Scalar);
    if (text.length() < 3 || (isList && Values.grid(value).isEmpty())) {
      return NONE;
    }
    Optional<String> found = scope.probe().findPuzzle(text);
    Look look = scope.probe().look(found.orElse(text));
    if (!scope.probe().expectsBoards()
        && scope.probe().findWord(text).isEmpty()
        && !Names.SURE_PUZZLE.contains(Names.last(path))
        && isMap(found.orElse(text), look)) {
      return MAP;
    }
    if (found.isPresent() && (look != Look.OTHER || text.contains("\n"))) {
      return look == Look.FULL_GRID ? FULL : OPEN;
    }
    if (Text.hasWords(text) && look == Look.OTHER) {
      boolean hasManyCells =
          text.chars().filter(c -> Character.isDigit(c) || c == '_').count() >= 17;
      return Names.isPuzzle(path) && !Names.last(path).equals("url") && hasManyCells ? VAGUE : NONE;
    }
    // A date or an id can look like a damaged puzzle, and so can a list of places.
    boolean mayBeGrid =
        (isList && !scope.probe().expectsBoards())
            ? Math.abs(Math.sqrt(text.split("\\s+", -1).length) - text.lines().count()) < 1
                || Math.abs(text.split(" ", -1).length - 81) < 3
            : Names.isPuzzle(path)
                || Names.isAnswer(path)
                || (scope.probe().expectsBoards() && Names.rule(path).isPresent())
                || text.length() > 50
                || text.matches("\\d[.,]\\d+[eE]\\+\\d\\d");
    if (isList && !mayBeGrid && text.matches("[\\d\\s.]{20,}+")) {
      return VAGUE;
    }
    return !mayBeGrid || look == Look.OTHER ? NONE : look == Look.FULL_GRID ? FULL : DAMAGED;
  }

  /** Letters that name regions look like no puzzle at all. */
  private static boolean isMap(String text, Look look) {
    List<String> cells = text.length() > 20_000 ? List.of() : Maps.cellsOf(text);
    boolean mayBeMap =
        look == Look.FULL_GRID
            ? cells.stream().distinct().count() != (long) Math.sqrt(cells.size())
            : Cells.makeGrid(cells.size())
                && (look != Look.OTHER || text.contains("\n"))
                && !Text.hasWords(text);
    return Maps.areRegions(cells) || (mayBeMap && Maps.isMap(cells));
  }

  /** The median, so that neither a few damaged records nor a few odd remarks decide. */
  static Likeness typical(List<Likeness> all) {
    return all.isEmpty() ? NONE : all.stream().sorted().toList().get(all.size() / 2);
  }

  boolean mayBeOpen() {
    return this == DAMAGED || this == OPEN;
  }
}
