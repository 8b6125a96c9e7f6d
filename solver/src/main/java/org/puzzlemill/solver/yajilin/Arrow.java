package org.puzzlemill.solver.yajilin;

import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.lattice.Turn;

/** Where a clue points. A board has these by their positions, as links do. */
enum Arrow {
  NONE(0, 0, ""),
  UP(0, -1, "↑nu"),
  DOWN(0, 1, "↓sd"),
  LEFT(-1, 0, "←wl"),
  RIGHT(1, 0, "→er");

  static final List<Arrow> ALL = List.of(values());

  final int dx;
  final int dy;

  /** The characters that stand for it. It is drawn as the first. */
  final String signs;

  Arrow(int dx, int dy, String signs) {
    this.dx = dx;
    this.dy = dy;
    this.signs = signs;
  }

  /** The code of the one that a clue's text ends with. */
  static int endOf(String text) {
    int code = ALL.size() - 1;
    while (code > 0
        && (text.isEmpty()
            || ALL.get(code).signs.indexOf(Character.toLowerCase(text.charAt(text.length() - 1)))
                < 0)) {
      code--;
    }
    return code;
  }

  /** The code of the one that it becomes. */
  int turned(Turn turn) {
    int x = (turn.transposes() ? dy : dx) * (turn.flipsX() ? -1 : 1);
    int y = (turn.transposes() ? dx : dy) * (turn.flipsY() ? -1 : 1);
    return IntStream.range(0, ALL.size())
        .filter(code -> ALL.get(code).dx == x && ALL.get(code).dy == y)
        .findFirst()
        .orElseThrow();
  }
}
