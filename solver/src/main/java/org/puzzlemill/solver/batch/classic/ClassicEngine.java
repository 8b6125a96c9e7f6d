package org.puzzlemill.solver.batch.classic;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.puzzlemill.solver.batch.block.Boards;
import org.puzzlemill.solver.core.BpReport.Status;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Settings.SatMethod;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.evidence.Evidence;
import org.puzzlemill.solver.engine.evidence.StageClock;
import org.puzzlemill.solver.engine.vectors.Twins;
import org.puzzlemill.solver.puzzles.sudoku.SudokuEngine;
import org.puzzlemill.solver.puzzles.sudoku.kernel.GridBatch;
import org.puzzlemill.solver.puzzles.sudoku.kernel.Lanes;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * The way of a column of 9×9 Sudokus: Boolean BP, the kernel's DPLL and the checker, all on arrays.
 * A puzzle gets an {@link Attempt} only if it needs more: weighted BP, Sat4j, or a message.
 */
@Internal
public final class ClassicEngine {

  private final StageClock clock;
  private final Twins<Lanes>.Holder lanes;
  private final SudokuEngine others;
  private final Evidence evidence;
  private final GridBatch batch;
  private final GridChecker checker = new GridChecker();
  private final boolean propagates;
  private final boolean weighs;
  private final SatMethod sat;

  /**
   * Whether the search goes before BP's dear factors, which then only tell whether it was needed.
   */
  private final boolean searchesEarly;

  /** The rows of the block at hand for which the kernel has counted a wrong solution. */
  private final BitSet miscounted = new BitSet();

  /** By row, the clashing givens of the block's puzzles that have no attempt to say so. */
  private final Map<Integer, String> clashes = new HashMap<>();

  private Boards puzzles = new Boards();

  private long sweepNanos;
  private long searchNanos;

  /** The kernel's own time on a block, in Boolean BP and in the searches that the evidence has. */
  public record Work(long sweepNanos, long searchNanos, Evidence evidence) {}

  /** The columns of one block: so many puzzles, and two solutions for each. */
  public record Columns(int size, Boards puzzles, Boards firsts, Boards seconds) {}

  public ClassicEngine(
      Settings settings,
      StageClock clock,
      Evidence evidence,
      Twins<Lanes> lanes,
      SudokuEngine others) {

    this.clock = clock;
    this.evidence = evidence;
    this.lanes = lanes.new Holder();
    this.others = others;
    batch = new GridBatch(evidence, this::checkCounted);
    propagates = settings.usesBooleanBp();
    weighs = settings.usesWeightedBp();
    sat = settings.get(Settings.SAT);
    searchesEarly = propagates && !weighs && sat.is(SatMethod.AUTO);
  }

  /**
   * Solves the rows that have a grid, and returns the attempts of those that needed one, by row.
   * For all others the evidence tells the outcome, and their solutions have passed the checker.
   */
  public Map<Integer, Attempt<Sudoku>> solve(Columns columns) {
    Map<Integer, Attempt<Sudoku>> attempts = new TreeMap<>();
    puzzles = columns.puzzles();
    miscounted.clear();
    clashes.clear();
    sweepNanos = 0;
    searchNanos = 0;
    batch.reset(columns.size(), columns.puzzles(), columns.firsts(), columns.seconds());
    clock.time(Stage.BP, () -> believe(columns, attempts));
    if (sat.is(SatMethod.AUTO)) {
      clock.time(Stage.DPLL, () -> searchNanos = timed(batch::search));
      attempts.forEach((row, attempt) -> reportSearch(columns, evidence, row, attempt));
    }
    if (searchesEarly) {
      clock.time(Stage.BP, () -> sweepNanos += timed(batch::finishBp));
    }
    miscounted.stream()
        .forEach(row -> attempts.computeIfAbsent(row, key -> attempt(columns, row)).reject());
    BitSet leftOver = new BitSet();
    leftOver.or(checker.findWrong(columns.puzzles(), columns.firsts(), columns.size()));
    leftOver.or(checker.findWrong(columns.puzzles(), columns.seconds(), columns.size()));
    if (!sat.is(SatMethod.NONE)) {
      addUnsettled(columns, leftOver);
    }
    leftOver.stream().forEach(row -> attempts.computeIfAbsent(row, key -> attempt(columns, row)));
    attempts.forEach((row, attempt) -> others.runSat4j(attempt, () -> batch.candidates(row)));
    return attempts;
  }

