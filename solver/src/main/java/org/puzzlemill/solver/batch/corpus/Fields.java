package org.puzzlemill.solver.batch.corpus;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.BlockCodec;
import org.puzzlemill.solver.batch.block.Boards;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.batch.block.Texts;
import org.puzzlemill.solver.batch.block.Words;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Problem;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.evidence.Setback;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;

/**
 * The columns that reading and solving fill, and that a {@link Result} has. Any other analysis
 * declares its own.
 */
public final class Fields {
  public static final Field<Numbers> INDEX =
      Field.whole("index", "The record's number in the corpus, from 1.").derivedBy(Fields::number);
  public static final Field<Words> SOURCE = Field.word("source", "The record's file.");
  public static final Field<Numbers> LINE =
      Field.whole("line", "The line on which the record starts.");
  public static final Field<Texts> LABEL =
      Field.text("label", "The field that names the record, or the other words of its line.");
  public static final Field<Words> KIND =
      Field.choice("kind", Genres.LABELS, "The kind of puzzle.").countedAs("kinds");
  public static final Field<Boards> PUZZLE =
      Field.board("puzzle", "One canonical line that is input again.");
  public static final Field<Words> VERDICT =
      Field.choice("verdict", Verdict.class, "What is known about the puzzle.")
          .countedAs("verdicts");
  public static final Field<Boards> SOLUTION =
      Field.board("solution", "A solution that has passed the checker.");
  public static final Field<Boards> SECOND_SOLUTION =
      Field.board("second_solution", "A different solution.");
  public static final Field<Words> DECIDED_BY =
      Field.choice(
              "decided_by",
              Labels.all(Stage.class).subList(0, Stage.OUTSIDE.ordinal()),
              "The last stage that the verdict needed, or the name of an outside solver.")
          .countedAs("decided_by");
  public static final Field<Words> BP_STATUS =
      Field.choice("bp_status", BpReport.Status.class, "How belief propagation ended.")
          .countedAs("bp_status");
  public static final Field<Words> BP_REASON =
      Field.choice("bp_reason", BpReport.Reason.class, "Why belief propagation gave up.")
          .countedAs("bp_reasons");
  public static final Field<Numbers> BP_ITERATIONS =
      Field.whole(
          "bp_iterations",
          "Iterations of weighted BP, or the rounds of Boolean BP that changed something.");
  public static final Field<Numbers> BP_RESIDUAL =
      Field.decimal("bp_residual", "Weighted BP's last change.");
  public static final Field<Numbers> BP_TIES =
      Field.whole("bp_ties", "The variables that weighted BP left without a best value.");
  public static final Field<Numbers> SAT_DECISIONS =
      Field.whole("sat_decisions", "The branching decisions of all searches.");
  public static final Field<Numbers> SAT_MILLIS = Field.decimal("sat_millis", "The time in Sat4j.");
  public static final Field<Numbers> SOLUTION_COUNT =
      Field.whole("solution_count", "The solutions, up to N. Empty if the time ran out first.");
  public static final Field<Words> MINIMAL =
      Field.flag("minimal", "Whether a unique puzzle needs every clue.").countedAs("minimal");
  public static final Field<Words> STORED_SOLUTION =
      Field.choice(
              "stored_solution",
              Entry.StoredSolution.class,
              "Whether the file's own solution is right, or cannot be read.")
          .countedAs("stored_solutions");
  public static final Field<Words> MESSAGE =
      Field.word(
          "message",
          "Why a record is invalid or undecided, which givens clash, or what reading has to remark.");
  public static final Field<Words> RULES =
      Field.word(
          "rules",
          "The rule that judged the puzzle, where its kind has several; a variant's types of constraint.");
  public static final Field<Words> PROBLEM =
      Field.choice("problem", Problem.class, "Why a record is invalid.").countedAs("problems");
  public static final Field<Numbers> CLUES =
      Field.whole("clues", "The givens, clues, pairs or clauses that the puzzle states.")
          .derivedBy(Fields::countClues);

  public static final Field<Numbers> VARIABLES =
      Field.whole("variables", "The variables of a CNF or a formula.")
          .derivedBy((block, column) -> ofLogic(block, column, Puzzle::answerSize));
  public static final Field<Numbers> RATIO =
      Field.decimal("ratio", "A CNF's clauses for each variable, to two decimals.")
          .derivedBy((block, column) -> ofLogic(block, column, Fields::ratio));
  public static final Field<Words> CAUSE =
      Field.word("cause", "Why a record is invalid, in words that similar records share.")
          .derivedBy(Fields::nameCauses);
  public static final Field<Words> SYMBOLS =
      Field.word("symbols", "The input's own digits in order, where they are not the puzzle's.");

