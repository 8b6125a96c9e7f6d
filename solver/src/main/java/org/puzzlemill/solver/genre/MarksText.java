package org.puzzlemill.solver.genre;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.lattice.Joints;
import org.puzzlemill.solver.lattice.Lattice;

/**
 * A scene of marks for a terminal. It is drawn on a canvas that has a place for each cell, and one
 * for each side and corner; sides that no board of its genre needs are left out.
 */
final class MarksText {
  private final Scene.Marks scene;
  private final Lattice lattice;
  private final int room;

  /** The cell in column x and row y is at 2x + 1 and 2y + 1. */
  private final String[][] canvas;

  MarksText(Scene.Marks scene, int solution) {
    this.scene = scene;
    lattice = scene.lattice();
    Stream<String> numbers =
        scene.margins().stream().skip(lattice.height()).flatMap(List::stream).map(Object::toString);
    room =
        2
            + Stream.concat(scene.clues().stream().map(Scene.Clue::text), numbers)
                .mapToInt(String::length)
                .reduce(1, Math::max);
    canvas = new String[2 * lattice.height() + 1][2 * lattice.width() + 1];
    for (int y = 0; y < canvas.length; y++) {
      for (int x = 0; x < canvas[y].length; x++) {
        canvas[y][x] = " ".repeat(x % 2 == 0 ? 1 : room);
      }
    }
    List<Scene.Mark> made =
        IntStream.range(0, solution < scene.solutions().size() ? scene.marks().size() : 0)
            .filter(place -> scene.solutions().get(solution).get(place) == 1)
            .mapToObj(scene.marks()::get)
            .toList();
    drawMarks(made);
    drawWalls(made);
  }

  private void drawMarks(List<Scene.Mark> made) {
    int[] arms = new int[lattice.points()];
    String[] signs = new String[lattice.points()];
    for (Scene.Mark mark : made) {
      boolean isFlat = mark.to() - mark.from() < lattice.width();
      switch (mark.ink()) {
        case SHADE -> signs[mark.from()] = "█";
        case LAMP -> signs[mark.from()] = "○";
        case STAR -> signs[mark.from()] = "★";
        case LINE -> {
          arms[mark.from()] |= isFlat ? Joints.RIGHT : Joints.DOWN;
          arms[mark.to()] |= isFlat ? Joints.LEFT : Joints.UP;
        }
        case BRIDGE, SECOND_BRIDGE, BORDER -> {}
      }
    }
    for (int cell = 0; cell < lattice.points(); cell++) {
      canvas[row(cell)][column(cell)] = cell(scene.clues().get(cell), signs[cell], arms[cell]);
    }
    for (Scene.Mark mark : made) {
      if (mark.from() != mark.to() && mark.ink() != Ink.BORDER) {
        drawLine(mark, mark.ink() == Ink.SECOND_BRIDGE ? "═║" : "─│");
      }
    }
  }

  private String cell(Scene.Clue clue, @Nullable String sign, int arms) {
    if ("█".equals(sign) || clue.style() == Scene.Style.BLOCK) {
      String fill = sign == null ? "▒" : sign;
      return centred(clue.text(), fill, fill);
    }
    String text =
        switch (clue.style()) {
          case RING -> clue.text().isEmpty() ? "○" : "(" + clue.text() + ")";
          case DISC -> "●";
          case PLAIN, CORNER, BLOCK ->
              sign != null ? sign : clue.text().isEmpty() ? "" + Joints.light(arms) : clue.text();
        };
    return centred(
        text, (arms & Joints.LEFT) == 0 ? " " : "─", (arms & Joints.RIGHT) == 0 ? " " : "─");
  }

  private String centred(String text, String before, String after) {
    int indent = (room - text.length()) / 2;
    return before.repeat(indent) + text + after.repeat(room - indent - text.length());
  }

