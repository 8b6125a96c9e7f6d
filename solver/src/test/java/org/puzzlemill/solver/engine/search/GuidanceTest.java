package org.puzzlemill.solver.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Packing;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.batch.solving.BlockSolver;
import org.puzzlemill.solver.cnf.Cnf;
import org.puzzlemill.solver.core.BpReport.Reason;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.puzzles.sudoku.SudokuRules;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Sudoku;

/** Decimation, the guided search and surveys, on puzzles that are large enough to need them. */
@Tag("long")
class GuidanceTest {
  private static final Settings PATIENT = Settings.DEFAULT.with(Settings.TIME_LIMIT, "1h");
  private static final Settings DECIMATING =
      PATIENT
          .with(Settings.BP, "fractional")
          .with(Settings.START, "boolean")
          .with(Settings.DECIMATE, "true")
          .with(Settings.SAT, "none");

  /** So large a share of a grid that is random but for how the solver completes it. */
  private static Sudoku board(Boxes boxes, double share, int seed) {
    Random random = new Random(seed);
    int size = boxes.size();
    byte[] cells = new byte[boxes.cells()];
    List<Integer> digits = new ArrayList<>(IntStream.rangeClosed(1, size).boxed().toList());
    Collections.shuffle(digits, random);
    IntStream.range(0, size).forEach(cell -> cells[cell] = digits.get(cell).byteValue());
    Solution grid = new Solver(PATIENT).solve(Sudoku.of(boxes, cells.clone())).solutions().get(0);
    IntStream.range(0, cells.length)
        .forEach(cell -> cells[cell] = (byte) (random.nextDouble() < share ? grid.get(cell) : 0));
    return Sudoku.of(boxes, cells);
  }

  private static Cnf threeSat(int variables, double ratio, int seed) {
    SplittableRandom random = new SplittableRandom(seed);
    IntStream.Builder literals = IntStream.builder();
    for (int clause = 0; clause < ratio * variables; clause++) {
      random
          .ints(1, variables + 1)
          .distinct()
          .limit(3)
          .forEach(v -> literals.add(random.nextBoolean() ? v : -v));
      literals.add(0);
    }
    return new Cnf(variables, literals.build().toArray());
  }

  private static List<Sudoku> hardBoards() {
    return IntStream.range(0, 6).mapToObj(seed -> board(new Boxes(5, 5), 0.45, seed)).toList();
  }

  @Test
  void decimationSolvesMostHardBoardsAndProvesNothing() {
    List<Result> results = new Solver(DECIMATING).solve(hardBoards());

    assertThat(results)
        .filteredOn(result -> result.verdict() == Verdict.SOLVED)
        .hasSizeGreaterThan(3)
        .allMatch(result -> result.decidedBy() == Stage.BP && result.bp().succeeded());
    assertThat(results).extracting(Result::verdict).isSubsetOf(Verdict.SOLVED, Verdict.UNKNOWN);
  }

  @Test
  void aDecimationThatFailsIsNoRefutationAndMisleadsNoSearch() {
    List<Sudoku> puzzles =
        IntStream.range(0, 40).mapToObj(seed -> board(new Boxes(4, 4), 0.42, seed)).toList();
    Settings rash = DECIMATING.with(Settings.FRACTION, "1");

    List<Sudoku> failed =
        puzzles.stream()
            .filter(puzzle -> new Solver(rash).solve(puzzle).bp().reason() == Reason.CONTRADICTION)
            .toList();

    assertThat(failed).isNotEmpty();
    assertThat(new Solver(rash).solve(failed))
        .allMatch(result -> result.verdict() == Verdict.UNKNOWN);
    assertThat(new Solver(rash.with(Settings.SAT, "sat4j")).solve(failed))
        .allMatch(result -> !result.solutions().isEmpty());
  }

  @Test
  void theGuidedSearchClassifiesHardBoardsWhateverTheirCompany() {
    List<Sudoku> boards = hardBoards();

    List<Result> together = new Solver(PATIENT).solve(boards);

    assertThat(together).extracting(Result::verdict).containsOnly(Verdict.MULTIPLE);
    assertThat(together)
        .filteredOn(result -> result.decidedBy() == Stage.GUIDED)
        .hasSizeGreaterThan(3);
    assertThat(boards.parallelStream().map(board -> new Solver(PATIENT).solve(board)).toList())
        .usingRecursiveFieldByFieldElementComparatorIgnoringFields("satNanos")
        .isEqualTo(together);
  }

