package org.puzzlemill.solver.batch.batching;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.block.Type;
import org.puzzlemill.solver.batch.corpus.Carried;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Original;
import org.puzzlemill.solver.batch.corpus.Reading;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.batch.solving.BlockSolver;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.formula.Formula;
import org.puzzlemill.solver.puzzles.sudoku.Samples;

class BatcherTest {
  private static int firstBatchOf(Kind kind, int side) {
    Puzzle puzzle =
        Puzzle.parse(kind, side + " " + side + ("\n2" + " -".repeat(side - 1)).repeat(side));
    List<Integer> batches = new ArrayList<>();
    Batcher batcher =
        new Batcher(
            1,
            block -> {
              batches.add(block.size());
              return block;
            });
    for (int line = 1; line <= 500; line++) {
      batcher.add(new Entry("in", line, "", new Entry.Parsed(puzzle, null, "", List.of())));
    }
    return batches.get(0);
  }

  @Test
  void largerBoardsGetSmallerBatches() {
    assertThat(firstBatchOf(Kind.NURIKABE, 6)).isGreaterThan(10 * firstBatchOf(Kind.NURIKABE, 30));
  }

  @Test
  void aSlowGenreGetsSmallerBatches() {
    assertThat(firstBatchOf(Kind.NURIKABE, 6))
        .isGreaterThan(10 * firstBatchOf(Kind.of("dbchoco"), 6));
  }

  private static final Entry.Parsed PUZZLE = new Entry.Parsed(Samples.MULTIPLE, null);

  private final List<Integer> sizes = new ArrayList<>();
  private final List<Integer> bytes = new ArrayList<>();

  private final Tally tally = new Tally();

  private void cut(int count, String label) {
    cut(count, (line, sink) -> sink.add(new Entry("in", line, label, PUZZLE)));
  }

  @Test
  void puzzlesThatAreLongButCheapDoNotCrowdOneMessage() {
    Entry.Parsed wordy = new Entry.Parsed(Formula.parse("a".repeat(400_000)), null);

    cut(5, (line, sink) -> sink.add(new Entry("in", line, "", wordy)));

    assertThat(bytes).allMatch(size -> size < 1_000_000);
  }

  private static Entry carrying(int line, List<Carried.Kept> fields, @Nullable Original original) {
    return new Entry("in", line, "", PUZZLE, new Carried(fields, original));
  }

  private void cut(int count, BiConsumer<Integer, RecordSink> record) {
    BlockSolver solver = new BlockSolver(new Plan(Options.NONE));
    Batcher batcher =
        new Batcher(
            1,
            block -> {
              assertThat(block.firstIndex())
                  .isEqualTo(1 + sizes.stream().mapToLong(size -> size).sum());
              solver.solve(block);
              sizes.add(block.size());
              Packer message = new Packer(64).putBytes(Fields.CODEC.pack(block));
              Tally share = solver.tally(block);
              share.pack(message);
              tally.add(share);
              bytes.add(message.size());
              return block;
            });
    for (int line = 1; line <= count; line++) {
      record.accept(line, batcher);
    }
    assertThat(batcher.finish()).isEqualTo(count);
  }

  @Test
  void batchesAreFullButForTheLast() {
    cut(Batcher.CAPACITY + 5, "");

    assertThat(sizes).containsExactly(Batcher.CAPACITY, 5);
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 20, 300})
  void labelsCountTowardsABatchSoThatItsResultsFitOneMegabyte(int length) {
    cut(Batcher.CAPACITY, "ä".repeat(length));

    assertThat(bytes).isNotEmpty().allMatch(size -> size < 1_000_000);
  }

  @ParameterizedTest
  @CsvSource({"1, 10, 8192", "3, 200, 8192", "162, 1, 8192", "1300, 2, 500"})
  void keptColumnsCountTowardsABatch(int width, int length, int count) {
    List<Carried.Kept> fields =
        IntStream.range(0, width)
            .mapToObj(i -> new Carried.Kept("cell " + i, Type.TEXT, "ä".repeat(length)))
            .toList();

    cut(count, (line, sink) -> sink.add(carrying(line, fields, null)));

    assertThat(bytes).allMatch(size -> size < 1_000_000);
    assertThat(sizes.get(0)).isGreaterThan(5);
    assertThat(Reading.of(tally).columns()).hasSize(width);
  }

  @Test
  void fieldsThatFewRecordsHaveDoNotSwellABatch() {
    cut(
        Batcher.CAPACITY,
        (line, sink) -> {
          Carried.Kept field = new Carried.Kept("key " + line % 1500, Type.WHOLE, "1");
          sink.add(carrying(line, List.of(field), null));
        });

    assertThat(bytes).allMatch(size -> size < 1_000_000);
  }

  @Test
  void fieldsWithoutEndAreRefused() {
    assertThatThrownBy(
            () ->
                cut(
                    5000,
                    (line, sink) -> {
                      Carried.Kept field = new Carried.Kept("key " + line, Type.TEXT, "");
                      sink.add(carrying(line, List.of(field), null));
                    }))
        .hasMessageContaining("more different fields than --keep-columns can carry");
  }

  @Test
  void originalsCountTowardsABatchAndAHugeOneCostsOnlyItsOwnRow() {
    byte[] head = new byte[50_000];

    cut(
        Batcher.CAPACITY,
        (line, sink) -> {
          byte[] record = new byte[line == 7 ? 5 << 20 : 300];
          sink.add(carrying(line, List.of(), new Original(Original.Frame.LINES, head, record)));
        });

    assertThat(bytes).allMatch(size -> size < 1_000_000);
    assertThat(tally.count(Verdict.INVALID)).isOne();
    assertThat(Reading.of(tally).forms())
        .containsExactly(new Reading.Form(1, Original.Frame.LINES, "in", Batcher.CAPACITY - 1));
  }

  @Test
  void everyNoteIsCountedOnceWhereverItFallsAmongTheBatches() {
    int count = 2 * Batcher.CAPACITY;

    cut(
        count,
        (line, sink) -> {
          sink.note(new Note.ReadAs("way " + line % 100));
          sink.add(new Entry("in", line, "", PUZZLE));
          sink.note(new Note.Skipped(2, line % 2000 == 0 ? "in:" + line : ""));
        });

    Reading reading = Reading.of(tally);
    assertThat(sizes).hasSize(2);
    assertThat(reading.skippedLines()).isEqualTo(2L * count);
    assertThat(reading.skippedExamples().values())
        .containsExactly("in:2000", "in:4000", "in:6000", "in:8000", "in:10000");
    assertThat(reading.ways()).hasSize(17).containsEntry("way 1", 164L);
    assertThat(reading.ways().values().stream().mapToLong(files -> files).sum()).isEqualTo(count);
  }
}
