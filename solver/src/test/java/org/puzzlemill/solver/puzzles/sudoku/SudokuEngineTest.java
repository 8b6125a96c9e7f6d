package org.puzzlemill.solver.puzzles.sudoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.puzzlemill.solver.core.Settings.BP;
import static org.puzzlemill.solver.core.Settings.COUNT;
import static org.puzzlemill.solver.core.Settings.DAMPING;
import static org.puzzlemill.solver.core.Settings.DEFAULT;
import static org.puzzlemill.solver.core.Settings.GOAL;
import static org.puzzlemill.solver.core.Settings.MINIMAL;
import static org.puzzlemill.solver.core.Settings.SAT;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Boards;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Packing;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.bp.BooleanBp;
import org.puzzlemill.solver.engine.bp.Trellis;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.evidence.Evidence;
import org.puzzlemill.solver.engine.evidence.StageClock;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.puzzles.sudoku.kernel.GridBatch;
import org.puzzlemill.solver.puzzles.sudoku.kernel.Lanes;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Sudoku;

class SudokuEngineTest {
  private static final List<Sudoku> CORPUS = Samples.classic(11, 600);
  private static final Sudoku EMPTY = Sudoku.parse(".".repeat(81));

  @ParameterizedTest(name = "{0} puzzles")
  @ValueSource(ints = {1, 63, 65, 257})
  void bothTwinsSat4jAndABacktrackerAgree(int count) {
    List<Sudoku> puzzles = Samples.classic(count, count);
    List<Verdict> expected =
        puzzles.stream()
            .map(puzzle -> Samples.verdictOf(Samples.countSolutions(puzzle, 2)))
            .toList();
    List<Result> plain = Samples.solve(puzzles, DEFAULT, false);

    assertThat(plain).extracting(Result::verdict).isEqualTo(expected);
    assertThat(Samples.solve(puzzles, DEFAULT, true)).isEqualTo(plain);
    for (Settings settings :
        List.of(
            DEFAULT.with(SAT, "sat4j"),
            DEFAULT.with(BP, "none"),
            DEFAULT.with(BP, "none").with(SAT, "sat4j"))) {
      assertThat(new Solver(settings).solve(puzzles))
          .extracting(Result::verdict)
          .isEqualTo(expected);
    }
  }

  @Tag("long")
  @ParameterizedTest
  @CsvSource({"boolean,2", "none,2", "boolean,50"})
  void aResultDoesNotDependOnItsBatch(String bp, String count) {
    Settings settings = DEFAULT.with(BP, bp).with(COUNT, count);
    SplittableRandom random = new SplittableRandom(5);
    List<Sudoku> puzzles = new ArrayList<>(CORPUS);
    Stream.generate(() -> Samples.random(Boxes.CLASSIC, 0.3, random))
        .limit(100)
        .forEach(puzzles::add);
    Collections.shuffle(puzzles, new Random(5));
    Solver solver = new Solver(settings);

    assertThat(puzzles.stream().map(solver::solve))
        .usingRecursiveFieldByFieldElementComparatorIgnoringFields("satNanos")
        .isEqualTo(solver.solve(puzzles));
  }

  @Test
  void booleanBpDecidesWhateverUndampedMaxProductSolves() {
    List<Sudoku> puzzles = CORPUS.subList(0, 90);
    List<Result> weighted =
        new Solver(DEFAULT.with(BP, "max-product").with(DAMPING, "0").with(SAT, "none"))
            .solve(puzzles);
    List<Result> exact = new Solver(DEFAULT.with(SAT, "none")).solve(puzzles);
    int[] solved =
        IntStream.range(0, puzzles.size())
            .filter(i -> weighted.get(i).bp().status() == BpReport.Status.SOLVED)
            .toArray();

    assertThat(solved).hasSizeGreaterThan(10);
    for (int i : solved) {
      assertThat(exact.get(i).verdict()).isEqualTo(Verdict.UNIQUE);
      assertThat(exact.get(i).solutions()).isEqualTo(weighted.get(i).solutions());
    }
  }

  @Test
  void theKernelReachesTheFixedPointOfBpByMatching() {
    Evidence evidence = new Evidence();
    evidence.reset(CORPUS.size(), 2, 1);
    GridBatch batch = new GridBatch(evidence, (solution, row) -> {});
    Boards puzzles = Packing.addAll(CORPUS, new Block()).get(Fields.PUZZLE);
    batch.reset(CORPUS.size(), puzzles, new Boards(), new Boards());
    batch.beginBp(Lanes.plain());
    batch.finishBp(Lanes.plain());

    assertThat(IntStream.range(0, CORPUS.size())).anyMatch(batch::isOpen);
    for (int i = 0; i < CORPUS.size(); i++) {
      Attempt<Sudoku> byMatching = new Attempt<>(CORPUS.get(i), 2, Long.MAX_VALUE / 2);
      Domains domains = new SudokuRules(CORPUS.get(i)).domains(Deadline.never());
      BooleanBp.run(domains, byMatching, () -> {});
      assertThat(evidence.bp(i)).isEqualTo(byMatching.result().bp().status());
      if (byMatching.isOpen()) {
        assertThat(batch.candidates(i)).isEqualTo(domains.answerCandidates());
      }
    }
  }

  @Test
  void theStandardPuzzleIsProvenUniqueByBpAlone() {
    Result result = new Solver(DEFAULT).solve(Samples.STANDARD);

    assertThat(result.verdict()).isEqualTo(Verdict.UNIQUE);
    assertThat(result.decidedBy()).isEqualTo(Stage.BP);
    assertThat(Samples.STANDARD.format(result.solutions().get(0))).isEqualTo(Samples.SOLUTION);
  }

