package org.puzzlemill.solver.puzzles.pens;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Pen;
import org.puzzlemill.solver.puzzles.notation.AnswerForm;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Glyph;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.views.DrawnEdges;
import org.puzzlemill.solver.puzzles.views.Patches;

/** Draws on the edges of a lattice: that of the cells, or for a fence that of their corners. */
public record EdgePen(Lattice cells, Style style) implements Pen<Edges, DrawnEdges> {
  /** What an edge is, and the sentence for that. */
  public enum Style {
    LOOP(AnswerForm.Marks.LOOP, "the loop joins %s and %s"),
    PATHS(AnswerForm.Marks.NONE, "a path joins the cells %s and %s"),
    /** A loop along the cells' sides. */
    FENCE(AnswerForm.Marks.FENCE, "the loop joins the points %s and %s"),
    /** Lines between cells that are no single loop. */
    LINES(AnswerForm.Marks.NONE, "a line joins %s and %s"),
    /** The borders of rectangles. */
    BORDERS(AnswerForm.Marks.RECTANGLES, "a border parts %s and %s"),
    REGIONS(AnswerForm.Marks.NONE, "a border parts %s and %s"),
    /** The borders of regions whose cells a player fills with their size. */
    SIZES(AnswerForm.Marks.NONE, "a border parts %s and %s");

    private final AnswerForm.Marks marks;
    private final String meaning;

    Style(AnswerForm.Marks marks, String meaning) {
      this.marks = marks;
      this.meaning = meaning;
    }
  }

  private static final Pattern EXITS = Pattern.compile("[nsew]{1,4}");

  private Lattice points() {
    return style == Style.FENCE ? cells.corners() : cells;
  }

  private boolean hasBorders() {
    return style == Style.BORDERS || style == Style.REGIONS || style == Style.SIZES;
  }

  @Override
  public Answers answers() {
    return new Answers.Truths(points().edges());
  }

  @Override
  public Edges variables(Model model) {
    return new Edges(points(), 1);
  }

  @Override
  public DrawnEdges view(Solution solution) {
    return new DrawnEdges(points(), solution::get);
  }

  @Override
  public Glyph glyph(int edge) {
    Lattice points = points();
    return switch (style) {
      case LOOP, PATHS, LINES -> Glyph.in(Form.LINE, cells, "", cells.start(edge), cells.end(edge));
      case BORDERS, REGIONS, SIZES -> Glyph.across(Form.BORDER, cells, edge);
      case FENCE -> Glyph.atCorners(Form.FENCE, points, points.start(edge), points.end(edge));
    };
  }

  @Override
  public void draw(Picture picture) {
    if (hasBorders()) {
      picture.addRegions(cell -> 0);
    }
  }

  @Override
  public String nameOf(int edge) {
    return points().nameOfEdge(edge);
  }

  @Override
  public String meaning(int edge) {
    return style.meaning.formatted(
        points().name(points().start(edge)), points().name(points().end(edge)));
  }

  @Override
  public AnswerForm.Marks marks() {
    return style.marks;
  }

  /** Regions have a label in each cell, and a fence has an x in each cell inside it. */
  @Override
  public Solution read(List<String> texts) {
    return switch (style) {
      case LOOP, LINES -> readExits(texts);
      case PATHS -> readPaths(texts);
      case BORDERS, REGIONS -> readLabels(texts);
      case SIZES -> readSizes(texts);
      case FENCE -> readInside(texts);
    };
  }

  /** Regions may also have a digit for each cell. */
  @Override
  public Solution parse(String digits) {
    return hasBorders()
            && digits.length() == cells.points()
            && (cells.edges() != cells.points() || !digits.matches("[01]*"))
        ? read(Text.characters(digits))
        : Pen.super.parse(digits);
  }

  private Solution readLabels(List<String> texts) {
    return Solution.ofTruths(
        cells.edges(), edge -> !texts.get(cells.start(edge)).equals(texts.get(cells.end(edge))));
  }

  /** Labels that are all numbers must be the sizes. */
  private Solution readSizes(List<String> texts) {
    Solution borders = readLabels(texts);
    Patches regions = view(borders).parted();
    boolean areLabels = texts.stream().noneMatch(Text::isDigits);
    return areLabels
            || IntStream.range(0, texts.size())
                .allMatch(cell -> Clues.parse(texts.get(cell)) == regions.size(cell))
        ? borders
        : botched();
  }

  /** A cell of a line names its exits, such as {@code ne}. */
  private Solution readExits(List<String> texts) {
    List<String> exits =
        texts.stream().map(text -> EXITS.matcher(text).matches() ? text : "").toList();
    int named = exits.stream().mapToInt(String::length).sum();
    if (named == 0 && style != Style.PATHS) {
      throw new BadInputException(
          "no cell names the "
              + (style == Style.LOOP ? "loop" : "line")
              + "'s exits, as 'ne' does");
    }
    Solution lines =
        Solution.ofTruths(
            cells.edges(),
            edge ->
                exits.get(cells.start(edge)).contains(cells.isHorizontal(edge) ? "e" : "s")
                    && exits.get(cells.end(edge)).contains(cells.isHorizontal(edge) ? "w" : "n"));
    return 2 * lines.truths().length == named ? lines : botched();
  }

  /** Letters may be labels here, so every cell must name exits. German has o for the east. */
  private Solution readPaths(List<String> texts) {
    if (!texts.stream().allMatch(text -> text.matches("[neosw]{1,4}|[-.]?"))) {
      throw new BadInputException("its cells are not the sides n, e, s and w");
    }
    return readExits(texts.stream().map(text -> text.replace('o', 'e')).toList());
  }

  private Solution readInside(List<String> texts) {
    if (texts.stream().noneMatch("x"::equalsIgnoreCase)) {
      throw new BadInputException("it marks no cell with an x as inside the loop");
    }
    BitSet sides = new BitSet();
    IntStream.range(0, texts.size())
        .filter(cell -> texts.get(cell).equalsIgnoreCase("x"))
        .flatMap(cell -> IntStream.of(cells.sides(cell)))
        .forEach(sides::flip);
    return Solution.ofTruths(points().edges(), sides::get);
  }

  @Override
  public void writeBlank(PzprWriter file) {
    if (style == Style.SIZES) {
      file.cells(Collections.nCopies(cells.points(), ""));
    }
    file.edges(points(), new int[points().edges()]);
  }
}
