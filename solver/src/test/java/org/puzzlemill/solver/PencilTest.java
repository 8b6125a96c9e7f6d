package org.puzzlemill.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.stages.Dimacs;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.catalog.GenreNotations;
import org.puzzlemill.solver.puzzles.catalog.Genres;

/** The pencil puzzles, beyond what brute force can reach. */
class PencilTest {
  private static final String KINDS = "org.puzzlemill.solver.KindsTest#pencilKinds";
  private static final Settings COUNTING =
      Settings.DEFAULT.with(Settings.COUNT, "" + KindsTest.COUNT_LIMIT);

  @Tag("long")
  @ParameterizedTest
  @MethodSource(KINDS)
  void theFactorsWithinSat4jCountAsTheClausesInFullDo(Kind kind) {
    Solver alone = new Solver(COUNTING.with(Settings.BP, "none").with(Settings.SAT, "sat4j"));
    int solvable = 0;
    for (int seed = 0; solvable < 12; seed++) {
      Board puzzle =
          PencilBoards.of(kind, new SplittableRandom(seed), kind == Kind.HASHI ? 4 : 5, 5);
      Integer count = alone.solve(puzzle).solutionCount();
      assertThat(new Solver(COUNTING).solve(puzzle).solutionCount())
          .as("%s", puzzle)
          .isEqualTo(count);
      if (count > 0 || seed < 20) {
        assertThat(KindsTest.modelsInFull(puzzle)).as("%s", puzzle).isEqualTo(count);
      }
      solvable += Math.min(1, count);
    }
  }

  @ParameterizedTest
  @MethodSource(KINDS)
  void aPuzzlesLineAndItsSolutionsAreReadBack(Kind kind) {
    for (int seed = 0; seed < 200; seed++) {
      Board puzzle =
          PencilBoards.of(
              kind, new SplittableRandom(seed), kind == Kind.STARBATTLE ? 5 : 1 + seed % 7, 5);
      assertThat(PencilBoards.parse(kind, puzzle.line())).isEqualTo(puzzle);
      for (Solution solution : new Solver(Settings.DEFAULT).solve(puzzle).solutions()) {
        assertThat(GenreNotations.reread(puzzle).solutions().apply(puzzle.format(solution)))
            .isEqualTo(solution);
      }
    }
  }

  /**
   * Numbers that are known from elsewhere, and so test each checker's rules as well as its model.
   */
  @ParameterizedTest
  @CsvSource({
    // The permutations of 5, as pictures; and of 4, as lamps.
    "nonogram, 5 5/1/1/1/1/1/1/1/1/1/1, 120",
    "akari, 4 4/..../..../..../...., 24",
    // Hertzsprung's problem: 6 kings that do not touch, one in each row and column.
    "starbattle, 6 6 1/aaaaaa/bbbbbb/cccccc/dddddd/eeeeee/ffffff, 90",
    // The cycles of the grid of 4×4 points.
    "masyu, 4 4/..../..../..../...., 213",
    // Only the whole ring goes around a clue.
    "yajilin, 3 3/.../.x./..., 1",
    // No cell, or one of four; two opposite ones would part the rest.
    "hitori, 2 2/../.., 5",
    // One end of the three rooms is shaded, or both.
    "heyawake, 1 3/.../abc, 3",
    // A 2×3 board has three tilings by dominoes.
    "shikaku, 2 3/2.2/.2., 3",
    // A ring of single bridges; doubled ones would fall apart.
    "hashi, 3 3/2.2/.../2.2, 1",
    // An island of two in the middle leaves an arc of sea, in each of four directions.
    "nurikabe, 3 3/.../.2./..., 4"
  })
  void aBoardHasItsKnownNumberOfSolutions(Kind kind, String rows, int count) {
    Puzzle puzzle = PencilBoards.parse(kind, rows.replace('/', '\n'));

    assertThat(
            new Solver(Settings.DEFAULT.with(Settings.COUNT, "1000")).solve(puzzle).solutionCount())
        .isEqualTo(count);
  }

  static Stream<Arguments> largeBoardsWhoseTotalsDisagree() {
    IntFunction<String> lattice =
        cell -> cell % 2 == 0 && cell / 100 % 2 == 0 ? (cell == 5050 ? "3" : "2") : "-";
    return Stream.of(
        Arguments.of(Kind.NONOGRAM, "\n1 1".repeat(199) + "\n1"),
        Arguments.of(Kind.HASHI, PencilBoards.grid(100, 100, lattice)),
        Arguments.of(Kind.SHIKAKU, PencilBoards.grid(100, 100, lattice)),
        Arguments.of(Kind.NURIKABE, PencilBoards.grid(100, 100, cell -> cell % 7 == 0 ? "9" : "-")),
        Arguments.of(Kind.STARBATTLE, " 2" + PencilBoards.grid(100, 100, cell -> "" + cell / 102)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("largeBoardsWhoseTotalsDisagree")
  void totalsThatDisagreeAreRefutedWithoutASearch(Kind kind, String board) {
    assertThat(new Solver(Settings.DEFAULT).solve(PencilBoards.parse(kind, "100 100" + board)))
        .extracting(Result::verdict, Result::decidedBy)
        .containsExactly(Verdict.UNSAT, Stage.BP);
  }

  @ParameterizedTest
  @ValueSource(strings = {"akari", "hitori", "masyu", "yajilin"})
  void theLargestBlankBoardIsDecided(Kind kind) {
    Puzzle puzzle = PencilBoards.parse(kind, "100 100" + PencilBoards.grid(100, 100, cell -> "-"));

    assertThat(new Solver(Settings.DEFAULT.with(Settings.TIME_LIMIT, "2m")).solve(puzzle).verdict())
        .isEqualTo(Verdict.MULTIPLE);
  }

  @Test
  void rulesThatWouldFillTheHeapLeaveThePuzzleUnknown() {
    Puzzle puzzle =
        Puzzle.parse(
            Kind.NURIKABE,
            "100 100" + PencilBoards.grid(100, 100, cell -> cell % 167 == 30 ? "?" : "-"));

    assertThat(new Solver(Settings.DEFAULT.with(Settings.TIME_LIMIT, "1h")).solve(puzzle))
        .extracting(Result::verdict, Result::message)
        .containsExactly(Verdict.UNKNOWN, "the rules are over the limit of 8,000,000 literals");
  }

  @Test
  void aLargeShikakuWithOneUntoldAreaIsDecided() {
    Puzzle puzzle =
        Puzzle.parse(
            Kind.SHIKAKU, "30 30" + PencilBoards.grid(30, 30, cell -> cell == 465 ? "?" : "-"));

    assertThat(new Solver(Settings.DEFAULT.with(Settings.TIME_LIMIT, "1h")).solve(puzzle).verdict())
        .isEqualTo(Verdict.UNIQUE);
  }

  @Test
  void connectivityIsNotStatedInFullOnALargeBoard() {
    Puzzle puzzle = Puzzle.parse(Kind.HITORI, "40 40" + PencilBoards.grid(40, 40, cell -> "-"));

    assertThatThrownBy(() -> Dimacs.of(Genres.rulesOf(puzzle)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("limit of 1,000");
  }
}
