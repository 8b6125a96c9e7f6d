package org.puzzlemill.formats.intake;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.formats.Solved;
import org.puzzlemill.formats.read.notation.Notations;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.audits.canonical.Canonical;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.sudoku.Sudoku;
import org.puzzlemill.solver.sudoku.Symmetry;

/**
 * Canonical forms, duplicates, leaks, ratings, reasons, fixes and breakdowns, as a user asks for
 * them.
 */
class AuditTest {
  private static final String PUZZLE =
      "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
  private static final String KEY =
      "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

  @TempDir Path folder;

  private static List<String> sample(int count) throws IOException {
    return Files.readAllLines(Path.of("../fixtures/sample.txt")).subList(0, count);
  }

  private static String disguised(List<String> puzzles) {
    SplittableRandom random = new SplittableRandom(1);
    return puzzles.stream()
        .map(line -> Symmetry.apply(Sudoku.parse(line), random).line() + "\n")
        .collect(joining());
  }

  private static List<String> verdicts(List<String> puzzles) {
    return Solved.of(String.join("\n", puzzles)).column("verdict");
  }

  @Test
  void everyTurnOfEveryGenreKeepsItsVerdictAndItsForm() throws IOException {
    Map<String, List<Map<String, String>>> byKind =
        Solved.of(
                Files.readString(Path.of("../fixtures/genres.jsonl")),
                "--canonical",
                "--only",
                "canonical!=")
            .rows()
            .stream()
            .collect(Collectors.groupingBy(row -> row.get("kind")));
    assertThat(byKind).hasSize(Genres.all().size() - 2);
    Notations notations = new Notations(Options.NONE, null);
    Solver solver = new Solver(Settings.DEFAULT);
    byKind.forEach(
        (kind, rows) -> {
          Puzzle form = notations.tryToRead(rows.get(0).get("canonical")).orElseThrow();
          List<Puzzle> turns = Turn.ALL.stream().map(turn -> Genres.turned(form, turn)).toList();
          assertThat(turns.stream().distinct().count()).as(kind).isGreaterThan(1);
          assertThat(turns).as(kind).allMatch(turned -> Canonical.of(turned).equals(form));
          assertThat(turns)
              .as(kind)
              .allMatch(
                  turned ->
                      Labels.of(solver.solve(turned).verdict()).equals(rows.get(0).get("verdict")));
        });
  }

  @Test
  void duplicatesAndLeaksAreFoundUnderSymmetryAcrossBatches() throws IOException {
    List<String> puzzles = sample(5000);
    Path train =
        Files.writeString(
            folder.resolve("train.csv"), "board\n" + disguised(puzzles.subList(10, 13)) + "123\n");
    Solved solved =
        Solved.of(
            "quiz\n" + String.join("\n", puzzles) + "\n" + disguised(puzzles),
            "--column",
            "quiz",
            "--duplicates",
            "--against",
            train);
    assertThat(solved.column("duplicate_of"))
        .isEqualTo(
            IntStream.range(0, 10_000).mapToObj(at -> at < 5000 ? "" : "" + (at - 4999)).toList());
    assertThat(solved.column("found_in").subList(5009, 5014))
        .containsExactly("", train + ":2", train + ":3", train + ":4", "");
    assertThat(solved.summary())
        .contains("Duplicates: 5,000\n", "Leaks: 6\n", "skipped under --against, " + train + ":5");
  }

  @Test
  void noSymmetryChangesARatingAndTheSummarySaysWhatIsNotRated() throws IOException {
    List<String> puzzles = sample(300);
    List<String> options = List.of("--rate", "--columns", "technique,difficulty");
    Solved solved = Solved.of(String.join("\n", puzzles), options);
    assertThat(Solved.of(disguised(puzzles), options).out()).isEqualTo(solved.out());
    assertThat(solved.column("technique"))
        .contains("hidden-singles", "singles", "intersections", "chains", "");
    assertThat(solved.summary())
        .contains(
            "Left out by --rate, which is for unique puzzles with a board: "
                + Collections.frequency(solved.column("technique"), "")
                + " sudoku\n");
  }

  @Test
  void aReasonIsMinimalAndAMendIsUniqueAndClose() throws IOException {
    String corpus =
        Solved.of(String.join("\n", sample(500)), "--only", "unsat,multiple")
            .column("puzzle")
            .stream()
            .limit(80)
            .collect(joining("\n"));
    List<Map<String, String>> rows = Solved.of(corpus, "--explain").rows();
    assertThat(verdicts(rows.stream().map(row -> row.get("mended")).toList()))
        .hasSize(80)
        .containsOnly("unique");
    for (Map<String, String> row : rows) {
      String puzzle = row.get("puzzle");
      long changed =
          IntStream.range(0, 81)
              .filter(
                  cell ->
                      puzzle.charAt(cell) != '.'
                          && puzzle.charAt(cell) != row.get("mended").charAt(cell))
              .count();
      assertThat(changed).isEqualTo(row.get("verdict").equals("unsat") ? 1 : 0);
      if (changed == 1) {
        List<Integer> core =
            Pattern.compile("r(\\d)c(\\d)=")
                .matcher(row.get("explanation"))
                .results()
                .map(
                    cell ->
                        9 * Integer.parseInt(cell.group(1)) + Integer.parseInt(cell.group(2)) - 10)
                .toList();
        List<String> verdicts =
            verdicts(
                Stream.concat(Stream.of(-1), core.stream())
                    .map(
                        left ->
                            IntStream.range(0, 81)
                                .mapToObj(
                                    cell ->
                                        cell != left && core.contains(cell)
                                            ? "" + puzzle.charAt(cell)
                                            : ".")
                                .collect(joining()))
                    .toList());
        assertThat(verdicts.get(0)).isEqualTo("unsat");
        assertThat(verdicts.subList(1, verdicts.size())).isSubsetOf("unique", "multiple");
      }
    }
  }

  @Test
  void aTypoIsNotBlamedOnTheStoredSolutionAndAWrongOneNamesItsCell() {
    String corpus =
        "puzzle,solution\n"
            + PUZZLE.replace("53..7", "51..7")
            + ","
            + KEY
            + "\n"
            + PUZZLE
            + ","
            + KEY.replace("534678", "532678")
            + "\n";
    assertThat(Solved.of(corpus, "--explain").column("mended")).containsExactly(PUZZLE, "");
    assertThat(Solved.of(corpus, "--explain", "--output-format", "brief").out())
        .startsWith("stdin:2: unsat: r1c2 is 1, the stored solution has 3; ")
        .contains(
            "to fix it, change r1c2 to 3\n",
            "stdin:3: unique: the stored solution differs from the solution at r1c3 (2 for 4)")
        .doesNotContain("stored solution is wrong");
  }

  @Test
  void aPuzzleOfAnyKindSaysWhereItsSolutionsDiffer() {
    assertThat(Solved.of("p cnf 2 1\n1 0\n", "--explain").column("explanation").get(0))
        .startsWith("two solutions differ at")
        .endsWith("2");
    assertThat(
            Solved.of("https://puzz.link/p?slither/2/2/j", "--explain")
                .column("explanation")
                .get(0))
        .matches("two solutions differ at r\\dc\\d-r\\dc\\d.*");
  }
}
