package org.puzzlemill.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.solver.audits.generate.ThreeSat;

/** Status 0 vouches only for what was checked. */
class GatesTest {
  private static final String UNIQUE = ".2.434.22.....23";
  private static final String MULTIPLE = "1...............";

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private Cli.Exit leakGate() {
    return Cli.pipe(
        UNIQUE,
        "solve",
        "--against",
        folder.resolve("train"),
        "--expect",
        "found_in=",
        "--summary",
        folder.resolve("summary.json"));
  }

  private JsonObject summary() throws IOException {
    return new JsonObject(Files.readString(folder.resolve("summary.json")));
  }

  @Test
  void aShardThatCannotBeReadEndsTheSearchForLeaks() throws IOException {
    write("train/a.txt", MULTIPLE);
    assertThat(leakGate().status()).isZero();
    byte[] whole = Files.readAllBytes(Cli.fixture("guides/train.parquet"));
    Files.write(folder.resolve("train/b.parquet"), Arrays.copyOf(whole, whole.length / 2));

    Cli.Exit exit = leakGate();

    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.err()).contains("--against", "b.parquet").doesNotContain("Leaks: 0");
  }

  @ParameterizedTest
  @ValueSource(strings = {MULTIPLE + "\n.2.434.22.....2\n", "no puzzle stands here\n"})
  void aRecordOfTheOtherCorpusThatCannotBeReadFailsTheGate(String text) throws IOException {
    write("train/a.txt", MULTIPLE);
    write("train/b.txt", text);

    Cli.Exit exit = leakGate();

    assertThat(exit.status()).isOne();
    assertThat(exit.err()).contains("--against has 1 record that cannot be read", "b.txt:");
    assertThat(summary().getJsonObject("reading").getLong("unread_against")).isOne();
  }

  @Test
  void aStoredSolutionThatCannotBeReadIsCountedAndFailsTheGate() throws IOException {
    Cli.Exit exit =
        Cli.pipe(
            "puzzle,solution\n"
                + UNIQUE
                + ",1234341223414123\n"
                + UNIQUE
                + ",see page 4\n"
                + UNIQUE
                + ",\n",
            "solve",
            "--expect",
            "unique",
            "--summary",
            folder.resolve("summary.json"));

    assertThat(exit.status()).isOne();
    assertThat(exit.column("stored_solution")).containsExactly("valid", "unreadable", "");
    assertThat(exit.err())
        .contains(
            "Stored solutions: valid 1, unreadable 1",
            ":3: unique: the stored solution cannot be read");
    assertThat(summary().getJsonObject("stored_solutions").getLong("unreadable")).isOne();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --rate | technique!=chains | .2.434.22.....23 | expecting technique!=chains
          --rate | difficulty!=9 | p cnf 1 1\\n1 0 | Left out by --rate
          --minimal | minimal!=false | p cnf 1 1\\n1 0 | Left out by --minimal
          --explain | explanation= | p cnf 1 2\\n1 0\\n-1 0 | Left out by --explain
          --duplicates | same_solution_as= | https://puzz.link/p?akari/3/1/g2g | Left out by --shared-solutions
          --count 1000000 --time-limit 200ms --sat sat4j | solution_count!=7 | 1................................... | Not finished by --count: 1
          """)
  void anExpectationFailsWhereItsAuditHasNoAnswer(
      String options, String expected, String puzzle, String said) {
    Cli.Exit exit =
        Cli.pipe(
            puzzle.translateEscapes(), "solve", List.of(options.split(" ")), "--expect", expected);

    assertThat(exit.status()).as(exit.err()).isOne();
    assertThat(exit.err()).contains(said);
  }

  @Test
  void aGatePassesOverUnsupportedRecordsOnlyIfItIsToldTo() throws IOException {
    String book = "kind,puzzle\nsudoku," + UNIQUE + "\nthermo sudoku," + UNIQUE + "\n";
    assertThat(Cli.pipe(book, "solve", "--expect", "unique").status()).isOne();

    Cli.Exit allowed = Cli.pipe(book, "solve", "--expect", "unique", "--allow", "unsupported");
    assertThat(allowed.status()).as(allowed.err()).isZero();
    assertThat(allowed.column("problem")).containsExactly("", "unsupported");
    assertThat(allowed.err()).contains("thermo");

    Cli.Exit malformed =
        Cli.pipe(
            book + "sudoku,.2.434.22.....2\n",
            "solve",
            "--expect",
            "unique",
            "--allow",
            "unsupported");
    assertThat(malformed.column("problem")).containsExactly("", "unsupported", "malformed");
    assertThat(malformed.status()).isOne();
  }

  @Test
  void aFieldWithThePuzzleUnderASymmetryIsNoFurtherRule() {
    String puzzle = "11" + ".".repeat(79);
    String book = "puzzle,other\n" + puzzle + "," + ".".repeat(79) + "%s\n";

    assertThat(Cli.pipe(book.formatted("77"), "solve", "--column", "puzzle").column("verdict"))
        .containsExactly("unsat");
    assertThat(Cli.pipe(book.formatted("78"), "solve", "--column", "puzzle").column("verdict"))
        .containsExactly("invalid");
  }

  @Test
  void listsOfAnswersAreGradedOneByOne() throws IOException {
    String record = "{\"puzzle\": \"" + UNIQUE + "\", \"tries\": [\"%s\", \"%s\"]}\n";
    String right = "1234341223414123";
    String wrong = "1234341223414132";
    Cli.Exit exit =
        Cli.pipe(
            record.formatted(wrong, right) + record.formatted(wrong, "no idea"),
            "solve",
            "--answer-column",
            "tries",
            "--summary",
            folder.resolve("summary.json"));

    assertThat(exit.column("grade")).containsExactly("right", "wrong");
    JsonObject chances = summary().getJsonObject("pass_at_k");
    assertThat(chances.getDouble("1")).isEqualTo(0.25);
    assertThat(chances.getDouble("2")).isEqualTo(0.5);
  }

  @Test
  void anExpectationCanAdmitRowsWithoutAnAnswer() {
    assertThat(Cli.pipe(MULTIPLE, "solve", "--minimal", "--expect", "minimal=true,").status())
        .isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "standard, 1, this is a solution",
    "multiple, 1, this is a solution",
    "unsat, 0, agrees"
  })
  void anotherSolversUnsatIsChecked(String name, int status, String said) {
    Cli.Exit exit =
        Cli.pipe("s UNSATISFIABLE\n", "cnf", Cli.fixture(name + "-9x9.sdk"), "--model", "-");

    assertThat(exit.status()).isEqualTo(status);
    assertThat(exit.err()).contains(said);
  }

  @Test
  void anUnsatThatCannotBeCheckedInTimeDoesNotPass() throws IOException {
    Path hard = write("hard.cnf", new ThreeSat(600, 4.5).draw(new Random(1)).dimacs());

    Cli.Exit exit = Cli.pipe("UNSAT\n", "cnf", hard, "--model", "-", "--time-limit", "1ms");

    assertThat(exit.status()).isOne();
    assertThat(exit.err()).contains("could not be checked");
  }
}
