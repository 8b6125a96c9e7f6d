package org.puzzlemill.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.puzzlemill.solver.sudoku.Sudoku;

/** {@code solve} writes what the first release wrote. Paths are relative, as rows hold them. */
class ReleaseOutputTest {
  private static final Frozen BY_INPUT = new Frozen("solve-by-input.txt");
  private static final Frozen BY_OPTIONS = new Frozen("solve-by-options.txt");
  private static final List<String> FORMATS = List.of("csv", "jsonl", "lines", "brief", "grid");
  private static final List<String> FEW_INPUTS =
      List.of(
          "../fixtures/release-1/awkward.csv",
          "../fixtures/formats/small-sizes.txt",
          "../fixtures/formats/slitherlink-links.txt",
          "../fixtures/formats/numberlink-links.txt",
          "../fixtures/formats/satlib.cnf",
          "../fixtures/liars.formula");

  @TempDir Path folder;

  static Stream<String> inputs() {
    return Release.read("inputs.txt").lines();
  }

  static Stream<String> options() {
    return Release.read("options.txt").lines();
  }

  @ParameterizedTest
  @MethodSource("inputs")
  void everyInputIsWrittenAsReleasedInEveryFormat(String input) throws IOException {
    for (String format : FORMATS) {
      String out = solve(BY_INPUT, input, "--output-format", format);
      if (input.endsWith("/sample.txt")) {
        BY_INPUT.assertDigest(input + ": " + format, out);
      } else if (input.endsWith("/16x16-letters.txt") && format.equals("grid")) {
        BY_INPUT.assertText(input + ": " + format, inDigits(out));
      } else {
        BY_INPUT.assertText(input + ": " + format, out);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("options")
  void everyOptionHasItsReleasedEffect(String options) throws IOException {
    BY_OPTIONS.assertText(options + ": rows", solve(BY_OPTIONS, options, FEW_INPUTS));
  }

  /** Inputs with one verdict each, as a single bad record would make every status 1. */
  @ParameterizedTest
  @MethodSource("options")
  void everyOptionGivesItsReleasedStatusForEachVerdict(String options) {
    StringBuilder statuses = new StringBuilder();
    for (String name : List.of("standard", "multiple", "unsat")) {
      Cli.Exit exit = Cli.call("solve", Cli.fixture(name + "-9x9.sdk"), words(options));
      statuses.append(name).append(' ').append(exit.status()).append('\n');
    }
    BY_OPTIONS.assertText(options + ": statuses", statuses.toString());
  }

  /** The release drew a board of A to P in the digits of its {@code puzzle}. */
  private static String inDigits(String boards) {
    return Pattern.compile("(?<= )[A-P](?= )")
        .matcher(boards)
        .replaceAll(letter -> "" + Sudoku.DIGITS.charAt(letter.group().charAt(0) - 'A'));
  }

  /** Checks the status and both summaries, and returns the standard output. */
  private String solve(Frozen frozen, String arguments, Object... more) throws IOException {
    Path summary = Files.createTempFile(folder, "summary", ".json");
    Cli.Exit exit = Cli.call("solve", words(arguments), Cli.words(more), "--summary", summary);
    frozen.assertText(arguments + ": report", exit.err() + "status " + exit.status());
    frozen.assertJson(arguments + ": summary", Files.readString(summary));
    return exit.out();
  }

  private static List<String> words(String line) {
    return List.of(line.split(" "));
  }
}