  /** Small boards stand in for large ones here, so that whole trees are searched. */
  @Test
  void theGuidedSearchProvesOnlyWhatSat4jProvesAndNeverUnderItsOwnName() {
    Map<Verdict, Integer> seen = new EnumMap<>(Verdict.class);
    for (int seed = 0; seed < 300; seed++) {
      long[] candidates = board(new Boxes(2, 4), 0.25 + seed % 5 * 0.04, seed).candidates();
      SplittableRandom random = new SplittableRandom(seed);
      random
          .ints(seed % 60, 0, 64)
          .forEach(
              cell ->
                  candidates[cell] &=
                      Long.bitCount(candidates[cell]) > 1 ? ~(1L << random.nextInt(8)) : -1);
      Sudoku puzzle = Sudoku.ofCandidates(new Boxes(2, 4), candidates);
      Attempt<Sudoku> attempt = new Attempt<>(puzzle, 2, Long.MAX_VALUE / 2);

      Guided.search(attempt, new SudokuRules(puzzle).domains(Deadline.never()), 0, 8);

      Result result = attempt.result();
      assertThat(result.verdict())
          .as("seed %d", seed)
          .isEqualTo(new Solver(PATIENT.with(Settings.SAT, "sat4j")).solve(puzzle).verdict());
      assertThat(result.decidedBy())
          .isEqualTo(result.verdict() == Verdict.MULTIPLE ? Stage.GUIDED : Stage.DPLL);
      seen.merge(result.verdict(), 1, Integer::sum);
    }
    assertThat(seen).hasSize(3);
  }

  @Test
  void sat4jCountsOnFromTheSolutionsOfTheGuidedSearch() {
    Sudoku puzzle = board(new Boxes(4, 5), 0.6, 1);
    Settings counting = PATIENT.with(Settings.COUNT, "100000");

    Result result = new Solver(counting).solve(puzzle);

    assertThat(result.decidedBy()).isEqualTo(Stage.GUIDED);
    assertThat(result.solutionCount())
        .isBetween(3, 99_999)
        .isEqualTo(new Solver(counting.with(Settings.SAT, "sat4j")).solve(puzzle).solutionCount());
  }

  @Test
  void surveysAndLocalSearchClassifyALargeRandomFormulaInSat4jsPause() {
    Cnf formula = threeSat(5000, 4.15, 1);
    Solver solver = new Solver(PATIENT);

    Result result = solver.solve(formula);

    assertThat(result.verdict()).isEqualTo(Verdict.MULTIPLE);
    assertThat(result.decidedBy()).isEqualTo(Stage.GUIDED);
    assertThat(stagesThatWorkOn(formula)).contains(Stage.SAT4J, Stage.GUIDED);
    assertThat(solver.solve(formula).solutions()).isEqualTo(result.solutions());
  }

  @Test
  void aFinishByLocalSearchIsNotBpsSuccess() {
    Result result =
        new Solver(DECIMATING.with(Settings.BP, "survey")).solve(threeSat(5000, 4.15, 1));

    assertThat(result.verdict()).isEqualTo(Verdict.MULTIPLE);
    assertThat(result.decidedBy()).isEqualTo(Stage.GUIDED);
    assertThat(result.bp().reason()).isEqualTo(Reason.TIES);
    assertThat(result.bp().iterations()).isGreaterThan(100);
  }

  @Test
  void sat4jStillRefutesAFormulaAfterItsPauses() {
    Cnf formula = threeSat(220, 4.6, 1);

    assertThat(new Solver(PATIENT).solve(formula))
        .extracting(Result::verdict, Result::decidedBy)
        .containsExactly(Verdict.UNSAT, Stage.SAT4J);
    assertThat(stagesThatWorkOn(formula)).contains(Stage.GUIDED);
  }

  private static Stream<Stage> stagesThatWorkOn(Cnf formula) {
    BlockSolver solver = new BlockSolver(new Plan(PATIENT.options()));
    Block block = Packing.addAll(List.of(formula), new Block());
    solver.solve(block);
    Tally tally = solver.tally(block);
    return Stream.of(Stage.values())
        .filter(stage -> tally.stageSeconds().get(Labels.of(stage)) > 0);
  }

  @Test
  void fractionalBpSolvesAnEasyPuzzleThoughItDoesNotConverge() {
    Result result =
        new Solver(PATIENT.with(Settings.BP, "fractional").with(Settings.SAT, "none"))
            .solve(board(new Boxes(4, 4), 0.75, 1));

    assertThat(result.verdict()).isEqualTo(Verdict.SOLVED);
  }
}
