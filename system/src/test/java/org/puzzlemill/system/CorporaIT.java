package org.puzzlemill.system;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.solver.Auditor;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.puzzles.board.Board;

/**
 * Checks against a folder of public corpora, named by the system property {@code corpora}. Its
 * {@code expected.tsv} has the verdict counts of each file, and {@code reported.tsv} hard cases.
 */
@Tag("corpora")
class CorporaIT {
  private static final Path CORPORA = Path.of(System.getProperty("corpora", "corpora"));

  @TempDir Path folder;

  private static Stream<List<String>> table(String name) throws IOException {
    return Files.readAllLines(CORPORA.resolve(name)).stream()
        .skip(1)
        .map(line -> List.of(line.split("\t", -1)));
  }

  static Stream<List<String>> expected() throws IOException {
    return table("expected.tsv");
  }

  static Stream<List<String>> reported() throws IOException {
    return table("reported.tsv");
  }

  private static List<String> options(List<String> row) {
    return row.get(1).isEmpty() ? List.of() : List.of(row.get(1).split(" "));
  }

  @ParameterizedTest
  @MethodSource("expected")
  void aFileHasItsExpectedVerdicts(List<String> row) {
    List<String> verdicts =
        Cli.call("solve", CORPORA.resolve(row.get(0)), options(row)).column("verdict");
    List<String> counts =
        Stream.of("unique", "multiple", "unsat", "invalid")
            .map(verdict -> "" + Collections.frequency(verdicts, verdict))
            .toList();

    assertThat(counts).isEqualTo(row.subList(2, 6));
    assertThat(verdicts).doesNotContain("solved", "unknown");
  }

  @ParameterizedTest
  @MethodSource("reported")
  void aReportedCaseComesOutRight(List<String> row) {
    for (String bp : List.of("boolean", "sum-product", "none")) {
      assertThat(Cli.pipe(row.get(0), "solve", "--bp", bp, options(row)).column("verdict"))
          .containsExactly(row.get(2));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "17-clue.txt",
        "mixed.csv",
        "hardest-11plus.txt",
        "serg-multiple.txt",
        "top1465.txt"
      })
  void runGivesTheRowsOfSolve(String name) throws IOException {
    Path corpus = CORPORA.resolve("sudoku").resolve(name);

    assertThat(Launched.run(folder, "run", corpus, "--port", 0, "--output", "out.csv").status())
        .isZero();
    List<Map<String, String>> rows = Cli.rows(folder.resolve("out.csv"));
    Expected.of(corpus).checkRows(rows);
    assertThat(rows).extracting(row -> row.get("verdict")).isNotEmpty().doesNotContain("unknown");
  }

  @Test
  void booleanBpDecidesItsKnownShareOfThe17CluePuzzlesAndAllAreMinimal() throws IOException {
    JsonObject summary =
        Expected.of(CORPORA.resolve("sudoku/17-clue.txt"), "--minimal", "--only", "unsat")
            .summary();

    assertThat(summary.getJsonObject("decided_by").getInteger("bp")).isEqualTo(41_650);
    assertThat(summary.getJsonObject("minimal").getInteger("true")).isEqualTo(49_158);
  }

  @Test
  void countsMatchThePublishedOnes() {
    List<Map<String, String>> rows =
        Cli.call("solve", CORPORA.resolve("sudoku/tdoku-tests.txt"), "--count", 1000).rows();

    assertThat(rows)
        .hasSize(43)
        .allSatisfy(row -> assertThat(row.get("solution_count")).isEqualTo(row.get("label")));
  }

