package org.puzzlemill.solver.explain;

import java.util.List;
import java.util.Optional;
import org.puzzlemill.solver.block.Field;
import org.puzzlemill.solver.block.Texts;
import org.puzzlemill.solver.candidates.Guessing;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.corpus.Analysis;
import org.puzzlemill.solver.corpus.Entry;
import org.puzzlemill.solver.corpus.Fields;
import org.puzzlemill.solver.corpus.Row;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.engine.Deadline;
import org.puzzlemill.solver.engine.StageClock;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.sudoku.Grids;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * Why a puzzle has no solution or several, what is wrong with its key, and how a Sudoku can be
 * mended.
 */
public final class Explain implements Analysis {
  public static final Option<Boolean> OPTION =
      Option.flag(
          "explain",
          "Say what is wrong with each broken puzzle or stored solution, and mend Sudokus.");
  public static final Field<Texts> EXPLANATION =
      Field.text("explanation", "What is wrong with the puzzle or its stored solution.");
  public static final Field<Texts> MENDED =
      Field.text("mended", "A unique Sudoku close to the broken one.").countedAs("mends");

  /** A row's mended Sudoku, if it has one. */
  public static Optional<Sudoku> mended(Row row) {
    String line = row.block().get(MENDED).get(row.at());
    if (line.isEmpty() || !(row.puzzle() instanceof Sudoku broken)) {
      return Optional.empty();
    }
    List<String> cells = List.of(line.split(line.contains(" ") ? " " : "", -1));
    List<String> symbols = Scene.each(broken.boxes().size() + 1, broken::symbol);
    return Optional.of(
        Sudoku.of(
            broken.boxes(),
            Grids.of(broken.answerSize(), cell -> symbols.indexOf(cells.get(cell)))));
  }

  /** Fills one row's columns, if anything is wrong with it. */
  public static void fill(Row row, Guessing guessing, Deadline deadline) {
    if (row.has(Fields.VERDICT, Verdict.UNSAT)
        || row.has(Fields.VERDICT, Verdict.MULTIPLE)
        || row.has(Fields.STORED_SOLUTION, Entry.StoredSolution.WRONG)) {
      Explanation explanation = Explanation.of(row, guessing, deadline);
      row.block().get(EXPLANATION).set(row.at(), explanation.text());
      explanation
          .mended()
          .ifPresent(mended -> row.block().get(MENDED).set(row.at(), mended.line()));
      row.say(explanation.isWhole() ? "" : Attempt.OUT_OF_TIME + " before all was explained");
    }
  }

  @Override
  public Option<?> option() {
    return OPTION;
  }

  @Override
  public List<Field<?>> fields() {
    return List.of(EXPLANATION, MENDED);
  }

  @Override
  public int cost(Options options) {
    return 32;
  }

  @Override
  public boolean needsKeys() {
    return true;
  }

  @Override
  public Optional<String> scope() {
    return Optional.of("Sudokus without pencilmarks, as far as mends and the reasons of unsat go");
  }

  @Override
  public boolean appliesTo(Row row) {
    boolean isBroken =
        row.has(Fields.VERDICT, Verdict.UNSAT) || row.has(Fields.VERDICT, Verdict.MULTIPLE);
    return !isBroken
        || (row.has(Fields.KIND, Kind.SUDOKU)
            && row.puzzle() instanceof Sudoku sudoku
            && !sudoku.hasPencilmarks());
  }

  @Override
  public Pass prepare(Options options, StageClock clock) {
    Guessing guessing = new Guessing();
    return (block, evidence) ->
        Row.allOf(block)
            .forEach(row -> fill(row, guessing, Deadline.after(evidence.nanosLeft(row.at()))));
  }
}
