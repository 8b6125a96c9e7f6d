package org.puzzlemill.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.Job;
import org.puzzlemill.protocol.message.Outcome;
import org.puzzlemill.solver.audits.plan.Schema;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.solving.BlockSolver;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.formula.Formula;
import org.puzzlemill.solver.sudoku.Sudoku;

class JobSolverTest {
  private static final List<Puzzle> PUZZLES =
      List.of(
          Sudoku.parse(
              "500600902000105308000000500800001020000003000010920800060500004280000000305000070"),
          Formula.parse("a || b"),
          Sudoku.parse("11" + ".".repeat(79)),
          Sudoku.parse(".2.434.22.....23"));
  private static final BatchId ID = new BatchId("run", 0, 1, PUZZLES.size());

  private final AtomicInteger rejected = new AtomicInteger();
  private final JobSolver solver =
      new JobSolver("worker", BlockSolver::solve, rejected::incrementAndGet);

  private static Block records() {
    Block block = new Block();
    for (Puzzle puzzle : PUZZLES) {
      Row.add(block, new Entry("in", 1 + block.size(), "label", new Entry.Parsed(puzzle, null)));
    }
    return block;
  }

  private List<Row> rows(byte[] job) {
    Outcome outcome = Outcome.decode(solver.solve(Optional.of(ID), job).outcome().encode());
    assertThat(outcome.tally().total()).isEqualTo(ID.count());
    return Row.allOf(outcome.unpack(1, new Block())).toList();
  }

  private static List<String> verdicts(List<Row> rows) {
    return rows.stream().map(row -> row.word(Fields.VERDICT)).toList();
  }

  @ParameterizedTest
  @CsvSource({"later, true, no option 'later'", "bp, newer, --bp cannot be 'newer'"})
  void anOptionThatIsNotKnownIsNamedInEveryRow(String name, String value, String words) {
    List<Row> rows = rows(Job.encode(new Options(Map.of(name, value)), records()));

    assertThat(verdicts(rows)).containsOnly("unknown");
    assertThat(rows).allSatisfy(row -> assertThat(row.word(Fields.MESSAGE)).contains(words));
    assertThat(rows).extracting(Row::puzzle).isEqualTo(PUZZLES);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void aKindThatIsNotKnownIsNamedInItsRowAlone(int row) {
    Block block = records();
    block.get(Fields.KIND).set(row, "newer");
    List<String> expected = new ArrayList<>(List.of("unique", "multiple", "unsat", "unique"));
    expected.set(row, "unknown");

    List<Row> rows = rows(Job.encode(Options.NONE, block));

    assertThat(verdicts(rows)).isEqualTo(expected);
    assertThat(rows.get(row).values(Schema.ALL))
        .containsEntry("kind", "newer")
        .containsEntry("label", "label")
        .doesNotContainKey("solution");
    assertThat(rows.get(row).word(Fields.MESSAGE)).contains("does not know the kind 'newer'");
  }

  @Test
  void solutionsThatTheCheckerRejectsAreCounted() {
    JobSolver faulty =
        new JobSolver(
            "worker",
            (sound, block) -> {
              sound.solve(block);
              Attempt<Puzzle> attempt = new Attempt<>(PUZZLES.get(1), 2, 1);
              attempt.add(new Solution(new byte[2]), Stage.SAT4J);
              new Row(block, 1).put(attempt.result());
              new Row(block, 1).report(attempt.setback(), "");
            },
            rejected::incrementAndGet);
    byte[] job = Job.encode(Options.NONE, records());

    solver.solve(Optional.of(ID), job);
    assertThat(rejected).hasValue(0);
    faulty.solve(Optional.of(ID), job);
    assertThat(rejected).hasValue(1);
  }

  @Test
  void aPuzzleThatCannotBeUnpackedCostsItsOwnRowAndIsTrouble() {
    Block block = records();
    block.get(Fields.PUZZLE).bytes().set(1, new Packer(8).putText("a ||").toBytes());
    byte[] job = Job.encode(Options.NONE, block);

    assertThat(verdicts(rows(job))).containsExactly("unique", "unknown", "unsat", "unique");
    assertThat(rows(job).get(1).values(Schema.ALL)).containsEntry("label", "label");
    assertThat(solver.solve(Optional.of(ID), job).trouble()).startsWith("the solver failed");
  }

  private static byte[] mutated(byte[] job, SplittableRandom random) {
    if (random.nextInt(4) == 0) {
      return Arrays.copyOf(job, random.nextInt(6, job.length));
    }
    byte[] bytes = job.clone();
    int at = random.nextInt(bytes.length);
    bytes[at] = (byte) (bytes[at] ^ random.nextInt(1, 256));
    return bytes;
  }

  @Test
  void aDamagedOrCutOffJobBecomesUnknownRows() {
    byte[] job = Job.encode(Options.NONE, records());
    SplittableRandom random = new SplittableRandom(1);

    for (int round = 0; round < 2000; round++) {
      assertThat(verdicts(rows(mutated(job, random)))).as("round " + round).containsOnly("unknown");
    }
    assertThat(verdicts(rows(job))).containsExactly("unique", "multiple", "unsat", "unique");
  }

  /** As a faulty sender would make it. Some of these are sound jobs, of other puzzles. */
  @Test
  void damageUnderARightChecksumLosesNoRowAndPassesNoWrongSolution() {
    byte[] job = Job.encode(new Options(Map.of("time-limit", "1s")), records());
    SplittableRandom random = new SplittableRandom(2);
    int refused = 0;

    for (int round = 0; round < 3000; round++) {
      List<Row> rows = rows(resealed(mutated(job, random)));
      refused += verdicts(rows).stream().allMatch("unknown"::equals) ? 1 : 0;
      for (Row row : rows) {
        assertThat(row.values(Schema.ALL)).as("round " + round).containsKey("verdict");
        assertThat(row.solutions()).allMatch(solution -> row.puzzle().isSolvedBy(solution));
      }
    }
    assertThat(refused).isBetween(1000, 2900);
  }

  private static byte[] resealed(byte[] message) {
    CRC32C checksum = new CRC32C();
    checksum.update(message, 5, message.length - 5);
    checksum.update(message[0]);
    return ByteBuffer.wrap(message).putInt(1, (int) checksum.getValue()).array();
  }
}
