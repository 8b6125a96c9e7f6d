package org.puzzlemill.solver.puzzles.picture;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;

/** Turns a picture's glyphs into the paths and texts of its {@link Figure}. */
final class PictureShapes {
  private static final int HALF = 20;
  private static final int MARGIN = 22;
  private static final int CAGE_INSET = 3;
  private static final int BRIDGE_GAP = 4;

  private final Picture picture;
  private final int left;
  private final int top;
  private final int columns;

  /** The room on every side for clues outside the board. */
  private final int rim;

  private final List<Figure.Shape> under = new ArrayList<>();
  private final List<Figure.Shape> over = new ArrayList<>();
  private final List<Figure.Shape> unsolved = new ArrayList<>();

  PictureShapes(Picture picture) {
    this.picture = picture;
    rim =
        picture.ornaments().reachOutside() ? 3 * HALF / 2 : picture.has(Form.CORNER) ? HALF / 2 : 0;
    left = rim + MARGIN * picture.depth(Direction.LEFT);
    top = rim + MARGIN * picture.depth(Direction.UP);
    columns =
        picture.boxes != null
            ? picture.boxes.columns()
            : (int) Math.ceil(Math.sqrt(picture.symbols.size()));
  }

  Figure figure() {
    int width = 2 * HALF * picture.cells.width();
    int height = 2 * HALF * picture.cells.height();
    if (picture.has(Form.FENCE)) {
      Stream<Glyph.Spot> corners = picture.places.stream().flatMap(side -> side.spots().stream());
      under.add(path("dot", corners.distinct().map(spot -> circle(spot, 2)).collect(joining())));
    } else {
      int[] all = Lattice.line(0, 1, picture.cells.points());
      Set<Glyph.Spot> cells =
          new LinkedHashSet<>(Glyph.in(Form.VOID, picture.cells, "", all).spots());
      picture.glyphs.stream()
          .filter(glyph -> glyph.form() == Form.VOID)
          .forEach(glyph -> cells.remove(glyph.first()));
      under.add(path("thin", cells.stream().map(this::square).collect(joining())));
      String frame = "M" + left + " " + top + "h" + width + "v" + height + "h" + -width + "z";
      over.add(path("wall", picture.has(Form.WALL) ? "" : frame));
    }
    // Texts come last, so that no line runs across them.
    picture.glyphs.stream()
        .sorted(Comparator.comparing(glyph -> !glyph.text().isEmpty()))
        .forEach(this::draw);
    Direction.ALL.forEach(this::drawMargin);
    int right = left + width + rim + MARGIN * picture.depth(Direction.RIGHT);
    int bottom = top + height + rim + MARGIN * picture.depth(Direction.DOWN);
    OrnamentShapes ornaments = new OrnamentShapes(picture.ornaments(), left, top);
    ornaments.draw(under, over);
    int key = ornaments.drawKey(bottom, over);
    int[] givens = picture.givens();
    List<PlaceShape> places =
        IntStream.range(0, givens.length)
            .mapToObj(
                place ->
                    place(picture.places.get(place), picture.choices.get(place), givens[place]))
            .toList();
    return new Figure(
        picture.title,
        Math.max(right, ornaments.keyWidth()),
        bottom + key,
        new Figure.Cells(left, top, picture.cells.width(), picture.cells.height()),
        under,
        over,
        unsolved,
        places,
        picture.symbols,
        columns,
        picture.has(Form.NOTE));
  }

  private void draw(Glyph glyph) {
    Glyph.Spot spot = glyph.first();
    String text = glyph.text();
    switch (glyph.form()) {
      case TINT -> under.add(path("tinted", square(spot)));
      case BLOCK, SUMS -> under.add(path("block", square(spot)));
      case PLATE -> under.add(path("plate", square(spot)));
      case GUIDE -> over.add(path("guide", line(glyph, 0)));
      case RING -> over.add(path(text.isEmpty() ? "ring" : "island", circle(spot, 14)));
      case CORNER -> over.add(path("island", circle(spot, 10)));
      case END -> over.add(path("end", circle(spot, 14)));
      case CLASH -> over.add(path("clash", circle(spot, 16)));
      case WALL -> over.add(path("wall", line(glyph, 0)));
      case CAGE -> over.add(path("cage", outline(glyph.spots())));
      default -> {
        if (!glyph.form().outline.isEmpty()) {
          over.add(icon(glyph));
        }
      }
    }
    switch (text.isEmpty() ? Form.VOID : glyph.form()) {
      case TEXT, PLATE, BLOCK ->
          over.add(
              text(
                  glyph.form() == Form.BLOCK ? "given on-block" : "given",
                  spot,
                  0,
                  0,
                  Math.min(20, 58.0 / text.length()),
                  text));
      case RING, END ->
          over.add(text("given", spot, 0, 0, Math.min(17, 36.0 / text.length()), text));
      case CORNER -> over.add(text("given", spot, 0, 0, 13, text));
      case SIGN -> over.add(text("letter", spot, 0, 0, 17, text));
      case NOTE -> {
        double size = Math.min(columns == 0 ? 16 : 10, 58.0 / text.length());
        over.add(text("note", spot, 4 - HALF, 10 - HALF, size, text));
      }
      case NUMBERS -> drawNumbers(spot, text.split(" ", -1));
      case SUMS -> drawSums(spot, text.split("\\\\", -1));
      case CANDIDATES ->
          Stream.of(text.split(" ", -1))
              .forEach(digit -> drawCandidate(spot, Integer.parseInt(digit)));
      default -> {}
    }
  }

