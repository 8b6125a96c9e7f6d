package org.puzzlemill.solver.genre;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.puzzlemill.solver.lattice.Joints;

/** A scene of digits for a terminal. */
final class DigitsText {

  /** What stands between two cells. */
  private enum Border {
    NONE(" ", " "),
    CAGE("─", "│"),
    /** A region's border that a cage lies across. */
    CROSSED("╍", "╏"),
    REGION("━", "┃");

    final String flat;
    final String upright;

    Border(String flat, String upright) {
      this.flat = flat;
      this.upright = upright;
    }
  }

  private static final Scene.Cell OUTSIDE =
      new Scene.Cell(Scene.Tone.VOID, 0, Scene.Cell.NO_CAGE, "");

  private final Scene.Digits scene;
  private final int width;
  private final List<Integer> digits;
  private final int symbolWidth;

  DigitsText(Scene.Digits scene, int solution) {
    this.scene = scene;
    width = scene.width();
    digits = solution < scene.solutions().size() ? scene.solutions().get(solution) : scene.givens();
    symbolWidth = scene.symbols().stream().mapToInt(String::length).max().orElseThrow();
  }

  String text() {
    Scene.Box box = scene.boxes();
    boolean isBoxes =
        box.rows() * box.columns() == width
            && IntStream.range(0, digits.size())
                .allMatch(at -> scene.cells().get(at).equals(Scene.Cell.inBox(at, box)));
    return isBoxes ? inBoxes(box) : cellByCell();
  }

  private String symbol(int at) {
    String symbol = scene.symbols().get(digits.get(at));
    return " ".repeat(symbolWidth - symbol.length()) + symbol;
  }

  /** Nothing but boxes needs no line between their rows, and can be read as input again. */
  private String inBoxes(Scene.Box box) {
    String border =
        ("+" + "-".repeat(box.columns() * (symbolWidth + 1) + 1)).repeat(box.rows()) + "+\n";
    StringBuilder board = new StringBuilder(border);
    for (int at = 0; at < digits.size(); at++) {
      board.append(at % box.columns() == 0 ? "| " : "").append(symbol(at)).append(' ');
      board.append((at + 1) % width == 0 ? "|\n" : "");
      board.append((at + 1) % (width * box.rows()) == 0 ? border : "");
    }
    return board.toString();
  }

  private String cellByCell() {
    int room =
        Math.max(
            symbolWidth + 2,
            scene.cells().stream().mapToInt(cell -> cell.note().length()).max().orElse(0));
    boolean hasNoteLines =
        scene.cells().stream()
            .anyMatch(cell -> cell.tone() != Scene.Tone.BLOCK && !cell.note().isEmpty());
    StringBuilder board = new StringBuilder();
    for (int row = 0; row <= digits.size() / width; row++) {
      int y = row;
      board.append(line(x -> joint(x, y), x -> between(x, y - 1, x, y).flat.repeat(room)));
      IntFunction<String> side = x -> between(x - 1, y, x, y).upright;
      if (hasNoteLines && y < digits.size() / width) {
        board.append(line(side, x -> pad(cell(x, y).note(), 0, room)));
      }
      if (y < digits.size() / width) {
        board.append(line(side, x -> content(y * width + x, room)));
      }
    }
    return board.toString();
  }

  private String line(IntFunction<String> border, IntFunction<String> inside) {
    StringBuilder line = new StringBuilder();
    for (int x = 0; x < width; x++) {
      line.append(border.apply(x)).append(inside.apply(x));
    }
    return (line + border.apply(width)).stripTrailing() + "\n";
  }

  /** A tinted cell has parentheses, and one in which two solutions differ has a star. */
  private String content(int at, int room) {
    Scene.Cell cell = scene.cells().get(at);
    boolean differs =
        scene.solutions().stream().anyMatch(other -> !other.get(at).equals(digits.get(at)));
    String text =
        switch (cell.tone()) {
          case VOID -> "";
          case BLOCK -> cell.note().isEmpty() ? "▒".repeat(room) : cell.note();
          case TINTED -> "(" + symbol(at) + (differs ? "*" : ")");
          case PLAIN -> " " + symbol(at) + (differs ? "*" : " ");
        };
    return pad(text, (room - text.length()) / 2, room);
  }

  private static String pad(String text, int indent, int room) {
    return " ".repeat(indent) + text + " ".repeat(room - indent - text.length());
  }

  private Scene.Cell cell(int x, int y) {
    return x < 0 || x >= width || y < 0 || y >= digits.size() / width
        ? OUTSIDE
        : scene.cells().get(y * width + x);
  }

  private Border between(int x, int y, int otherX, int otherY) {
    Scene.Cell one = cell(x, y);
    Scene.Cell other = cell(otherX, otherY);
    if (one.tone() == Scene.Tone.VOID || other.tone() == Scene.Tone.VOID) {
      return one.tone() == other.tone() ? Border.NONE : Border.REGION;
    }
    if (one.region() != other.region()) {
      return one.cage() == other.cage() && one.cage() != Scene.Cell.NO_CAGE
          ? Border.CROSSED
          : Border.REGION;
    }
    return one.cage() == other.cage() ? Border.NONE : Border.CAGE;
  }

  private String joint(int x, int y) {
    List<Border> arms =
        List.of(
            between(x - 1, y - 1, x, y - 1),
            between(x - 1, y - 1, x - 1, y),
            between(x, y - 1, x, y),
            between(x - 1, y, x, y));
    int light = 0;
    int heavy = 0;
    for (int arm = 0; arm < arms.size(); arm++) {
      light |= arms.get(arm) == Border.CAGE ? 1 << arm : 0;
      heavy |= arms.get(arm) == Border.REGION || arms.get(arm) == Border.CROSSED ? 1 << arm : 0;
    }
    if (heavy + light == 0) {
      return " ";
    }
    return Character.toString(heavy > 0 ? Joints.heavy(heavy) : Joints.light(light));
  }
}
