package org.puzzlemill.solver.puzzles.picture;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * Turns {@link Ornaments} into the shapes of a {@link Figure}, for a board whose corner is at
 * {@code left} and {@code top}.
 */
record OrnamentShapes(Ornaments ornaments, int left, int top) {
  private static final int HALF = 20;
  private static final int KEY_HEIGHT = 16;

  /** What is so small lies between cells, and over their sides. */
  private static final int SMALL = 12;

  private int x(Glyph.Spot spot) {
    return left + HALF * spot.x();
  }

  private int y(Glyph.Spot spot) {
    return top + HALF * spot.y();
  }

  /** Squares and thick lines go first, so that they hide nothing. */
  void draw(List<Figure.Shape> under, List<Figure.Shape> over) {
    ornaments.all.stream()
        .sorted(Comparator.comparing(each -> each.outline() != Ornaments.Outline.SQUARE))
        .forEach(
            each -> {
              if (each.outline() == Ornaments.Outline.NONE) {
                write(each, over);
              } else {
                boolean isSmall = each.size() > 0 && each.size() <= SMALL;
                (isSmall ? over : under)
                    .add(new Figure.Shape(each.style(), path(each), 0, 0, 0, ""));
              }
            });
  }

  private String path(Ornaments.Ornament ornament) {
    int x = x(ornament.spots().get(0));
    int y = y(ornament.spots().get(0));
    int r = ornament.size();
    String line =
        ornament.spots().stream()
            .map(spot -> x(spot) + " " + y(spot))
            .collect(joining("L", "M", ""));
    return switch (ornament.outline()) {
      case LINE, NONE -> line + "h0";
      case ARROW -> line + head(ornament.spots());
      case CIRCLE ->
          "M%s %sa%s %3$s 0 1 0 %s 0a%3$s %3$s 0 1 0 -%4$s 0".formatted(x - r, y, r, 2 * r);
      case SQUARE -> "M%s %sh%sv%3$sh-%3$sz".formatted(x - r, y - r, 2 * r);
      case DIAMOND -> "M%s %sl%s -%3$s %3$s %3$s -%3$s %3$sz".formatted(x - r, y, r);
    };
  }

  private static String head(List<Glyph.Spot> spots) {
    Glyph.Spot tip = spots.get(spots.size() - 1);
    Glyph.Spot before = spots.get(spots.size() - 2);
    double back = Math.atan2(before.y() - tip.y(), before.x() - tip.x());
    long dx = Math.round(10 * Math.cos(back + 0.6));
    long dy = Math.round(10 * Math.sin(back + 0.6));
    return "m%s %sl%s %s %s %s"
        .formatted(
            dx,
            dy,
            -dx,
            -dy,
            Math.round(10 * Math.cos(back - 0.6)),
            Math.round(10 * Math.sin(back - 0.6)));
  }

  /**
   * A clue of a diagonal moves towards its first cell, as another may have the same spot, and
   * points at it. Clues of one line stand side by side.
   */
  private void write(Ornaments.Ornament sign, List<Figure.Shape> over) {
    Glyph.Spot spot = sign.spots().get(0);
    Glyph.Spot aim = sign.spots().get(sign.spots().size() - 1);
    int dx = Integer.signum(aim.x() - spot.x());
    int dy = Integer.signum(aim.y() - spot.y());
    boolean isDiagonal = dx != 0 && dy != 0;
    int shift = isDiagonal ? 7 : 0;
    List<Ornaments.Ornament> rivals =
        sign.spots().size() < 2
            ? List.of(sign)
            : ornaments.all.stream().filter(other -> other.spots().equals(sign.spots())).toList();
    int aside = 13 * (2 * rivals.indexOf(sign) + 1 - rivals.size()) / 2;
    over.add(
        new Figure.Shape(
            sign.style(),
            "",
            x(spot) + shift * dx + aside * dy,
            y(spot) + shift * dy + aside * dx,
            isDiagonal || rivals.size() > 1 ? 11 : sign.size(),
            sign.text()));
    if (isDiagonal) {
      String pointer =
          "M%s %sl%s %sh%sm%3$s 0v%s"
              .formatted(x(spot) + 13 * dx, y(spot) + 13 * dy, 5 * dx, 5 * dy, -5 * dx, -5 * dy);
      over.add(new Figure.Shape("pointer", pointer, 0, 0, 0, ""));
    }
  }

  /** About where the longest entry of the key ends. */
  int keyWidth() {
    return left
        + 30
        + 6 * ornaments.keys.keySet().stream().mapToInt(String::length).max().orElse(0);
  }

  /** Draws the key from a height on, and returns the height that it takes. */
  int drawKey(int from, List<Figure.Shape> over) {
    int y = from;
    for (Map.Entry<String, String> entry : ornaments.keys.entrySet()) {
      y += KEY_HEIGHT;
      boolean hasLine = !entry.getValue().isEmpty();
      if (hasLine) {
        over.add(
            new Figure.Shape(
                entry.getValue(), "M" + (left + 5) + " " + (y - 3) + "h14", 0, 0, 0, ""));
      }
      over.add(new Figure.Shape("key", "", left + (hasLine ? 30 : 0), y - 3, 11, entry.getKey()));
    }
    return y == from ? 0 : y - from + 4;
  }
}
