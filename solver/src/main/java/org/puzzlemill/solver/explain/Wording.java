package org.puzzlemill.solver.explain;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.Deadline;
import org.puzzlemill.solver.model.Answers;
import org.puzzlemill.solver.model.Domains;
import org.puzzlemill.solver.registry.Genres;
import org.puzzlemill.solver.rules.Rules;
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
    return IntStream.range(0, one.size())
        .filter(place -> one.get(place) != other.get(place))
        .toArray();
  }

  String conflict(byte[] givens, int[] cells) {
    return "these givens cannot all hold: "
        + list(cells, cells.length, cell -> rules.nameOf(cell) + "=" + symbol(givens[cell]), ", ");
  }

  String ambiguity(List<Solution> two) {
    return "two solutions differ at "
        + list(
            differences(two.get(0), two.get(1)),
            puzzle instanceof Sudoku ? puzzle.answerSize() : LISTED,
            rules::nameOf,
            ", ");
  }

  String typos(byte[] givens, Solution key, int[] cells) {
    return list(
        cells,
        LISTED,
        cell ->
            rules.nameOf(cell)
                + " is "
                + symbol(givens[cell])
                + ", the key has "
                + symbol(key.get(cell)),
        "; ");
  }

  /** Of a stored solution that the checker refuses. A solution is given if it is the only one. */
  String fault(Solution key, @Nullable Solution only, Deadline deadline) {
    if (key.size() != puzzle.answerSize()) {
      return "the key has " + key.size() + " values, where the puzzle has " + puzzle.answerSize();
    }
    Domains domains = rules.domains(deadline);
    Answers answers = domains.model().answers();
    for (int place = 0; place < key.size(); place++) {
      int value = key.get(place) - answers.firstValue();
      if (value < 0 || value >= answers.values()) {
        return answers instanceof Answers.Digits
            ? "the key has no digit at " + rules.nameOf(place)
            : "the key's lines do not join up";
      }
    }
    Optional<String> clash =
        puzzle instanceof Sudoku sudoku
            ? Sudoku.of(sudoku.boxes(), Grids.of(key))
                .clash()
                .map(
                    found ->
                        "the key has "
                            + symbol(key.get(found.firstCell()))
                            + " at both "
                            + rules.nameOf(found.firstCell())
                            + " and "
                            + rules.nameOf(found.secondCell()))
            : Optional.empty();
    if (only == null) {
      return clash.orElseGet(() -> brokenRule(key, domains));
    }
    IntFunction<String> mistake =
        place ->
            rules.nameOf(place)
                + (answers instanceof Answers.Digits
                    ? " (" + symbol(key.get(place)) + " for " + symbol(only.get(place)) + ")"
                    : "");
    return "the key differs from the solution at "
        + list(differences(key, only), LISTED, mistake, ", ")
        + clash.map(text -> "; " + text).orElse("");
  }

  /** Fills the key in, place by place, until Boolean BP objects. */
  private String brokenRule(Solution key, Domains domains) {
    Answers answers = domains.model().answers();
    if (!domains.start()) {
      return "no key can be right, as the puzzle has no solution";
    }
    for (int place = 0; place < key.size(); place++) {
      if (!domains.assume(answers.literal(place, key.get(place) - answers.firstValue()))) {
        return "the key breaks the rules at "
            + rules.nameOf(place)
            + ", if it is right up to there";
      }
    }
    return "the key breaks a rule of the whole board";
  }

  /** What turns a Sudoku into its mended one. */
  String edits(Sudoku broken, Sudoku mended) {
    int[] cells =
        IntStream.range(0, broken.answerSize())
            .filter(cell -> broken.given(cell) != mended.given(cell))
            .toArray();
    return list(
        cells,
        LISTED,
        cell -> {
          String name = rules.nameOf(cell);
          String digit = symbol(mended.given(cell));
          return mended.given(cell) == 0
              ? "drop " + name
              : broken.given(cell) == 0
                  ? "add " + name + "=" + digit
                  : "change " + name + " to " + digit;
        },
        ", ");
  }
}
