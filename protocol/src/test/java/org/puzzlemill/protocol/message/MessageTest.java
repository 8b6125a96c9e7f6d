package org.puzzlemill.protocol.message;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.audits.plan.Schema;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.batch.solving.BlockSolver;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Sudoku;

class MessageTest {
  private static final Sudoku PUZZLE =
      Sudoku.parse(
          "534678900670095348098340567859760403406853790703904856960537084087409635345086079");
  private static final List<Entry> ENTRIES =
      List.of(
          new Entry(
              "a.csv", 7, "größe, \"x\"", new Entry.Parsed(PUZZLE, Entry.StoredSolution.WRONG)),
          new Entry("a.csv", 7, "", new Entry.Unreadable("too short")),
          new Entry("a.csv", 2, "", new Entry.Parsed(Sudoku.parse("G" + ".".repeat(255)), null)),
          new Entry(
              "a.csv",
              3,
              "",
              new Entry.Parsed(Sudoku.ofCandidates(Boxes.CLASSIC, PUZZLE.candidates()), null)),
          new Entry(
              "b.txt",
              5_000_000_000L,
              "",
              new Entry.Parsed(Sudoku.parse("1..4.4...1..4..1"), null)));

  private static Block records() {
    Block block = new Block().reset(101);
    ENTRIES.forEach(entry -> Row.add(block, entry));
    return block;
  }

  private static List<Map<String, Object>> values(Block block) {
    return Row.allOf(block).map(row -> row.values(Schema.ALL)).toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"boolean", "sum-product", "none"})
  void rowsComeThroughAJobAndAnOutcomeUnchanged(String bp) {
    Plan plan = new Plan(new Options(Map.of("bp", bp, "count", "3", "minimal", "true")));
    Job job = Job.decode(Job.encode(plan.options(), records()));
    BatchId id = new BatchId("run", 3, 101, ENTRIES.size());
    Block block = job.unpack(id, new Block());
    assertThat(job.options()).isEqualTo(plan.options());
    assertThat(values(block)).isEqualTo(values(records()));
    assertThat(Row.allOf(block).map(Row::puzzle))
        .isEqualTo(ENTRIES.stream().map(Entry::puzzle).toList());

    BlockSolver solver = new BlockSolver(plan);
    solver.solve(job.unpack(id, block));
    Tally tally = solver.tally(block);
    Outcome outcome =
        Outcome.decode(Outcome.of("worker", Settings.BP.parse(bp), block, tally).encode());

    assertThat(values(outcome.unpack(101, new Block()))).isEqualTo(values(block));
    assertThat(outcome.tally()).usingRecursiveComparison().isEqualTo(tally);
    assertThat(StoredTally.decode(StoredTally.encode(tally)))
        .usingRecursiveComparison()
        .isEqualTo(tally);
  }

  @Test
  void everyDamagedByteIsNoticed() {
    byte[] message = Job.encode(Options.NONE, records());
    for (int i = 0; i < message.length; i++) {
      for (int bits : List.of(1, 3)) {
        byte[] damaged = message.clone();
        damaged[i] = (byte) (damaged[i] ^ bits);

        assertThatThrownBy(() -> Job.decode(damaged)).isInstanceOf(UndecodableException.class);
      }
    }
  }

  @Test
  void aNewerVersionIsRefusedByName() {
    byte[] message = new RunEvent.Cancelled("run").encode();
    message[0] = 4;

    assertThatThrownBy(() -> RunEvent.decode(message)).hasMessageContaining("format version 4");
    assertThatThrownBy(() -> StoredTally.decode(message)).hasMessageContaining("format version 4");
  }
}
