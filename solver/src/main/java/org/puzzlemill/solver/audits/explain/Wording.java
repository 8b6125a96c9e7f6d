package org.puzzlemill.solver.audits.explain;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.stages.Rules;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Edit;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.sudoku.Grids;
import org.puzzlemill.solver.sudoku.Sudoku;

/** The sentences of an explanation, in a puzzle's own names and symbols. */
final class Wording {
  private static final int LISTED = 40;

  private final Puzzle puzzle;
  private final Rules rules;
  private final List<String> symbols;

  /** With the input's own digits, or none. */
  Wording(Puzzle puzzle, List<String> symbols) {
    this.puzzle = puzzle;
    this.symbols = symbols;
    rules = Genres.rulesOf(puzzle);
  }

  private String symbol(int digit) {
    return digit >= 1 && digit <= symbols.size()
        ? symbols.get(digit - 1)
        : puzzle instanceof Sudoku sudoku && digit <= sudoku.boxes().size()
            ? sudoku.symbol(digit)
            : "" + digit;
  }

  private static String list(int[] places, int most, IntFunction<String> text, String separator) {
    return IntStream.of(places).limit(most).mapToObj(text).collect(joining(separator))
        + (places.length > most ? " and " + (places.length - most) + " more" : "");
  }

  private static int[] differences(Solution one, Solution other) {
    return IntStream.range(0, one.size()).filter(at -> one.get(at) != other.get(at)).toArray();
  }

  String conflict(byte[] givens, int[] cells) {
    return "these givens cannot all hold: "
        + list(cells, cells.length, cell -> rules.nameOf(cell) + "=" + symbol(givens[cell]), ", ");
  }

  static String names(Board board, List<Clue<?>> clues) {
    return list(
        IntStream.range(0, clues.size()).toArray(),
        LISTED,
        at -> board.nameOf(clues.get(at)),
        ", ");
  }

  static String conflict(Board board, List<Clue<?>> clues) {
    return clues.isEmpty()
        ? "the board has no solution, whatever its clues say"
        : clues.size() == 1
            ? names(board, clues) + " cannot hold"
            : "these clues cannot all hold: " + names(board, clues);
  }

  String ambiguity(List<Solution> two) {
    int most = puzzle instanceof Sudoku ? puzzle.answerSize() : LISTED;
    int[] places = differences(two.get(0), two.get(1));
    return "two solutions differ at " + list(places, most, rules::nameOf, ", ");
  }

  String typos(byte[] givens, Solution stored, int[] cells) {
    IntFunction<String> typo =
        cell ->
            "%s is %s, the stored solution has %s"
                .formatted(rules.nameOf(cell), symbol(givens[cell]), symbol(stored.get(cell)));
    return list(cells, LISTED, typo, "; ");
  }

  /** Of a stored solution that the checker refuses. A solution is given if it is the only one. */
  String fault(Solution stored, @Nullable Solution only, Deadline deadline) {
    if (stored.size() != puzzle.answerSize()) {
      return "the stored solution has %s values, where the puzzle has %s"
          .formatted(stored.size(), puzzle.answerSize());
    }
    Domains domains = rules.domains(deadline);
    Answers answers = domains.model().answers();
    for (int place = 0; place < stored.size(); place++) {
      int value = stored.get(place) - answers.firstValue();
      if (value < 0 || value >= answers.values()) {
        return answers instanceof Answers.Digits
            ? "the stored solution has no digit at " + rules.nameOf(place)
            : "the stored solution's lines do not join up";
      }
    }
    Optional<String> clash =
        puzzle instanceof Sudoku sudoku
            ? Sudoku.of(sudoku.boxes(), Grids.of(stored))
                .clash()
                .map(found -> repeat(stored, found))
            : Optional.empty();
    if (only == null) {
      return clash.orElseGet(() -> brokenRule(stored, domains));
    }
    IntFunction<String> mistake =
        place ->
            rules.nameOf(place)
                + (answers instanceof Answers.Digits
                    ? " (" + symbol(stored.get(place)) + " for " + symbol(only.get(place)) + ")"
                    : "");
    return "the stored solution differs from the solution at "
        + list(differences(stored, only), LISTED, mistake, ", ")
        + clash.map(text -> "; " + text).orElse("");
  }

  private String repeat(Solution stored, Sudoku.Clash clash) {
    int first = clash.firstCell();
    return "the stored solution has %s at both %s and %s"
        .formatted(
            symbol(stored.get(first)), rules.nameOf(first), rules.nameOf(clash.secondCell()));
  }

  /** Fills the stored solution in, place by place, until Boolean BP objects. */
  private String brokenRule(Solution stored, Domains domains) {
    Answers answers = domains.model().answers();
    if (!domains.start()) {
      return "no stored solution can be right, as the puzzle has no solution";
    }
    for (int place = 0; place < stored.size(); place++) {
      if (!domains.assume(answers.literal(place, stored.get(place) - answers.firstValue()))) {
        return "the stored solution breaks the rules at "
            + rules.nameOf(place)
            + ", if it is right up to there";
      }
    }
    return "the stored solution breaks a rule of the whole board";
  }

  /** What turns the puzzle into its fixed one. */
  String edits(Puzzle fixed) {
    if (puzzle instanceof Sudoku broken && !broken.hasPencilmarks()) {
      return edits(broken, (Sudoku) fixed);
    }
    List<Edit> edits = Explain.editsOf(puzzle, fixed);
    return list(
        IntStream.range(0, edits.size()).toArray(), LISTED, at -> edits.get(at).words(), ", ");
  }

  private String edits(Sudoku broken, Sudoku fixed) {
    int[] cells =
        IntStream.range(0, broken.answerSize())
            .filter(cell -> broken.given(cell) != fixed.given(cell))
            .toArray();
    return list(cells, LISTED, cell -> edit(cell, broken.given(cell), fixed.given(cell)), ", ");
  }

  private String edit(int cell, int from, int to) {
    String name = rules.nameOf(cell);
    if (to == 0) {
      return "drop " + name;
    }
    return from == 0 ? "add " + name + "=" + symbol(to) : "change " + name + " to " + symbol(to);
  }
}
