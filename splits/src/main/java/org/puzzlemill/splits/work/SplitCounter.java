package org.puzzlemill.splits.work;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.batching.Batcher;
import org.puzzlemill.solver.batch.batching.ClassicRecord;
import org.puzzlemill.solver.batch.batching.ClassicRun;
import org.puzzlemill.solver.batch.batching.Note;
import org.puzzlemill.solver.batch.batching.RecordSink;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Reading;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.sudoku.Sudoku;
import org.puzzlemill.splits.plan.Split;
import org.puzzlemill.splits.plan.SplitCount;

/** Counts the records of one split, and estimates their cost from a sample. */
final class SplitCounter implements RecordSink {
  private static final int MOST_SAMPLED = 128;

  /** Measured on the kernel, a decision costs about half of what an easy puzzle does. */
  private static final double COST_OF_A_DECISION = 0.5;

  private static final int MOST_DECISIONS = 10_000;

  /** A block of records that took no short cut costs about so many blocks of easy 9×9 puzzles. */
  private static final int WEIGHT_OF_OTHERS = 12;

  /** Reading such records again is allowed for as this share of their cost. */
  private static final int READINGS_OF_OTHERS = 8;

  static final Settings TRIAL = Settings.DEFAULT.with(Settings.TIME_LIMIT, "100ms");

  private final Plan plan;
  private final Runnable checkWanted;

  /** Takes all records but the plain 9×9s, of which it gets the first, to carry the notes. */
  private final Batcher others;

  private final Tally reading = new Tally();
  private long blocksOfOthers;
  private long records;
  private long classics;

  /** Every {@code stride}th 9×9. */
  private List<Puzzle> sample = new ArrayList<>();

  private long stride = 1;
  private long sudokus;

  SplitCounter(Plan plan, Runnable checkWanted) {
    this.plan = plan;
    this.checkWanted = checkWanted;
    others = new Batcher(plan.classicCost(), this::countBlock);
  }

  private Block countBlock(Block block) {
    checkWanted.run();
    Reading.countIn(block, reading);
    blocksOfOthers++;
    return block;
  }

  @Override
  public void add(Entry entry) {
    records++;
    others.add(entry);
    if (entry.puzzle() instanceof Sudoku sudoku
        && sudoku.boxes().isClassic()
        && !sudoku.hasPencilmarks()
        && isSampled()) {
      keep(sudoku);
    }
  }

  @Override
  public void add(ClassicRecord record) {
    if (records++ == 0 || record.hasPencilmarks) {
      others.add(record);
      return;
    }
    classics++;
    if (isSampled()) {
      checkWanted.run();
      keep(requireNonNull(record.toEntry().puzzle()));
    }
  }

  @Override
  public void add(ClassicRun run) {
    long untilSampled = -sudokus & (stride - 1);
    if (records > 0 && run.count <= untilSampled) {
      records += run.count;
      classics += run.count;
      sudokus += run.count;
    } else {
      run.addEachTo(this);
    }
  }

  private boolean isSampled() {
    return (sudokus++ & (stride - 1)) == 0;
  }

  private void keep(Puzzle puzzle) {
    sample.add(puzzle);
    if (sample.size() == MOST_SAMPLED) {
      List<Puzzle> all = sample;
      sample = new ArrayList<>();
      IntStream.range(0, MOST_SAMPLED / 2).forEach(place -> sample.add(all.get(2 * place)));
      stride *= 2;
    }
  }

  @Override
  public void note(Note note) {
    others.note(note);
  }

  /** {@code solver} has the {@link #TRIAL} settings. */
  SplitCount finish(Split.Read read, Solver solver) {
    others.finish();
    double decisions =
        solver.solve(sample).stream()
            .mapToLong(
                result -> Math.min(requireNonNullElse(result.satDecisions(), 0L), MOST_DECISIONS))
            .average()
            .orElse(0);
    long ofOthers = blocksOfOthers * Batcher.CAPACITY * WEIGHT_OF_OTHERS;
    return new SplitCount(
        read.extent(),
        records,
        ofOthers
            + classics * plan.classicCost()
            + (long) (sudokus * decisions * COST_OF_A_DECISION),
        ofOthers / READINGS_OF_OTHERS + classics,
        blocksOfOthers + classics / Batcher.CAPACITY,
        Reading.of(reading),
        read.complaint().orElse(""),
        "");
  }
}