  // These travel with the rows, and are no columns of the results.
  public static final Field<Texts> ORIGINAL = Field.text("original", "The record as it came.");
  public static final Field<Numbers> ORIGINAL_FORM =
      Field.whole("original_form", "The first index of the original's form, if it has one.");
  public static final Field<Texts> ORIGINAL_HEAD =
      Field.text("original_head", "For the corpus's first original, what it stands under.");
  public static final Field<Texts> STORED_VALUES =
      Field.text(
          "stored_key", "The stored solution, packed, where it is wrong or an analysis needs it.");
  public static final Field<Texts> ANSWERS =
      Field.text("given_answers", "The answers to be graded, packed.");

  /** In the jobs of format 2. */
  static final Field<Texts> ONE_ANSWER =
      Field.text("given_answer", "The answer to be graded, packed; one of no values is malformed.");

  public static final Field<Words> UNSUPPORTED =
      Field.word("unsupported_name", "The genre, rule or field that is not supported.");
  public static final Field<Words> SETBACK =
      Field.choice(
          "setback", Setback.class, "Why some work on the puzzle ended without its answer.");
  public static final Field<Words> CAVEAT =
      Field.word("caveat", "What the row's message gets unless the puzzle is unique.");
  public static final Field<Texts> READING =
      Field.text("reading", "In a block's first row, its part of the corpus's reading.");

  /** The columns that {@link Row#put} and {@link Row#report} fill. */
  public static final List<Field<?>> OF_RESULT =
      List.of(
          VERDICT,
          SOLUTION,
          SECOND_SOLUTION,
          DECIDED_BY,
          BP_STATUS,
          BP_REASON,
          BP_ITERATIONS,
          BP_RESIDUAL,
          BP_TIES,
          SAT_DECISIONS,
          SAT_MILLIS,
          MESSAGE,
          SETBACK);

  public static final BlockCodec CODEC = new BlockCodec(PUZZLE, SOLUTION);

  private static final Pattern PARTICULARS = Pattern.compile("(?<!\\w)'.*?'(?!\\w)|\\d+");

  private Fields() {}

  private static void number(Block block, Numbers indices) {
    indices.fill(0, block.size(), block.firstIndex(), 1);
  }

  private static void countClues(Block block, Numbers clues) {
    Boards puzzles = block.get(PUZZLE);
    for (int row = 0; row < block.size(); row++) {
      clues.set(row, clues(block, puzzles, row));
    }
  }

  private static void ofLogic(
      Block block, Numbers column, Function<Puzzle, @Nullable Number> measure) {
    Row.allOf(block)
        .filter(row -> row.isOf(Kind.CNF) || row.isOf(Kind.FORMULA))
        .forEach(row -> column.set(row.at(), measure.apply(requireNonNull(row.puzzle()))));
  }

  private static @Nullable Double ratio(Puzzle puzzle) {
    return puzzle.kind() == Kind.CNF && puzzle.answerSize() > 0
        ? Math.rint(100.0 * puzzle.clueCount() / puzzle.answerSize()) / 100
        : null;
  }

  /**
   * What is unsupported has a name. Of any other message, the quotations and numbers are left out.
   */
  private static void nameCauses(Block block, Words causes) {
    Words messages = block.get(MESSAGE);
    Words names = block.get(UNSUPPORTED);
    Words verdicts = block.get(VERDICT);
    int invalid = verdicts.codeOf(Labels.of(Verdict.INVALID));
    Map<String, String> byMessage = new HashMap<>();
    for (int row = 0; row < block.size(); row++) {
      if (verdicts.code(row) == invalid) {
        causes.set(
            row,
            names.isEmpty(row)
                ? byMessage.computeIfAbsent(
                    messages.get(row), text -> PARTICULARS.matcher(text).replaceAll("…"))
                : names.get(row));
      }
    }
  }

  /** One row of {@link #CLUES}, without unpacking the puzzles of the others. */
  static long clues(Block block, Boards puzzles, int row) {
    if (puzzles.hasGrid(row)) {
      return Nibbles.countFilled(puzzles.grids(), row * Nibbles.WORDS);
    }
    Puzzle puzzle = puzzles.isEmpty(row) ? null : new Row(block, row).puzzle();
    return puzzle == null ? Numbers.NONE : puzzle.clueCount();
  }
}
