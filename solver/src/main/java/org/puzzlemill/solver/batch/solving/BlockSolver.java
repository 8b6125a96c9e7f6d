package org.puzzlemill.solver.batch.solving;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Boards;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Words;
import org.puzzlemill.solver.batch.classic.ClassicEngine;
import org.puzzlemill.solver.batch.corpus.Analysis;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Facet;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.batch.corpus.Version;
import org.puzzlemill.solver.batch.outside.OutsideSolvers;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.bp.Trellis;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.evidence.Evidence;
import org.puzzlemill.solver.engine.evidence.Setback;
import org.puzzlemill.solver.engine.evidence.StageClock;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.limits.Meter;
import org.puzzlemill.solver.engine.stages.StageRunner;
import org.puzzlemill.solver.engine.vectors.Twins;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.sudoku.SudokuEngine;
import org.puzzlemill.solver.puzzles.sudoku.kernel.Lanes;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * Adds verdicts, solutions and analyses to blocks. It belongs to one thread at a time, and is worth
 * keeping; after an exception it is not to be used again.
 */
public final class BlockSolver {
  private static final int WORK_OF_A_TOKEN = 16;

  private final Workload plan;
  private final List<Field<?>> columns;
  private final int wanted;
  private final long nanosAllowed;
  private final StageClock clock = new StageClock();
  private final Evidence evidence = new Evidence();
  private final ClassicEngine classics;
  private final SudokuEngine sudokus;
  private final Settings settings;
  private final List<Analysis.Pass> passes;
  private final TimeBook times;

  public BlockSolver(Workload plan) {
    this(plan, Lanes.TWINS, Trellis.TWINS);
  }

  public BlockSolver(Workload plan, Twins<Lanes> lanes, Twins<Trellis> trellis) {
    this.plan = plan;
    settings = plan.settings();
    columns = plan.columns();
    wanted = settings.solutionsWanted();
    nanosAllowed = settings.get(Settings.TIME_LIMIT).toNanos();
    sudokus = new SudokuEngine(settings, clock, trellis);
    classics = new ClassicEngine(settings, clock, evidence, lanes, sudokus);

    passes = plan.analyses().stream().map(each -> each.prepare(plan.options())).toList();
    times = new TimeBook(clock, nanosAllowed);
  }

  /** On return every row has a verdict. */
  public void solve(Block block) {
    solve(block, OutsideSolvers.NONE);
  }

  /** The same, where the plan may name one of these solvers. */
  public void solve(Block block, OutsideSolvers solvers) {
    Settings.SatMethod sat = settings.get(Settings.SAT);
    evidence.reset(block.size(), wanted, nanosAllowed);
    Map<Integer, Attempt<?>> attempts = new HashMap<>();
    Words verdicts = block.get(Fields.VERDICT);
    Boards puzzles = block.get(Fields.PUZZLE);
    List<Row> unusual = findUnusual(block);
    if (unusual.size() < block.size()) {
      Boards firsts = block.get(Fields.SOLUTION);
      Boards seconds = block.get(Fields.SECOND_SOLUTION);
      Map<Integer, Attempt<Sudoku>> leftOver =
          classics.solve(new ClassicEngine.Columns(block.size(), puzzles, firsts, seconds));
      times.bookKernel(block, block.size() - unusual.size(), classics.work(), leftOver);
      attempts.putAll(leftOver);
      classics.messages().forEach((row, message) -> new Row(block, row).say(message));
    }
    solveOneByOne(
        block, unusual.stream().filter(row -> verdicts.isEmpty(row.at())).toList(), attempts);
    attempts.forEach(
        (row, attempt) -> {
          if (sat.isOutside() && attempt.isOpen()) {
            solvers.search(sat.name(), attempt, clock);
            times.bookRow(block, row);
          }
          Result result = attempt.result();
          new Row(block, row).put(result);
          if (result.decidedBy() == Stage.OUTSIDE) {
            block.get(Fields.DECIDED_BY).set(row, sat.name());
          }
          block.get(Fields.SETBACK).set(row, attempt.setback());
          evidence.take(row, attempt, result);
        });
    new KernelColumns(block, evidence).fill();
    withdrawDisproved(block);
    addCaveats(block);
    passes.forEach(pass -> pass.run(block, evidence));
  }

  /**
   * A puzzle whose stored solution has passed the checker cannot be {@code unsat}. If it seems so,
   * its model is wrong.
   */
  private void withdrawDisproved(Block block) {
    int rows = block.get(Fields.STORED_SOLUTION).words().isEmpty() ? 0 : block.size();
    for (int at = 0; at < rows; at++) {
      if (evidence.isComplete(at)
          && evidence.found(at) == 0
          && new Row(block, at).has(Fields.STORED_SOLUTION, Entry.StoredSolution.VALID)) {
        block.get(Fields.VERDICT).set(at, Verdict.UNKNOWN);
        block.get(Fields.SETBACK).set(at, Setback.REJECTED);
        new Row(block, at)
            .say(
                "internal error: the solver found no solution, but the checker accepts the stored one");
        evidence.reportSearch(at, 0, 0, false);
      }
    }
  }

  private static void addCaveats(Block block) {
    if (!block.get(Fields.CAVEAT).words().isEmpty()) {
      Row.allOf(block)
          .filter(row -> !row.has(Fields.VERDICT, Verdict.UNIQUE))
          .forEach(row -> row.say(row.word(Fields.CAVEAT)));
    }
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

  private void solveOneByOne(Block block, List<Row> rows, Map<Integer, Attempt<?>> attempts) {
    Map<Integer, Attempt<Sudoku>> grids = new LinkedHashMap<>();
    Map<Integer, Attempt<Puzzle>> rest = new LinkedHashMap<>();
    for (Row row : rows) {
      Deadline deadline = Deadline.after(nanosAllowed);
      try {
        Puzzle puzzle = unpack(row, deadline);
        if (puzzle == null) {
          row.put(
              Result.unknown(
                  "this worker does not know the kind '"
                      + row.word(Fields.KIND)
                      + "'; upgrade it, or give it the kind's plugin"));
        } else if (puzzle instanceof Sudoku sudoku) {
          grids.put(row.at(), new Attempt<>(sudoku, wanted, deadline.nanosLeft()));
        } else {
          rest.put(row.at(), new Attempt<>(puzzle, wanted, deadline.nanosLeft()));
        }
      } catch (Deadline.Expired e) {
        row.put(Result.unknown(""));
        row.report(Setback.OUT_OF_TIME, "");
      }
    }
    sudokus.solve(List.copyOf(grids.values()));
    times.bookSudokus(block, grids);
    rest.forEach(
        (row, attempt) -> {
          new StageRunner(settings, clock, attempt, Genres.rulesOf(attempt.puzzle())).run();
          times.bookRow(block, row);
        });
    attempts.putAll(grids);
    attempts.putAll(rest);
  }

  /** On the puzzle's clock, as the largest formulas take seconds. */
  private static @Nullable Puzzle unpack(Row row, Deadline deadline) {
    deadline.check();
    Meter meter = new Meter(deadline);
    return row.puzzle(() -> meter.spend(WORK_OF_A_TOKEN));
  }

  /** A solved block's statistics, with the time that each stage has taken since the last call. */
  public Tally tally(Block block) {
    Tally tally = Tally.of(block, columns);
    times.moveTo(tally);
    plan.count(block, tally);
    tally.add(Facet.VERSION, Version.TEXT, block.size());
    return tally;
  }
}
