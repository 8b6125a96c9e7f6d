package org.puzzlemill.formats.study;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.select.Watcher;

/**
 * Finds the puzzles that all of some runs have, in bounded memory. A puzzle that stands twice in
 * every run is found twice.
 *
 * <p>The runs are read in step, and a finding waits until its puzzle has come in each of them. Runs
 * in about the same order so leave few waiting. If too many wait, they go to an {@link Overflow},
 * whose parts are paired the same way afterwards.
 */
final class Pairing {
  /** Parts that are still too large after so many cuts are many copies of a few puzzles. */
  private static final int MOST_CUTS = 3;

  private final int room;
  private final Consumer<List<Finding>> shared;
  private final Watcher watcher;
  private final long rows;
  private long done;
  private long spilled;

  /**
   * {@code room} is the number of findings that may wait in memory. For each shared puzzle, in no
   * set order, the consumer gets one finding from each run.
   */
  Pairing(int room, long rows, Watcher watcher, Consumer<List<Finding>> shared) {
    this.room = room;
    this.rows = rows;
    this.watcher = watcher;
    this.shared = shared;
  }

  /**
   * What overflows is read twice, and the rows to come are expected to overflow like those so far.
   */
  void count(int more) {
    done += more;
    watcher.reached(
        done, rows + Math.round(spilled * Math.max(1, (double) rows / Math.max(1, done))));
  }

  void pair(List<Cursor> runs) throws IOException {
    pair(runs, 0);
  }

  private void pair(List<Cursor> runs, int cuts) throws IOException {
    try (Level level = new Level(runs.size(), cuts)) {
      level.read(runs);
      Overflow overflow = level.overflow;
      if (overflow != null) {
        level.spill();
        for (int part = 0; part < Overflow.PARTS; part++) {
          List<Cursor> parts = new ArrayList<>();
          for (int run = 0; run < runs.size(); run++) {
            parts.add(overflow.take(part, run, this::count));
          }
          pair(parts, cuts + 1);
        }
      }
    }
  }

  private final class Level implements Closeable {
    /** By run and content. No queue is empty. */
    private final List<Map<String, Queue<Finding>>> waiting;

    private final BitSet ended = new BitSet();
    private final int cuts;
    private int size;
    @Nullable Overflow overflow;

    Level(int runs, int cuts) {
      this.cuts = cuts;
      waiting = Stream.<Map<String, Queue<Finding>>>generate(HashMap::new).limit(runs).toList();
    }

    void read(List<Cursor> runs) throws IOException {
      // A run that has ended with no finding waiting has nothing left to share.
      while (ended.cardinality() < runs.size() && !someEndedRun(Map::isEmpty)) {
        Map<Integer, Finding> heads = new TreeMap<>();
        for (int run = ended.nextClearBit(0);
            run < runs.size();
            run = ended.nextClearBit(run + 1)) {
          if (runs.get(run).hasNext()) {
            heads.put(run, runs.get(run).next());
          } else {
            ended.set(run);
          }
        }
        List<Finding> row = List.copyOf(heads.values());
        if (ended.isEmpty() && areOfOnePuzzle(row)) {
          shared.accept(row);
        } else {
          heads.forEach(this::offer);
        }
        if (size > room && cuts < MOST_CUTS) {
          spill();
        }
      }
    }

    private static boolean areOfOnePuzzle(List<Finding> row) {
      for (Finding finding : row) {
        if (!finding.content().equals(row.get(0).content())) {
          return false;
        }
      }
      return true;
    }

    /** What has overflowed is out of sight, so then nothing can be told of a run. */
    private boolean someEndedRun(Predicate<Map<String, Queue<Finding>>> test) {
      return !ended.isEmpty()
          && overflow == null
          && ended.stream().mapToObj(waiting::get).anyMatch(test);
    }

    private void offer(int run, Finding finding) {
      String content = finding.content();
      if (someEndedRun(left -> !left.containsKey(content))) {
        return;
      }
      waiting.get(run).computeIfAbsent(content, any -> new ArrayDeque<>(1)).add(finding);
      size++;
      if (waiting.stream().allMatch(each -> each.containsKey(content))) {
        shared.accept(waiting.stream().map(each -> take(each, content)).toList());
      }
    }

    private Finding take(Map<String, Queue<Finding>> findings, String content) {
      Queue<Finding> queue = requireNonNull(findings.get(content));
      if (queue.size() == 1) {
        findings.remove(content);
      }
      size--;
      return queue.remove();
    }

    void spill() throws IOException {
      overflow = overflow == null ? new Overflow(cuts) : overflow;
      for (int run = 0; run < waiting.size(); run++) {
        overflow.add(run, waiting.get(run).values().stream().flatMap(Queue::stream));
        waiting.get(run).clear();
      }
      spilled += size;
      size = 0;
    }

    @Override
    public void close() throws IOException {
      IOUtils.close(overflow);
    }
  }
}
