package org.puzzlemill.solver.puzzles.picture;

import static java.util.stream.Collectors.joining;
import static org.puzzlemill.solver.puzzles.picture.Figure.CELL;
import static org.puzzlemill.solver.puzzles.picture.Markup.element;
import static org.puzzlemill.solver.puzzles.picture.Markup.number;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Solution;

/**
 * A board as SVG: the one drawing of files, printed pages and the dashboard. Its look is in {@link
 * Markup#STYLE_SHEET}.
 */
public final class Drawing {
  /** The room around a figure, for the thick lines on its rim. */
  private static final int RIM = 4;

  /** The room above and to the left for the numbers of the columns and rows. */
  private static final int RULER = 26;

  private final Figure figure;
  private int ruler;
  private List<Solution> solutions = List.of();
  private final StringBuilder highlights = new StringBuilder();

  /** The puzzle alone. */
  public Drawing(Picture picture) {
    figure = Figure.of(picture);
  }

  /** With the numbers of its rows and columns, as a name such as r3c5 counts them. */
  public Drawing numbered() {
    ruler = RULER;
    return this;
  }

  /** With one answer, or two and their differences. */
  public Drawing solvedBy(List<Solution> some) {
    solutions = some;
    return this;
  }

  /** These cells are marked in red. */
  public Drawing withFaults(Collection<Integer> cells) {
    return highlighting("trouble", cells);
  }

  /** These cells are marked in green. */
  public Drawing withFixes(Collection<Integer> cells) {
    return highlighting("fixed", cells);
  }

  private Drawing highlighting(String style, Collection<Integer> some) {
    Figure.Cells cells = figure.cells();
    for (int cell : new TreeSet<>(some)) {
      int row = cell / cells.across();
      highlights.append(
          AnswerMarkup.square(
              style,
              cells.left() + CELL * (cell % cells.across() + 0.5),
              cells.top() + CELL * (row + 0.5)));
    }
    return this;
  }

  /** These places of the answer are marked in red. */
  public Drawing withTrouble(Collection<Integer> places) {
    for (int at : places) {
      PlaceShape place = figure.places().get(at);
      highlights.append(
          place.isLine()
              ? element("path", "", "class", "trouble", "d", place.path())
              : AnswerMarkup.square("trouble", place.x(), place.y()));
    }
    return this;
  }

  /** Its genre, as players write it. */
  public String title() {
    return figure.title();
  }

  public double width() {
    return figure.width() + 2 * RIM + ruler;
  }

  public double height() {
    return figure.height() + 2 * RIM + ruler;
  }

  public String viewBox() {
    return (-RIM - ruler) + " " + (-RIM - ruler) + " " + number(width()) + " " + number(height());
  }

  /** An {@code svg} element, to stand in a page or in another such element. */
  public String svg() {
    String content =
        under()
            + new AnswerMarkup(figure, solutions).text()
            + highlights
            + over()
            + (solutions.isEmpty() ? shapes(figure.unsolved()) : "");
    return element(
        "svg",
        content,
        "class",
        "board",
        "viewBox",
        viewBox(),
        "width",
        width(),
        "height",
        height(),
        "role",
        "img",
        "aria-label",
        "The " + title());
  }

  /** What lies under the answer, for a page that draws an answer of its own. */
  public String under() {
    return (ruler > 0 ? rulers() : "") + shapes(figure.under());
  }

  private String rulers() {
    Figure.Cells cells = figure.cells();
    double outside = -RIM - RULER / 2.0;
    StringBuilder numbers = new StringBuilder();
    for (int x = 0; x < cells.across(); x++) {
      numbers.append(
          Markup.text(
              "ruler", cells.left() + CELL * (x + 0.5), outside, 13, Integer.toString(x + 1)));
    }
    for (int y = 0; y < cells.down(); y++) {
      numbers.append(
          Markup.text(
              "ruler", outside, cells.top() + CELL * (y + 0.5), 13, Integer.toString(y + 1)));
    }
    return numbers.toString();
  }

  public String over() {
    return shapes(figure.over());
  }

  public List<PlaceShape> places() {
    return figure.places();
  }

  /** The digits from 1 up; none for an answer of marks. */
  public List<String> symbols() {
    return figure.symbols();
  }

  /** How many of a cell's candidates stand in a row. */
  public int columns() {
    return figure.columns();
  }

  public boolean hasNotes() {
    return figure.hasNotes();
  }

  private static String shapes(List<Figure.Shape> shapes) {
    return shapes.stream().map(Figure.Shape::markup).collect(joining());
  }

  /**
   * How to read it, in sentences; empty if it speaks for itself. The second answer may be a stored
   * solution.
   */
  public String legend(boolean isStored) {
    long different =
        IntStream.range(0, figure.places().size())
            .filter(new AnswerMarkup(figure, solutions)::differs)
            .count();
    List<String> sentences = new ArrayList<>();
    if (figure.has("tinted")) {
      sentences.add("No digit repeats along a line of tinted cells.");
    }
    if (different > 0 && !symbols().isEmpty()) {
      sentences.add(
          isStored
              ? "A split cell has the true digit above, and the stored one below."
              : "The two solutions shown differ in the " + different + " split cells.");
    } else if (different > 0) {
      sentences.add(
          isStored
              ? "The first is the true solution, and the second the stored one."
              : "Two of its solutions are shown.");
      if (places().stream().anyMatch(place -> !place.isLine())) {
        sentences.add(
            "A small mark in a cell's upper left is the first one's alone, and one in its lower right the second one's.");
      }
      if (places().stream().anyMatch(PlaceShape::isLine)) {
        sentences.add("Thin lines are the first one's alone, and dotted ones the second one's.");
      }
    }
    if (figure.has("clash")) {
      sentences.add("The ringed givens clash.");
    }
    return String.join(" ", sentences);
  }
}
