package org.puzzlemill.cli.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Packing;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.solving.BlockSolver;
import org.puzzlemill.solver.batch.solving.Fault;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Verdict;

class ProofsTest {
  private static final String HARD =
      "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

  @TempDir Path folder;

  private List<String> lines(Object index, String ending) throws IOException {
    return Files.readAllLines(folder.resolve(index + "." + ending));
  }

  private String[] files() {
    return folder.toFile().list();
  }

  @Tag("long")
  @Test
  void everyGenreHasAProofThatChecks() throws IOException {
    Cli.Exit exit =
        Cli.call("solve", Cli.fixture("genres.jsonl"), "--proofs", folder, "--time-limit", "5m");

    assertThat(exit.rows()).hasSizeGreaterThan(50);
    for (Map<String, String> row : exit.rows()) {
      assertThat(row).containsEntry("verdict", "unique").containsEntry("message", "");
      assertThat(
              DratChecker.accepts(lines(row.get("index"), "cnf"), lines(row.get("index"), "drat")))
          .as(row.get("kind"))
          .isTrue();
    }
    assertThat(exit.err()).contains("Proofs: " + exit.rows().size() + " in ");
  }

  @Test
  void onlyUniqueAndUnsatHaveProofs() throws IOException {
    String unsat = "82" + HARD.substring(2);
    String corpus =
        String.join("\n", HARD, ".".repeat(81), unsat, "nothing", "88" + HARD.substring(2), "");

    assertThat(Cli.pipe(corpus, "solve", "--proofs", folder).rows())
        .extracting(row -> row.get("verdict"))
        .containsExactly("unique", "multiple", "unsat", "invalid", "unsat");
    assertThat(files())
        .containsExactlyInAnyOrder("1.cnf", "1.drat", "3.cnf", "3.drat", "5.cnf", "5.drat");
    for (int index : List.of(1, 3, 5)) {
      assertThat(DratChecker.accepts(lines(index, "cnf"), lines(index, "drat"))).isTrue();
    }
    assertThat(Cli.pipe(corpus, "solve", "--proofs", folder).err()).contains("is there already");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "p cnf 2 2\n1 2 0\n-1 0\n",
        "p cnf 2 4\n1 2 0\n-1 2 0\n1 -2 0\n-1 -2 0\n",
        "(a | b) & !a"
      })
  void clausesAndFormulasHaveProofs(String text) throws IOException {
    Cli.pipe(text, "solve", "--kind", text.startsWith("p") ? "cnf" : "formula", "--proofs", folder);

    assertThat(DratChecker.accepts(lines(1, "cnf"), lines(1, "drat"))).isTrue();
  }

  @Test
  void theCheckerRejectsDamagedProofs() throws IOException {
    Cli.pipe(HARD, "solve", "--proofs", folder);
    List<String> cnf = lines(1, "cnf");
    List<String> drat = lines(1, "drat");
    List<String> falseLemma = Stream.concat(Stream.of("-10 0"), drat.stream()).toList();

    assertThat(DratChecker.accepts(cnf, drat)).isTrue();
    assertThat(DratChecker.accepts(cnf, List.of("0"))).isFalse();
    assertThat(DratChecker.accepts(cnf, drat.subList(0, drat.size() - 1))).isFalse();
    assertThat(DratChecker.accepts(cnf, drat.subList(drat.size() / 2, drat.size()))).isFalse();
    assertThat(DratChecker.accepts(cnf, falseLemma)).isFalse();
    assertThat(DratChecker.accepts(cnf.subList(0, cnf.size() - 1), drat)).isFalse();
  }

  /** A row of a 9×9 that claims a verdict, as a faulty solver might. */
  private static Row claim(String line, Verdict verdict) {
    Puzzle puzzle = Puzzle.parse(line);
    Block block = Packing.addAll(List.of(puzzle), new Block().reset(1));
    new BlockSolver(new Plan(Options.NONE)).solve(block);
    block.get(Fields.VERDICT).set(0, verdict);
    block.get(Fields.SECOND_SOLUTION).removeGrid(0);
    if (verdict == Verdict.UNSAT) {
      block.get(Fields.SOLUTION).removeGrid(0);
    }
    return new Row(block, 0);
  }

  @Test
  void aWrongVerdictIsAnInternalError() throws IOException {
    ProofFolder proofs = new ProofFolder(Options.NONE.with(ProofFolder.OPTION, folder.toString()));

    for (Row row :
        List.of(claim("." + HARD.substring(1), Verdict.UNIQUE), claim(HARD, Verdict.UNSAT))) {
      assertThat(proofs.prove(row.block())).containsExactly(new Fault.Rejected(0));
      assertThat(row.word(Fields.VERDICT)).isEqualTo("unknown");
      assertThat(row.word(Fields.MESSAGE)).startsWith("internal error");
      assertThat(row.solutions()).isEmpty();
    }
    assertThat(files()).isEmpty();
  }

  @Test
  void aRowKeepsItsVerdictAndSaysSoWhenItsProofTakesTooLong() throws IOException {
    ProofFolder proofs =
        new ProofFolder(
            Options.NONE
                .with(ProofFolder.OPTION, folder.toString())
                .with(Settings.TIME_LIMIT, "1ms"));
    StringBuilder pigeons = new StringBuilder();
    for (int pigeon = 0; pigeon < 15; pigeon++) {
      for (int hole = 1; hole <= 14; hole++) {
        for (int other = 0; other < pigeon; other++) {
          pigeons.insert(0, "-%d -%d 0\n".formatted(14 * pigeon + hole, 14 * other + hole));
        }
        pigeons.append(14 * pigeon + hole).append(hole < 14 ? " " : " 0\n");
      }
    }
    Puzzle puzzle =
        Puzzle.parse("p cnf 210 " + pigeons.toString().lines().count() + "\n" + pigeons);
    Row row = new Row(Packing.addAll(List.of(puzzle), new Block().reset(1)), 0);
    row.block().get(Fields.VERDICT).set(0, Verdict.UNSAT);

    assertThat(proofs.prove(row.block())).isEmpty();
    assertThat(row.word(Fields.VERDICT)).isEqualTo("unsat");
    assertThat(row.word(Fields.MESSAGE)).isEqualTo("no proof could be made within the time limit");
    assertThat(proofs.summary()).contains("1 could not be made");
    assertThat(files()).isEmpty();
  }

  @Test
  void cnfWritesACorpusAndBlocksSolutions() throws IOException {
    String corpus = "1..4.4....2.2..3 1234341243212143\nnothing\n................\n";
    Cli.Exit stored =
        Cli.pipe(corpus, "cnf", "-", "--output", folder + "/stored/", "--block", "stored");
    Cli.pipe(corpus, "cnf", "-", "--output", folder + "/found/", "--block", "found");
    Cli.pipe(corpus, "cnf", "-", "--output", folder + "/plain/");

    assertThat(stored.status()).isOne();
    assertThat(stored.err())
        .contains("no 2.cnf: no puzzle", "no 3.cnf: the record has no valid stored");
    Map<String, List<String>> verdicts = new HashMap<>();
    for (String name : List.of("stored", "found", "plain")) {
      verdicts.put(
          name,
          Cli.call("solve", folder.resolve(name), "--count", 1000).rows().stream()
              .map(row -> row.get("solution_count"))
              .toList());
    }
    assertThat(verdicts)
        .isEqualTo(
            Map.of(
                "stored",
                List.of("0"),
                "found",
                List.of("0", "287"),
                "plain",
                List.of("1", "288")));
  }
}
