package org.puzzlemill.formats.read.notation;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Framing;
import org.puzzlemill.solver.puzzles.notation.GridFinder;
import org.puzzlemill.solver.puzzles.notation.Look;
import org.puzzlemill.solver.puzzles.notation.Maps;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.notation.Passage;
import org.puzzlemill.solver.puzzles.notation.Source;

/** A puzzle that was found in a text, and all else that the text holds. */
public record Excerpt(Parse parse, String words, List<String> otherGrids) {
  /** The one puzzle among the words of a source. Empty if it has nothing like a grid. */
  public static Optional<Excerpt> find(Source source, Notations notations) {
    String text = source.text();
    Optional<RunLists> runs = RunLists.in(text);
    if (runs.isPresent() && notations.mayBe(Kind.NONOGRAM)) {
      Parse parse =
          notations.as(Genres.of(Kind.NONOGRAM)).read(source.withText(runs.get().board()));
      return Optional.of(new Excerpt(parse, runs.get().words(), List.of()));
    }
    Optional<Passage> passage = notations.findAmongWords(text);
    if (passage.isPresent()) {
      Map<String, String> fields = new HashMap<>(source.fields());
      fields.put(
          Source.PROSE, fields.getOrDefault(Source.PROSE, "").replace(text, passage.get().words()));
      return Optional.of(
          new Excerpt(
              notations.read(source.withText(passage.get().board()).withFields(fields)),
              passage.get().words(),
              List.of()));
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
          "the text holds %s grids that could be the puzzle; name a field that has it alone with --column"
              .formatted(best.size()));
    }
    Parse parse = notations.read(source.withText(best.get(0).text()));
    List<String> others =
        grids.stream().filter(grid -> !best.contains(grid)).map(GridFinder.Found::text).toList();
    return Optional.of(new Excerpt(parse, GridFinder.wordsAround(text, grids), others));
  }

  /** The grids that may be a board. Only a text with words, headings or ruled cells is searched. */
  public static List<GridFinder.Found> gridsIn(String text, Notations notations) {
    boolean mayHide =
        text.chars()
                .anyMatch(c -> "|\u2502[".indexOf(c) >= 0 || (Character.isLetter(c) && c != 'x'))
            || text.contains(",,");
    boolean isOfBoards = notations.framing("").isOfBoards();
    Framing usual = isOfBoards ? Framing.Plain.BOARDS : Framing.Plain.LINES_OR_GRIDS;
    if (!mayHide || !usual.equals(notations.framing(text))) {
      return List.of();
    }
    Predicate<GridFinder.Found> isReadable = grid -> notations.isReadable(grid.text());
    Predicate<GridFinder.Found> isLongLine =
        line -> line.size() > Cells.LONGEST_ROW || (line.size() >= 16 && isReadable.test(line));
    int fewestCells = isOfBoards ? 4 : 12;
    return GridFinder.in(text).stream()
        .map(grid -> grid.rows().size() > 1 || isReadable.test(grid) ? grid : longestRun(grid))
        .filter(
            grid ->
                grid.rows().size() > 1
                    ? grid.size() >= fewestCells
                    : !isOfBoards && isLongLine.test(grid))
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

  /**
   * The one in the puzzle's own format, or a full grid of the text that has most of the puzzle's
   * givens; else empty.
   */
  public String solution() {
    if (parse.extras() != null) {
      return parse.extras().solution();
    }
    return otherGrids.stream()
        .filter(grid -> Maps.cellsOf(grid).stream().noneMatch(Cells::isBlank))
        .filter(grid -> Maps.agree(parse.puzzle().line(), grid))
        .findFirst()
        .orElse("");
  }
}
