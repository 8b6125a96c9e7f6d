package org.puzzlemill.protocol.message;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.corpus.Entry;
import org.puzzlemill.solver.corpus.Row;
import org.puzzlemill.solver.corpus.Tally;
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
              "b.txt",
              5_000_000_000L,
              "",
              new Entry.Parsed(Sudoku.parse("1..4.4...1..4..1"), null)));

  @ParameterizedTest
  @ValueSource(strings = {"boolean", "sum-product", "none"})
  void rowsComeThroughAJobAndAnOutcomeUnchanged(String bp) {
    Settings settings =
        Settings.DEFAULT
            .with(Settings.BP, bp)
            .with(Settings.COUNT, "3")
            .with(Settings.MINIMAL, "true");
    Job job = Job.decode(Job.encode(settings, ENTRIES));
    List<Row> rows =
        job.batch(new BatchId("run", 3, 101, 4)).solveWith(new Solver(job.settings())::solve);
    Outcome outcome = Outcome.decode(job.outcome("worker", rows, Map.of()).encode());

    assertThat(job.settings()).isEqualTo(settings);
    assertThat(rows).extracting(Row::entry).isEqualTo(ENTRIES);
    assertThat(outcome.rows(101)).isEqualTo(rows);
    assertThat(outcome.tally()).usingRecursiveComparison().isEqualTo(Tally.of(rows, Map.of()));
  }

  @Test
  void everyDamagedByteIsNoticed() {
    byte[] message = Job.encode(Settings.DEFAULT, ENTRIES);
    for (int i = 0; i < message.length; i++) {
      byte[] damaged = message.clone();
      damaged[i] ^= 1;
      assertThatThrownBy(() -> Job.decode(damaged)).isInstanceOf(UndecodableException.class);
    }
  }

  @Test
  void aNewerVersionIsRefusedByName() {
    byte[] message = new RunEvent.Cancelled("run").encode();
    message[0] = 2;

    assertThatThrownBy(() -> RunEvent.decode(message)).hasMessageContaining("format version 2");
  }
}