  @ParameterizedTest
  @ValueSource(strings = {"boolean", "max-product", "sum-product", "none"})
  void clashingGivensAreUnsatAndNamed(String bp) {
    Result result =
        new Solver(DEFAULT.with(BP, bp).with(SAT, "none"))
            .solve(Sudoku.parse("7" + ".".repeat(19) + "7" + ".".repeat(60)));

    assertThat(result.verdict()).isEqualTo(Verdict.UNSAT);
    assertThat(result.decidedBy()).isEqualTo(Stage.BP);
    assertThat(result.message()).isEqualTo("the givens at r1c1 and r3c3 clash: two 7s in one box");
  }

  @Test
  void aGridThatExhaustsTheKernelsBudgetGoesOnToTheNextSearch() {

    Sudoku sparse =
        Sudoku.parse(
            "2.......4....5..12...4.......3..214...........2..........6.4.........3........4..");
    List<Result> results = new Solver(DEFAULT).solve(List.of(sparse, EMPTY));

    assertThat(results).extracting(Result::verdict).containsOnly(Verdict.MULTIPLE);
    assertThat(results)
        .extracting(result -> result.satDecisions() > 10_000)
        .containsExactly(true, false);
  }

  @Test
  void withoutSatAnOpenPuzzleIsUnknown() {
    assertThat(new Solver(DEFAULT.with(SAT, "none")).solve(Samples.MULTIPLE).verdict())
        .isEqualTo(Verdict.UNKNOWN);
  }

  @Test
  void theGoalSolveStopsAtOneSolution() {
    Result result = new Solver(DEFAULT.with(GOAL, "solve")).solve(Samples.MULTIPLE);

    assertThat(result.verdict()).isEqualTo(Verdict.SOLVED);
    assertThat(result.solutions()).hasSize(1);
  }

  @Test
  void aSpentTimeLimitIsUnknownAndNeverUnsat() {
    Attempt<Sudoku> attempt = new Attempt<>(Samples.UNSAT, 2, 1);
    new SudokuEngine(DEFAULT.with(BP, "none").with(SAT, "sat4j"), new StageClock(), Trellis.TWINS)
        .solve(List.of(attempt));

    assertThat(attempt.result())
        .extracting(Result::verdict, Result::message)
        .containsExactly(Verdict.UNKNOWN, "the time limit ran out");
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "sat4j"})
  void countsMatchTheBacktracker(String sat) {
    SplittableRandom random = new SplittableRandom(9);
    List<Sudoku> puzzles =
        Stream.generate(() -> Samples.random(Boxes.CLASSIC, 0.42, random)).limit(60).toList();

    assertThat(new Solver(DEFAULT.with(SAT, sat).with(COUNT, "40")).solve(puzzles))
        .extracting(Result::solutionCount)
        .isEqualTo(puzzles.stream().map(puzzle -> Samples.countSolutions(puzzle, 40)).toList())
        .contains(0, 1, 2, 40);
  }

  @ParameterizedTest
  @CsvSource({"2,2,0.35", "2,3,0.45", "3,2,0.45", "2,4,0.5", "3,4,0.6"})
  void otherSizesMatchTheBacktracker(int rows, int columns, double givens) {
    SplittableRandom random = new SplittableRandom(rows * 100L + columns);
    List<Sudoku> puzzles =
        Stream.generate(() -> Samples.random(new Boxes(rows, columns), givens, random))
            .limit(80)
            .toList();
    List<Integer> counts =
        puzzles.stream().map(puzzle -> Samples.countSolutions(puzzle, 5)).toList();

    assertThat(counts).contains(0, 1, 2);
    for (String bp : List.of("boolean", "none")) {
      assertThat(new Solver(DEFAULT.with(BP, bp).with(COUNT, "5")).solve(puzzles))
          .extracting(Result::solutionCount)
          .isEqualTo(counts);
    }
  }

  @Test
  void minimalMeansThatNoClueCanGo() {
    SplittableRandom random = new SplittableRandom(3);
    List<Sudoku> puzzles = new ArrayList<>(CORPUS.subList(0, 90));
    Stream.generate(() -> Samples.random(new Boxes(2, 2), 0.3, random))
        .limit(300)
        .forEach(puzzles::add);
    List<Boolean> expected =
        puzzles.stream()
            .map(puzzle -> Samples.countSolutions(puzzle, 2) == 1 ? needsEveryClue(puzzle) : null)
            .toList();

    assertThat(expected.subList(0, 90)).contains(true, false);
    assertThat(expected.subList(90, 390)).contains(true, false);
    assertThat(new Solver(DEFAULT.with(MINIMAL, "true")).solve(puzzles))
        .extracting(Result::minimal)
        .isEqualTo(expected);
  }

  private static Boolean needsEveryClue(Sudoku puzzle) {
    String line = puzzle.line();
    return IntStream.range(0, line.length())
        .filter(cell -> puzzle.given(cell) != 0)
        .allMatch(
            cell ->
                Samples.countSolutions(
                        Sudoku.parse(line.substring(0, cell) + "." + line.substring(cell + 1)), 2)
                    == 2);
  }

  @Test
  void generatedPuzzlesHaveTheVerdictAskedFor() {
    assertThat(new Solver(DEFAULT).solve(CORPUS))
        .extracting(Result::verdict)
        .isEqualTo(IntStream.range(0, 600).mapToObj(i -> Verdict.values()[i % 3]).toList());
    assertThat(Samples.classic(11, 600)).isEqualTo(CORPUS);
  }
}
