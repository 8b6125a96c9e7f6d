package org.puzzlemill.solver.explain;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.candidates.Guessing;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.corpus.Entry;
import org.puzzlemill.solver.corpus.Fields;
import org.puzzlemill.solver.corpus.Row;
import org.puzzlemill.solver.engine.Deadline;
import org.puzzlemill.solver.engine.TooLarge;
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
  private @Nullable Sudoku mended;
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
      // It says so itself.
    }
    return explanation;
  }

  /** Empty if there is nothing to say. */
  public String text() {
    return String.join("; ", sentences);
  }

  /** A unique Sudoku close to the row's. */
  public Optional<Sudoku> mended() {
    return Optional.ofNullable(mended);
  }

  /** Whether the time was enough. */
  public boolean isWhole() {
    return isWhole;
  }

  /** In words, what turns a row's Sudoku into another of its shape. */
  public static String edits(Row row, Sudoku mended) {
    Sudoku broken = (Sudoku) requireNonNull(row.puzzle());
    return new Wording(broken, row.symbols()).edits(broken, mended);
  }

  /**
   * The cells of the givens that cannot all hold, in their order; none unless the text names them.
   */
  int[] conflict() {
    return IntStream.of(conflict).sorted().toArray();
  }

  private void find(Guessing guessing) {
    Solution key = row.attached(Fields.KEY).orElse(null);
    Sudoku sudoku = puzzle instanceof Sudoku plain && !plain.hasPencilmarks() ? plain : null;
    Solution goal = sudoku != null && key != null && isKeyOf(sudoku, key) ? key : null;
    if (key != null && goal == null && !puzzle.isSolvedBy(key) && sentences.isEmpty()) {
      sentences.add(
          wording.fault(
              key,
              row.has(Fields.VERDICT, Verdict.UNIQUE) ? row.solutions().get(0) : null,
              deadline));
    }
    if (key == null
        && row.has(Fields.VERDICT, Verdict.UNIQUE)
        && row.has(Fields.STORED_SOLUTION, Entry.StoredSolution.WRONG)) {
      sentences.add("the key is wrong; a run with --explain keeps it, and says where");
    }
    if (row.has(Fields.VERDICT, Verdict.MULTIPLE)) {
      sentences.add(wording.ambiguity(row.solutions()));
    }
    if (sudoku != null) {
      mend(sudoku, goal, new Trials(sudoku.boxes(), guessing, deadline));
    }
  }

  /**
   * Whether a stored solution is a valid grid with most of the givens. It says which it has not.
   */
  private boolean isKeyOf(Sudoku sudoku, Solution key) {
    if (!Sudoku.of(sudoku.boxes(), new byte[sudoku.answerSize()]).isSolvedBy(key)) {
      return false;
    }
    byte[] givens = Grids.of(sudoku);
    int[] typos =
        IntStream.of(Grids.filled(givens)).filter(cell -> givens[cell] != key.get(cell)).toArray();
    if (typos.length > 1 && 2 * typos.length > sudoku.clueCount()) {
      sentences.add(
          "the key is a valid grid, but differs from "
              + typos.length
              + " of "
              + sudoku.clueCount()
              + " givens, and may be another puzzle's");
      return false;
    }
    if (typos.length > 0) {
      sentences.add(wording.typos(givens, key, typos));
    }
    return true;
  }

  private void mend(Sudoku sudoku, @Nullable Solution goal, Trials trials) {
    byte[] givens = Grids.of(sudoku);
    boolean isUnsat = row.has(Fields.VERDICT, Verdict.UNSAT);
    if (isUnsat) {
      conflict = trials.conflict(givens);
      sentences.add(wording.conflict(givens, conflict));
    }
    if (isUnsat
        || row.has(Fields.VERDICT, Verdict.MULTIPLE)
        || (goal != null && !sudoku.isSolvedBy(goal))) {
      Mending mending = new Mending(trials);
      byte[] cells =
          goal != null
              ? mending.towards(givens, goal)
              : isUnsat ? mending.ofImpossible(givens, conflict) : mending.complete(givens, null);
      if (trials.prove(cells, 2).size() != 1) {
        throw new IllegalStateException("a mended puzzle is not unique");
      }
      mended = Sudoku.of(sudoku.boxes(), cells);
    }
  }
}
