package org.puzzlemill.solver.batch.solving;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.batch.outside.OutsideSolvers;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.engine.evidence.Setback;

/**
 * A {@link BlockSolver} with which one puzzle never costs another its row. A block that fails is
 * solved again with the {@link Heap} to itself, and halved until the puzzle at fault stands alone.
 * Only that one is {@code unknown}. The caller is told, as this module has no log.
 *
 * <p>It belongs to one thread at a time, and is worth keeping.
 */
public final class GuardedSolver {
  private final Workload plan;
  private final BiConsumer<BlockSolver, Block> step;
  private @Nullable BlockSolver solver;

  public GuardedSolver(Workload plan) {
    this(plan, BlockSolver::solve);
  }

  public GuardedSolver(Workload plan, OutsideSolvers solvers) {
    this(plan, (solver, block) -> solver.solve(block, solvers));
  }

  /** With another step to give a block its results. */
  public GuardedSolver(Workload plan, BiConsumer<BlockSolver, Block> step) {
    this.plan = plan;
    this.step = step;
  }

  public Workload plan() {
    return plan;
  }

  /** On return every row has a verdict. */
  public List<Fault> solve(Block block) {
    List<Fault> faults = new ArrayList<>();
    Unsolved unsolved = Heap.shareOrRetry(() -> new Unsolved(block));
    if (!succeedsInCompany(block)) {
      Heap.takeOver();
      try {
        unsolved.restore(plan);
        Block records = new Block().append(block, 0, block.size());
        isolate(records, 0, records.size(), block.reset(block.firstIndex()), faults);
      } finally {
        Heap.handBack();
      }
    }
    findRejected(block, faults);
    return faults;
  }

  /** A solved block's statistics, with the time that each stage has taken since the last call. */
  public Tally tally(Block block) {
    return solver().tally(block);
  }

  /** Collections in a full heap stop every thread, so they may have used up this block's time. */
  private boolean succeedsInCompany(Block block) {
    Heap.enter();
    try {
      return failureOf(block) == null && !(Heap.isContested() && ranOutOfTime(block));
    } catch (OutOfMemoryError e) {
      return false;
    } finally {
      Heap.leave();
    }
  }

  private static boolean ranOutOfTime(Block block) {
    return !Thread.currentThread().isInterrupted()
        && block.get(Fields.SETBACK).words().contains(Labels.of(Setback.OUT_OF_TIME));
  }

  private void isolate(Block records, int from, int to, Block results, List<Fault> faults) {
    Block part = new Block().append(records, from, to);
    Throwable failure = failureOf(part);
    if (failure == null) {
      results.append(part, 0, to - from);
    } else if (to - from > 1) {
      isolate(records, from, (from + to) / 2, results, faults);
      isolate(records, (from + to) / 2, to, results, faults);
    } else {
      Fault.Thrown fault = new Fault.Thrown(from, failure);
      Block record = new Block().append(records, from, to);
      if (failure instanceof RuntimeException) {
        dropIfDamaged(record);
      }
      new Row(results.append(record, 0, 1), from).put(Result.unknown(fault.message()));
      faults.add(fault);
    }
  }

  /** A puzzle that cannot be unpacked would trip up whoever shows or counts its row. */
  private static void dropIfDamaged(Block record) {
    try {
      new Row(record, 0).puzzle();
    } catch (RuntimeException e) {
      record.discard(Fields.KIND);
      record.discard(Fields.PUZZLE);
    }
  }

  /** Null for none. An Optional would need memory when there may be none. */
  private @Nullable Throwable failureOf(Block block) {
    try {
      step.accept(solver(), block);
      return null;
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
      solver = null;
      return e;
    }
  }

  private BlockSolver solver() {
    if (solver == null) {
      solver = new BlockSolver(plan);
    }
    return solver;
  }

  private static void findRejected(Block block, List<Fault> faults) {
    int rows = block.get(Fields.SETBACK).words().isEmpty() ? 0 : block.size();
    for (int row = 0; row < rows; row++) {
      if (new Row(block, row).has(Fields.SETBACK, Setback.REJECTED)) {
        faults.add(new Fault.Rejected(row));
      }
    }
  }
}
