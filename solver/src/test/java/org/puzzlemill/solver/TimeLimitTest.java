package org.puzzlemill.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.puzzlemill.solver.core.Settings.BP;
import static org.puzzlemill.solver.core.Settings.COUNT;
import static org.puzzlemill.solver.core.Settings.DEFAULT;
import static org.puzzlemill.solver.core.Settings.TIME_LIMIT;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Boards;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Packing;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.cnf.Cnf;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.bp.Odds;
import org.puzzlemill.solver.engine.bp.Trellis;
import org.puzzlemill.solver.engine.bp.WeightedSettings;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.evidence.Evidence;
import org.puzzlemill.solver.engine.evidence.StageClock;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.limits.Meter;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.formula.Formula;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.sudoku.SudokuEngine;
import org.puzzlemill.solver.puzzles.sudoku.kernel.GridBatch;
import org.puzzlemill.solver.puzzles.sudoku.kernel.Lanes;
import org.puzzlemill.solver.sudoku.BpTrace;
import org.puzzlemill.solver.sudoku.Sudoku;

/** The time limit and an interrupt hold in every stage. */
class TimeLimitTest {
  private static final long HOUR = Duration.ofHours(1).toNanos();
  private static final Sudoku BLANK = Sudoku.parse(".".repeat(81));
  private static final Sudoku SMALL = Sudoku.parse(".2.434.22.....23");

  @AfterEach
  void forgetTheInterrupt() {
    Thread.interrupted();
  }

  /** Each variable that is false makes the next so. */
  private static IntStream chain(int variables) {
    return IntStream.range(1, variables).flatMap(i -> IntStream.of(i, -(i + 1), 0));
  }

  private static List<Result> solveInterrupted(Settings settings, List<? extends Puzzle> puzzles) {
    Thread.currentThread().interrupt();
    return new Solver(settings).solve(puzzles);
  }

  /** Rescanning the clause that forbids the first solution would take 3 × 10¹¹ steps. */
  @Test
  void aLongChainOfImplicationsIsMultiple() {
    Cnf chain = new Cnf(800_000, chain(800_000).toArray());

    assertThat(new Solver(DEFAULT.with(TIME_LIMIT, "60s")).solve(chain).verdict())
        .isEqualTo(Verdict.MULTIPLE);
  }

  /** Sat4j's first propagation would refute this, in 2 × 10¹⁰ steps. */
  @Test
  void theLimitEndsSat4jWithinOnePropagation() {
    int variables = 32_000;
    IntStream.Builder literals = IntStream.builder();
    IntStream.range(0, 40)
        .flatMap(copy -> IntStream.rangeClosed(1, variables + 1).map(i -> i % (variables + 1)))
        .forEach(literals);
    chain(variables).forEach(literals);
    Cnf cnf = new Cnf(variables, literals.add(-1).add(0).build().toArray());

    assertThat(new Solver(DEFAULT.with(BP, "none").with(TIME_LIMIT, "1s")).solve(cnf))
        .extracting(Result::verdict, Result::message)
        .containsExactly(Verdict.UNKNOWN, "the time limit ran out");
  }

  @Test
  void theLimitEndsWeightedBpWithinOneIteration() {
    Cnf cnf = new Cnf(50_000, chain(50_000).toArray());
    Deadline over = Deadline.after(0);
    Domains domains = Genres.rulesOf(cnf).domains(Deadline.after(HOUR));
    WeightedSettings settings = WeightedSettings.of(DEFAULT.with(BP, "sum-product"), 2);
    Odds odds = new Odds(domains, settings);
    Attempt<Cnf> attempt = new Attempt<>(cnf, 2, HOUR);

    Thread.currentThread().interrupt();
    settings.run(odds, attempt, over, step -> {});

    assertThat(attempt.result().bp().convergence().residual()).isEqualTo(1);
  }

  @Test
  void theLimitEndsTheUnpackingOfAFormula() {
    Block block = Packing.addAll(List.of(Formula.parse("a" + " & a".repeat(20_000))), new Block());
    Meter meter = new Meter(Deadline.after(0));

    assertThatThrownBy(() -> new Row(block, 0).puzzle(() -> meter.spend(1)))
        .isInstanceOf(Deadline.Expired.class);
  }

  @Test
  void booleanBpIsOnTheClockForASudokuOfAnySize() {
    Attempt<Sudoku> attempt = new Attempt<>(SMALL, 2, 0);

    new SudokuEngine(DEFAULT, new StageClock(), Trellis.TWINS).solve(List.of(attempt));

    assertThat(attempt.result().verdict()).isEqualTo(Verdict.UNKNOWN);
  }

  @Test
  void anInterruptBeginsNoFurtherPuzzle() {
    List<Puzzle> puzzles = List.of(BLANK, SMALL, Formula.parse("a"), new Cnf(1, 1, 0, -1, 0));

    assertThat(solveInterrupted(DEFAULT.with(BP, "sum-product").with(COUNT, "1000000"), puzzles))
        .allSatisfy(result -> assertThat(result.bp()).isNull())
        .allSatisfy(result -> assertThat(result.verdict()).isEqualTo(Verdict.UNKNOWN))
        .allSatisfy(result -> assertThat(result.message()).contains("time limit"));
  }

  @Test
  void anInterruptEndsTheKernelWithThePuzzlesInItsLanes() {
    List<Result> results =
        solveInterrupted(DEFAULT.with(COUNT, "1000000"), Collections.nCopies(2000, BLANK));

    assertThat(results).filteredOn(result -> result.satDecisions() != null).hasSizeBetween(1, 512);
    assertThat(results)
        .allSatisfy(result -> assertThat(result.message()).contains("time limit"))
        .extracting(Result::verdict)
        .doesNotContain(Verdict.UNSAT, Verdict.UNIQUE);
  }

  @Test
  void anInterruptedTraceStillHasItsReport() {
    Thread.currentThread().interrupt();

    assertThat(BpTrace.of(SMALL, DEFAULT).report().succeeded()).isFalse();
  }

  @Test
  void puzzlesThatShareTheLanesPayForEachMomentOnlyOnce() {
    int rows = 64;
    Evidence evidence = new Evidence();
    evidence.reset(rows, 2000, HOUR);
    Boards puzzles =
        Packing.addAll(Collections.nCopies(rows, BLANK), new Block()).get(Fields.PUZZLE);
    GridBatch batch = new GridBatch(evidence, (solution, row) -> {});
    batch.reset(rows, puzzles, new Boards(), new Boards());
    Lanes lanes = Lanes.plain();
    batch.load(lanes);

    long start = System.nanoTime();
    batch.search(lanes);
    long passed = System.nanoTime() - start;

    assertThat(IntStream.range(0, rows).mapToLong(row -> HOUR - evidence.nanosLeft(row)).sum())
        .isBetween(1L, passed);
  }
}