  /** The large boards may run out of time; the small ones are then given all that they need. */
  @Test
  void numberlinkVerdictsAreTheKnownOnes() throws IOException {
    Map<String, String> known =
        table("numberlink/puzzlekit.verdicts.tsv")
            .collect(toMap(row -> row.get(0), row -> row.get(1)));
    List<Map<String, String>> rows =
        Cli.call("solve", CORPORA.resolve("numberlink/puzzlekit.json"), "--time-limit", "300ms")
            .rows();

    assertThat(rows)
        .hasSize(580)
        .filteredOn(row -> known.containsKey(row.get("label")))
        .hasSize(known.size())
        .allSatisfy(
            row ->
                assertThat(row.get("verdict"))
                    .as(row.get("label"))
                    .isIn(known.get(row.get("label")), "solved", "unknown"));

    List<Map<String, String>> small =
        rows.stream()
            .filter(row -> known.containsKey(row.get("label")) && cells(row.get("label")) <= 100)
            .toList();
    String links = small.stream().map(row -> row.get("puzzle") + "\n").collect(joining());
    assertThat(Cli.pipe(links, "solve", "--time-limit", "10m").column("verdict"))
        .hasSize(254)
        .isEqualTo(small.stream().map(row -> known.get(row.get("label"))).toList());
  }

  /** A label is such as {@code 02_6x6}. */
  private static int cells(String label) {
    String[] parts = label.split("[_x]", -1);
    return Integer.parseInt(parts[1]) * Integer.parseInt(parts[2]);
  }

