package org.puzzlemill.splits.work;

import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.solver.batch.batching.Batcher;
import org.puzzlemill.solver.batch.batching.ClassicRecord;
import org.puzzlemill.solver.batch.batching.ClassicRun;
import org.puzzlemill.solver.batch.batching.RecordSink;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.splits.plan.PartRange;

/**
 * Deals the records of a split to the parts of one job. It drops the others, and ends the reading.
 */
final class PartsOfJob implements RecordSink, AutoCloseable {
  private final Iterator<PartRange> coming;
  private final PartWriter.Setup setup;
  private final Runnable checkWanted;
  private final Consumer<PartWriter> whenFull;
  private PartRange range;
  private @Nullable PartWriter open;
  private RecordSink sink = RecordSink.NONE;

  /** The index of the next record, and of the one before which something is to be done. */
  private long index;

  private long nextStop;

  /**
   * Begins with the split's first record, which has this index.
   *
   * @param whenFull takes over each part that has all its records
   */
  PartsOfJob(
      long firstIndex,
      List<PartRange> parts,
      PartWriter.Setup setup,
      Runnable checkWanted,
      Consumer<PartWriter> whenFull) {
    this.setup = setup;
    this.checkWanted = checkWanted;
    this.whenFull = whenFull;
    coming = parts.iterator();
    range = coming.next();
    index = firstIndex;
    nextStop = index;
    stop();
  }

  @Override
  public void add(Entry entry) {
    sink.add(entry);
    if (++index == nextStop) {
      stop();
    }
  }

  @Override
  public void add(ClassicRecord record) {
    sink.add(record);
    if (++index == nextStop) {
      stop();
    }
  }

  @Override
  public void add(ClassicRun run) {
    if (index + run.count < nextStop) {
      sink.add(run);
      index += run.count;
    } else {
      run.addEachTo(this);
    }
  }

  private void stop() {
    checkWanted.run();
    PartWriter full = open;
    if (full != null) {
      open = null;
      sink = RecordSink.NONE;
      whenFull.accept(full);
      if (!coming.hasNext()) {
        throw new CorpusReader.EnoughException();
      }
      range = coming.next();
    }
    if (index == range.firstIndex()) {
      open = new PartWriter(setup, range);
      sink = open.records();
      nextStop = index + range.records();
    } else {
      nextStop = Math.min(range.firstIndex(), index + Batcher.CAPACITY);
    }
  }

  /** Drops a part that is not full. */
  @Override
  public void close() {
    if (open != null) {
      open.close();
    }
  }
}
