package org.puzzlemill.solver.corpus;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * Cuts a stream of records into batches of about equal expected cost. The cuts depend on the
 * records and the settings alone, which lets a resumed run name the batches that it already has.
 */
public final class Batcher implements Consumer<Entry> {
  /** Changes whenever the cuts do, so that no run is resumed with batches of another shape. */
  public static final int VERSION = 1;

  /** A batch's cost, in units of one 9×9 puzzle on the kernel. */
  public static final int CAPACITY = 4096;

  private static final int CHARACTERS_PER_UNIT = 256;

  private final Consumer<Batch> sink;
  private final int classicCost;
  private List<Entry> entries = new ArrayList<>();
  private long cost;
  private long batches;
  private long total;

  public Batcher(Settings settings, Consumer<Batch> sink) {
    this.sink = sink;
    int weighted = settings.usesWeightedBp() ? 64 : 0;
    int sat4j = settings.get(Settings.SAT) == Settings.SatMethod.SAT4J ? 32 : 0;
    int minimal = settings.get(Settings.MINIMAL) ? 8 : 0;
    classicCost = 1 + weighted + sat4j + minimal + settings.countLimit() / 16;
  }

  @Override
  public void accept(Entry entry) {
    long more = costOf(entry.puzzle()) + entry.label().length() / CHARACTERS_PER_UNIT;
    if (cost + more > CAPACITY) {
      flush();
    }
    entries.add(entry);
    cost += more;
  }

  /** Hands over the last batch, and returns the number of records. */
  public long finish() {
    flush();
    return total;
  }

  private long costOf(@Nullable Puzzle puzzle) {
    if (puzzle == null) {
      return 1;
    }
    if (puzzle instanceof Sudoku sudoku && sudoku.boxes().size() <= 9) {
      return sudoku.hasPencilmarks()
          ? CAPACITY / 2
          : classicCost + (sudoku.boxes().isClassic() ? 0 : 8);
    }
    long size = (long) puzzle.answerSize() + puzzle.clueCount();
    return classicCost + 16 + size * size / 256;
  }

  private void flush() {
    if (!entries.isEmpty()) {
      Batch batch = new Batch(batches++, total + 1, entries);
      total += entries.size();
      entries = new ArrayList<>();
      cost = 0;
      sink.accept(batch);
    }
  }
}
