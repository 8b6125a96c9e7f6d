package org.puzzlemill.solver.audits.explain;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.audits.trials.BoardTrials;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.limits.TooLarge;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.catalog.GenreNotations;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.sudoku.cover.Guessing;
import org.puzzlemill.solver.sudoku.Grids;
import org.puzzlemill.solver.sudoku.Sudoku;

/** What is wrong with one record. It grows, so what was found stands if the time runs out. */
public final class Explanation {
  private final Puzzle puzzle;
  private final Row row;
  private final Deadline deadline;
  private final Wording wording;
  private final List<String> sentences = new ArrayList<>();
  private int[] conflict = {};
  private int[] faults = {};
  private @Nullable Puzzle fixed;
  private boolean isWhole;

  private Explanation(Puzzle puzzle, Row row, Deadline deadline) {
    this.puzzle = puzzle;
    this.row = row;
    this.deadline = deadline;
    wording = new Wording(puzzle, row.symbols());
  }

  /** Of a solved row that has a puzzle. */
  public static Explanation of(Row row, Guessing guessing, Deadline deadline) {
    Explanation explanation = new Explanation(requireNonNull(row.puzzle()), row, deadline);
    try {
      explanation.find(guessing);
      explanation.isWhole = true;
    } catch (Deadline.Expired | TooLarge e) {
      // The explanation stays incomplete, which isWhole() reports.
    }
    return explanation;
  }

  /** Empty if there is nothing to say. */
  public String text() {
    return String.join("; ", sentences);
  }

  /** A unique puzzle close to the row's. */
  public Optional<Puzzle> fixed() {
    return Optional.ofNullable(fixed);
  }

  /** Whether the time was enough. */
  public boolean isWhole() {
    return isWhole;
  }

  /** In words, what turns a row's puzzle into another of its kind and shape. */
  public static String edits(Row row, Puzzle fixed) {
    return new Wording(requireNonNull(row.puzzle()), row.symbols()).edits(fixed);
  }

  /** The cells of the clues that the text names as the fault. */
  int[] faults() {
    return IntStream.concat(IntStream.of(faults), IntStream.of(conflict))
        .distinct()
        .sorted()
        .toArray();
  }

  /**
   * The cells of the givens that cannot all hold, in their order; none unless the text names them.
   */
  int[] conflict() {
    return IntStream.of(conflict).sorted().toArray();
  }

  private void find(Guessing guessing) {
    Solution stored = row.attached(Fields.STORED_VALUES).orElse(null);
    Sudoku sudoku = puzzle instanceof Sudoku plain && !plain.hasPencilmarks() ? plain : null;
    Board board = sudoku == null ? Genres.boardOf(puzzle).orElse(null) : null;
    boolean isGoal =
        stored != null
            && (sudoku != null
                ? isFullGridOf(sudoku, stored)
                : board != null && breaksFewClues(board, stored));
    Solution goal = isGoal ? stored : null;
    if (stored != null && goal == null && !puzzle.isSolvedBy(stored) && sentences.isEmpty()) {
      Solution only = row.has(Fields.VERDICT, Verdict.UNIQUE) ? row.solutions().get(0) : null;
      sentences.add(wording.fault(stored, only, deadline));
    }
    if (stored == null
        && row.has(Fields.VERDICT, Verdict.UNIQUE)
        && row.has(Fields.STORED_SOLUTION, Entry.StoredSolution.WRONG)) {
      sentences.add("the stored solution is wrong; a run with --explain keeps it, and says where");
    }
    if (row.has(Fields.VERDICT, Verdict.MULTIPLE)) {
      sentences.add(wording.ambiguity(row.solutions()));
      for (NamedRule rule :
          stored == null ? List.<NamedRule>of() : MissingRule.of(puzzle, stored, deadline)) {
        sentences.add(
            "it is unique under --rules " + Labels.of(rule) + ", which its stored solution obeys");
      }
    }
    if (sudoku != null) {
      fix(sudoku, goal, new Trials(sudoku.boxes(), guessing, deadline));
    } else if (board != null) {
      fix(board, goal, new BoardTrials(deadline));
    }
  }

