package org.puzzlemill.formats.view;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.audits.explain.Explain;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.picture.Drawing;

/** What the dashboard needs to show one row's boards. */
record BoardViews(Row row) {
  /** More variables than this are no picture. */
  static final int MOST_VARIABLES = 2_000;

  private Optional<Drawing> drawing(Puzzle puzzle) {
    return Genres.pictureOf(puzzle)
        .map(picture -> new Drawing(picture.inSymbols(row.symbols())).numbered());
  }

  private static Map<String, Object> view(Drawing drawing, String... sentences) {
    return new LinkedHashMap<>(
        Map.of(
            "svg",
            drawing.svg(),
            "width",
            drawing.width(),
            "height",
            drawing.height(),
            "legend",
            String.join(" ", sentences).strip()));
  }

  /** For a kind without a board: the names and values of its first variables. */
  private static Map<String, Object> variables(Puzzle puzzle, List<Solution> solutions) {
    int shown = Math.min(puzzle.answerSize(), MOST_VARIABLES);
    List<int[]> values =
        solutions.stream()
            .map(solution -> IntStream.range(0, shown).map(solution::get).toArray())
            .toList();
    List<String> names =
        IntStream.range(0, shown).mapToObj(Genres.rulesOf(puzzle)::nameOf).toList();
    return Map.of("total", puzzle.answerSize(), "names", names, "solutions", values);
  }

  /** With its solutions, and with the frame in which BP's weights are drawn. */
  Map<String, Object> solved(Puzzle puzzle) {
    Drawing drawing = drawing(puzzle).orElse(null);
    if (drawing == null) {
      return variables(puzzle, row.solutions());
    }
    String unsolved = row.solutions().isEmpty() ? "" : drawing.svg();
    drawing.solvedBy(row.solutions());
    boolean hasGivens = drawing.places().stream().anyMatch(place -> place.given() > 0);
    Map<String, Object> view =
        view(drawing, hasGivens ? "Givens are bold." : "", drawing.legend(false));
    view.put("unsolved", unsolved);
    view.put(
        "frame",
        Map.of(
            "viewBox",
            drawing.viewBox(),
            "under",
            drawing.under(),
            "over",
            drawing.over(),
            "places",
            drawing.places(),
            "symbols",
            drawing.symbols(),
            "columns",
            drawing.columns(),
            "hasNotes",
            drawing.hasNotes()));
    return view;
  }

  /**
   * A stored solution that does not solve the puzzle. Where the puzzle has none, one that keeps the
   * rules points at mistyped clues.
   */
  Map<String, Object> stored(Puzzle puzzle, Solution stored) {
    List<Solution> shown =
        row.solutions().size() == 1 ? List.of(row.solutions().get(0), stored) : List.of(stored);
    Board board = Genres.boardOf(puzzle).orElse(null);
    if (board == null) {
      return variables(puzzle, shown);
    }
    Drawing drawing = drawing(puzzle).orElseThrow().solvedBy(shown);
    Check check = board.check(stored);
    boolean blamesClues =
        check.keepsRules()
            && shown.size() == 1
            && check.brokenClues().size() <= Math.max(2, board.clues().size() / 2);
    if (!blamesClues) {
      return view(drawing, drawing.legend(true));
    }
    drawing.withFaults(
        check.brokenClues().stream()
            .flatMapToInt(clue -> IntStream.of(board.cellsOf(clue)))
            .boxed()
            .toList());
    Map<String, Object> view =
        view(
            drawing,
            "It keeps the rules and breaks only what is marked in red, so the puzzle is more likely mistyped than the stored solution.");
    view.put("blames_clues", true);
    return view;
  }

  /**
   * The puzzle with the faults that its explanation names, or else with the places of a
   * contradiction.
   */
  Optional<Map<String, Object>> faulty(Puzzle puzzle, List<Integer> contradiction) {
    List<Integer> faults = Explain.faults(row);
    return drawing(puzzle)
        .filter(any -> !faults.isEmpty() || !contradiction.isEmpty())
        .map(
            drawing ->
                faults.isEmpty() ? drawing.withTrouble(contradiction) : drawing.withFaults(faults))
        .map(drawing -> view(drawing, drawing.legend(false), "What is marked in red is at fault."));
  }

  /** With the fixed puzzle's own solution, which may be none of those in the row. */
  Map<String, Object> fixed(Puzzle broken, Puzzle fixed) {
    Drawing drawing = drawing(fixed).orElseThrow().withFixes(Explain.changedCells(broken, fixed));
    List<Solution> solutions = new Solver(Settings.DEFAULT).solve(fixed).solutions();
    String unsolved = solutions.isEmpty() ? "" : drawing.svg();
    Map<String, Object> view =
        view(drawing.solvedBy(solutions), "The changes are marked in green.");
    view.put("unsolved", unsolved);
    return view;
  }
}
