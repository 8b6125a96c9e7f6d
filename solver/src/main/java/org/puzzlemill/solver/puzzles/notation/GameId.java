package org.puzzlemill.solver.puzzles.notation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Lattice;

/** The game ids of Simon Tatham's puzzle collection, in which a to z stand for 1 to 26 blanks. */
public final class GameId {
  private GameId() {}

  /** Whether a text is worth searching: it has a colon or a seed's #, and a board's length. */
  public static boolean mayBeIn(String text) {
    return (text.indexOf(':') >= 0 || text.indexOf('#') >= 0)
        && text.length() <= 2 * Lattice.MAX_CELLS;
  }

  /** A blank is empty. {@code clue} says where one clue ends and the next begins. */
  public static List<String> cells(String body, Pattern clue) {
    List<String> cells = new ArrayList<>();
    Matcher next = clue.matcher(body);
    for (int at = 0; at < body.length() && cells.size() <= Lattice.MAX_CELLS; at++) {
      char c = body.charAt(at);
      if (c >= 'a' && c <= 'z') {
        cells.addAll(Collections.nCopies(c - 'a' + 1, ""));
      } else if (next.region(at, body.length()).lookingAt()) {
        cells.add(next.group());
        at = next.end() - 1;
      }
    }
    return cells;
  }

  public static BadInputException seed(String game) {
    return new BadInputException(
        "this is a " + game + " random seed, which only " + game + " can turn into a game id");
  }

  public static void requireCells(List<String> cells, int width, int height) {
    if (cells.size() != width * height) {
      throw new BadInputException(
          "the game id does not spell the %s cells of a %sx%s board"
              .formatted(width * height, width, height));
    }
  }
}