  /** They stand on a circle around the cell's middle. */
  private void drawNumbers(Glyph.Spot cell, String[] numbers) {
    double radius = numbers.length == 1 ? 0 : 10;
    for (int at = 0; at < numbers.length; at++) {
      double angle = Math.PI * (2.0 * at / numbers.length - (numbers.length == 2 ? 0.75 : 0.5));
      over.add(
          text(
              "given",
              cell,
              radius * Math.cos(angle),
              radius * Math.sin(angle),
              22 - 2 * numbers.length,
              numbers[at]));
    }
  }

  private void drawSums(Glyph.Spot cell, String[] sums) {
    over.add(path("on-block", move(cell, -HALF, -HALF) + "l40 40"));
    over.add(text("sum on-block", cell, -8, 9, 14, sums[0]));
    over.add(text("sum on-block", cell, 8, -8, 14, sums[1]));
  }

  private void drawCandidate(Glyph.Spot cell, int digit) {
    double across = 36.0 / columns;
    double down = 36.0 / Math.ceil((double) picture.symbols.size() / columns);
    int row = (digit - 1) / columns;
    double dx = ((digit - 1) % columns + 0.5) * across - 18;
    double dy = (row + 0.5) * down - 18;
    unsolved.add(text("found", cell, dx, dy, Math.min(across, down), picture.symbol(digit)));
  }

  private void drawMargin(Direction side) {
    Lattice cells = picture.cells;
    for (int line = 0; line < picture.margin(side).size(); line++) {
      List<String> texts = picture.margin(side).get(line);
      Glyph.Spot rim =
          side.dx == 0
              ? new Glyph.Spot(2 * line + 1, (1 + side.dy) * cells.height())
              : new Glyph.Spot((1 + side.dx) * cells.width(), 2 * line + 1);
      for (int i = 0; i < texts.size(); i++) {
        double away = (i + 0.5 - (side.dx + side.dy < 0 ? texts.size() : 0)) * MARGIN;
        over.add(
            text(
                "given",
                rim,
                Math.abs(side.dx) * away,
                Math.abs(side.dy) * away,
                17,
                texts.get(i)));
      }
    }
  }

  private Figure.Shape icon(Glyph glyph) {
    return path(glyph.form().style, move(glyph.first(), 0, 0) + glyph.form().outline);
  }

  private PlaceShape place(Glyph glyph, List<Glyph> choices, int given) {
    Glyph.Spot spot = glyph.first();
    String path =
        switch (glyph.form()) {
          case DIGIT, CHOICE -> "";
          case SHADE -> square(spot);
          default ->
              glyph.spots().size() == 1
                  ? icon(glyph).path()
                  : line(glyph, glyph.form() == Form.SECOND_BRIDGE ? BRIDGE_GAP : 0);
        };
    return new PlaceShape(
        Labels.of(glyph.form()),
        glyph.spots().size() > 1,
        x(spot),
        y(spot),
        path,
        glyph.form() == Form.BRIDGE ? line(glyph, -BRIDGE_GAP) : "",
        given,
        choices.stream()
            .map(
                choice ->
                    (choice.form().outline.isEmpty()
                            ? text("found", spot, 0, 0, 24, choice.text())
                            : icon(choice))
                        .markup())
            .toList());
  }

  /**
   * Each side that a cage does not go on across, a little inside its cell. It reaches further where
   * the cage goes on along it.
   */
  private String outline(List<Glyph.Spot> cells) {
    StringBuilder path = new StringBuilder();
    int inner = HALF - CAGE_INSET;
    for (Glyph.Spot cell : cells) {
      for (Direction side : Direction.ALL) {
        for (Direction along : Direction.ALL) {
          Glyph.Spot next = cell.plus(along).plus(along);
          if (side.dx * along.dx + side.dy * along.dy == 0
              && !cells.contains(cell.plus(side).plus(side))) {
            int reach =
                !cells.contains(next)
                    ? inner
                    : cells.contains(next.plus(side).plus(side)) ? HALF + CAGE_INSET : HALF;
            path.append(move(cell, inner * side.dx, inner * side.dy));
            path.append('l').append(reach * along.dx).append(' ').append(reach * along.dy);
          }
        }
      }
    }
    return path.toString();
  }

  private String line(Glyph line, int shift) {
    boolean isFlat = line.first().y() == line.last().y();
    return move(line.first(), isFlat ? 0 : shift, isFlat ? shift : 0)
        + (isFlat ? "H" + x(line.last()) : "V" + y(line.last()));
  }

  private String square(Glyph.Spot cell) {
    return move(cell, -HALF, -HALF) + "h40v40h-40z";
  }

  private String circle(Glyph.Spot middle, int radius) {
    String half = "a" + radius + " " + radius + " 0 1 0 ";
    return move(middle, -radius, 0) + half + 2 * radius + " 0" + half + -2 * radius + " 0";
  }

  private String move(Glyph.Spot spot, int dx, int dy) {
    return "M" + (x(spot) + dx) + " " + (y(spot) + dy);
  }

  private int x(Glyph.Spot spot) {
    return left + HALF * spot.x();
  }

  private int y(Glyph.Spot spot) {
    return top + HALF * spot.y();
  }

  private static Figure.Shape path(String style, String path) {
    return new Figure.Shape(style, path, 0, 0, 0, "");
  }

  private Figure.Shape text(
      String style, Glyph.Spot spot, double dx, double dy, double size, String text) {
    return new Figure.Shape(style, "", x(spot) + dx, y(spot) + dy, size, text);
  }
}
