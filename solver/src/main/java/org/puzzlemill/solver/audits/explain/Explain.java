package org.puzzlemill.solver.audits.explain;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Texts;
import org.puzzlemill.solver.batch.corpus.Analysis;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.evidence.Setback;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Edit;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.sudoku.cover.Guessing;
import org.puzzlemill.solver.puzzles.variants.VariantBuilder;
import org.puzzlemill.solver.sudoku.Grids;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * Why a puzzle has no solution or several, what is wrong with its stored solution, and how it can
 * be fixed.
 */
public final class Explain extends Analysis {
  public static final Option<Boolean> OPTION =
      Option.flag(
          "explain",
          "Say what is wrong with each broken puzzle or stored solution, and fix the puzzle.");
  public static final Field<Texts> EXPLANATION =
      Field.text("explanation", "What is wrong with the puzzle or its stored solution.");
  public static final Field<Texts> MENDED =
      Field.text("mended", "A unique puzzle close to the broken one.").countedAs("mends");

  private static final String SCOPE =
      "puzzles with a board, as far as fixes and the reasons of unsat go";

  /** It travels with the rows, and is no column of the results. */
  private static final Field<Texts> CONFLICT =
      Field.text("conflict", "The cells of the givens that cannot all hold, packed.");

  private static final Field<Texts> FAULTS =
      Field.text("faults", "The cells of the clues that the explanation names, packed.");

  public Explain() {
    super(OPTION, 32, SCOPE, EXPLANATION, MENDED);
  }

  /**
   * The givens that a row's explanation names as the reason of its {@code unsat}, if it names any.
   */
  public static List<Integer> conflict(Row row) {
    return cells(row, CONFLICT);
  }

  /** The cells of all clues that a row's explanation names as a fault. */
  public static List<Integer> faults(Row row) {
    return cells(row, FAULTS);
  }

  private static void put(Row row, Field<Texts> field, int[] cells) {
    if (cells.length > 0) {
      Packer out = new Packer(16).putNumber(cells.length);
      IntStream.of(cells).forEach(out::putNumber);
      row.block().get(field).set(row.at(), out.toBytes());
    }
  }

  /**
   * What turns a puzzle with a board into its fixed one. A variant may have become a plainer kind.
   */
  public static List<Edit> editsOf(Puzzle broken, Puzzle fixed) {
    Board board = Genres.boardOf(broken).orElseThrow();
    return board.editsTo(
        broken.kind() == Kind.VARIANT
            ? VariantBuilder.of(fixed).board()
            : Genres.boardOf(fixed).orElseThrow());
  }

  /** The cells that a picture marks for those edits. */
  public static List<Integer> changedCells(Puzzle broken, Puzzle fixed) {
    return editsOf(broken, fixed).stream()
        .flatMapToInt(edit -> IntStream.of(edit.cells()))
        .distinct()
        .boxed()
        .toList();
  }

  private static List<Integer> cells(Row row, Field<Texts> field) {
    Texts packed = row.block().get(field);
    if (packed.isEmpty(row.at())) {
      return List.of();
    }
    Unpacker in = packed.unpacker(row.at());
    return Stream.generate(in::getInt).limit(in.getCount()).toList();
  }

  /** A row's fixed puzzle, if it has one. Format 2 may hold a Sudoku without its boxes. */
  public static Optional<Puzzle> fixed(Row row) {
    String line = row.block().get(MENDED).get(row.at());
    if (line.isEmpty() || !row.hasBoard()) {
      return Optional.empty();
    }
    return Optional.of(
        row.puzzle() instanceof Sudoku broken && !broken.hasPencilmarks()
            ? Sudoku.of(broken.boxes(), Grids.of(Sudoku.parse(line)))
            : Puzzle.parse(line));
  }

  /** Fills one row's columns, if anything is wrong with it. */
  public static void fill(Row row, Guessing guessing, Deadline deadline) {
    if (row.has(Fields.VERDICT, Verdict.UNSAT)
        || row.has(Fields.VERDICT, Verdict.MULTIPLE)
        || row.has(Fields.STORED_SOLUTION, Entry.StoredSolution.WRONG)) {
      Explanation explanation = Explanation.of(row, guessing, deadline);
      row.block().get(EXPLANATION).set(row.at(), explanation.text());
      explanation.fixed().ifPresent(fixed -> row.block().get(MENDED).set(row.at(), fixed.line()));
      put(row, CONFLICT, explanation.conflict());
      put(row, FAULTS, explanation.faults());
      if (!explanation.isWhole()) {
        row.report(Setback.OUT_OF_TIME, " before all was explained");
      }
    }
  }

  @Override
  public boolean needsStoredSolutions() {
    return true;
  }

  @Override
  public boolean appliesTo(Row row) {
    boolean isBroken =
        row.has(Fields.VERDICT, Verdict.UNSAT) || row.has(Fields.VERDICT, Verdict.MULTIPLE);
    return !isBroken || row.hasBoard();
  }

  @Override
  public boolean hasAnswered(Row row) {
    return appliesTo(row) && !row.has(Fields.SETBACK, Setback.OUT_OF_TIME);
  }

  @Override
  public Pass prepare(Options options) {
    Guessing guessing = new Guessing();
    return (block, evidence) ->
        Row.allOf(block)
            .forEach(row -> fill(row, guessing, Deadline.after(evidence.nanosLeft(row.at()))));
  }
}
