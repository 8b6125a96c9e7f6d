package org.puzzlemill.formats.read.notation;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.notation.Cells;
import org.puzzlemill.solver.notation.Framing;
import org.puzzlemill.solver.notation.GridFinder;
import org.puzzlemill.solver.notation.Look;
import org.puzzlemill.solver.notation.Maps;
import org.puzzlemill.solver.notation.Parse;
import org.puzzlemill.solver.notation.Source;
import org.puzzlemill.solver.registry.Genres;

/** A puzzle that was found in a text, and all else that the text holds. */
public record Excerpt(Parse parse, String words, List<String> otherGrids) {
  /** The one puzzle among the words of a source. Empty if it has nothing like a grid. */
  public static Optional<Excerpt> find(Source source, Notations notations) {
    String text = source.text();
    Optional<Excerpt> runs =
        RunLists.in(text)
            .filter(any -> notations.mayBe(Kind.NONOGRAM))
            .map(
                lists ->
                    new Excerpt(
                        notations.as(Genres.of(Kind.NONOGRAM)).read(source.withText(lists.board())),
                        lists.words(),
                        List.of()));
    if (runs.isPresent()) {
      return runs;
    }
    List<GridFinder.Found> grids = gridsIn(text, notations);
    List<GridFinder.Found> readable =
        grids.stream().filter(grid -> notations.isReadable(grid.text())).toList();
    List<GridFinder.Found> open =
        readable.stream().filter(grid -> isOpen(grid.text(), notations)).toList();
    List<GridFinder.Found> best = !open.isEmpty() ? open : !readable.isEmpty() ? readable : grids;
    if (best.isEmpty()) {
      return Optional.empty();
    }
    if (readable.isEmpty() && grids.size() == 2 && notations.framing("").isOfBoards()) {
      Parse layers =
          notations.read(source.withText(grids.get(0).text() + "\n" + grids.get(1).text()));
      return Optional.of(new Excerpt(layers, GridFinder.wordsAround(text, grids), List.of()));
    }
    if (best.stream().map(grid -> notations.tryToRead(grid.text())).distinct().count() > 1) {
      throw BadInputException.ambiguous(
          "the text holds "
              + best.size()
              + " grids that could be the puzzle; name a field that has it alone with --column");
    }
    return Optional.of(
        new Excerpt(
            notations.read(source.withText(best.get(0).text())),
            GridFinder.wordsAround(text, grids),
            grids.stream()
                .filter(grid -> !best.contains(grid))
                .map(GridFinder.Found::text)
                .toList()));
  }

  /** Those that may be a board. Only words, headings and ruled cells hide one. */
  public static List<GridFinder.Found> gridsIn(String text, Notations notations) {
    boolean mayHide =
        text.chars()
                .anyMatch(
                    c ->
                        c == '|'
                            || c == '\u2502'
                            || c == '['
                            || (Character.isLetter(c) && c != 'x'))
            || text.contains(",,");
    boolean isOfBoards = notations.framing("").isOfBoards();
    return !mayHide
            || notations.framing(text)
                != (isOfBoards ? Framing.Plain.BOARDS : Framing.Plain.LINES_OR_GRIDS)
        ? List.of()
        : GridFinder.in(text).stream()
            .map(
                grid ->
                    grid.rows().size() > 1 || notations.isReadable(grid.text())
                        ? grid
                        : longestRun(grid))
            .filter(
                grid ->
                    grid.rows().size() > 1
                        ? grid.size() >= (isOfBoards ? 4 : 12)
                        : !isOfBoards
                            && (grid.size() > Cells.LONGEST_ROW
                                || (grid.size() >= 16 && notations.isReadable(grid.text()))))
            .toList();
  }

  /** A number or a bracket may stand beside a puzzle's line. */
  private static GridFinder.Found longestRun(GridFinder.Found line) {
    return Stream.of(line.text().split("[\\s:()]++", 0))
        .filter(run -> run.length() >= 16)
        .max(Comparator.comparingInt(String::length))
        .map(run -> new GridFinder.Found(line.start(), line.end(), List.of(run)))
        .orElse(line);
  }

  /** Neither a solution, nor a map, nor the empty form of an answer. */
  private static boolean isOpen(String grid, Notations notations) {
    List<String> cells = Maps.cellsOf(grid);
    return notations.framing("").isOfBoards()
        || (notations.look(grid) != Look.FULL_GRID
            && !Maps.areRegions(cells)
            && !Maps.isMap(cells)
            && !cells.stream().allMatch(Cells::isBlank));
  }

  /** A full grid of the text that has most of the puzzle's givens; else empty. */
  public String solution() {
    return otherGrids.stream()
        .filter(
            grid ->
                Maps.cellsOf(grid).stream().noneMatch(Cells::isBlank)
                    && Maps.agree(parse.puzzle().line(), grid))
        .findFirst()
        .orElse("");
  }
}
