package org.puzzlemill.solver.pipeline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.analysis.Plan;
import org.puzzlemill.solver.analysis.Schema;
import org.puzzlemill.solver.block.Block;
import org.puzzlemill.solver.block.Boards;
import org.puzzlemill.solver.block.Field;
import org.puzzlemill.solver.block.Words;
import org.puzzlemill.solver.bp.Trellis;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.corpus.Analysis;
import org.puzzlemill.solver.corpus.Facet;
import org.puzzlemill.solver.corpus.Fields;
import org.puzzlemill.solver.corpus.Row;
import org.puzzlemill.solver.corpus.Tally;
import org.puzzlemill.solver.corpus.Version;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.engine.Deadline;
import org.puzzlemill.solver.engine.Evidence;
import org.puzzlemill.solver.engine.Meter;
import org.puzzlemill.solver.engine.Setback;
import org.puzzlemill.solver.engine.StageClock;
import org.puzzlemill.solver.engine.Twins;
import org.puzzlemill.solver.registry.Genres;
import org.puzzlemill.solver.rules.Course;
import org.puzzlemill.solver.sudoku.ClassicEngine;
import org.puzzlemill.solver.sudoku.Sudoku;
import org.puzzlemill.solver.sudoku.SudokuEngine;
import org.puzzlemill.solver.sudoku.kernel.Lanes;

/**
 * Adds verdicts, solutions and analyses to blocks. It belongs to one thread at a time, and is worth
 * keeping; after an exception it is not to be used again.
 */
public final class BlockSolver {
  private static final int WORK_OF_A_TOKEN = 16;

  private final Plan plan;
  private final List<Field<?>> columns;
  private final int wanted;
  private final long nanosAllowed;
  private final StageClock clock = new StageClock();
  private final Evidence evidence = new Evidence();
  private final ClassicEngine classics;
  private final SudokuEngine sudokus;
  private final Settings settings;
  private final List<Analysis.Pass> passes;

  public BlockSolver(Plan plan) {
    this(plan, Lanes.TWINS, Trellis.TWINS);
  }

  public BlockSolver(Plan plan, Twins<Lanes> lanes, Twins<Trellis> trellis) {
    this.plan = plan;
    settings = plan.settings();
    columns = plan.columns();
    wanted = settings.solutionsWanted();
    nanosAllowed = settings.get(Settings.TIME_LIMIT).toNanos();
    sudokus = new SudokuEngine(settings, clock, trellis);
    classics = new ClassicEngine(settings, clock, evidence, lanes, sudokus);

    passes = plan.analyses().stream().map(each -> each.prepare(plan.options(), clock)).toList();
  }

  /** On return every row has a verdict. */
  public void solve(Block block) {
    evidence.reset(block.size(), wanted, nanosAllowed);
    Map<Integer, Attempt<?>> attempts = new HashMap<>();
    Words verdicts = block.get(Fields.VERDICT);
    Boards puzzles = block.get(Fields.PUZZLE);
    List<Row> unusual = findUnusual(block);
    if (unusual.size() < block.size()) {
      Boards firsts = block.get(Fields.SOLUTION);
      Boards seconds = block.get(Fields.SECOND_SOLUTION);
      attempts.putAll(
          classics.solve(new ClassicEngine.Columns(block.size(), puzzles, firsts, seconds)));
    }
    solveOneByOne(unusual.stream().filter(row -> verdicts.isEmpty(row.at())).toList(), attempts);
    attempts.forEach(
        (row, attempt) -> {
          Result result = attempt.result();
          new Row(block, row).put(result);
          block.get(Fields.SETBACK).set(row, attempt.setback());
          evidence.take(row, attempt, result);
        });
    new KernelColumns(block, evidence).fill();
    passes.forEach(pass -> pass.run(block, evidence));
  }

  /**
   * The rows that are not for the kernel. A newer ingest may send a kind that is not known here,
   * and its grid must not pass for a Sudoku.
   */
  private static List<Row> findUnusual(Block block) {
    Boards puzzles = block.get(Fields.PUZZLE);
    Words kinds = block.get(Fields.KIND);
    int sudoku = kinds.codeOf(Labels.of(Kind.SUDOKU));
    List<Row> unusual = new ArrayList<>();
    for (int row = 0; row < block.size(); row++) {
      if (!puzzles.hasGrid(row) || kinds.code(row) != sudoku) {
        puzzles.removeGrid(row);
        unusual.add(new Row(block, row));
      }
    }
    return unusual;
  }

  private void solveOneByOne(List<Row> rows, Map<Integer, Attempt<?>> attempts) {
    List<Attempt<Sudoku>> grids = new ArrayList<>();
    List<Attempt<Puzzle>> rest = new ArrayList<>();
    for (Row row : rows) {
      Deadline deadline = Deadline.after(nanosAllowed);
      try {
        Puzzle puzzle = unpack(row, deadline);
        if (puzzle == null) {
          row.put(
              Result.unknown(
                  "this worker does not know the kind '"
                      + row.word(Fields.KIND)
                      + "'; upgrade it"));
        } else if (puzzle instanceof Sudoku sudoku) {
          attempts.put(row.at(), start(sudoku, deadline, grids));
        } else {
          attempts.put(row.at(), start(puzzle, deadline, rest));
        }
      } catch (Deadline.Expired e) {
        row.put(Result.unknown(""));
        row.report(Setback.OUT_OF_TIME, "");
      }
    }
    sudokus.solve(grids);
    rest.forEach(
        attempt -> new Course(settings, clock, attempt, Genres.rulesOf(attempt.puzzle())).run());
  }

  /** On the puzzle's clock, as the largest formulas take seconds. */
  private static @Nullable Puzzle unpack(Row row, Deadline deadline) {
    deadline.check();
    Meter meter = new Meter(deadline);
    return row.puzzle(() -> meter.spend(WORK_OF_A_TOKEN));
  }

  private <P extends Puzzle> Attempt<P> start(
      P puzzle, Deadline deadline, List<Attempt<P>> waiting) {
    Attempt<P> attempt = new Attempt<>(puzzle, wanted, deadline.nanosLeft());
    waiting.add(attempt);
    return attempt;
  }

  /** A solved block's statistics, with the time that each stage has taken since the last call. */
  public Tally tally(Block block) {
    Tally tally = Tally.of(block, columns, clock.take());
    Schema.ANALYSES.forEach(analysis -> analysis.count(block, tally));
    plan.countUnanswered(block, tally);
    tally.add(Facet.VERSION, Version.TEXT, block.size());
    return tally;
  }
}