  private long timed(Consumer<Lanes> step) {
    long start = System.nanoTime();
    lanes.use(step);
    return System.nanoTime() - start;
  }

  /** On the latest block. */
  public Work work() {
    return new Work(sweepNanos, searchNanos, evidence);
  }

  /** The messages, by row, of the latest block's puzzles that needed no attempt. */
  public Map<Integer, String> messages() {
    return clashes;
  }

  private void addUnsettled(Columns columns, BitSet rows) {
    for (int row = 0; row < columns.size(); row++) {
      if (!evidence.isSettled(row) && columns.puzzles().hasGrid(row)) {
        rows.set(row);
      }
    }
  }

  private void checkCounted(Solution solution, int row) {
    if (!Classics.puzzle(puzzles, row).isSolvedBy(solution)) {
      miscounted.set(row);
    }
  }

  private void believe(Columns columns, Map<Integer, Attempt<Sudoku>> attempts) {
    sweepNanos += timed(propagates ? batch::beginBp : batch::load);
    if (propagates && !searchesEarly) {
      sweepNanos += timed(batch::finishBp);
    }
    for (int row = 0; row < columns.size(); row++) {
      if (columns.puzzles().hasGrid(row)
          && mayClash(row)
          && checker.hasClash(columns.puzzles().grids(), row)) {
        refuteClash(columns, row, attempts);
      } else if (weighs && batch.isOpen(row)) {
        attempts.put(row, attempt(columns, row));
      }
    }
    if (weighs && !attempts.isEmpty()) {
      List<Integer> rows = List.copyOf(attempts.keySet());
      others.weigh(List.copyOf(attempts.values()), index -> batch.candidates(rows.get(index)));
    }
    // Without time, a row is left out of the search.
    attempts.forEach(
        (row, attempt) -> evidence.setNanosLeft(row, attempt.isOpen() ? attempt.nanosLeft() : 0));
  }

  /** A clash is found before any round of BP, so the round that refuted it does not count. */
  private void refuteClash(Columns columns, int row, Map<Integer, Attempt<Sudoku>> attempts) {
    if (propagates && !weighs) {
      evidence.addRounds(row, -1);
      clashes.put(row, Classics.puzzle(columns.puzzles(), row).clash().orElseThrow().description());
    } else {
      others.refuteClash(attempts.computeIfAbsent(row, key -> attempt(columns, row)));
    }
  }

  /** Boolean BP's first sweep refutes every puzzle with a clash. */
  private boolean mayClash(int row) {
    return !propagates || (evidence.rounds(row) == 1 && evidence.bp(row) == Status.REFUTED);
  }

  /** An attempt that knows all that the kernel has found out so far. */
  private Attempt<Sudoku> attempt(Columns columns, int row) {
    Attempt<Sudoku> attempt =
        new Attempt<>(
            Classics.puzzle(columns.puzzles(), row), evidence.wanted(), evidence.nanosLeft(row));
    Status bp = evidence.bp(row);
    if (bp != null) {
      Solution solution = bp == Status.SOLVED ? Classics.solution(columns.firsts(), row) : null;
      attempt.reportBoolean(bp, evidence.rounds(row), solution);
    }
    reportSearch(columns, evidence, row, attempt);
    return attempt;
  }

  public static void reportSearch(
      Columns columns, Evidence evidence, int row, Attempt<Sudoku> attempt) {
    if (!evidence.wasSearched(row)) {
      return;
    }
    for (int i = 0; i < Math.min(2, evidence.found(row)); i++) {
      attempt.add(
          Classics.solution(i == 0 ? columns.firsts() : columns.seconds(), row), Stage.DPLL);
    }
    attempt.counted(evidence.found(row));
    attempt.addDecisions(evidence.decisions(row));
    attempt.setNanosLeft(evidence.nanosLeft(row));
    if (evidence.isComplete(row)) {
      attempt.noMore(Stage.DPLL);
    }
  }
}
