package org.puzzlemill.solver.audits.minimal;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Analysis;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.evidence.Evidence;
import org.puzzlemill.solver.engine.evidence.Setback;
import org.puzzlemill.solver.engine.evidence.StageClock;
import org.puzzlemill.solver.sudoku.Sudoku;

/** Whether a unique Sudoku needs every clue. */
public final class Minimal extends Analysis {

  /** Puzzles enough for their trials to fill the lanes many times. */
  private static final int GROUP = 128;

  public Minimal() {
    super(Settings.MINIMAL, 16, "unique Sudokus without pencilmarks", Fields.MINIMAL);
  }

  @Override
  public boolean appliesTo(Row row) {
    return row.has(Fields.VERDICT, Verdict.UNIQUE) && row.isSudokuOfGivens();
  }

  @Override
  public boolean hasAnswered(Row row) {
    return !row.word(Fields.MINIMAL).isEmpty();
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
    List<Row> rows = new ArrayList<>();
    List<Attempt<Sudoku>> puzzles = new ArrayList<>();
    for (int row = first; row < Math.min(block.size(), first + GROUP); row++) {
      Row view = new Row(block, row);
      if (appliesTo(view) && view.puzzle() instanceof Sudoku sudoku) {
        rows.add(view);
        puzzles.add(new Attempt<>(sudoku, 1, evidence.nanosLeft(row)));
      }
    }
    List<Optional<Boolean>> answers = minimality.judge(puzzles);
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      Optional<Boolean> isMinimal = answers.get(i);
      if (isMinimal.isPresent()) {
        block.get(Fields.MINIMAL).set(row.at(), isMinimal.get().toString());
      } else {
        Setback setback = requireNonNullElse(puzzles.get(i).setback(), Setback.OUT_OF_TIME);
        row.report(setback, setback == Setback.OUT_OF_TIME ? " before minimality was known" : "");
      }
    }
  }
}