  private void drawLine(Scene.Mark mark, String strokes) {
    for (int x = column(mark.from()) + 1; x < column(mark.to()); x++) {
      canvas[row(mark.from())][x] = strokes.substring(0, 1).repeat(x % 2 == 0 ? 1 : room);
    }
    for (int y = row(mark.from()) + 1; y < row(mark.to()); y++) {
      canvas[y][column(mark.from())] = centred(strokes.substring(1), " ", " ");
    }
  }

  private void drawWalls(List<Scene.Mark> made) {
    if (!hasWalls()) {
      return;
    }
    int[][] arms = new int[canvas.length][canvas[0].length];
    IntStream borders =
        made.stream()
            .filter(mark -> mark.ink() == Ink.BORDER)
            .mapToInt(mark -> lattice.between(mark.from(), mark.to()));
    IntStream.concat(scene.walls().stream().mapToInt(edge -> edge), borders)
        .forEach(
            edge ->
                drawWall(
                    column(lattice.end(edge)) - (lattice.isHorizontal(edge) ? 1 : 0),
                    row(lattice.end(edge)) - (lattice.isHorizontal(edge) ? 0 : 1),
                    arms));
    for (int x = 1; x < canvas[0].length; x += 2) {
      drawWall(x, 0, arms);
      drawWall(x, canvas.length - 1, arms);
    }
    for (int y = 1; y < canvas.length; y += 2) {
      drawWall(0, y, arms);
      drawWall(canvas[0].length - 1, y, arms);
    }
  }

  /** One side of a cell, and the corners at its ends. */
  private void drawWall(int x, int y, int[][] arms) {
    boolean isUpright = x % 2 == 0;
    canvas[y][x] = isUpright ? "┃" : "━".repeat(room);
    for (int step = -1; step <= 1; step += 2) {
      int endX = isUpright ? x : x + step;
      int endY = isUpright ? y + step : y;
      arms[endY][endX] |=
          isUpright ? (step < 0 ? Joints.DOWN : Joints.UP) : step < 0 ? Joints.RIGHT : Joints.LEFT;
      canvas[endY][endX] = Character.toString(Joints.heavy(arms[endY][endX]));
    }
  }

  private boolean hasWalls() {
    return !scene.walls().isEmpty()
        || scene.marks().stream().anyMatch(mark -> mark.ink() == Ink.BORDER);
  }

  private int column(int cell) {
    return 2 * (cell % lattice.width()) + 1;
  }

  private int row(int cell) {
    return 2 * (cell / lattice.width()) + 1;
  }

  String text() {
    boolean hasSides =
        hasWalls() || scene.marks().stream().anyMatch(mark -> mark.from() != mark.to());
    int first = hasWalls() ? 0 : 1;
    int step = hasSides ? 1 : 2;
    List<String> beside =
        scene.margins().stream()
            .limit(lattice.height())
            .map(runs -> runs.stream().map(run -> run + " ").collect(joining()))
            .toList();
    int indent = beside.stream().mapToInt(String::length).max().orElse(0);
    StringBuilder text = new StringBuilder(above(indent, hasSides ? " " : ""));
    for (int y = first; y < canvas.length - first; y += step) {
      String margin = beside.isEmpty() || y % 2 == 0 ? "" : beside.get(y / 2);
      StringBuilder line = new StringBuilder(" ".repeat(indent - margin.length()) + margin);
      for (int x = first; x < canvas[y].length - first; x += step) {
        line.append(canvas[y][x]);
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }

  private String above(int indent, String side) {
    List<List<Integer>> columns = scene.margins().stream().skip(lattice.height()).toList();
    StringBuilder text = new StringBuilder();
    for (int left = columns.stream().mapToInt(List::size).max().orElse(0); left > 0; left--) {
      StringBuilder line = new StringBuilder(" ".repeat(indent));
      for (List<Integer> runs : columns) {
        line.append(side)
            .append(centred(runs.size() < left ? "" : "" + runs.get(runs.size() - left), " ", " "));
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }
}
