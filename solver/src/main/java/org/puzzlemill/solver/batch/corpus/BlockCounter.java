package org.puzzlemill.solver.batch.corpus;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Boards;
import org.puzzlemill.solver.batch.block.Column;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.batch.block.Words;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;

/**
 * Counts a block's columns into a tally, in arrays, as a map would cost more than solving does.
 * Each loop over the rows is a small method of its own, which is all that the JIT then has to
 * optimise.
 */
final class BlockCounter {
  private final Block block;
  private final Tally tally;

  /** A bucket for each row. A negative one stands for a row that does not count. */
  private final int[] buckets;

  BlockCounter(Block block, Tally tally) {
    this.block = block;
    this.tally = tally;
    buckets = new int[block.size()];
  }

  void count(List<Field<?>> fields) {
    for (Field<?> field : fields) {
      if (field.counted() != null) {
        countValues(field);
      }
    }
    countWords(block.get(Fields.UNSUPPORTED), Facet.UNSUPPORTED);
    countOutcomes();
    fillWithPowers(block.get(Fields.SAT_DECISIONS));
    addTo(Facet.SAT_DECISIONS, bucket -> Long.toString((1L << bucket) >>> 1));
    countSuccesses();
  }

  private void countValues(Field<?> field) {
    Column values = block.get(field);
    if (values instanceof Words words) {
      countWords(words, Facet.of(field));
    } else {
      long present = IntStream.range(0, block.size()).filter(row -> !values.isEmpty(row)).count();
      tally.add(Facet.of(field), Facet.RECORDS, present);
    }
  }

  private void countWords(Words column, Facet facet) {
    if (!column.words().isEmpty()) {
      fillWithCodes(column);
      addTo(facet, column.words()::get);
    }
  }

  private void countOutcomes() {
    Words kinds = block.get(Fields.KIND);
    Words verdicts = block.get(Fields.VERDICT);
    Words stages = block.get(Fields.DECIDED_BY);
    int perVerdict = stages.words().size() + 1;
    int perKind = perVerdict * (verdicts.words().size() + 1);
    Arrays.fill(buckets, 0);
    addCodes(kinds, perKind);
    addCodes(verdicts, perVerdict);
    addCodes(stages, 1);
    addTo(
        Facet.OUTCOMES,
        bucket ->
            String.join(
                "/",
                wordOrNone(kinds, bucket / perKind),
                wordOrNone(verdicts, bucket % perKind / perVerdict),
                wordOrNone(stages, bucket % perVerdict)));
  }

  private static String wordOrNone(Words column, int position) {
    return position == 0 ? "none" : column.words().get(position - 1);
  }

  private void countSuccesses() {
    Words kinds = block.get(Fields.KIND);
    Words statuses = block.get(Fields.BP_STATUS);
    int[] failures = failures(statuses, statuses.codeOf(Labels.of(BpReport.Status.UNKNOWN)));
    fillWithCodes(kinds);
    leaveOut(failures);
    addTo(Facet.BP_SUCCESS_BY_KIND, kinds.words()::get);

    fillWithGivens(kinds, kinds.codeOf(Labels.of(Kind.SUDOKU)), block.get(Fields.PUZZLE));
    addTo(Facet.CLUES, Integer::toString);
    leaveOut(failures);
    addTo(Facet.BP_SUCCESS_BY_CLUES, Integer::toString);

    fillWithRounded(block.get(Fields.BP_ITERATIONS));
    addTo(Facet.BP_ITERATIONS, Integer::toString);
    leaveOut(failures);
    addTo(Facet.BP_SUCCESS_BY_ITERATIONS, Integer::toString);
  }

  /** By row: -1 unless BP has succeeded, and else 0. */
  private int[] failures(Words statuses, int gaveUp) {
    int[] failures = new int[buckets.length];
    for (int row = 0; row < failures.length; row++) {
      int code = statuses.code(row);
      failures[row] = (code | ((code ^ gaveUp) - 1)) >> 31;
    }
    return failures;
  }

  private void leaveOut(int[] rows) {
    for (int row = 0; row < buckets.length; row++) {
      buckets[row] |= rows[row];
    }
  }

  private void fillWithCodes(Words column) {
    Arrays.fill(buckets, -1);
    addCodes(column, 1);
  }

  /** Here an empty row has the code 0, and the words have those from 1. */
  private void addCodes(Words column, int weight) {
    for (int row = 0; row < buckets.length; row++) {
      buckets[row] += weight * (column.code(row) + 1);
    }
  }

  private void fillWithPowers(Numbers column) {
    for (int row = 0; row < buckets.length; row++) {
      long value = column.get(row);
      buckets[row] = (64 - Long.numberOfLeadingZeros(value)) | (int) (value >> 63);
    }
  }

  private void fillWithGivens(Words kinds, int sudoku, Boards puzzles) {
    for (int row = 0; row < buckets.length; row++) {
      buckets[row] = kinds.code(row) == sudoku ? (int) Fields.clues(block, puzzles, row) : -1;
    }
  }

  private void fillWithRounded(Numbers iterations) {
    for (int row = 0; row < buckets.length; row++) {
      buckets[row] = iterations.isEmpty(row) ? -1 : rounded((int) iterations.get(row));
    }
  }

  private static int rounded(int iterations) {
    if (iterations <= 200) {
      return iterations;
    }
    int step = iterations < 1000 ? 10 : iterations < 10_000 ? 100 : 1000;
    return iterations / step * step;
  }

  private void addTo(Facet facet, IntFunction<String> label) {
    int[] counts = histogram();
    for (int bucket = 0; bucket + 1 < counts.length; bucket++) {
      if (counts[bucket + 1] > 0) {
        tally.add(facet, label.apply(bucket), counts[bucket + 1]);
      }
    }
  }

  /** The rows that do not count come first, and then each bucket's. */
  private int[] histogram() {
    int[] counts = new int[2];
    for (int bucket : buckets) {
      if (bucket + 1 >= counts.length) {
        counts = Arrays.copyOf(counts, bucket + 2);
      }
      counts[bucket + 1]++;
    }
    return counts;
  }
}
