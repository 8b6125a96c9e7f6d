package org.puzzlemill.solver.puzzles.sudoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.puzzlemill.solver.core.Settings.BP;
import static org.puzzlemill.solver.core.Settings.DAMPING;
import static org.puzzlemill.solver.core.Settings.DEFAULT;
import static org.puzzlemill.solver.core.Settings.EARLY_STOP;
import static org.puzzlemill.solver.core.Settings.MAX_ITERATIONS;
import static org.puzzlemill.solver.core.Settings.SAT;
import static org.puzzlemill.solver.core.Settings.SCHEDULE;
import static org.puzzlemill.solver.core.Settings.START;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.BpReport.Reason;
import org.puzzlemill.solver.core.BpReport.Status;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.sudoku.Sudoku;

class WeightedSudokuBpTest {
  private static final Map<String, Sudoku> FIXTURES =
      Map.of("standard", Samples.STANDARD, "multiple", Samples.MULTIPLE, "unsat", Samples.UNSAT);

  @ParameterizedTest
  @CsvSource({
    "standard, max-product, SOLVED, , 72, 6.358e-11, 0",
    "standard, sum-product, UNKNOWN, NOT_CONVERGED, 200, 1.729e-03, ",
    "multiple, sum-product, UNKNOWN, TIES, 38, 7.459e-11, 18",
    "unsat, sum-product, UNKNOWN, NOT_CONVERGED, 200, 7.624e-04, "
  })
  void reproducesThePublishedRuns(
      String fixture,
      String method,
      Status status,
      Reason reason,
      int iterations,
      String residual,
      Integer ties) {
    BpReport bp =
        new Solver(DEFAULT.with(BP, method).with(SAT, "none")).solve(FIXTURES.get(fixture)).bp();

    assertThat(bp)
        .extracting(BpReport::status, BpReport::reason, BpReport::iterations)
        .containsExactly(status, reason, iterations);
    assertThat(String.format(Locale.ROOT, "%.3e", bp.convergence().residual())).isEqualTo(residual);
    assertThat(bp.convergence().ties()).isEqualTo(ties);
  }

  @ParameterizedTest
  @CsvSource({
    "max-product,parallel,0.5",
    "sum-product,parallel,0.5",
    "max-product,sequential,0",
    "sum-product,sequential,0"
  })
  void theTwinsAgreeToTheLastBit(String method, String schedule, String damping) {
    Settings settings =
        DEFAULT
            .with(BP, method)
            .with(SCHEDULE, schedule)
            .with(DAMPING, damping)
            .with(MAX_ITERATIONS, "25")
            .with(SAT, "none");
    List<Sudoku> puzzles = Samples.classic(4, 11);

    assertThat(Samples.solve(puzzles, settings, true))
        .isEqualTo(Samples.solve(puzzles, settings, false));
  }

  @Test
  void weightedBpFindsASolutionButOnlySatProvesItUnique() {
    Settings maxProduct = DEFAULT.with(BP, "max-product");

    assertThat(new Solver(maxProduct.with(SAT, "none")).solve(Samples.STANDARD))
        .extracting(Result::verdict, Result::decidedBy)
        .containsExactly(Verdict.SOLVED, Stage.BP);
    assertThat(new Solver(maxProduct.with(SAT, "sat4j")).solve(Samples.STANDARD))
        .extracting(Result::verdict, Result::decidedBy)
        .containsExactly(Verdict.UNIQUE, Stage.SAT4J);
    assertThat(new Solver(maxProduct).solve(Samples.STANDARD))
        .extracting(Result::verdict, Result::decidedBy)
        .containsExactly(Verdict.UNIQUE, Stage.DPLL);
  }

  @Test
  void aMessageWithoutWeightProvesNothing() {
    Result result =
        new Solver(DEFAULT.with(BP, "sum-product").with(DAMPING, "0").with(SAT, "none"))
            .solve(Samples.UNSAT);

    assertThat(result.bp().reason()).isEqualTo(Reason.ZERO_WEIGHT);
    assertThat(result.verdict()).isEqualTo(Verdict.UNKNOWN);
  }

  @Test
  void stoppingEarlyTakesFewerIterations() {
    BpReport bp =
        new Solver(DEFAULT.with(BP, "max-product").with(EARLY_STOP, "true"))
            .solve(Samples.STANDARD)
            .bp();

    assertThat(bp.status()).isEqualTo(Status.SOLVED);
    assertThat(bp.iterations()).isLessThan(72);
  }

  @Test
  void everyVariantLeadsToTheSameVerdicts() {
    List<Sudoku> puzzles = Samples.classic(8, 60);
    Settings variant =
        DEFAULT
            .with(BP, "sum-product")
            .with(START, "boolean")
            .with(SCHEDULE, "sequential")
            .with(DAMPING, "0")
            .with(EARLY_STOP, "true")
            .with(MAX_ITERATIONS, "8");
    List<Result> results = new Solver(variant).solve(puzzles);

    assertThat(results)
        .extracting(Result::verdict)
        .isEqualTo(new Solver(DEFAULT).solve(puzzles).stream().map(Result::verdict).toList());
    assertThat(results)
        .anyMatch(
            result ->
                result.verdict() == Verdict.MULTIPLE && result.bp().status() == Status.SOLVED);
  }

  @Test
  void aBlankBoardBeyondTheTrellisTiesInEveryCellAndSatGoesOn() {
    Result result =
        new Solver(DEFAULT.with(BP, "sum-product")).solve(Sudoku.parse(".".repeat(256)));

    assertThat(result.bp().reason()).isEqualTo(Reason.TIES);
    assertThat(result.bp().convergence().ties()).isEqualTo(256);
    assertThat(result.verdict()).isEqualTo(Verdict.MULTIPLE);
  }
}
