package org.puzzlemill.solver.puzzles.picture;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.sudoku.Boxes;

/**
 * A picture for a terminal. It has a piece of text for each cell, side and corner; a picture
 * without lines leaves out the sides and corners.
 */
final class PictureText {
  /** What is drawn at one spot. Arms are sums of those of {@link Joints}. */
  private static final class Piece {
    String sign = "";
    String note = "";
    String fill = "";
    int lightArms;
    int heavyArms;
    boolean isDouble;
    boolean isInCage;
    boolean isTinted;
  }

  private final Picture picture;
  private final Piece[][] canvas;
  private final int[] values;
  private final int symbolWidth;

  /** The characters of a cell. */
  private int room = 3;

  PictureText(Picture picture, List<Solution> solutions, int shown) {
    this.picture = picture;
    canvas = new Piece[2 * picture.cells.height() + 1][2 * picture.cells.width() + 1];
    for (Piece[] row : canvas) {
      Arrays.setAll(row, x -> new Piece());
    }
    values =
        shown < solutions.size()
            ? IntStream.range(0, picture.places.size()).map(solutions.get(shown)::get).toArray()
            : picture.givens();
    symbolWidth = picture.symbols.stream().mapToInt(String::length).max().orElse(0);
    picture.glyphs.forEach(this::draw);
    Stream.concat(picture.margin(Direction.UP).stream(), picture.margin(Direction.DOWN).stream())
        .flatMap(List::stream)
        .forEach(text -> widen(text.length() + 2));
    for (int place = 0; place < values.length; place++) {
      int at = place;
      Glyph glyph = picture.places.get(place);
      if (glyph.form() == Form.DIGIT) {
        drawDigit(
            at(glyph.first()),
            symbol(place),
            solutions.stream().anyMatch(other -> other.get(at) != values[at]));
      } else if (glyph.form() == Form.CHOICE) {
        picture.choices.get(place).stream()
            .skip(values[place])
            .limit(shown < solutions.size() ? 1 : 0)
            .forEach(this::draw);
      } else if (values[place] == 1) {
        draw(glyph);
      }
    }
  }

  private Piece at(Glyph.Spot spot) {
    return canvas[spot.y()][spot.x()];
  }

  private void widen(int characters) {
    room = Math.max(room, characters);
  }

  private String symbol(int place) {
    String symbol = picture.symbol(values[place]);
    return " ".repeat(symbolWidth - symbol.length()) + symbol;
  }

  /** A tinted cell has parentheses, and one in which two solutions differ has a star. */
  private void drawDigit(Piece cell, String symbol, boolean differs) {
    cell.sign = (cell.isTinted ? "(" : " ") + symbol + (differs ? "*" : cell.isTinted ? ")" : " ");
    widen(cell.sign.length());
  }

  private void draw(Glyph glyph) {
    Piece piece = at(glyph.first());
    String text = glyph.text().replaceAll("\\p{Cc}", "?");
    switch (glyph.form()) {
      case VOID -> piece.sign = " ";
      case TINT -> piece.isTinted = true;
      case BLOCK, PLATE -> write(piece, text, 2).fill = "▒";
      case SUMS -> write(piece, text, 0);
      case TEXT, END, WRITTEN -> write(piece, text, 2);
      case NUMBERS -> write(piece, text.replace(" ", ""), 1);
      case CORNER, SIGN -> piece.sign = text;
      case NOTE -> write(piece, text, symbolWidth == 0 ? 2 : 0).note = symbolWidth == 0 ? "" : text;
      case RING -> write(piece, text.isEmpty() ? "○" : "(" + text + ")", 0);

      case SHADE -> piece.fill = "█";

      case WALL, BORDER, LINE, FENCE, BRIDGE, SECOND_BRIDGE -> drawLine(glyph);
      case CAGE -> drawCage(glyph.spots());
      default -> piece.sign = glyph.form().sign.isEmpty() ? piece.sign : glyph.form().sign;
    }
  }

  private Piece write(Piece piece, String text, int padding) {
    piece.sign = text;
    widen(text.length() + padding);
    return piece;
  }

  /** It runs to the right or down. */
  private void drawLine(Glyph line) {
    Direction way = line.first().y() == line.last().y() ? Direction.RIGHT : Direction.DOWN;
    for (Glyph.Spot spot = line.first(); !spot.equals(line.last()); spot = spot.plus(way)) {
      addArm(at(spot), way == Direction.RIGHT ? Joints.RIGHT : Joints.DOWN, line.form());
      addArm(at(spot.plus(way)), way == Direction.RIGHT ? Joints.LEFT : Joints.UP, line.form());
    }
  }

  private static void addArm(Piece piece, int arm, Form form) {
    boolean isHeavy = form == Form.WALL || form == Form.BORDER;
    piece.heavyArms |= isHeavy ? arm : 0;
    piece.lightArms |= isHeavy ? 0 : arm;
    piece.isDouble |= form == Form.SECOND_BRIDGE;
  }

