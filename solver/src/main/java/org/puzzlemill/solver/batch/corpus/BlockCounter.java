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

/** Counts a block's columns into a tally, in arrays, as a map would cost more than solving does. */
final class BlockCounter {
  private final Block block;
  private final Tally tally;

  BlockCounter(Block block, Tally tally) {
    this.block = block;
    this.tally = tally;
  }

  /** Counts by small numbers. A negative one stands for a row that does not count. */
  private static final class Histogram {
    private int[] counts = new int[64];

    void add(int bucket) {
      if (bucket >= counts.length) {
        counts = Arrays.copyOf(counts, 2 * bucket);
      }
      if (bucket >= 0) {
        counts[bucket]++;
      }
    }

    void addTo(Tally tally, Facet facet, IntFunction<String> label) {
      for (int bucket = 0; bucket < counts.length; bucket++) {
        if (counts[bucket] > 0) {
          tally.add(facet, label.apply(bucket), counts[bucket]);
        }
      }
    }
  }

  void count(List<Field<?>> fields) {
    for (Field<?> field : fields) {
      if (field.counted() != null) {
        countValues(field);
      }
    }
    countWords(block.get(Fields.UNSUPPORTED), Facet.UNSUPPORTED);
    countOutcomes();
    countDecisions();
    countSuccesses();
  }

  private void countValues(Field<?> field) {
    if (!(block.get(field) instanceof Words column)) {
      Column values = block.get(field);
      tally.add(
          Facet.of(field),
          Facet.RECORDS,
          IntStream.range(0, block.size()).filter(row -> !values.isEmpty(row)).count());
      return;
    }
    countWords(column, Facet.of(field));
  }

  private void countWords(Words column, Facet facet) {
    Histogram values = new Histogram();
    int rows = column.words().isEmpty() ? 0 : block.size();
    for (int row = 0; row < rows; row++) {
      values.add(column.code(row));
    }
    values.addTo(tally, facet, column.words()::get);
  }

  private void countOutcomes() {
    Words kinds = block.get(Fields.KIND);
    Words verdicts = block.get(Fields.VERDICT);
    Words stages = block.get(Fields.DECIDED_BY);
    int perVerdict = stages.words().size() + 1;
    int perKind = perVerdict * (verdicts.words().size() + 1);
    Histogram outcomes = new Histogram();
    for (int row = 0; row < block.size(); row++) {
      outcomes.add(
          perKind * (kinds.code(row) + 1)
              + perVerdict * (verdicts.code(row) + 1)
              + (stages.code(row) + 1));
    }
    outcomes.addTo(
        tally,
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

  private void countDecisions() {
    Numbers decisions = block.get(Fields.SAT_DECISIONS);
    Histogram powers = new Histogram();
    for (int row = 0; row < block.size(); row++) {
      powers.add(decisions.isEmpty(row) ? -1 : 64 - Long.numberOfLeadingZeros(decisions.get(row)));
    }
    powers.addTo(tally, Facet.SAT_DECISIONS, bucket -> Long.toString((1L << bucket) >>> 1));
  }

  private void countSuccesses() {
    Words kinds = block.get(Fields.KIND);
    Words statuses = block.get(Fields.BP_STATUS);
    Boards puzzles = block.get(Fields.PUZZLE);
    Numbers iterations = block.get(Fields.BP_ITERATIONS);
    int sudoku = kinds.codeOf(Labels.of(Kind.SUDOKU));
    int gaveUp = statuses.codeOf(Labels.of(BpReport.Status.UNKNOWN));
    Histogram allClues = new Histogram();
    Histogram allIterations = new Histogram();
    Histogram byKind = new Histogram();
    Histogram byClues = new Histogram();
    Histogram byIterations = new Histogram();
    for (int row = 0; row < block.size(); row++) {
      int givens = kinds.code(row) == sudoku ? (int) Fields.clues(block, puzzles, row) : -1;
      int rounds = iterations.isEmpty(row) ? -1 : rounded((int) iterations.get(row));
      allClues.add(givens);
      allIterations.add(rounds);
      if (!statuses.isEmpty(row) && statuses.code(row) != gaveUp) {
        byKind.add(kinds.code(row));
        byClues.add(givens);
        byIterations.add(rounds);
      }
    }
    allClues.addTo(tally, Facet.CLUES, Integer::toString);
    allIterations.addTo(tally, Facet.BP_ITERATIONS, Integer::toString);
    byKind.addTo(tally, Facet.BP_SUCCESS_BY_KIND, kinds.words()::get);
    byClues.addTo(tally, Facet.BP_SUCCESS_BY_CLUES, Integer::toString);
    byIterations.addTo(tally, Facet.BP_SUCCESS_BY_ITERATIONS, Integer::toString);
  }

  private static int rounded(int iterations) {
    if (iterations <= 200) {
      return iterations;
    }
    int step = iterations < 1000 ? 10 : iterations < 10_000 ? 100 : 1000;
    return iterations / step * step;
  }
}
