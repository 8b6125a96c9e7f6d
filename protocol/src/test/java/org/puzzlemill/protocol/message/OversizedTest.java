package org.puzzlemill.protocol.message;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.solving.BlockSolver;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.formula.Formula;

class OversizedTest {
  private static final int LIMIT = 10_000;
  private static final BatchId ID = new BatchId("run", 7, 100, 4);

  /** The second and the last are large, by their puzzle and by their label. */
  private static Block records() {
    Block block = new Block().reset(ID.firstIndex());
    List<String> formulas = List.of("a", "b".repeat(2 * LIMIT), "c || d", "e");
    for (String formula : formulas) {
      String label = formula.equals("e") ? "😀".repeat(LIMIT) : "label";
      Row.add(
          block,
          new Entry("in", 1 + block.size(), label, new Entry.Parsed(Formula.parse(formula), null)));
    }
    return block;
  }

  private static byte[] standIn(Topic topic, byte[] value) {
    ProducerRecord<String, byte[]> smaller =
        Oversized.standIn(ID.record("topic", 3, value), topic, LIMIT).orElseThrow();
    assertThat(BatchId.of(smaller.headers())).hasValue(ID);
    assertThat(smaller.value()).hasSizeLessThan(LIMIT);
    return smaller.value();
  }

  private static void assertOnlyTheLargeAreUnknown(Block block, String subject) {
    List<Row> rows = Row.allOf(block).toList();
    assertThat(rows)
        .extracting(row -> row.word(Fields.VERDICT))
        .containsExactly("unique", "unknown", "multiple", "unknown");
    assertThat(rows).extracting(row -> row.value(Fields.LINE)).containsExactly(1L, 2L, 3L, 4L);
    assertThat(rows.get(1).word(Fields.MESSAGE)).startsWith(subject + " is too large");
    assertThat(rows.get(3).value(Fields.LABEL)).isEqualTo("😀".repeat(200));
  }

  @Test
  void aJobLosesOnlyItsLargestRecords() {
    Block block =
        Job.decode(standIn(Topic.JOBS, Job.encode(Options.NONE, records())))
            .unpack(ID, new Block());

    new BlockSolver(new Plan(Options.NONE)).solve(block);

    assertOnlyTheLargeAreUnknown(block, "the record");
  }

  @Test
  void aResultLosesOnlyItsLargestRowsAndIsCountedAnew() {
    Block block = records();
    BlockSolver solver = new BlockSolver(new Plan(Options.NONE));
    solver.solve(block);
    byte[] result =
        Outcome.of("worker", Settings.BpMethod.BOOLEAN, block, solver.tally(block)).encode();

    Outcome smaller = Outcome.decode(standIn(Topic.RESULTS, result));

    assertOnlyTheLargeAreUnknown(smaller.unpack(ID.firstIndex(), new Block()), "the result");
    assertThat(smaller.tally().count(Verdict.UNKNOWN)).isEqualTo(2);
  }

  @Test
  void aDeadLetterKeepsItsHeadersAndThenHasNothingLeftToLose() {
    assertThat(standIn(Topic.DEAD_LETTERS, new byte[2 * LIMIT])).isEmpty();
    assertThat(Oversized.standIn(ID.record("topic", 0, new byte[0]), Topic.DEAD_LETTERS, LIMIT))
        .isEmpty();
  }
}
