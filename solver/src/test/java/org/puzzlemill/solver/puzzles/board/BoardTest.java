package org.puzzlemill.solver.puzzles.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.solver.AnyBoards;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.audits.canonical.Canonical;
import org.puzzlemill.solver.cnf.Cnf;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.formula.Formula;
import org.puzzlemill.solver.puzzles.catalog.GenreNotations;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.digits.SudokuBoards;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Sudoku;

/** What every genre gets from its layers, on small random boards. */
@Tag("long")
class BoardTest {
  private static final Solver COUNTING = new Solver(Settings.DEFAULT.with(Settings.COUNT, "40"));

  private static Result solve(Board board) {
    return COUNTING.solve(board.kind() == Kind.SUDOKU ? SudokuBoards.toSudoku(board) : board);
  }

  /** The board with the clue that the solution asks for in a clue's place. */
  private static <C> Board workedOut(Board board, Solution solution, Clue<C> clue) {
    C value = board.check(solution).workOut(clue.layer(), clue.place());
    return board.with(clue.layer(), clue.place(), value).checked();
  }

  @ParameterizedTest
  @MethodSource(AnyBoards.KINDS)
  void aLineAndAFileAreReadBack(Kind kind) {
    for (Puzzle puzzle : AnyBoards.of(kind)) {
      assertThat(Puzzle.parse(puzzle.line())).isEqualTo(puzzle);
      Genres.pzprFileOf(puzzle)
          .map(PzprFile::new)
          .ifPresent(
              file -> {
                Source source = Source.of("", Options.NONE).withFields(Map.of("pid", file.genre()));
                assertThat(
                        GenreNotations.of(GenreNotations.named(file.genre()))
                            .read(file, source)
                            .puzzle())
                    .isEqualTo(puzzle);
              });
    }
  }

  @ParameterizedTest
  @MethodSource(AnyBoards.KINDS)
  void aSymmetryKeepsTheNumberOfSolutionsAndTheCanonicalForm(Kind kind) {
    for (Puzzle puzzle : AnyBoards.of(kind)) {
      for (Turn turn : Turn.ALL) {
        Puzzle turned = Genres.turned(puzzle, turn);

        assertThat(COUNTING.solve(turned).solutionCount())
            .as("%s as %s", puzzle, turned)
            .isEqualTo(COUNTING.solve(puzzle).solutionCount());
        assertThat(Canonical.of(turned)).isEqualTo(Canonical.of(puzzle));
      }
    }
  }

  @ParameterizedTest
  @MethodSource(AnyBoards.KINDS)
  void aPuzzleWithoutAClueKeepsEverySolutionAndIsStillJudgedRightly(Kind kind) {
    int dropped = 0;
    for (Puzzle puzzle : AnyBoards.of(kind)) {
      Board board = Genres.boardOf(puzzle).orElseThrow();
      Result whole = solve(board);
      assertThat(board.clues().stream().map(board::nameOf)).doesNotHaveDuplicates();
      for (Clue<?> clue : board.clues().stream().limit(3).toList()) {
        Board fewer = board.without(clue);
        Result result = solve(fewer);

        assertThat(fewer.clues())
            .as("%s without %s", board, board.nameOf(clue))
            .hasSize(board.clues().size() - 1);
        assertThat(whole.solutions()).allMatch(fewer::isSolvedBy);
        assertThat(result.solutionCount())
            .as("%s", fewer)
            .isGreaterThanOrEqualTo(whole.solutionCount());
        // A solution that only the weaker puzzle has breaks just that clue, unless clues clash in
        // pairs.
        result.solutions().stream()
            .filter(
                solution ->
                    !board.isSolvedBy(solution)
                        && kind != Kind.NUMBERLINK
                        && kind != Kind.HITORI
                        && kind != Kind.DOMINOSA
                        && kind != Kind.LITS)
            .forEach(
                solution -> assertThat(board.check(solution).brokenClues()).containsExactly(clue));
        dropped++;
      }
    }
    assertThat(dropped).isGreaterThan(5);
  }