  /**
   * The peer left a few undecided, and their stored solutions are valid. So may we, and no more.
   */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "jigsaw",
        "killer",
        "samurai",
        "kenken",
        "kakuro",
        "nonogram",
        "akari",
        "hitori",
        "nurikabe",
        "heyawake",
        "starbattle",
        "shikaku",
        "hashi",
        "masyu",
        "yajilin"
      })
  void aGenresVerdictsAreTheKnownOnes(String genre) throws IOException {
    Map<String, List<String>> known =
        table("genres/" + genre + ".verdicts.tsv")
            .collect(Collectors.toMap(row -> row.get(0), row -> row));

    List<Map<String, String>> rows =
        Cli.call("solve", CORPORA.resolve("genres/" + genre + ".json"), "--time-limit", "20s")
            .rows();

    assertThat(rows)
        .extracting(row -> row.get("label"))
        .containsExactlyInAnyOrderElementsOf(known.keySet());
    for (Map<String, String> row : rows) {
      List<String> its = known.get(row.get("label"));
      assertThat(row.get("verdict"))
          .as("%s", its)
          .isIn(
              its.get(1).equals("unknown")
                  ? List.of("unique", "solved", "unknown")
                  : List.of(its.get(1)));
      assertThat(row.get("stored_solution"))
          .as("%s", its)
          .isEqualTo(its.get(2).replace("absent", ""));
    }
    assertThat(Cli.call("solve", CORPORA.resolve("genres/janko/" + genre + ".jsonl")).rows())
        .hasSize(6)
        .allMatch(
            row -> row.get("kind").equals(genre) && row.get("stored_solution").equals("valid"));
  }

  @ParameterizedTest
  @CsvSource({"fpuzzles.jsonl.gz, 1137", "fpuzzles-links.tsv.gz, 97", "iss.tsv.gz, 208"})
  void theVariantsThatAreReadHaveTheirKnownVerdictsAndSolutions(String file, int read)
      throws IOException {
    Map<String, List<String>> known =
        table("variants/verdicts.tsv").collect(Collectors.toMap(row -> row.get(0), row -> row));
    List<Map<String, String>> rows =
        Cli.call("solve", CORPORA.resolve("variants/" + file), "--time-limit", "2s").rows();

    assertThat(rows)
        .filteredOn(row -> !row.get("problem").equals("unsupported"))
        .hasSizeGreaterThanOrEqualTo(read)
        .filteredOn(row -> !row.get("verdict").matches("unknown|solved"))
        .hasSizeGreaterThan(read * 3 / 4)
        .allSatisfy(
            row -> {
              List<String> its = known.get(row.get("label"));
              assertThat(its.get(2)).as("free drawings in %s", its).isEmpty();
              assertThat(its.get(1)).as("%s", its).isIn(row.get("verdict"), "unknown");
              assertThat(its.get(3).length() == 81 ? its.get(3) : row.get("solution"))
                  .isEqualTo(row.get("solution"));
            });
  }

  @Test
  void theVariantsGiveTheSameRowsThroughRun() throws IOException {
    Path corpus = CORPORA.resolve("variants/fpuzzles.jsonl.gz");
    Path output = folder.resolve("variants.csv");

    Launched.run(folder, "run", corpus, "--time-limit", "1m", "--port", 0, "--output", output);

    assertThat(Cli.rows(output))
        .hasSize(1_297)
        .isEqualTo(Cli.call("solve", corpus, "--time-limit", "1m").rows());
  }

  /**
   * They were published as unique. Ten of Easy as ABC have the diagonal rule and do not say so, one
   * Dominosa has another puzzle's solution, six LITS state another size than they have, and one
   * Norinori has two solutions. One Firefly is too hard.
   */
  @Test
  void theFurtherCollectionsAreUniqueThroughSolveAndRun() throws IOException {
    Path corpus = CORPORA.resolve("more-genres");
    Path output = folder.resolve("more.csv");
    Launched.run(folder, "run", corpus, "--time-limit", "30s", "--port", 0, "--output", output);
    List<Map<String, String>> rows = Cli.call("solve", corpus, "--time-limit", "30s").rows();
    Predicate<Map<String, String>> isInReach =
        row -> !row.get("label").startsWith("/Hotaru-Beam/190");

    assertThat(Cli.rows(output))
        .filteredOn(isInReach)
        .isEqualTo(rows.stream().filter(isInReach).toList());
    assertThat(rows)
        .hasSize(9_424)
        .filteredOn(isInReach)
        .filteredOn(
            row ->
                !row.get("verdict").equals("unique")
                    || !row.get("stored_solution").matches("valid|"))
        .extracting(row -> row.get("verdict") + " " + row.get("label").replaceAll("_.*", ""))
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(
                    Stream.of("unique dominos0126"),
                    Stream.of(161, 163, 166, 167, 169, 172, 173, 176, 178, 179, 177)
                        .map(number -> "multiple " + number),
                    Stream.of(281, 284, 286, 287, 289, 290).map(number -> "invalid " + number))
                .flatMap(labels -> labels)
                .toList());
  }

  /**
   * Genres whose clues do not follow from a solution, such as Hitori, Star Battle and LITS, are
   * left out.
   */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "genres/jigsaw.json",
        "genres/killer.json",
        "genres/samurai.json",
        "genres/kenken.json",
        "genres/kakuro.json",
        "genres/nonogram.json",
        "genres/akari.json",
        "genres/nurikabe.json",
        "genres/heyawake.json",
        "genres/shikaku.json",
        "genres/hashi.json",
        "genres/masyu.json",
        "genres/yajilin.json",
        "slitherlink/puzzlekit.json",
        "numberlink/puzzlekit.json",
        "more-genres/skyscrapers.json.gz",
        "more-genres/futoshiki.jsonl.gz",
        "more-genres/easyasabc.json.gz",
        "more-genres/str8ts.json.gz",
        "more-genres/ripple.json.gz",
        "more-genres/suguru.json.gz",
        "more-genres/hidato.json.gz",
        "more-genres/gattai-butterfly.json.gz",
        "more-genres/binairo.json.gz",
        "more-genres/kakurasu.json.gz",
        "more-genres/tents.json.gz",
        "more-genres/battleships.json.gz",
        "more-genres/minesweeper.json.gz",
        "more-genres/magnets.json.gz",
        "more-genres/slant.json.gz",
        "more-genres/nurimisaki.json.gz",
        "more-genres/kurodoko.json.gz",
        "more-genres/tapa.jsonl.gz",
        "more-genres/cave.json.gz",
        "more-genres/shimaguni.json.gz",
        "more-genres/creek.json.gz",
        "more-genres/nurimaze.jsonl.gz",
        "more-genres/shakashaka.json.gz",
        "more-genres/fillomino.json.gz",
        "more-genres/sashigane.jsonl.gz",
        "more-genres/country.json.gz",
        "more-genres/castlewall.json.gz",
        "more-genres/firefly.jsonl.gz"
      })
  void aMistypedClueIsRestoredFromTheStoredSolution(String file) {
    SplittableRandom random = new SplittableRandom(1);
    Auditor auditor = new Auditor(Settings.DEFAULT.with(Settings.TIME_LIMIT, "1m"), "explain");
    List<Map<String, String>> rows =
        new ArrayList<>(Cli.call("solve", CORPORA.resolve(file), "--time-limit", "20ms").rows());
    // Without its operation, a cage's number does not follow from the solution.
    rows.removeIf(row -> row.get("puzzle").matches("kenken.*clues=[\\d._]*"));
    // Nor does it show that a clue left something untold.
    rows.removeIf(
        row ->
            row.get("kind").matches("tapa|sashigane")
                && Puzzle.parse(row.get("puzzle")) instanceof Board board
                && board.clues().stream().anyMatch(clue -> board.nameOf(clue).matches(".*[?○].*")));
    Collections.shuffle(rows, new Random(1));
    List<Boolean> restored =
        rows.stream()
            .filter(
                row -> row.get("verdict").equals("unique") && row.get("solution").length() <= 441)
            .flatMap(
                row ->
                    Typos.of(Puzzle.parse(row.get("puzzle")), random).stream()
                        .map(
                            typo ->
                                auditor
                                    .audit(
                                        List.of(
                                            new Auditor.Item(typo)
                                                .withStoredSolution(row.get("solution"))))
                                    .get(0)
                                    .columns())
                        .filter(columns -> columns.containsKey("explanation"))
                        .map(columns -> row.get("puzzle").equals(columns.get("mended"))))
            .limit(60)
            .toList();

    assertThat(restored).hasSizeGreaterThan(20);
    assertThat(Collections.frequency(restored, true))
        .isGreaterThanOrEqualTo(restored.size() * 95 / 100);
  }

  @Test
  void thePublishedLinksHaveTheirKnownVerdicts() throws IOException {
    assertThat(Cli.call("solve", CORPORA.resolve("genres/links.tsv")).rows())
        .extracting(row -> row.get("verdict"))
        .containsExactlyElementsOf(table("genres/links.tsv").map(row -> row.get(1)).toList());
  }

  /** Of Nurikabe it has janko.at's records alone, as a few of the others end at the time limit. */
  @Test
  void aFolderOfAllGenresGivesTheSameRowsThroughRun() throws IOException {
    Path all = Files.createDirectory(folder.resolve("all"));
    try (Stream<Path> files = Files.walk(CORPORA.resolve("genres"))) {
      for (Path file :
          files
              .filter(file -> file.toString().matches(".*(?<!nurikabe)\\.json|.*\\.jsonl"))
              .toList()) {
        Files.copy(file, all.resolve(file.getFileName()));
      }
    }

    Cli.Exit exit = Launched.run(folder, "run", all, "--port", 0, "--output", "out.csv");

    // The collection has one wrong key.
    assertThat(exit.status()).isOne();
    assertThat(exit.err().lines().dropWhile(line -> !line.equals("Problems:")).skip(1))
        .singleElement()
        .asString()
        .endsWith("heyawake.json:816 (370_21x21): unique, but its stored solution is wrong");

    Expected.of(all).checkRows(Cli.rows(folder.resolve("out.csv")));
  }

  @Test
  void canonicalFormsMatchThePublishedOnes() throws IOException {
    assertThat(
            Cli.call(
                    "solve",
                    CORPORA.resolve("rated/canonical.tsv"),
                    "--column",
                    "puzzle",
                    "--canonical")
                .column("canonical"))
        .isEqualTo(table("rated/canonical.tsv").map(row -> row.get(1)).toList());
  }

  @Test
  void theDepthOfTrialAndErrorMatchesThePublishedOne() {
    assertThat(
            Cli.call("solve", CORPORA.resolve("rated/depth-2.txt"), "--rate").column("technique"))
        .containsOnly("nested-chains");
    assertThat(
            Cli.call("solve", CORPORA.resolve("rated/depth-3.txt"), "--rate").column("technique"))
        .containsOnly("deeply-nested-chains");
  }
}
