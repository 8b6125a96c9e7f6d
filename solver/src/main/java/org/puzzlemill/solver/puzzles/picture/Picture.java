package org.puzzlemill.solver.puzzles.picture;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.sudoku.Boxes;

/**
 * A puzzle in terms that no genre has to itself. Its layers and its pen fill it in. A terminal gets
 * its {@link #text}, and a page its {@link Figure}.
 */
public final class Picture {
  private static final int OUTSIDE = -1;

  final String title;
  final Lattice cells;
  final List<Glyph> glyphs = new ArrayList<>();

  /** What stands for each place of an answer. */
  final List<Glyph> places = new ArrayList<>();

  /**
   * By place, the glyph of each of its values; none unless the places are of the form {@link
   * Form#CHOICE}.
   */
  final List<List<Glyph>> choices = new ArrayList<>();

  /** By side and line, the texts in the margin, in reading order. */
  private final Map<Direction, List<List<String>>> margins = new EnumMap<>(Direction.class);

  /** The digits from 1 up; none for an answer of marks. */
  List<String> symbols = List.of();

  /** Of a plain Sudoku. */
  @Nullable Boxes boxes;

  private final Ornaments ornaments;

  public Picture(String title, Lattice cells) {
    ornaments = new Ornaments(cells);
    this.title = title;
    this.cells = cells;
  }

  public Lattice cells() {
    return cells;
  }

  public void add(Glyph glyph) {
    glyphs.add(glyph);
  }

  public void add(Form form, String text, int... some) {
    add(Glyph.in(form, cells, text, some));
  }

  public Ornaments ornaments() {
    return ornaments;
  }

  public void addPlace(Glyph glyph, List<Glyph> byValue) {
    places.add(glyph);
    choices.add(byValue);
  }

  /** After the texts that a row or a column has on that side already. */
  public void addMargin(Direction side, int line, List<String> texts) {
    margins
        .computeIfAbsent(
            side,
            any ->
                Stream.<List<String>>generate(ArrayList::new)
                    .limit(side.dx == 0 ? cells.width() : cells.height())
                    .toList())
        .get(line)
        .addAll(texts);
  }

  /** By line; empty if the side has no margin. */
  List<List<String>> margin(Direction side) {
    return margins.getOrDefault(side, List.of());
  }

  /** Walls around each region. A cell whose label is -1 counts as outside the board. */
  public void addRegions(IntUnaryOperator label) {
    for (int cell = 0; cell < cells.points(); cell++) {
      for (Direction way : Direction.ALL) {
        int other = cells.step(cell, way, 1);
        if (label.applyAsInt(cell) > (other == Lattice.NONE ? OUTSIDE : label.applyAsInt(other))) {
          add(Glyph.beside(Form.WALL, cells, cell, way));
        }
      }
    }
  }

  /** A stronger line after every so many rows and columns. */
  public void addGuides(int step) {
    Lattice corners = cells.corners();
    for (int x = step; x < cells.width(); x += step) {
      add(Glyph.atCorners(Form.GUIDE, corners, x, corners.point(x, cells.height())));
    }
    for (int y = step; y < cells.height(); y += step) {
      add(
          Glyph.atCorners(
              Form.GUIDE, corners, corners.point(0, y), corners.point(cells.width(), y)));
    }
  }

  /** A line below the board, such as a rule of this one puzzle. */
  public void addNote(String words) {
    ornaments.key("", words);
    ornaments.caption(words);
  }

  public void setSymbols(List<String> digits) {
    symbols = digits;
  }

  public void setBoxes(Boxes plain) {
    boxes = plain;
  }

  /** Takes a file's own symbols for the digits, if they are as many. */
  public Picture inSymbols(List<String> own) {
    symbols = own.size() == symbols.size() ? own : symbols;
    return this;
  }

  /** The most texts that one line has in a margin. */
  int depth(Direction side) {
    return margin(side).stream().mapToInt(List::size).max().orElse(0);
  }

  boolean has(Form form) {
    return Stream.concat(glyphs.stream(), places.stream().limit(1))
        .anyMatch(glyph -> glyph.form() == form);
  }

  /** A dot for 0. */
  String symbol(int digit) {
    return digit == 0
        ? "."
        : digit > symbols.size() ? Integer.toString(digit) : symbols.get(digit - 1);
  }

  /** By place: its given digit, or 0. */
  int[] givens() {
    Map<Glyph.Spot, Integer> digits = new HashMap<>();
    glyphs.stream()
        .filter(glyph -> glyph.form() == Form.GIVEN)
        .forEach(glyph -> digits.put(glyph.first(), Integer.parseInt(glyph.text())));
    return places.stream().mapToInt(place -> digits.getOrDefault(place.first(), 0)).toArray();
  }

  /**
   * With one of some solutions, counted from 0; unsolved if there is no such. Every line ends in a
   * newline.
   */
  public String text(List<Solution> solutions, int shown) {
    return new PictureText(this, solutions, shown).text()
        + ornaments.captions.stream().map(words -> words + "\n").collect(Collectors.joining());
  }
}