  /**
   * Whether a stored solution keeps the rules and most of the clues. It says which it breaks.
   * Beside a unique puzzle, one that breaks several clues is more likely mistyped itself.
   */
  private boolean breaksFewClues(Board board, Solution stored) {
    Check check = board.check(stored);
    List<Clue<?>> broken = check.brokenClues();
    int most = row.has(Fields.VERDICT, Verdict.UNIQUE) ? 1 : Math.max(2, board.clues().size() / 2);
    if (!check.keepsRules() || broken.size() > most) {
      return false;
    }
    if (!broken.isEmpty()) {
      sentences.add("the stored solution breaks " + Wording.names(board, broken));
      faults = broken.stream().flatMapToInt(clue -> IntStream.of(board.cellsOf(clue))).toArray();
    }
    return true;
  }

  private void fix(Board board, @Nullable Solution goal, BoardTrials trials) {
    Mender mender = new Mender(trials);
    boolean isUnsat = row.has(Fields.VERDICT, Verdict.UNSAT);
    boolean isMultiple = row.has(Fields.VERDICT, Verdict.MULTIPLE);
    if (isUnsat) {
      board.imbalance().ifPresent(sentences::add);
    }
    Optional<Board> mended;
    if (goal != null && (isMultiple || !board.isSolvedBy(goal))) {
      mended = mender.towards(board, goal);
    } else if (isUnsat) {
      List<Clue<?>> clues = trials.conflict(board);
      sentences.add(Wording.conflict(board, clues));
      faults = clues.stream().flatMapToInt(clue -> IntStream.of(board.cellsOf(clue))).toArray();
      mended = mender.ofImpossible(board, clues);
    } else if (isMultiple) {
      mended = mender.towardsAny(board, row.solutions());
    } else {
      return;
    }
    // What is proven is the line as it is read again.
    fixed =
        mended
            .map(each -> GenreNotations.reread(Genres.puzzleOf(each)).puzzle())
            .filter(each -> trials.isUnique(Genres.boardOf(each).orElseThrow()))
            .orElse(null);
    if (fixed == null) {
      sentences.add(
          "no small change of its clues was found that leaves "
              + (goal != null ? "the stored solution" : "one solution")
              + " alone");
    }
  }

  /**
   * Whether a stored solution is a valid grid with most of the givens. It says which it has not.
   */
  private boolean isFullGridOf(Sudoku sudoku, Solution stored) {
    if (!Sudoku.of(sudoku.boxes(), new byte[sudoku.answerSize()]).isSolvedBy(stored)) {
      return false;
    }
    byte[] givens = Grids.of(sudoku);
    int[] typos =
        IntStream.of(Grids.filled(givens))
            .filter(cell -> givens[cell] != stored.get(cell))
            .toArray();
    if (typos.length > 1 && 2 * typos.length > sudoku.clueCount()) {
      sentences.add(
          "the stored solution is a valid grid, but differs from %s of %s givens, and may be another puzzle's"
              .formatted(typos.length, sudoku.clueCount()));
      return false;
    }
    if (typos.length > 0) {
      sentences.add(wording.typos(givens, stored, typos));
      faults = typos;
    }
    return true;
  }

  private void fix(Sudoku sudoku, @Nullable Solution goal, Trials trials) {
    byte[] givens = Grids.of(sudoku);
    boolean isUnsat = row.has(Fields.VERDICT, Verdict.UNSAT);
    if (isUnsat) {
      conflict = trials.conflict(givens);
      sentences.add(wording.conflict(givens, conflict));
    }
    if (isUnsat
        || row.has(Fields.VERDICT, Verdict.MULTIPLE)
        || (goal != null && !sudoku.isSolvedBy(goal))) {
      Fixer fixer = new Fixer(trials);
      byte[] cells =
          goal != null
              ? fixer.towards(givens, goal)
              : isUnsat ? fixer.ofImpossible(givens, conflict) : fixer.complete(givens, null);
      if (trials.prove(cells, 2).size() != 1) {
        throw new IllegalStateException("a fixed puzzle is not unique");
      }
      fixed = Sudoku.of(sudoku.boxes(), cells);
    }
  }
}
