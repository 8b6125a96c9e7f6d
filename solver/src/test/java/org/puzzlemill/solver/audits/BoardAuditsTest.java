package org.puzzlemill.solver.audits;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.puzzlemill.solver.AnyBoards;
import org.puzzlemill.solver.Auditor;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.audits.explain.Explain;
import org.puzzlemill.solver.audits.trials.BoardTrials;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Edit;
import org.puzzlemill.solver.puzzles.catalog.Genres;

/** The audits that work on named clues, for every genre. */
@Tag("long")
class BoardAuditsTest {
  private static final Solver SOLVER = new Solver(Settings.DEFAULT);

  private static Map<String, Object> audit(Auditor.Item item, String analysis) {
    return new Auditor(Settings.DEFAULT.with(Settings.TIME_LIMIT, "1m"), analysis)
        .audit(List.of(item))
        .get(0)
        .columns();
  }

  private static Verdict verdict(Board board) {
    return SOLVER.solve(Genres.puzzleOf(board)).verdict();
  }

  private static List<Puzzle> samples(Kind kind, Verdict... verdicts) {
    return AnyBoards.of(kind).stream()
        .filter(puzzle -> List.of(verdicts).contains(SOLVER.solve(puzzle).verdict()))
        .limit(8)
        .toList();
  }

  @ParameterizedTest
  @MethodSource(AnyBoards.KINDS)
  void aConflictHasNoSolutionAndNeedsEachOfItsClues(Kind kind) {
    for (Puzzle puzzle : samples(kind, Verdict.UNSAT)) {
      Board board = Genres.boardOf(puzzle).orElseThrow();
      List<Clue<?>> conflict = new BoardTrials(Deadline.never()).conflict(board);
      List<Clue<?>> others =
          board.clues().stream().filter(clue -> !conflict.contains(clue)).toList();

      assertThat(verdict(board.without(others))).as("%s", board).isEqualTo(Verdict.UNSAT);
      assertThat(conflict)
          .as("%s", board)
          .noneMatch(
              clue ->
                  verdict(board.without(Stream.concat(others.stream(), Stream.of(clue)).toList()))
                      == Verdict.UNSAT);
    }
  }

  @ParameterizedTest
  @MethodSource(AnyBoards.KINDS)
  void aBrokenPuzzleIsExplainedAndWhatIsMendedIsUniqueAndHasEdits(Kind kind) {
    for (Puzzle puzzle : samples(kind, Verdict.UNSAT, Verdict.MULTIPLE)) {
      Map<String, Object> columns = audit(new Auditor.Item(puzzle), "explain");

      if (columns.get("mended") instanceof String line) {
        assertThat(SOLVER.solve(Puzzle.parse(line)).verdict())
            .as("%s as %s", puzzle, line)
            .isEqualTo(Verdict.UNIQUE);
        assertThat(Explain.editsOf(puzzle, Puzzle.parse(line)))
            .as("%s as %s", puzzle, line)
            .isNotEmpty();
      } else {
        assertThat((String) columns.get("explanation"))
            .as("%s", puzzle)
            .contains("no small change");
      }
    }
  }

  @ParameterizedTest
  @MethodSource(AnyBoards.KINDS)
  void theRedundantCluesAreThoseWithoutWhichAPuzzleStaysUnique(Kind kind) {
    for (Puzzle puzzle :
        samples(kind, Verdict.UNIQUE).stream().limit(kind == Kind.SAMURAI ? 1 : 8).toList()) {
      Board board = Genres.boardOf(puzzle).orElseThrow();
      String needless =
          board.clues().stream()
              .filter(clue -> verdict(board.without(clue)) == Verdict.UNIQUE)
              .map(board::nameOf)
              .collect(joining(", "));
      Map<String, Object> columns = audit(new Auditor.Item(puzzle), "minimal");

      assertThat(Objects.toString(columns.get("redundant"), "")).isEqualTo(needless);
      assertThat(columns).containsEntry("minimal", needless.isEmpty());
    }
  }

  /** All solutions, by trying every value of each place in turn, as far as Boolean BP allows it. */
  private static void collect(Puzzle puzzle, Domains domains, int place, List<String> all) {
    Answers answers = domains.model().answers();
    if (place == answers.size()) {
      domains.answer().filter(puzzle::isSolvedBy).map(puzzle::format).ifPresent(all::add);
    }
    for (int value = 0; place < answers.size() && value < answers.values(); value++) {
      long mark = domains.mark();
      if (domains.assume(answers.literal(place, value))) {
        collect(puzzle, domains, place + 1, all);
      }
      domains.undo(mark);
    }
  }

  @ParameterizedTest
  @MethodSource(AnyBoards.KINDS)
  void theCandidatesAreTheValuesOfAllSolutions(Kind kind) {
    for (Puzzle puzzle : samples(kind, Verdict.MULTIPLE, Verdict.UNIQUE)) {
      List<String> all = new ArrayList<>();
      Domains domains = Genres.rulesOf(puzzle).domains(Deadline.never());
      domains.start();
      collect(puzzle, domains, 0, all);

      assertThat(
              Objects.toString(audit(new Auditor.Item(puzzle), "candidates").get("candidates"), ""))
          .as("%s", puzzle)
          .isEqualTo(
              IntStream.range(0, all.get(0).length())
                  .mapToObj(
                      at ->
                          all.stream()
                              .map(text -> text.substring(at, at + 1))
                              .distinct()
                              .sorted()
                              .collect(joining()))
                  .collect(joining(" ")));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      killer:4x4:givens=1.3..4..2.......:regions=2x2:cages=0011233425546677:clues=3_._7_._5_5_._5_._5_._._7_._4_. | 1234341221434321 | the stored solution breaks the cage at r4c3; the cages add up to 41, not 40 | change the cage at r4c3 to 3
      kakuro:3x3:clues=/_4/_6/_/3_._._/8_._. | ....12.34 | the stored solution breaks the 8 across from r3c1; the sums across add up to 11, and those down to 10 | change the 8 across from r3c1 to 7
      .Shape~4x4.~R1C3_3~R2C2_4~R3C1_2~R4C4_1~R3C3_4.Thermo~R1C2~R1C1 | 1234341221434321 | the stored solution breaks the thermometer from r1c2 to r1c1 | change the thermometer from r1c2 to r1c1 to the thermometer: r1c1 r1c2
      """)
  void aTypoIsNamedInAPlayersWords(String line, String stored, String explanation, String edit) {
    Map<String, Object> columns =
        audit(new Auditor.Item(Puzzle.parse(line)).withStoredSolution(stored), "explain");

    assertThat(columns).containsEntry("explanation", explanation);
    assertThat(Explain.editsOf(Puzzle.parse(line), Puzzle.parse((String) columns.get("mended"))))
        .extracting(Edit::words)
        .containsExactly(edit);
  }
}
