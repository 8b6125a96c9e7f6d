package org.puzzlemill.splits.work;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;
import org.puzzlemill.protocol.message.Statistics;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.batch.block.Words;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.splits.message.PartSample;
import org.puzzlemill.splits.plan.SplitOptions;

/**
 * Chooses the rows of a part that the store keeps: the first of each sort, and the hardest. A sort
 * is a verdict with a problem and a word on the stored solution, or else a broken expectation.
 */
final class Sampler {
  /** Of the rows with nothing to look into. */
  private static final int SOUND_ROWS = 5;

  private static final int HARDEST_ROWS = 10;

  /** Larger rows are left out. With these, a report fits a message of 1 MB. */
  private static final int MOST_ROW_BYTES = 64 << 10;

  private static final int MOST_BYTES = 256 << 10;

  /** Kept for each sort's first rows, so that a common sort leaves room for a rare one. */
  private static final int RESERVED_BYTES = 64 << 10;

  private static final int FIRST_ROWS = 5;

  private static final class Quota {
    final int most;
    int taken;

    Quota(int most) {
      this.most = most;
    }

    int left() {
      return most - taken;
    }
  }

  private final int rowsOfEachSort;
  private final Map<String, Quota> quotas = new HashMap<>();
  private final TreeMap<Long, Block> chosen = new TreeMap<>();
  private final PriorityQueue<Block> hardest =
      new PriorityQueue<>(Comparator.comparingLong(Sampler::decisions));
  private long mostDecisions;
  private int bytes;

  Sampler(int rowsOfEachSort) {
    this.rowsOfEachSort = rowsOfEachSort;
  }

  void add(Block block, BitSet unexpected) {
    Words verdicts = block.get(Fields.VERDICT);
    Words problems = block.get(Fields.PROBLEM);
    Words stored = block.get(Fields.STORED_SOLUTION);
    Numbers decisions = block.get(Fields.SAT_DECISIONS);
    Quota[] quotaByCodes = new Quota[1 << 9];
    long least = leastDecisions();
    for (int row = 0; row < block.size(); row++) {
      int codes =
          (verdicts.code(row) + 1)
              | ((problems.code(row) + 1) << 3)
              | ((stored.code(row) + 1) << 6);
      if (quotaByCodes[codes] == null) {
        quotaByCodes[codes] = quotaOf(new Row(block, row));
      }
      if (quotaByCodes[codes].left() > 0) {
        take(block, row, quotaByCodes[codes]);
      }
      if (decisions.get(row) > least) {
        takeHard(copy(block, row));
        least = leastDecisions();
      }
    }
    Quota quota = quotas.computeIfAbsent("unexpected", any -> new Quota(rowsOfEachSort));
    unexpected.stream().limit(quota.left()).forEach(row -> take(block, row, quota));
  }

  private Quota quotaOf(Row row) {
    String stored = row.word(Fields.STORED_SOLUTION);
    boolean isSound =
        row.has(Fields.VERDICT, Verdict.UNIQUE)
            && (stored.isEmpty() || row.has(Fields.STORED_SOLUTION, Entry.StoredSolution.VALID));
    return quotas.computeIfAbsent(
        String.join("/", row.word(Fields.VERDICT), row.word(Fields.PROBLEM), stored),
        any -> new Quota(isSound ? SOUND_ROWS : rowsOfEachSort));
  }

  private void take(Block block, int row, Quota quota) {
    int mostBytes = quota.taken++ < FIRST_ROWS ? MOST_BYTES : MOST_BYTES - RESERVED_BYTES;
    Block copy = copy(block, row);
    if (!chosen.containsKey(copy.firstIndex()) && hasRoomFor(copy, mostBytes)) {
      chosen.put(copy.firstIndex(), copy);
    }
  }

  private boolean hasRoomFor(Block row, int mostBytes) {
    int size = Fields.CODEC.pack(row).length;
    boolean fits = size <= MOST_ROW_BYTES && bytes + size <= mostBytes;
    bytes += fits ? size : 0;
    return fits;
  }

  private long leastDecisions() {
    return hardest.size() < HARDEST_ROWS ? 0 : decisions(hardest.element());
  }

  private void takeHard(Block row) {
    mostDecisions = Math.max(mostDecisions, decisions(row));
    hardest.add(row);
    if (hardest.size() > HARDEST_ROWS) {
      hardest.remove();
    }
  }

  private static long decisions(Block row) {
    return row.get(Fields.SAT_DECISIONS).get(0);
  }

  private static Block copy(Block block, int row) {
    Block copy = new Block().reset(block.firstIndex() + row).append(block, row, row + 1);
    copy.discard(Fields.READING);
    copy.discard(SplitOptions.RUN);
    return copy;
  }

  PartSample finish(String worker, Settings.BpMethod bp, Tally tally) {
    bytes = 0;
    hardest.stream()
        .filter(row -> hasRoomFor(row, MOST_BYTES))
        .forEach(row -> chosen.put(row.firstIndex(), row));
    return PartSample.of(
        new Statistics(worker, Labels.of(bp), mostDecisions, tally), chosen.values());
  }
}
