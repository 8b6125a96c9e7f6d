package org.puzzlemill.solver.puzzles.division;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.constraints.HalfTurns.Centre;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardRecord;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.LinkReader;
import org.puzzlemill.solver.puzzles.notation.LinkWriter;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Glyph;
import org.puzzlemill.solver.puzzles.picture.Picture;

/**
 * Dots in the middles of cells, of their sides and at their corners. Its places are half a cell
 * apart. A dot that is dropped stays, and is false.
 */
final class DotLayer extends Layer<Boolean> {
  /** So many places can follow a dot in its one character of a link. */
  private static final int STRIDE = 8;

  DotLayer() {
    super("dots", false);
  }

  private static Lattice spots(Lattice cells) {
    return new Lattice(2 * cells.width() - 1, 2 * cells.height() - 1);
  }

  /** The place halfway between two cells. */
  static int between(int one, int other, Lattice cells) {
    return spots(cells)
        .point(
            one % cells.width() + other % cells.width(),
            one / cells.width() + other / cells.width());
  }

  static Centre centre(int place, boolean isSymmetric, Lattice cells) {
    int x = place % spots(cells).width();
    int y = place / spots(cells).width();
    return new Centre(
        cells.point(x / 2, y / 2), cells.point((x + 1) / 2, (y + 1) / 2), isSymmetric);
  }

  /** The one, two or four cells that a place touches. */
  static int[] cellsAt(int place, Lattice cells) {
    int x = place % spots(cells).width();
    int y = place / spots(cells).width();
    return cells.window(cells.point(x / 2, y / 2), 1 + x % 2, 1 + y % 2);
  }

  List<Centre> centres(Board board) {
    return IntStream.of(board.places(this))
        .mapToObj(place -> centre(place, requireNonNull(board.get(this, place)), board.lattice()))
        .toList();
  }

  @Override
  protected int places(Lattice cells) {
    return spots(cells).points();
  }

  /** A file has 1 and 2 for the two colours, which change no rule. */
  @Override
  protected @Nullable Boolean parse(String text) {
    if (!Clues.isBlank(text) && !text.matches("[o12?]")) {
      throw new BadInputException("is not a blank or a dot");
    }
    return Clues.isBlank(text) ? null : !text.equals("?");
  }

  @Override
  protected String spell(Boolean dot) {
    return dot ? "o" : "?";
  }

  /**
   * A cell has 0 for a dot in its middle, 1 on its right side, 2 on its lower side, and 3 at its
   * lower right corner.
   */
  @Override
  protected Board readRows(Board board, List<String> texts, BoardRecord record) {
    Lattice cells = board.lattice();
    BitSet dots = new BitSet();
    for (int cell = 0; cell < texts.size(); cell++) {
      int code = texts.get(cell).matches("[oO●○]") ? 0 : Clues.parse(texts.get(cell));
      int last =
          code < 0 || code > 3
              ? Lattice.NONE
              : cells.point(cell % cells.width() + code % 2, cell / cells.width() + code / 2);
      if (last != Lattice.NONE) {
        dots.set(between(cell, last, cells));
      } else if (code != Clues.BLANK) {
        throw Text.badCell(
            texts.get(cell),
            cells,
            cell,
            "is not a blank, or a dot from 0 to 3 that lies within the board");
      }
    }
    return board.with(this, place -> dots.get(place) ? true : null);
  }

  @Override
  protected String nameOfPlace(Lattice cells, int place) {
    Centre centre = centre(place, true, cells);
    return cells.name(centre.first())
        + (centre.first() == centre.last() ? "" : "-" + cells.name(centre.last()));
  }

  @Override
  protected String nameOf(Board board, Clue<Boolean> clue) {
    return "the dot at " + nameOfPlace(board.lattice(), clue.place());
  }

  @Override
  protected int[] cellsOf(Board board, Clue<Boolean> clue) {
    return cellsAt(clue.place(), board.lattice());
  }

  @Override
  protected void draw(Boolean dot, int place, Picture picture) {
    int width = spots(picture.cells()).width();
    picture.add(
        new Glyph(
            dot ? Form.DOT : Form.HOLLOW_DOT,
            List.of(new Glyph.Spot(1 + place % width, 1 + place / width)),
            ""));
  }

  @Override
  protected @Nullable Boolean turned(Board old, Turn turn, int place) {
    return old.get(this, turn.source(spots(old.lattice()), place));
  }

  /** A hex digit is a dot's colour, plus twice the blanks after it. */
  @Override
  protected Board readLink(Board board, LinkReader link) {
    BitSet dots = new BitSet();
    for (int place = 0; place < places(board.lattice()); ) {
      int code = LinkReader.digit(link.character(), 36);
      dots.set(place, code < 2 * STRIDE);
      place += code < 2 * STRIDE ? code / 2 + 1 : code - 2 * STRIDE + 1;
    }
    return board.with(this, place -> dots.get(place) ? true : null);
  }

  @Override
  protected boolean writeLink(Board board, LinkWriter link) {
    int places = places(board.lattice());
    for (int place = 0, length; place < places; place += length) {
      boolean isDot = board.has(this, place);
      length = 1;
      while (length < (isDot ? STRIDE : 20)
          && (place + length < places ? !board.has(this, place + length) : isDot)) {
        length++;
      }
      link.append(Integer.toString(isDot ? 2 * (length - 1) : 2 * STRIDE + length - 1, 36));
    }
    return board.clues(this).size() == board.places(this).length;
  }

  @Override
  protected Board readFile(Board board, PzprFile file) {
    return board.read(
        name(), Text.characters(String.join("", file.grid(1, spots(board.lattice()).height()))));
  }

  @Override
  protected boolean writeFile(Board board, PzprWriter file) {
    List<String> texts = texts(board, dot -> "1");
    for (int first = 0, width = spots(board.lattice()).width();
        first < texts.size();
        first += width) {
      file.line(String.join("", texts.subList(first, first + width)));
    }
    return board.clues(this).size() == board.places(this).length;
  }
}
