package org.puzzlemill.solver.batch.corpus;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Problem;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.puzzles.notation.Answer;

/**
 * One record of a corpus.
 *
 * @param source the file's name
 * @param line where the record starts, from 1
 * @param label the field that names the record, or the other words of its line
 */
public record Entry(String source, long line, String label, Content content, Carried carried) {
  public Entry(String source, long line, String label, Content content) {
    this(source, line, label, content, Carried.NOTHING);
  }

  /** What a record turned out to be. */
  public sealed interface Content permits Parsed, Unreadable {}

  /**
   * A puzzle, and the checker's word on the solution that came with it, if one did.
   *
   * @param remark for the row's message, such as why that solution cannot be read; mostly empty
   * @param symbols the file's own digits in order, where they are not the puzzle's; mostly empty
   * @param storedValues the solution that came with it
   * @param answers those to be graded
   * @param mayHaveMoreRules whether the record has words or drawings that may state rules which the
   *     puzzle lacks
   */
  public record Parsed(
      Puzzle puzzle,
      @Nullable StoredSolution stored,
      String remark,
      List<String> symbols,
      @Nullable Solution storedValues,
      List<Answer> answers,
      boolean mayHaveMoreRules)
      implements Content {
    public Parsed(
        Puzzle puzzle, @Nullable StoredSolution stored, String remark, List<String> symbols) {
      this(puzzle, stored, remark, symbols, null, List.of(), false);
    }

    public Parsed(Puzzle puzzle, @Nullable StoredSolution stored) {
      this(puzzle, stored, "", List.of());
    }
  }

  /**
   * Not a puzzle, for a cause that the user can act on.
   *
   * @param subject what is unsupported or in doubt; empty for malformed input
   * @param isQuestion whether an option would settle it
   */
  public record Unreadable(String cause, Problem problem, String subject, boolean isQuestion)
      implements Content {
    public Unreadable(String cause) {
      this(cause, Problem.MALFORMED, "", false);
    }

    public static Unreadable of(BadInputException refusal, String cause) {
      return new Unreadable(cause, refusal.problem(), refusal.subject(), refusal.isQuestion());
    }

    public static Unreadable of(BadInputException refusal) {
      return of(refusal, String.valueOf(refusal.getMessage()));
    }
  }

  /** The checker's word on a solution from the user's file. */
  public enum StoredSolution {
    VALID,
    WRONG,
    UNREADABLE;

    public static StoredSolution of(boolean isValid) {
      return isValid ? VALID : WRONG;
    }
  }

  public @Nullable Puzzle puzzle() {
    return content instanceof Parsed parsed ? parsed.puzzle() : null;
  }

  public @Nullable StoredSolution stored() {
    return content instanceof Parsed parsed ? parsed.stored() : null;
  }
}
