package org.puzzlemill.solver.analysis;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.puzzlemill.solver.block.Block;
import org.puzzlemill.solver.block.Field;
import org.puzzlemill.solver.block.Words;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.corpus.Analysis;
import org.puzzlemill.solver.corpus.Fields;
import org.puzzlemill.solver.corpus.Row;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.engine.Evidence;
import org.puzzlemill.solver.engine.Setback;
import org.puzzlemill.solver.engine.StageClock;
import org.puzzlemill.solver.sudoku.Minimality;
import org.puzzlemill.solver.sudoku.Sudoku;

/** Whether a unique Sudoku needs every clue. */
public final class Minimal implements Analysis {
  public static final Field<Words> FIELD =
      Field.flag("minimal", "Whether a unique Sudoku needs every clue.").countedAs("minimal");

  /** Puzzles enough for their trials to fill the lanes many times. */
  private static final int GROUP = 128;

  @Override
  public Option<?> option() {
    return Settings.MINIMAL;
  }

  @Override
  public List<Field<?>> fields() {
    return List.of(FIELD);
  }

  @Override
  public int cost(Options options) {
    return 16;
  }

  @Override
  public Optional<String> scope() {
    return Optional.of("unique Sudokus without pencilmarks");
  }

  @Override
  public boolean appliesTo(Row row) {
    return row.has(Fields.VERDICT, Verdict.UNIQUE)
        && row.has(Fields.KIND, Kind.SUDOKU)
        && row.puzzle() instanceof Sudoku sudoku
        && !sudoku.hasPencilmarks();
  }

  @Override
  public boolean hasAnswered(Row row) {
    return !row.word(FIELD).isEmpty();
  }

  @Override
  public Pass prepare(Options options, StageClock clock) {
    Minimality minimality = new Minimality(clock);
    return (block, evidence) -> {
      for (int first = 0; first < block.size(); first += GROUP) {
        judge(block, evidence, first, minimality);
      }
    };
  }

  private void judge(Block block, Evidence evidence, int first, Minimality minimality) {
    List<Integer> rows = new ArrayList<>();
    List<Attempt<Sudoku>> puzzles = new ArrayList<>();
    for (int row = first; row < Math.min(block.size(), first + GROUP); row++) {
      Row view = new Row(block, row);
      if (appliesTo(view) && view.puzzle() instanceof Sudoku sudoku) {
        rows.add(row);
        puzzles.add(new Attempt<>(sudoku, 1, evidence.nanosLeft(row)));
      }
    }
    List<Optional<Boolean>> answers = minimality.judge(puzzles);
    for (int i = 0; i < rows.size(); i++) {
      Row row = new Row(block, rows.get(i));
      Setback setback = requireNonNullElse(puzzles.get(i).setback(), Setback.OUT_OF_TIME);
      answers
          .get(i)
          .ifPresentOrElse(
              isMinimal -> block.get(FIELD).set(row.at(), isMinimal.toString()),
              () ->
                  row.report(
                      setback,
                      setback == Setback.OUT_OF_TIME ? " before minimality was known" : ""));
    }
  }
}