  /**
   * A Numberlink's pairs, the numbers of a Hitori, a Dominosa and a Str8ts's black cells, and
   * regions do not follow from a solution. Nor do an operation, an arrow's direction, what a clue
   * leaves untold, and a variant's constraints.
   */
  @ParameterizedTest
  @MethodSource(AnyBoards.KINDS)
  void aClueIsWorkedOutFromASolution(Kind kind) {
    int restored = 0;
    for (Puzzle puzzle : AnyBoards.of(kind)) {
      Board board = Genres.boardOf(puzzle).orElseThrow();
      for (Solution solution : solve(board).solutions()) {
        for (Clue<?> clue : board.clues().stream().limit(3).toList()) {
          boolean follows =
              !Set.of(
                      Kind.NUMBERLINK,
                      Kind.HITORI,
                      Kind.DOMINOSA,
                      Kind.STR8TS,
                      Kind.STARBATTLE,
                      Kind.KENKEN,
                      Kind.YAJILIN,
                      Kind.VARIANT,
                      Kind.LITS,
                      Kind.NORINORI,
                      Kind.TAPA,
                      Kind.SASHIGANE,
                      Kind.CASTLEWALL)
                  .contains(kind);

          assertThat(workedOut(follows ? board.without(clue) : board, solution, clue))
              .isEqualTo(board);
          restored++;
        }
      }
    }
    assertThat(restored).isPositive();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "kenken:2x2:cages=0011:clues=3x_._3+_.; 1221; the cage at r1c1; kenken:2x2:cages=0011:clues=2x_._3+_.",
        "kakuro:3x2:clues=/_1/_/_/4_._.; ....12; the 4 across from r2c1; kakuro:3x2:clues=/_1/_/_/3_._.",
        "nonogram:2_2/1/1/2/1; 1001; row 1's runs; https://puzz.link/p?nonogram/2/2/1111",
        "https://puzz.link/p?yajilin/3/3/d11d; 110011101101000000000; the 1↑ at r2c2; https://puzz.link/p?yajilin/3/3/d10d"
      })
  void aMistypedClueIsNamedAndSetRight(String line, String answer, String name, String fixed) {
    Board board = (Board) Puzzle.parse(line);
    Solution solution = GenreNotations.reread(board).solutions().apply(answer);
    Clue<?> clue = board.check(solution).brokenClues().get(0);

    assertThat(board.check(solution).faults()).containsExactly(name);
    assertThat(workedOut(board, solution, clue)).isEqualTo(Puzzle.parse(fixed));
  }

  @Test
  void pencilmarksAreCluesToo() {
    long[] marks = Sudoku.parse(".2.434.22.....23").candidates();
    marks[0] = 0b1100;
    Board board = SudokuBoards.of(Sudoku.ofCandidates(new Boxes(2, 2), marks));

    assertThat(solve(board).verdict()).isEqualTo(Verdict.UNSAT);
    assertThat(board.nameOf(board.clues().get(0))).isEqualTo("the pencilmarks at r1c1");
    assertThat(solve(board.without(board.clues().get(0))).verdict()).isEqualTo(Verdict.UNIQUE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "hello",
        "https://puzz.link/p?nonesuch/2/2/j",
        "akari:2x2:regions=2x2",
        "0.1\n.2.\n..3"
      })
  void aTextThatIsNoPuzzleIsRefused(String text) {
    assertThatThrownBy(() -> Puzzle.parse(text)).isInstanceOf(BadInputException.class);
  }

  @Test
  void clausesAndFormulasAreParsedToo() {
    assertThat(Puzzle.parse("p cnf 2 1\n1 -2 0")).isEqualTo(new Cnf(2, 1, -2, 0));
    assertThat(Puzzle.parse("rain -> wet\nrain")).isEqualTo(Formula.parse("rain -> wet\nrain"));
  }
}