  private void drawCage(List<Glyph.Spot> cells) {
    for (Glyph.Spot cell : cells) {
      for (Direction way : Direction.ALL) {
        if (cells.contains(cell.plus(way).plus(way))) {
          at(cell.plus(way)).isInCage = true;
        } else {
          drawLine(Glyph.through(Form.CAGE, cell.plus(way), way));
        }
      }
    }
  }

  String text() {
    if (picture.boxes != null) {
      return inBoxes(picture.boxes);
    }
    int rim = picture.has(Form.WALL) || picture.has(Form.FENCE) || picture.has(Form.CORNER) ? 0 : 1;
    int step =
        rim == 0 || picture.has(Form.LINE) || picture.has(Form.BRIDGE) || picture.has(Form.SIGN)
            ? 1
            : 2;
    boolean hasNotes = symbolWidth > 0 && picture.has(Form.NOTE);
    int dots = picture.has(Form.FENCE) ? 0 : 1;
    List<String> beside =
        picture.margin(Direction.LEFT).stream()
            .map(texts -> texts.stream().map(text -> text + " ").collect(joining()))
            .toList();
    int indent = beside.stream().mapToInt(String::length).max().orElse(0);
    StringBuilder text = new StringBuilder(across(Direction.UP, indent, step == 1 ? " " : ""));
    for (int y = rim; y < canvas.length - rim; y += step) {
      String margin = beside.isEmpty() || y % 2 == 0 ? "" : beside.get(y / 2);
      StringBuilder notes = new StringBuilder(" ".repeat(indent));
      StringBuilder line = new StringBuilder(" ".repeat(indent - margin.length()) + margin);
      for (int x = rim; x < canvas[y].length - rim; x += step) {
        Piece piece = canvas[y][x];
        String drawn = render(piece, x % 2 == 0 ? 1 : room, x % 2 == dots && y % 2 == dots);
        line.append(drawn);
        notes.append(x % 2 == 0 ? drawn : piece.note + " ".repeat(room - piece.note.length()));
      }
      text.append(hasNotes && y % 2 == 1 ? notes.toString().stripTrailing() + "\n" : "");
      if (y % 2 == 1 && picture.depth(Direction.RIGHT) > 0) {
        line.append(' ').append(String.join(" ", picture.margin(Direction.RIGHT).get(y / 2)));
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text + across(Direction.DOWN, indent, step == 1 ? " " : "");
  }

  /** A wall that a cage lies across is dashed. */
  private static String render(Piece piece, int width, boolean hasDot) {
    if (!piece.fill.isEmpty()) {
      return centred(piece.sign, width, piece.fill, piece.fill);
    }
    int arms = piece.heavyArms > 0 ? piece.heavyArms : piece.lightArms;
    String strokes =
        piece.heavyArms > 0 ? (piece.isInCage ? "╍╏" : "━┃") : piece.isDouble ? "═║" : "─│";
    String flat = strokes.substring(0, 1);
    char corner = piece.heavyArms > 0 ? Joints.heavy(arms) : Joints.light(arms);
    String joint =
        switch (arms) {
          case Joints.LEFT + Joints.RIGHT -> flat;
          case Joints.UP + Joints.DOWN -> strokes.substring(1);
          default -> arms == 0 && !hasDot ? " " : Character.toString(corner);
        };
    if (piece.lightArms == Joints.UP + Joints.DOWN
        && piece.heavyArms == Joints.LEFT + Joints.RIGHT) {
      joint = "┿";
    } else if (piece.lightArms == Joints.LEFT + Joints.RIGHT
        && piece.heavyArms == Joints.UP + Joints.DOWN) {
      joint = "╂";
    }
    return centred(
        piece.sign.isEmpty() ? joint : piece.sign,
        width,
        (arms & Joints.LEFT) == 0 ? " " : flat,
        (arms & Joints.RIGHT) == 0 ? " " : flat);
  }

  private static String centred(String text, int width, String before, String after) {
    int indent = (width - text.length()) / 2;
    return before.repeat(indent) + text + after.repeat(width - indent - text.length());
  }

  /** The margin above or below the board. */
  private String across(Direction way, int indent, String side) {

    StringBuilder text = new StringBuilder();
    for (int left = picture.depth(way); left > 0; left--) {
      StringBuilder line = new StringBuilder(" ".repeat(indent));
      for (List<String> texts : picture.margin(way)) {
        String entry = texts.size() < left ? "" : texts.get(texts.size() - left);
        line.append(side).append(centred(entry, room, " ", " "));
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }

  /**
   * A plain Sudoku needs no line between the rows of a box, and can then be read as input again.
   */
  private String inBoxes(Boxes boxes) {
    String border =
        ("+" + "-".repeat(boxes.columns() * (symbolWidth + 1) + 1)).repeat(boxes.rows()) + "+\n";
    StringBuilder board = new StringBuilder(border);
    for (int cell = 0; cell < values.length; cell++) {
      board.append(cell % boxes.columns() == 0 ? "| " : "").append(symbol(cell)).append(' ');
      board.append((cell + 1) % boxes.size() == 0 ? "|\n" : "");
      board.append((cell + 1) % (boxes.size() * boxes.rows()) == 0 ? border : "");
    }
    return board.toString();
  }
}
