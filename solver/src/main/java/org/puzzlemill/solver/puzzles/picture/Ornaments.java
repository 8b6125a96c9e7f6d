package org.puzzlemill.solver.puzzles.picture;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.puzzlemill.solver.engine.lattice.Lattice;

/**
 * The lines, dots and signs of a variant Sudoku. A page draws them; a terminal cannot, and lists
 * the {@link #caption}s.
 */
public final class Ornaments {
  enum Outline {
    LINE,
    ARROW,
    CIRCLE,
    SQUARE,
    DIAMOND,
    NONE
  }

  /**
   * Its style is the name of a CSS class. The size is a radius, or a text's height; 40 is a cell.
   */
  record Ornament(Outline outline, String style, List<Glyph.Spot> spots, int size, String text) {}

  private final Lattice cells;
  final List<Ornament> all = new ArrayList<>();

  /** By its words, the style of the line beside each entry of the key; empty for none. */
  final Map<String, String> keys = new LinkedHashMap<>();

  final List<String> captions = new ArrayList<>();

  Ornaments(Lattice cells) {
    this.cells = cells;
  }

  private List<Glyph.Spot> spots(int... some) {
    return Glyph.in(Form.VOID, cells, "", some).spots();
  }

  /** The middle of one cell, of the side between two, or of the corner among four. */
  private List<Glyph.Spot> middle(int... some) {
    List<Glyph.Spot> spots = spots(some);
    return List.of(
        new Glyph.Spot(
            spots.stream().mapToInt(Glyph.Spot::x).sum() / some.length,
            spots.stream().mapToInt(Glyph.Spot::y).sum() / some.length));
  }

  /** Through the middles of some cells. */
  public void line(String style, int... some) {
    all.add(new Ornament(Outline.LINE, "track " + style, spots(some), 0, ""));
  }

  public void arrow(int... some) {
    all.add(new Ornament(Outline.ARROW, "track shaft", spots(some), 0, ""));
  }

  public void circle(String style, int radius, int... among) {
    all.add(new Ornament(Outline.CIRCLE, style, middle(among), radius, ""));
  }

  public void square(String style, int radius, int cell) {
    all.add(new Ornament(Outline.SQUARE, style, spots(cell), radius, ""));
  }

  public void diamond(String style, int cell) {
    all.add(new Ornament(Outline.DIAMOND, style, spots(cell), 17, ""));
  }

  public void sign(String style, int size, String text, int... among) {
    all.add(new Ornament(Outline.NONE, style, middle(among), size, text));
  }

  /**
   * Outside the board, one step before a line of at least two cells. Its second spot is the line's
   * first cell.
   */
  public void before(String style, String text, int... line) {
    Glyph.Spot first = spots(line[0]).get(0);
    Glyph.Spot second = spots(line[1]).get(0);
    Glyph.Spot outside = new Glyph.Spot(2 * first.x() - second.x(), 2 * first.y() - second.y());
    all.add(new Ornament(Outline.NONE, style, List.of(outside, first), 15, text));
  }

  /** An entry of the key below the board. */
  public void key(String style, String words) {
    keys.put(words, style.isEmpty() ? "" : "track " + style);
  }

  public void caption(String words) {
    captions.add(words);
  }

  boolean reachOutside() {
    return all.stream()
        .map(each -> each.spots().get(0))
        .anyMatch(
            spot ->
                Math.min(spot.x(), spot.y()) < 0
                    || spot.x() > 2 * cells.width()
                    || spot.y() > 2 * cells.height());
  }
}
